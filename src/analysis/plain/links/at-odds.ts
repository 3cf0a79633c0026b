// Whether one claim probably does what another rules out, though in other words.

import { areAlternatives, areLikelyOppositeVerbs, doTheContrary, doTheSame } from '../../../english/contrasts.js'
import { anyOfWords } from '../../../english/dictionary.js'
import { DESCRIBES } from '../../../english/terms.js'
import type { Term } from '../../../model/reading.js'
import { isNegative, isRequiring, type Claim } from '../claims.js'
import {
  actorsOf,
  akinIn,
  differInOneWord,
  haveChangedPlaces,
  isIndefinite,
  notAkinIn,
  objectOf,
  shareIn,
  weightOf,
} from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import { haveOneSituation } from '../situation.js'
import { THRESHOLDS } from '../thresholds.js'

const isVague = anyOfWords('use make perform provide support handle process allow apply have occur run implement')

/** `one` is the claim that asks for the thing. */
export function areAtOdds(one: Claim, other: Claim): boolean {
  if (actorsOf(one, other) === 'different') return false
  // `shall not ring within 5 s` is about the time, and not about ringing.
  if (!other.isFor && other.terms.some(({ word }) => word.measure?.timing && !one.rule.kins.has(word.kin))) return false
  const isAtOdds = other.isFor
    ? undoes(one, other)
    : other.isImplied
      ? doesWhatIsLeftOut(one, other)
      : breaksBan(one, other)
  return isAtOdds && !agreeElsewhere(one, other)
}

function undoes(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [one.verb, other.verb]
  // `provide a button` says that there is one, and nothing of its state.
  const isThere = (claim: Claim): boolean => isVague(claim.verb) && isIndefinite(objectOf(claim))
  if (!ours || !theirs || isThere(one) || isThere(other) || areToldApart(one, other)) return false
  // People may be let to do a thing and to undo it.
  const permissions = [one, other].filter(({ fact }) => fact.frame.permission).length
  if (permissions === 2) return false
  if (areLikelyOppositeVerbs(ours, theirs)) return shareAThing(one, other) && sharedBy(one, other).length > 0
  if (permissions > Number(isNegative(ours) || isNegative(theirs))) return false
  // Things are added and removed in turn, but not on one occasion.
  const isContrary = doTheContrary(ours, theirs) || (areAlternatives(ours, theirs) && haveOneSituation(one, other))
  return isContrary && haveOneObject(one, other)
}

function breaksBan(one: Claim, ban: Claim): boolean {
  const [part, whole] = [objectOf(ban), pointOf(one)]
  const isPart = weightOf(part) >= 2 && weightOf(akinIn(part, whole)) === weightOf(part) && !one.isImplied
  if (
    isPart &&
    (one.verb?.kin === ban.verb?.kin || doTheSame(one.verb, ban.verb) || (isVague(ban.verb) && !isNegative(one.verb)))
  )
    return !arePlacedApart(one, ban)
  const isBroken = isDeedOf(one, ban)
    ? shareAThing(one, ban) && weightOf(sharedBy(one, ban)) >= weightOf(termsWithVerb(ban)) * THRESHOLDS.deniedShare
    : !one.isImplied && doTheSame(one.verb, ban.verb) && haveOneObject(one, ban)
  return isBroken && !areToldApart(one, ban)
}

/** `ban` is what follows `without` or `rather than`. */
function doesWhatIsLeftOut(one: Claim, ban: Claim): boolean {
  const isOfItsKind = ban.isPassedOver || doTheSame(one.verb, ban.verb)
  // Another verb says little by itself, so the rules must have more in common than what is left out.
  const mayDoIt =
    isOfItsKind && !one.isImplied && !isNegative(one.verb) && sharedBeside(ban, one) >= THRESHOLDS.impliedContext
  if (!mayDoIt && !isDeedOf(one, ban)) return false
  const ruledOut = isOfItsKind && weightOf(ban.terms) >= 1 ? ban.terms : termsWithVerb(ban)
  const shared = weightOf(akinIn(ruledOut, [...termsWithVerb(one), ...one.actor]))
  const isRuledOutToo = one.rule.claims.some((claim) => !claim.isFor && akinIn(claim.terms, ban.terms).length > 0)
  const isItsPoint = objectOf(one).length === 0 || akinIn(ban.terms, pointOf(one)).length > 0
  return (
    shared >= Math.max(THRESHOLDS.impliedWeight, weightOf(ruledOut) * THRESHOLDS.impliedShare) &&
    !isRuledOutToo &&
    isItsPoint
  )
}

