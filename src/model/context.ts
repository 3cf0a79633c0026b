import type { Requirement } from './spec.js'

/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
export function inContext(rule: Pick<Requirement, 'sentence' | 'inference' | 'leadIns'>): string {
  const context = rule.inference?.context ?? rule.leadIns?.map(({ text }) => text) ?? []
  return [...context.map((part) => part.replace(/[\s,:]*$/, ':')), rule.sentence].join(' ')
}
