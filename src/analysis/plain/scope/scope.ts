// Whether two rules that use different words speak of the same situations.

import { isInAnotherLanguage } from '../../../english/dictionary.js'
import type { Term } from '../../../model/reading.js'
import { isOffering, type Claim } from '../claims.js'
import { akinIn, objectOf, shareIn, weightOf } from '../likeness.js'
import type { Link } from '../links/link.js'
import type { Meeting } from '../pair.js'
import { areNeighbours, termsWithVerb, type PlainRule } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'
import { areOtherCases } from './cases.js'
import { areHalvesOfOneRule } from './halves.js'
import { sayTooMuchElse } from './remainder.js'
import { areAboutOtherThings } from './things.js'

const IN_ADDITION = /\b(?:shall|must) (?:also|additionally)\b|\b(?:as well|in addition)\b/i

/** The link's rules seem to apply together, though their words do not prove it. */
export function scopesMeet(link: Link, meeting: Meeting | undefined, areClosest: boolean): boolean {
  const [one, other] = link.claims
  const isSame = meeting?.isInside.every(Boolean) === true
  // Words that are nearly the same show what they are about, however many other rules are closer.
  const areCopies = (): boolean =>
    isSame ||
    (meeting !== undefined && weightOf(akinIn(termsWithVerb(one), termsWithVerb(other))) >= THRESHOLDS.copyWeight)
  if (!areClosest && (link.ground === 'opposed' || link.ground === 'only' || !areCopies())) return false
  // One requirement's cases were written together to differ, and a scenario says nothing of another that adds to it.
  const areNear = areNeighbours(one.rule, other.rule)
  if (!isSame && (areNear || (one.rule.inference.scenario && other.rule.inference.scenario))) return false
  const sentences = link.claims.map(({ rule }) => rule.requirement.sentence)
  if (link.ground !== 'opposed' && sentences.some((sentence) => IN_ADDITION.test(sentence))) return false
  if (sentences.some(isInAnotherLanguage) || sayTooMuchElse(link, isSame)) return false
  if (link.ground === 'copy' && meeting)
    return !(areNear && (link.contested[0]?.role === 'object' || isOffering(one.verb)))
  if (areOtherCases(link)) return false
  if (link.isPlaced) return true
  return (
    (isCovered(one, other, link, meeting?.isInside[1]) || isCovered(other, one, link, meeting?.isInside[0])) &&
    (meeting !== undefined || !areOtherEvents(one.rule, other.rule)) &&
    !areHalvesOfOneRule(link, meeting) &&
    !areAboutOtherThings(link, isSame)
  )
}

/** The claim says little about where it applies that the other does not say too. */
function isCovered(claim: Claim, by: Claim, { contested }: Link, isWider = false): boolean {
  const { rule } = claim
  const isLimit = (term: Term): boolean => !contested.includes(term) && term.role !== 'regardless'
  const conditions = (isWider ? [] : rule.conditionTerms).filter(isLimit)
  const isNamedCase = conditions.some(
    ({ word, role }) => word.kind === 'literal' && role !== 'aside' && !by.rule.kins.has(word.kin),
  )
  const whole = [
    ...termsWithVerb(claim).filter(isLimit),
    ...rule.conditionTerms.filter(isLimit),
    ...(rule.hasMainSubject ? [] : claim.actor),
  ]
  return (
    !isNamedCase &&
    shareIn(conditions, by.rule) >= THRESHOLDS.conditionShare &&
    (whole.length < 3 || shareIn(whole, by.rule) >= THRESHOLDS.claimShare)
  )
}

/** Each has a trigger whose verb the other does not know. */
export function areOtherEvents(one: PlainRule, other: PlainRule): boolean {
  const hasOwnEvent = ({ conditions }: PlainRule, { kins }: PlainRule): boolean =>
    conditions.some(
      ({
        fact: {
          frame: { verb },
        },
      }) => verb?.weight === 1 && !kins.has(verb.kin),
    )
  // `the card is valid` and `the card is declined` say different things of one card.
  const ownPredicates = ({ conditions }: PlainRule, { kins }: PlainRule): string[] =>
    conditions
      .filter(({ terms }) =>
        terms.some(({ role, word }) => /^(?:verb|value)$/.test(role) && word.weight === 1 && !kins.has(word.kin)),
      )
      .map(({ fact }) =>
        objectOf(fact.frame)
          .map(({ word }) => word.kin)
          .join(),
      )
  const theirs = ownPredicates(other, one)
  return (
    (hasOwnEvent(one, other) && hasOwnEvent(other, one)) ||
    ownPredicates(one, other).some((thing) => theirs.includes(thing))
  )
}

/** They have one trigger, and differ only in states. */
export function shareTrigger(one: PlainRule, other: PlainRule): boolean {
  const triggersOf = ({ conditions }: PlainRule): string =>
    conditions
      .filter(({ fact }) => fact.role === 'event')
      .map(({ fact, holds }) => `${String(holds)} ${fact.key}`)
      .sort()
      .join()
  return triggersOf(one) !== '' && triggersOf(one) === triggersOf(other)
}
