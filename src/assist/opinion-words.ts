import { quoted } from '../common/text.js'
import type { Opinion } from './opinion.js'

/** Plain text. `names` are what to call the two rules, in the order of the members. */
export function describeOpinion({ quotes, situation }: Opinion, names: readonly [string, string]): string {
  const difference = `${names[1]} says ${quoted(quotes[1])} where ${names[0]} says ${quoted(quotes[0])}`
  return `In a language model's opinion, ${difference}, and they part here: ${situation.replace(/[.!?]?$/, '.')}`
}
