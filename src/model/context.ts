import type { Requirement } from './spec.js'

/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
export function inContext({
  sentence,
  inference,
  leadIns = [],
}: Pick<Requirement, 'sentence' | 'inference' | 'leadIns'>): string {
  return [
    ...(inference?.context ?? leadIns.map(({ text }) => text)).map((part) => part.replace(/[\s,:]*$/, ':')),
    sentence,
  ].join(' ')
}
