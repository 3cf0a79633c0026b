// Two rules put bounds on one quantity.

import { boundsOf, isBinding, selects } from '../../../binding/english/bounds.js'
import { anyOfWords } from '../../../binding/english/dictionary.js'
import { LIMIT } from '../../../binding/english/measures.js'
import { remembered } from '../../../common/collections.js'
import type { Term } from '../../../model/reading.js'
import { isRefusing, type Claim } from '../claims.js'
import {
  actorsOf,
  akinIn,
  isNumbering,
  isOutsideAsides,
  notSameIn,
  objectOf,
  playSameRoles,
  shareIn,
  weightOf,
} from '../likeness.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Limit, type Link } from './link.js'

const isExtreme = anyOfWords('maximum minimum')
const isAccepting = anyOfWords('accept allow support')

/** A number of a claim, and what the claim makes of the quantity. */
interface Stated {
  readonly term: Term
  /** That of its unit, and what kind of time it is. Only the same can be compared. */
  readonly dimension: string
  /** What it counts, where it has no unit. */
  readonly counted: readonly Term[]
  readonly limit: Limit
  /** The words say just this. Otherwise it is what they promise, or what is left by what they turn away. */
  readonly isBinding: boolean
  /** The terms that say whose quantity it is. */
  readonly about: readonly Term[]
}

const MOST_AMOUNTS = 2
const LONGEST_NOUN = 3
const known = new WeakMap<Claim, readonly Stated[]>()

export function amountsOf(claim: Claim): readonly Stated[] {
  return claim.isImplied ? [] : remembered(known, claim, () => [...statedIn(claim), ...refusedIn(claim)])
}

function dimensionOf({ word: { measure } }: Term): string {
  return `${measure?.timing === 'period' ? 'period ' : ''}${measure?.bounds[0]?.amount.unit?.dimension ?? ''}`
}

/** The `open tabs` of `5 open tabs` and of `5 of the open tabs`, up to the plural. */
function countedBy(term: Term, terms: readonly Term[]): Term[] {
  if (term.word.measure?.bounds[0]?.amount.unit) return []
  const next = terms.slice(terms.indexOf(term) + 1).slice(0, LONGEST_NOUN)
  const end = next.findIndex(
    ({ lead, word }, at) => word.measure ?? (lead !== '' && (at > 0 || !lead.startsWith('of'))),
  )
  const noun = end < 0 ? next : next.slice(0, end)
  const plural = noun.findIndex(({ word }) => /[^s]s$/i.test(word.text))
  return plural < 0 ? noun : noun.slice(0, plural + 1)
}

/** Each names what the other counts, or one of them does and the other's plural is the same. */
function countTheSame({ counted: ours }: Stated, { counted: theirs }: Stated): boolean {
  return (
    ours.length + theirs.length === 0 ||
    akinIn(ours.slice(-1), theirs).length + akinIn(theirs.slice(-1), ours).length > 0
  )
}

function statedIn({ fact: { gist }, terms, verb, isFor }: Claim): Stated[] {
  const amounts = terms.filter((term) => term.word.measure && !isNumbering(term))
  // Among several numbers of one kind, nothing tells which is which.
  if (amounts.length > MOST_AMOUNTS) return []
  return terms
    .filter((term) => amounts.includes(term) && (term.role !== 'aside' || amounts.length === 1))
    .flatMap((term): Stated[] => {
      const bounds = boundsOf(gist, term)
      const comparison = term.word.measure?.comparison ?? ''
      const base = {
        term,
        dimension: dimensionOf(term),
        counted: countedBy(term, terms),
        about: terms.filter((other) => !other.word.measure),
      }
      const asGiven = { ...base, limit: { bounds, isWithin: isFor }, isBinding: isBinding(gist, term) }
      const isSelector = selects(gist, term)
      if (isSelector && isRefusing(verb) === isFor && comparison)
        return isRefusing(verb) || isAccepting(verb) || gist.permission
          ? [{ ...base, limit: { bounds, isWithin: false }, isBinding: false }]
          : []
      const isPromise =
        isFor &&
        (comparison === 'up to' ||
          comparison === LIMIT ||
          ((isAccepting(verb) || gist.permission) && !/most|maximum|no more/.test(comparison)))
      // To take up to 500 is to take 500.
      const promises = isPromise
        ? bounds
            .filter(({ relation }) => /^[<>]=$/.test(relation) && comparison !== 'several')
            .map((bound) => ({
              ...base,
              limit: { bounds: [{ ...bound, relation: '=' as const }], isWithin: true },
              isBinding: false,
            }))
        : []
      return isSelector && term.role !== 'with' ? promises : [asGiven, ...promises]
    })
}

/** `If a title exceeds 300 characters, the app shall reject it` caps the titles. */
function refusedIn({ rule, verb, terms, isFor }: Claim): Stated[] {
  if (!isFor || !(isRefusing(verb) || terms.some(({ word }) => isRefusing(word)))) return []
  return rule.conditions.flatMap(({ terms: all, holds, fact }) => {
    const term = all.find(({ word }) => word === fact.quantity?.word)
    const measure = term?.word.measure
    if (!term || !measure?.comparison) return []
    return {
      term,
      dimension: dimensionOf(term),
      counted: countedBy(term, all),
      limit: { bounds: measure.bounds, isWithin: !holds },
      isBinding: false,
      about: all.filter((other) => other !== term && other.role !== 'verb'),
    }
  })
}

