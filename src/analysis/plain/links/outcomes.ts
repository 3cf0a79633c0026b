// In one case, one rule has a thing fail and the other has it go on.

import type { Claim } from '../claims.js'
import { shareIn, weightOf } from '../likeness.js'
import { outcomeOf } from '../outcome.js'
import { haveOneSituation, isTroubled, situationOf } from '../situation.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

/** `one` is the claim that fails. */
export function outcomeLink(one: Claim, other: Claim): Link | undefined {
  if (one.isImplied || other.isImplied || other.rule.fails) return undefined
  if (outcomeOf(one.fact.frame, one.holds) !== 'fails' || outcomeOf(other.fact.frame, other.holds) !== 'goes on')
    return undefined
  // To be let to try again is no success.
  if (other.fact.frame.permission && haveOneSituation(one, other)) return undefined
  const cause = situationOf(one).length > 0 ? situationOf(one) : one.terms
  if (
    isTroubled(one) !== isTroubled(other) ||
    shareIn(cause, other.rule) < THRESHOLDS.causeShare ||
    weightOf(cause) * shareIn(cause, other.rule) < THRESHOLDS.causeWeight
  )
    return undefined
  return {
    claims: [one, other],
    ground: 'opposed',
    isSure: false,
    isPlaced: true,
    differs: [saying(one), saying(other)],
    contested: [],
  }
}