function sharedBeside({ fact, rule, terms }: Claim, other: Claim): number {
  const said = fact.frame.terms.filter(({ role }) => role !== 'actor' || !rule.hasMainSubject)
  const beside = notAkinIn([...said, ...rule.conditionTerms], terms)
  return weightOf(beside.filter(({ word }) => other.rule.kins.has(word.kin)))
}

function isDeedOf(one: Claim, ban: Claim): boolean {
  const [ours, theirs] = [one.verb, ban.verb]
  if (ours?.kin === theirs?.kin) return true
  if (isNegative(ours) || one.isImplied) return false
  if (!theirs) return ban.isImplied
  // `write the file, overwriting it` does overwrite.
  if (pointOf(one).some(({ word }) => word.kin === theirs.kin && /ing$/i.test(word.text))) return true
  // `without requiring a reload` rules a reload out, where `optional` does not.
  if (isRequiring(theirs)) return ban.isImplied && ban.fact.frame.terms.some(({ isDenied }) => isDenied)
  return (
    (isVague(theirs) && shareIn(objectOf(ban).slice(-1), one.rule) > 0) ||
    ((isVague(ours) || ban.isImplied) && objectOf(one).some(({ word }) => word.kin === theirs.kin))
  )
}

/** What is done, without what says when or for whom. */
function pointOf({ terms }: Claim): Term[] {
  return terms.filter(({ role }) => !DESCRIBES.test(role) && !/^(?:before|after|until|regardless)$/.test(role))
}

function sharedBy(one: Claim, other: Claim): Term[] {
  return akinIn(
    [...termsWithVerb(other), ...(objectOf(other).length > 0 || other.rule.hasMainSubject ? [] : other.actor)],
    [...termsWithVerb(one), ...one.actor, ...one.rule.conditionTerms],
  )
}

/** With `it` for an object, the thing is named in the condition. */
function thingOf(claim: Claim): Term[] {
  if (objectOf(claim).length > 0) return objectOf(claim)
  return claim.actor.length > 0 && !claim.rule.hasMainSubject
    ? [...claim.actor]
    : [...claim.terms, ...claim.rule.conditionTerms]
}

function shareAThing(one: Claim, other: Claim): boolean {
  return (
    Math.min(shareIn(thingOf(one), other.rule), shareIn(thingOf(other), one.rule)) >= THRESHOLDS.objectShare ||
    (one.verb?.kin === other.verb?.kin && akinIn(one.terms, other.terms).some(({ word }) => word.kind === 'literal'))
  )
}

/** Where the verbs say less, the objects must say more. */
function haveOneObject(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [thingOf(one), thingOf(other)]
  const shared = weightOf(akinIn(ours, theirs))
  return (
    shared >= THRESHOLDS.oneObjectWeight &&
    shared >= THRESHOLDS.oneObjectShare * Math.min(weightOf(ours), weightOf(theirs))
  )
}

function areToldApart(one: Claim, other: Claim): boolean {
  return (
    differInOneWord(one.terms, other.terms) ||
    haveChangedPlaces(one.terms, other.terms) ||
    arePlacedApart(one, other) ||
    areOtherKinds(one, other)
  )
}

/** One of the rules also says what the other does, so it draws the line between the two claims itself. */
function agreeElsewhere(one: Claim, other: Claim): boolean {
  const repeats = (claim: Claim, { rule }: Claim): boolean =>
    rule.claims.some(
      (own) =>
        own.isFor === claim.isFor &&
        own.verb?.kin === claim.verb?.kin &&
        weightOf(akinIn(claim.terms, own.terms)) >= weightOf(claim.terms) * THRESHOLDS.agreedShare,
    )
  return repeats(other, one) || (repeats(one, other) && one.verb?.kin !== other.verb?.kin)
}

/** `in the cache` and `in the database`: each names a place, and neither knows the other's. */
function arePlacedApart(one: Claim, other: Claim): boolean {
  const isElsewhere = (role: string, { terms }: Claim, { rule }: Claim): boolean => {
    const place = terms.filter((term) => term.role === role && term.word.weight === 1)
    return place.length > 0 && shareIn(place, rule) === 0
  }
  return ['in', 'to', 'from', 'for'].some((role) => isElsewhere(role, one, other) && isElsewhere(role, other, one))
}

/** `a spelling warning` and `a grammar warning`: one noun, and before it words that the other claim does not have. */
function areOtherKinds(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [objectOf(one), objectOf(other)]
  const isOwnKind = (object: readonly Term[], { terms }: Claim): boolean => {
    const kind = object.slice(0, -1).filter(({ word }) => word.weight === 1)
    return kind.length > 0 && object.slice(1).every(({ lead }) => lead === '') && akinIn(kind, terms).length === 0
  }
  return ours.at(-1)?.word.kin === theirs.at(-1)?.word.kin && isOwnKind(ours, other) && isOwnKind(theirs, one)
}