/** `4 of any card` is no total. */
function isOfEach({ counted }: Stated): boolean {
  return /^of (?:each|any)/.test(counted[0]?.lead ?? '')
}

export function amountLinks(one: Claim, other: Claim): Link[] {
  if (amountsOf(one).length === 0 || actorsOf(one, other) === 'different') return []
  return amountsOf(one).flatMap((ours) =>
    amountsOf(other).flatMap((theirs): Link[] => {
      if (
        ours.dimension !== theirs.dimension ||
        isOfEach(ours) !== isOfEach(theirs) ||
        !countTheSame(ours, theirs) ||
        (ours.term.word.key === theirs.term.word.key && one.isFor === other.isFor)
      )
        return []
      // One example of what a rule takes says nothing against the rest.
      const isPromise = ({ limit, term }: Stated): boolean =>
        limit.bounds[0]?.relation === '=' && term.word.measure?.bounds[0]?.relation === '>='
      const isBare = ({ term }: Stated): boolean => term.word.measure?.comparison === ''
      if ((isPromise(ours) && isBare(theirs)) || (isPromise(theirs) && isBare(ours))) return []
      const isSure = isSurelyOne(one, ours, other, theirs)
      if (!isSure && !isLikelyOne(one, ours, other, theirs)) return []
      const said = (claim: Claim, { term }: Stated): string =>
        claim.isFor && !isRefusing(claim.verb)
          ? term.word.text
          : claim.terms.includes(term)
            ? saying(claim)
            : term.word.text
      return [
        {
          claims: [one, other],
          ground: 'amounts',
          isSure,
          bounds: [ours.limit, theirs.limit],
          differs: [said(one, ours), said(other, theirs)],
          contested: [ours.term, theirs.term, ...[...one.terms, ...other.terms].filter(({ word }) => isExtreme(word))],
        },
      ]
    }),
  )
}

function isSurelyOne(one: Claim, ours: Stated, other: Claim, theirs: Stated): boolean {
  const [our, their] = [ours.term.word.measure, theirs.term.word.measure]
  // A bare number is held to a stated bound. Two bare ones may be two things done, and a bare delay one more.
  const isFixed = (claim: Claim, stated: Stated): boolean =>
    stated.isBinding ||
    (claim.terms.includes(stated.term) &&
      stated.term.word.measure?.comparison === '' &&
      !selects(claim.fact.gist, stated.term))
  if (
    !(ours.isBinding || theirs.isBinding) ||
    !isFixed(one, ours) ||
    !isFixed(other, theirs) ||
    our?.timing !== their?.timing
  )
    return false
  const [rest, otherRest] = [
    one.said.filter((term) => term !== ours.term),
    other.said.filter((term) => term !== theirs.term),
  ]
  // One may go on after a comma with more that it does, as in `…, with a link to the rest`.
  const [extra, otherExtra] = [notSameIn(rest, otherRest), notSameIn(otherRest, rest)].map((terms) =>
    terms.filter(isOutsideAsides),
  )
  const isAddition = (more: readonly Term[] = [], none: readonly Term[] = []): boolean =>
    none.length === 0 && (more.length === 0 || more[0]?.lead.startsWith(', with') === true)
  const isSameDeed =
    one.verb?.key === other.verb?.key &&
    one.fact.gist.permission === other.fact.gist.permission &&
    actorsOf(one, other) === 'same'
  return (
    isSameDeed && (isAddition(extra, otherExtra) || isAddition(otherExtra, extra)) && playSameRoles(rest, otherRest)
  )
}

function isLikelyOne(one: Claim, ours: Stated, other: Claim, theirs: Stated): boolean {
  const timings = [ours, theirs].map(({ term }) => term.word.measure?.timing)
  // With nothing counted, only the same sentence shows that two numbers are of one kind.
  const isBare = ours.dimension === '' && ours.counted.length === 0
  if (timings[0] && timings[1] && timings[0] !== timings[1]) return false
  const subjectOf = (claim: Claim, { about, counted }: Stated): Term[] =>
    [...claim.actor.filter(() => !claim.rule.hasMainSubject), ...about].filter((term) => term !== counted.at(-1))
  const [our, their] = [subjectOf(one, ours), subjectOf(other, theirs)]
  const isSameVerb = one.verb?.kin === other.verb?.kin
  // The time of one deed says nothing of another's.
  if (timings.includes('delay') && !isSameVerb && one.verb && other.verb) return false
  const shared =
    weightOf(akinIn(our, their)) +
    (isSameVerb && one.verb ? one.verb.weight / 2 : 0) +
    (ours.counted.length > 0 ? 0.5 : 0)
  const [ourShare, theirShare] = [
    shareIn(objectOf({ terms: our }), other.rule),
    shareIn(objectOf({ terms: their }), one.rule),
  ]
  const isCopy =
    isSameVerb &&
    (Math.min(shareIn(our, other.rule), shareIn(their, one.rule)) > 0.99 ||
      (shared >= 3 && Math.max(shareIn(our, other.rule), shareIn(their, one.rule)) > 0.99))
  return (
    isCopy ||
    (!isBare && shared >= THRESHOLDS.measuredWeight && Math.max(ourShare, theirShare) >= THRESHOLDS.measuredShare)
  )
}
