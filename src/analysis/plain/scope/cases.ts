// Whether a word tells two rules apart as different cases of one thing.

import { areAlternatives, hasAlternatives } from '../../../english/contrasts.js'
import { anyOfWords, isPerson } from '../../../english/dictionary.js'
import { DESCRIBES } from '../../../english/terms.js'
import type { Term, Word } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { differInOneWord } from '../likeness.js'
import type { Link } from '../links/link.js'
import { holdsRegardless, situationOf } from '../situation.js'

const isBeing = anyOfWords('exist provide available specify contain include')

const isRest = anyOfWords('other later subsequent')

/** A word of a rule, and how the rule stands to it: `so`, `not`, `before` or the like. With no sign, it fits any. */
interface Case {
  readonly word: Word
  readonly sign: string | undefined
  readonly isCondition: boolean
  /** It says where the rule applies, and not what is done. */
  readonly isLimit: boolean
}

/** One word makes them different cases: valid and invalid, `with a token` and `without a token`, `public` and `protected`. */
export function areOtherCases({ claims: [one, other], contested }: Link): boolean {
  const [ours, theirs] = [casesOf(one, contested), casesOf(other, contested)]
  return (
    setApart(ours, theirs) ||
    setApart(theirs, ours) ||
    differInOneWord(one.rule.conditionTerms, other.rule.conditionTerms) ||
    pickOtherKinds(one, other) ||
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
        (!our.isCondition || matches.some(({ isLimit }) => isLimit)) &&
        (our.sign === 'not' || our.sign === 'outside' || our.isCondition)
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
  const isShifted = /^(?:before|until|outside|over|under)$/.test(role) || (role === 'after' && hasAlternatives(word))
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
  if (holdsRegardless(rule)) return inConditions
  const denied = fact.frame.terms.filter(({ isDenied, role }) => isDenied && DESCRIBES.test(role))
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
