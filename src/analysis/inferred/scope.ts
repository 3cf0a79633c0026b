// Whether two rules that use different words speak of the same situations.

import { areAlternatives } from '../../binding/english/contrasts.js'
import { anyOfWords } from '../../binding/english/dictionary.js'
import { DESCRIBES } from '../../binding/english/terms.js'
import { wordsOfText } from '../../binding/english/words.js'
import type { Term, Word } from '../../model/reading.js'
import type { Claim } from './claims.js'
import { akinIn, differInOneWord, objectOf, shareIn, weightOf } from './likeness.js'
import type { Link } from './links/link.js'
import { isOffering } from './links/rivals.js'
import type { Meeting } from './pair.js'
import { isPerson, termsWithVerb, type PlainRule } from './rule.js'
import { THRESHOLDS } from './thresholds.js'

/** A term under one of these is another case than the bare term: `after the first step`, `on the first step`. */
const SHIFTS = /^(?:before|after|until|outside)$/
const IN_ADDITION = /\b(?:shall|must) (?:also|additionally)\b|\b(?:as well|in addition)\b/i
const WHATEVER =
  /\b(?:whether or not|whether in|whether it|regardless|irrespective|whatever|even (?:if|when|with|for)|in any case|for any reason)\b/i

/** The link's rules seem to apply together, though their words do not prove it. */
export function scopesMeet(link: Link, meeting: Meeting | undefined, areClosest: boolean): boolean {
  const [one, other] = link.claims
  const isSame = meeting?.isInside.every(Boolean) === true
  const areNear = areNeighbours(one.rule, other.rule)
  if (link.ground !== 'opposed' && [one, other].some(({ rule }) => IN_ADDITION.test(rule.requirement.sentence)))
    return false
  // Words that are nearly the same show what they are about, however many other rules are closer.
  const isAlike =
    areClosest ||
    (link.ground !== 'opposed' &&
      link.ground !== 'only' &&
      (isSame ||
        (meeting !== undefined && weightOf(akinIn(termsWithVerb(one), termsWithVerb(other))) >= THRESHOLDS.copyWeight)))
  if (link.ground === 'copy')
    return (
      (isSame ||
        (isAlike &&
          meeting !== undefined &&
          !areNear &&
          !(one.rule.inference.scenario && other.rule.inference.scenario))) &&
      !(areNear && (link.contested[0]?.role === 'object' || isOffering(one.verb)))
    )
  // One requirement's cases were written together to differ, and a scenario says nothing of another that adds to it.
  if (!isSame && (areNear || (one.rule.inference.scenario && other.rule.inference.scenario))) return false
  if (!isAlike || areOtherCases(link)) return false
  return (
    (isCovered(one, other, link, meeting?.isInside[1]) || isCovered(other, one, link, meeting?.isInside[0])) &&
    (meeting !== undefined || !areOtherEvents(one.rule, other.rule))
  )
}

/** The claim says little about where it applies that the other does not say too. */
function isCovered(claim: Claim, by: Claim, { contested }: Link, isWider = false): boolean {
  const { rule } = claim
  const isLimit = (term: Term): boolean => !contested.includes(term) && term.role !== 'regardless'
  const conditions = isWider ? [] : rule.conditionTerms.filter(isLimit)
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
    shareIn(whole, by.rule) >= THRESHOLDS.claimShare
  )
}

function areNeighbours(one: PlainRule, other: PlainRule): boolean {
  const blockOf = ({ inference: { headings } }: PlainRule): string | undefined =>
    headings.findLast((heading) => /^(?:requirement|req|user story)\b/i.test(heading))
  return one.spec === other.spec && blockOf(one) !== undefined && blockOf(one) === blockOf(other)
}

