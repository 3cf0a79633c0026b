import type { Requirement } from './spec.js'

/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
export function inContext({ sentence, inference }: Requirement): string {
  return [...(inference?.context ?? []).map((part) => part.replace(/[\s,:]*$/, ':')), sentence].join(' ')
}
