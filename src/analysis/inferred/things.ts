// Whether two claims that are much alike are about different things.

import type { Term } from '../../model/reading.js'
import type { Claim } from './claims.js'
import { differencesBetween } from './edits.js'
import { akinIn, isOutsideAsides, objectOf, weightOf } from './likeness.js'
import type { Link } from './links/link.js'
import { disputeOf } from './disputes.js'
import { leastOwnWeight } from './remainder.js'
import { holdsRegardless, situationOf } from './situation.js'
import { THRESHOLDS } from './thresholds.js'

/** `isSame` says that the rules have the same conditions. */
export function areAboutOtherThings(link: Link, isSame: boolean): boolean {
  const isLoose = link.ground !== 'opposed' && !isSame && !link.claims.some(({ rule }) => holdsRegardless(rule))
  const partsOf = (claim: Claim): Term[] =>
    isLoose ? [...situationOf(claim), ...claim.actor, ...objectOf(claim)] : objectOf(claim)
  return (
    disputeOf(link) === 'apart' ||
    areCopiesAboutOtherThings(link) ||
    leastOwnWeight(link, partsOf) >= THRESHOLDS.ownWeight
  )
}

/** They are near copies, and beside what is contested a word that names something has been replaced too. */
function areCopiesAboutOtherThings({ claims, contested, ground }: Link): boolean {
  if (ground === 'opposed') return false
  const [ours = [], theirs = []] = claims.map(({ rule, actor, said }) =>
    [...rule.conditionTerms, ...(rule.hasMainSubject ? [] : actor), ...said].filter(
      (term) => !contested.includes(term) && isOutsideAsides(term),
    ),
  )
  const isOwn = (terms: readonly Term[], { rule }: Claim): boolean =>
    terms.some(({ word }) => word.weight === 1 && !rule.kins.has(word.kin))
  return (
    weightOf(akinIn(ours, theirs)) >=
      Math.max(THRESHOLDS.copyWeight, THRESHOLDS.twinShare * Math.max(weightOf(ours), weightOf(theirs))) &&
    differencesBetween(ours, theirs, 'kin').some(
      (it) =>
        isOwn(it.ours, claims[1]) &&
        isOwn(it.theirs, claims[0]) &&
        it.ours.at(-1) !== ours.at(-1) &&
        it.theirs.at(-1) !== theirs.at(-1),
    )
  )
}
