// Whether two claims that are much alike are about different things.

import { anyOfWords, isAnySystem } from '../../../english/dictionary.js'
import { wordsOfText } from '../../../english/words.js'
import type { Term } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { disputeOf } from '../doubts/disputes.js'
import { differencesBetween } from '../edits.js'
import { akinIn, isOutsideAsides, objectOf, weightOf } from '../likeness.js'
import type { Link } from '../links/link.js'
import { holdsRegardless, situationOf } from '../situation.js'
import { THRESHOLDS } from '../thresholds.js'
import { leastOwnWeight } from './remainder.js'

const isProgram = anyOfWords('api cli command server')

/** `isSame` says that the rules have the same conditions. */
export function areAboutOtherThings(link: Link, isSame: boolean): boolean {
  const isLoose = link.ground !== 'opposed' && !isSame && !link.claims.some(({ rule }) => holdsRegardless(rule))
  const partsOf = (claim: Claim): Term[] =>
    isLoose ? [...situationOf(claim), ...claim.actor, ...objectOf(claim)] : objectOf(claim)
  return (
    disputeOf(link) === 'apart' ||
    haveOtherSubjects(link) ||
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

/** `the card` and `the button`. The name of a whole program sets nothing apart. */
function haveOtherSubjects({ claims: [one, other], contested, ground }: Link): boolean {
  const hasOwn = ({ fact }: Claim, { rule }: Claim): boolean => {
    const words = wordsOfText(fact.subject).filter(({ kind }) => kind !== 'grammar')
    const isKnown = (kin: string): boolean => rule.kins.has(kin) || contested.some(({ word }) => word.kin === kin)
    return (
      !isAnySystem(words.at(-1)) &&
      !isProgram(words.at(-1)) &&
      words.some(({ weight, kin }) => weight === 1 && !isKnown(kin))
    )
  }
  const [ours, theirs] = [hasOwn(one, other), hasOwn(other, one)]
  // Another file has other things with a size and a colour, so there one is enough.
  const isOneEnough = one.rule.spec !== other.rule.spec && ground !== 'opposed' && ground !== 'only'
  return (
    (ours && theirs) || (isOneEnough && ((ours && !one.rule.hasMainSubject) || (theirs && !other.rule.hasMainSubject)))
  )
}
