// Whether a word tells two rules apart as different cases of one thing.

import { areAlternatives, hasAlternatives } from '../../binding/english/contrasts.js'
import { anyOfWords, isPerson } from '../../binding/english/dictionary.js'
import { DESCRIBES } from '../../binding/english/terms.js'
import { wordsOfText } from '../../binding/english/words.js'
import type { Term, Word } from '../../model/reading.js'
import { isNegative, type Claim } from './claims.js'
import { differencesBetween } from './edits.js'
import { THRESHOLDS } from './thresholds.js'
import { akinIn, differInOneWord, isOutsideAsides, notAkinIn, objectOf, weightOf } from './likeness.js'
import type { PlainRule } from './rule.js'
import { situationOf } from './situation.js'

import type { Link } from './links/link.js'

const isBeing = anyOfWords('exist provide available specify contain include')
const isEnding = anyOfWords('finish complete end close fail stop succeed')
const isRest = anyOfWords('other later subsequent')

const WHATEVER =
  /\b(?:whether or not|whether in|whether it|regardless|irrespective|whatever|even (?:if|when|with|for)|in any case|for any reason)\b/i

/** A word of a rule, and how the rule stands to it: `so`, `not`, `before` or the like. With no sign, it fits any. */
interface Case {
  readonly word: Word
  readonly sign: string | undefined
  readonly isCondition: boolean
  /** It says where the rule applies, and not what is done. */
  readonly isLimit: boolean
}

/** One word makes them different cases: valid and invalid, `with a token` and `without a token`, `public` and `protected`. */
export function areOtherCases(link: Link): boolean {
  const {
    claims: [one, other],
    contested,
  } = link
  const [ours, theirs] = [casesOf(one, contested), casesOf(other, contested)]
  return (
    countOwnThings(link) === 2 ||
    areCopiesAboutOtherThings(link) ||
    isOtherHalf(link) ||
    setApart(ours, theirs) ||
    setApart(theirs, ours) ||
    differInOneWord(one.rule.conditionTerms, other.rule.conditionTerms) ||
    pickOtherKinds(one, other) ||
    followsOn(one, other) ||
    followsOn(other, one) ||
    isAboutTheRest(one, other) ||
    isAboutTheRest(other, one)
  )
}

/** `the legacy protocol` and `the current protocol`. */
function pickOtherKinds(one: Claim, other: Claim): boolean {
  const qualifiedIn = (claim: Claim, { rule }: Claim): string[] =>
    situationOf(claim).flatMap(({ word, lead, role }, at, all) => {
      const before = all[at - 1]
      const isOwnKind = before?.role === role && lead === '' && !before.word.measure && !rule.kins.has(before.word.kin)
      return isOwnKind ? word.kin : []
    })
  const theirs = qualifiedIn(other, one)
  return qualifiedIn(one, other).some((noun) => theirs.includes(noun))
}

/** One holds while something goes on, and the other once it is over. */
function followsOn(one: Claim, { rule }: Claim): boolean {
  const isWhile = one.rule.inference.reading.conditions.some(({ keyword }) => keyword === 'while')
  return (
    isWhile &&
    rule.conditions.some(
      ({ holds, fact: { gist } }) => holds && isEnding(gist.verb) && !one.rule.kins.has(gist.verb?.kin ?? ''),
    )
  )
}

/** `all other sessions` are not `the session`. */
function isAboutTheRest({ terms }: Claim, { rule }: Claim): boolean {
  return terms.some(
    ({ word }, at) => isRest(word) && !rule.kins.has(word.kin) && rule.kins.has(terms[at + 1]?.word.kin ?? ''),
  )
}

function setApart(ours: readonly Case[], theirs: readonly Case[]): boolean {
  const matchesOf = ({ word }: Case, cases: readonly Case[]): Case[] => cases.filter((it) => it.word.kin === word.kin)
  return ours.some((our) => {
    const matches = matchesOf(our, theirs)
    const fits = ({ sign }: Case): boolean => sign === undefined || our.sign === undefined || sign === our.sign
    if (matches.length > 0)
      return (
        our.sign !== 'so' &&
        (our.word.weight === 1 || isBeing(our.word)) &&
        !matches.some(fits) &&
        matches.some(({ isLimit }) => isLimit) &&
        (our.sign === 'not' || our.isCondition)
      )
    return theirs.filter(fits).some((their) => {
      const isTheirOwn = matchesOf(their, ours).length === 0
      // `a valid name and an invalid password` is another case than `valid`, where `confirm and cancel` only lists both.
      return areAlternatives(our.word, their.word)
        ? isTheirOwn || our.isCondition
        : isTheirOwn && isSomeone(our.word) && isSomeone(their.word)
    })
  })
}

