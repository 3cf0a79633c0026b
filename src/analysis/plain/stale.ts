// A copy with another number in its condition is how a stale sentence looks.

import type { Measure } from '../../model/reading.js'
import type { Circumstance, PlainRule } from './rule.js'

/** The two numbers, where two rules ask for the same under conditions that differ in just those. */
export function staleCondition(one: PlainRule, other: PlainRule): readonly [string, string] | undefined {
  const [[ours, more], [theirs, others]] = [unsharedConditions(one, other), unsharedConditions(other, one)]
  const [our, their] = [ours?.fact.quantity, theirs?.fact.quantity]
  // Scenarios try the same rule with several numbers.
  if (
    (one.inference.scenario && other.inference.scenario) ||
    !ours ||
    !our ||
    our.key !== their?.key ||
    more ||
    others ||
    ours.holds !== theirs?.holds
  )
    return undefined
  const sideOf = ({ bounds }: Measure): string => bounds.map(({ relation }) => relation.charAt(0)).join()
  // `status 404` and `status 500` are alternatives, as `below 5` and `above 9` are, and two ranges.
  const isMeasured =
    our.measure.bounds[0]?.amount.unit !== undefined || our.measure.comparison !== '' || isCounted(ours)
  const asksTheSame = (rule: PlainRule, { claims }: PlainRule): boolean =>
    rule.claims.every((claim) => claims.some(({ fact, holds }) => fact.key === claim.fact.key && holds === claim.holds))
  const isStale =
    isMeasured &&
    our.measure.bounds.length === 1 &&
    sideOf(our.measure) === sideOf(their.measure) &&
    (asksTheSame(one, other) || asksTheSame(other, one))
  return isStale ? [our.word.text, their.word.text] : undefined
}

function unsharedConditions({ conditions }: PlainRule, other: PlainRule): Circumstance[] {
  return conditions.filter(({ fact }) => !other.conditions.some((theirs) => theirs.fact.key === fact.key))
}

/** `5 attempts`, where `error 404` and `step 2` count nothing. */
function isCounted({ terms, fact }: Circumstance): boolean {
  const at = terms.findIndex(({ word }) => word === fact.quantity?.word)
  return terms.slice(at + 1, at + 4).some(({ word }) => /[^su]s$/i.test(word.text))
}