/** One word makes them different cases: valid and invalid, `with a token` and `without a token`, `public` and `protected`. */
export function areOtherCases({ claims: [one, other], contested }: Link): boolean {
  const [ours, theirs] = [casesOf(one, contested), casesOf(other, contested)]
  const signsOf = (cases: readonly Case[], { kin }: Word): string[] =>
    cases.filter(({ word }) => word.kin === kin).map(({ sign }) => sign)
  const isOwn = ({ word }: Case, others: readonly Case[]): boolean => signsOf(others, word).length === 0
  const hasRival = (cases: readonly Case[], others: readonly Case[]): boolean =>
    cases.some(
      (our) =>
        isOwn(our, others) &&
        others.some(
          (their) =>
            our.sign === their.sign &&
            (areAlternatives(our.word, their.word) ||
              (isSomeone(our.word) && isSomeone(their.word) && isOwn(their, cases))),
        ),
    )
  const isTurned = (cases: readonly Case[], others: readonly Case[]): boolean =>
    cases.some(
      ({ word, sign }) =>
        sign !== 'so' && word.weight === 1 && signsOf(others, word).length > 0 && !signsOf(others, word).includes(sign),
    )
  const isGeneral = [one, other].some(({ rule }) => WHATEVER.test(rule.requirement.sentence))
  return (
    !isGeneral &&
    (hasRival(ours, theirs) ||
      hasRival(theirs, ours) ||
      isTurned(ours, theirs) ||
      isTurned(theirs, ours) ||
      differInOneWord(one.rule.conditionTerms, other.rule.conditionTerms))
  )
}

/** A kind of person, and not just any user. */
function isSomeone(word: Word): boolean {
  return isPerson(word) && word.weight === 1
}

interface Case {
  readonly word: Word
  readonly sign: string
}

function casesOf({ rule, fact, actor, terms }: Claim, contested: readonly Term[]): Case[] {
  const caseOf = ({ word, role, isDenied }: Term, isNegated = false): Case => ({
    word,
    sign: isDenied !== isNegated ? 'not' : SHIFTS.test(role) && word.weight === 1 ? role : 'so',
  })
  const inConditions = rule.conditions.flatMap(({ terms: all, holds, fact: { denial = '' } }) => {
    // `no token is sent` denies the token, and `the token is not valid` its being valid.
    const denies = (term: Term): boolean =>
      /\bno\b/i.test(denial)
        ? term.role === 'object'
        : term === (all.find(({ role }) => role === 'value') ?? all.find(({ word }) => word.weight === 1))
    return all.filter((term) => !contested.includes(term)).map((term) => caseOf(term, !holds && denies(term)))
  })
  const denied = fact.gist.terms.filter(({ isDenied, role }) => isDenied && DESCRIBES.test(role))
  return [
    ...inConditions,
    ...[...actor, ...terms, ...denied].filter((term) => !contested.includes(term)).map((term) => caseOf(term)),
  ]
}

/** Each has a trigger whose verb the other does not know. */
export function areOtherEvents(one: PlainRule, other: PlainRule): boolean {
  const hasOwnEvent = ({ conditions }: PlainRule, { kins }: PlainRule): boolean =>
    conditions.some(
      ({
        fact: {
          gist: { verb },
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
        objectOf(fact.gist)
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

/** `Free plan` and `Pro plan`, `Admin` and `Guest`: two labels that name cases of one thing. */
export function nameOtherCases(one: string, other: string): boolean {
  const [ours = [], theirs = []] = [one, other].map((text) =>
    wordsOfText(text).filter(({ kind, measure }) => kind !== 'grammar' && !measure),
  )
  const own = (words: readonly Word[], others: readonly Word[]): Word[] =>
    words.filter(({ key }) => !others.some((word) => word.key === key))
  const [ourOwn, theirOwn] = [own(ours, theirs), own(theirs, ours)]
  if (ourOwn.some((word) => theirOwn.some((rival) => areAlternatives(word, rival)))) return true
  return ourOwn.length > 0 && theirOwn.length > 0 && ours.some((word) => isCase(word) && !ourOwn.includes(word))
}

const isCase = anyOfWords(
  'plan tier mode edition role state theme platform environment phase region profile account user customer variant option version',
)