/** A kind of person, and not just any user. */
function isSomeone(word: Word): boolean {
  return isPerson(word) && word.weight === 1
}

/** `before the save` is another case than `on the save`. `after` makes one only of a step: `after the first`. */
function signOf({ word, role, isDenied }: Term, isNegated = false): string {
  const isShifted = /^(?:before|until|outside)$/.test(role) || (role === 'after' && hasAlternatives(word))
  return isDenied !== isNegated ? 'not' : isShifted && word.weight === 1 ? role : 'so'
}

function casesOf(claim: Claim, contested: readonly Term[]): Case[] {
  const { rule, fact, actor, terms } = claim
  const isUncontested = (term: Term): boolean => !contested.includes(term)
  const inConditions = rule.conditions.flatMap(({ terms: all, holds, fact: { denial = '' } }) => {
    // `no token is sent` denies the token, and `the token is not valid` its being valid.
    const denies = (term: Term): boolean =>
      /\bno\b/i.test(denial)
        ? term.role === 'object' || term.role === 'actor'
        : term === (all.find(({ role }) => role === 'value') ?? all.find(({ word }) => word.weight === 1))
    return all.filter(isUncontested).map((term) => ({
      word: term.word,
      sign: holds || denies(term) ? signOf(term, !holds) : undefined,
      isCondition: true,
      isLimit: true,
    }))
  })
  // What follows `even if` and `whatever` is there to say that it makes no difference.
  if (WHATEVER.test(rule.requirement.sentence)) return inConditions
  const denied = fact.gist.terms.filter(({ isDenied, role }) => isDenied && DESCRIBES.test(role))
  const inResponse = [...actor, ...terms, ...denied].filter(isUncontested)
  return [
    ...inConditions,
    ...inResponse.map((term) => ({
      word: term.word,
      sign: signOf(term),
      isCondition: false,
      isLimit: situationOf(claim).includes(term),
    })),
  ]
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

/**
 * How many of the link's claims speak of a thing that only their own rule has brought up. In `show the Video tab, and the
 * tab label shall be "Series"`, the second tab is the first.
 */
export function countOwnThings({ claims: [one, other] }: Link): number {
  const isOwn = (claim: Claim, { kins }: PlainRule): boolean => {
    const { claims } = claim.rule
    const thing = [...claim.actor, ...objectOf(claim)]
    return claims
      .slice(
        0,
        claims.findIndex(({ fact }) => fact === claim.fact),
      )
      .map(objectOf)
      .some(
        (earlier) =>
          akinIn(earlier.slice(-1), thing).length > 0 &&
          notAkinIn(earlier, thing).some(({ word }) => word.weight === 1 && !kins.has(word.kin)),
      )
  }
  return Number(isOwn(one, other.rule)) + Number(isOwn(other, one.rule))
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

/** One says to do it, and the other not to where something is lacking, which the first never speaks of. */
function isOtherHalf({ claims: [one, other], contested }: Link): boolean {
  const isAgainst = ({ isFor, verb }: Claim): boolean => !isFor || isNegative(verb)
  const [doing, sparing] = isAgainst(other) ? [one, other] : [other, one]
  const lacks = ({ rule, fact }: Claim): boolean =>
    rule.conditions.some(({ holds, terms }) => !holds || terms.some(({ isDenied }) => isDenied)) ||
    fact.gist.terms.some(({ isDenied, role }) => isDenied && DESCRIBES.test(role))
  return (
    contested.length === 0 &&
    isAgainst(sparing) &&
    !isAgainst(doing) &&
    lacks(sparing) &&
    !lacks(doing) &&
    !WHATEVER.test(doing.rule.requirement.sentence)
  )
}
