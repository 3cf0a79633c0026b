// What a claim makes of each of its numbers: a bound, a promise, or what is left by a refusal.

import { boundsOf, isBinding, selects } from '../../english/bounds.js'
import { anyOfWords } from '../../english/dictionary.js'
import { LIMIT } from '../../english/measures.js'
import { remembered } from '../../common/collections.js'
import type { Term } from '../../model/reading.js'
import { magnitudeOf } from '../../values/amount.js'
import { unitNamed } from '../../values/units.js'
import { isRefusing, type Claim } from './claims.js'
import { isNumbering } from './likeness.js'
import type { Limit } from './links/link.js'

const isAccepting = anyOfWords('accept allow support')

/** A number of a claim, and what the claim makes of the quantity. */
export interface Stated {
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

function statedIn({ fact: { frame }, terms, verb, isFor }: Claim): Stated[] {
  const amounts = terms.filter((term) => term.word.measure && !isNumbering(term))
  // Among several numbers of one kind, nothing tells which is which.
  if (amounts.length > MOST_AMOUNTS) return []
  return terms
    .filter((term) => amounts.includes(term) && (term.role !== 'aside' || amounts.length === 1))
    .flatMap((term): Stated[] => {
      const bounds = boundsOf(frame, term)
      const comparison = term.word.measure?.comparison ?? ''
      const base = {
        term,
        dimension: dimensionOf(term),
        counted: countedBy(term, terms),
        about: terms.filter((other) => !other.word.measure),
      }
      const asGiven = { ...base, limit: { bounds, isWithin: isFor }, isBinding: isBinding(frame, term) }
      const isSelector = selects(frame, term)
      if (isSelector && isRefusing(verb) === isFor && comparison)
        return isRefusing(verb) || isAccepting(verb) || frame.permission
          ? [{ ...base, limit: { bounds, isWithin: false }, isBinding: false }]
          : []
      const isPromise =
        isFor &&
        (comparison === 'up to' ||
          comparison === LIMIT ||
          ((isAccepting(verb) || frame.permission) && !/most|maximum|no more/.test(comparison)))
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

const DAYS_IN_A_MONTH = 30
/** No month is so much longer or shorter than that. */
const SAFE_FACTOR = 1.15

/** Months as days, if the other is in days and so far off that the length of a month cannot matter. */
export function inUnitsOf(stated: Stated, other: Stated): Stated {
  if (stated.dimension !== 'months' || other.dimension !== 'time') return stated
  const unit = unitNamed('days')
  const bounds = stated.limit.bounds.map(({ relation, amount }) => ({
    relation,
    amount: { value: magnitudeOf(amount) * DAYS_IN_A_MONTH, decimals: 0, unit },
  }))
  const ratios = bounds.flatMap(({ amount }) =>
    other.limit.bounds.map((it) => magnitudeOf(amount) / magnitudeOf(it.amount)),
  )
  return ratios.every((ratio) => Math.max(ratio, 1 / ratio) > SAFE_FACTOR)
    ? { ...stated, dimension: 'time', limit: { ...stated.limit, bounds } }
    : stated
}
