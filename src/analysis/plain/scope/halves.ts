// Whether a demand and its denial are the two halves of one rule: "warn if it is missing", and "do not warn if it is there".

import { DESCRIBES } from '../../../english/terms.js'
import { isNegative, type Claim } from '../claims.js'
import type { Link } from '../links/link.js'
import type { Meeting } from '../pair.js'
import { holdsRegardless, isTroubled, situationOf } from '../situation.js'

export function areHalvesOfOneRule({ claims, contested, ground }: Link, meeting: Meeting | undefined): boolean {
  if (ground !== 'opposed') return false
  const [one, other] = claims
  const [doing, sparing] = isAgainst(other) ? [one, other] : [other, one]
  const isDenial = isAgainst(sparing) && !isAgainst(doing)
  // `only for members`, and `not until it is paid`, leave the other half to be said.
  const leavesRoom =
    doing.fact.frame.only !== undefined || sparing.terms.some(({ role }) => role === 'until' || role === 'outside')
  if (isDenial && leavesRoom) return true
  if (isDenial && contested.length === 0 && lacks(sparing) && !lacks(doing) && !holdsRegardless(doing.rule)) return true
  const hasCase = (claim: Claim): boolean =>
    !holdsRegardless(claim.rule) && situationOf(claim).some((term) => !contested.includes(term))
  // `when all is well` is the rest of `when something is wrong`.
  const isAllWell = sparing.rule.conditionTerms.some(({ lead }) => /\b(?:every|all|both)\b/.test(lead))
  return !meeting && claims.every(hasCase) && (isTroubled(one) !== isTroubled(other) || (isDenial && isAllWell))
}

function isAgainst({ isFor, verb }: Claim): boolean {
  return !isFor || isNegative(verb)
}

function lacks({ rule, fact }: Claim): boolean {
  return (
    rule.conditions.some(({ holds, terms }) => !holds || terms.some(({ isDenied }) => isDenied)) ||
    fact.frame.terms.some(({ isDenied, role }) => isDenied && DESCRIBES.test(role))
  )
}
