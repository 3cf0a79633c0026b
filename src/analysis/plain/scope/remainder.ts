// In long rules some phrase is always shared. Whether it is their point shows in how much else they say.

import type { Term } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { weightOf } from '../likeness.js'
import type { Link } from '../links/link.js'
import { termsWithVerb } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'

/** What the less wordy of two claims has, in these parts, that the other's rule lacks. */
export function leastOwnWeight({ claims, contested }: Link, partsOf: (claim: Claim) => readonly Term[]): number {
  const ownOf = (claim: Claim, { rule }: Claim): number =>
    weightOf(
      partsOf(claim).filter(
        (term) => term.word.weight === 1 && !rule.kins.has(term.word.kin) && !contested.includes(term),
      ),
    )
  return Math.min(ownOf(claims[0], claims[1]), ownOf(claims[1], claims[0]))
}

/** `isSame` says that the rules have the same conditions, so that none of the rest is another wording of those. */
export function sayTooMuchElse(link: Link, isSame: boolean): boolean {
  const { claims } = link
  const areLong = claims.every(({ rule }) => rule.requirement.sentence.split(' ').length > THRESHOLDS.longRule)
  const areInOneFile = claims[0].rule.spec === claims[1].rule.spec
  const allowed = areLong
    ? THRESHOLDS.restOfLong
    : isSame || !areInOneFile
      ? THRESHOLDS.rest
      : THRESHOLDS.restOfReworded
  const lengths = claims.map(({ fact }) => fact.frame.terms.length)
  return (
    leastOwnWeight(link, wholeRuleOf) > allowed ||
    (Math.min(...lengths) > THRESHOLDS.longClaim && leastOwnWeight(link, ({ terms }) => terms) > 0) ||
    (!isSame && claims.some(({ terms }) => terms.length > THRESHOLDS.longestClaim)) ||
    claims.every(({ rule, fact }) => rule.claims[0]?.fact !== fact)
  )
}

function wholeRuleOf({ rule }: Claim): Term[] {
  const responses = [...new Set(rule.claims.map(({ fact }) => fact))].flatMap(({ frame }) => termsWithVerb(frame))
  return [...rule.conditionTerms, ...responses.filter(({ role }) => role !== 'actor' || !rule.hasMainSubject)]
}
