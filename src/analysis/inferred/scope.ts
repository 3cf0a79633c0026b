// Whether two rules that use different words speak of the same situations.

import { areAlternatives } from '../../binding/english/contrasts.js'
import { anyOfWords } from '../../binding/english/dictionary.js'
import { wordsOfText } from '../../binding/english/words.js'
import type { Term, Word } from '../../model/reading.js'
import { objectOf, shareIn } from './likeness.js'
import type { Link } from './links/link.js'
import type { Claim, PlainRule } from './rule.js'

/** A term under one of these is another case than the bare term: `after the first step`, `on the first step`. */
const SHIFTS = /^(?:before|after|until|outside|without)$/
const ENOUGH = 0.66

/** One word makes them different cases: valid and invalid, `with a token` and `without a token`. */
export function areOtherCases(one: Claim, other: Claim, contested: readonly Term[]): boolean {
  const [ours, theirs] = [casesOf(one, contested), casesOf(other, contested)]
  const foreign = (cases: readonly Case[], others: readonly Case[]): Case[] =>
    cases.filter(({ word }) => !others.some((it) => it.word.kin === word.kin))
  const [ourOwn, theirOwn] = [foreign(ours, theirs), foreign(theirs, ours)]
  const signsOf = (cases: readonly Case[], kin: string): string =>
    [...new Set(cases.filter(({ word }) => word.kin === kin).map(({ sign }) => sign))].join()
  return (
    ourOwn.some((our) => theirs.some((their) => our.sign === their.sign && areAlternatives(our.word, their.word))) ||
    theirOwn.some((their) => ours.some((our) => our.sign === their.sign && areAlternatives(our.word, their.word))) ||
    ours.some(
      ({ word, sign }) =>
        word.weight === 1 &&
        !signsOf(theirs, word.kin)
          .split(',')
          .some((it) => it === sign || it === '') &&
        !signsOf(ours, word.kin).includes(','),
    )
  )
}

interface Case {
  readonly word: Word
  readonly sign: string
}

function casesOf({ rule, fact, actor, terms, isImplied }: Claim, contested: readonly Term[]): Case[] {
  const caseOf = ({ word, role, isDenied }: Term, isNegated: boolean): Case => ({
    word,
    sign: isDenied !== isNegated ? 'not' : SHIFTS.test(role) ? role : 'so',
  })
  const inConditions = rule.conditions.flatMap((condition) => {
    const predicate = condition.terms.filter(({ role }) => role === 'value').concat(condition.terms.slice(0, 1))[0]
    return condition.terms.map((term) => caseOf(term, !condition.holds && term === predicate))
  })
  const qualifiers = isImplied
    ? []
    : fact.gist.terms.filter(({ isDenied, role }) => isDenied && /^(?:that|when|for|actor)$/.test(role))
  const inResponse = [...actor, ...terms, ...qualifiers].filter(
    (term) => term.role === 'object' || !contested.includes(term),
  )
  return [...inConditions, ...inResponse.map((term) => caseOf(term, false))]
}

/** One of the two says little about where it applies that the other does not say too. */
export function scopesMeet({ claims: [one, other], contested }: Link, conditionsMeet: boolean): boolean {
  const isCovered = (claim: Claim, by: Claim): boolean => {
    const qualifiers = claim.terms.filter(
      (term) => term.role !== 'object' && !term.word.measure && !contested.includes(term),
    )
    const conditions = claim.rule.conditions.flatMap(({ terms }) => terms.filter((term) => !contested.includes(term)))
    const isShared = conditionsMeet && claim.rule.conditions.length <= by.rule.conditions.length
    return (
      (isShared || (shareIn(conditions, by.rule) >= ENOUGH && !areOtherEvents(claim.rule, by.rule))) &&
      shareIn(
        [...objectOf(claim).filter((term) => !contested.includes(term)), ...qualifiers, ...conditions],
        by.rule,
      ) >= 0.5
    )
  }
  return isCovered(one, other) || isCovered(other, one)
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
