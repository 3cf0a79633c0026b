// Two claims put bounds on one quantity.

import { remembered } from '../../common/collections.js'
import type { Term } from '../../model/reading.js'
import { magnitudeOf } from '../../values/amount.js'
import { unitNamed } from '../../values/units.js'
import { boundsOf, isBinding, selects } from '../bounds.js'
import { anyOfWords } from '../dictionary.js'
import { isOutsideAsides, saying, type Claim } from '../rules/rule.js'
import type { ClaimedRange, Exclusion } from './exclusion.js'
import { akinIn, haveSameActor, notSameIn, playSameRoles } from './overlap.js'

/** A number that a claim fixes or bounds. */
interface ClaimedAmount {
  readonly claim: Claim
  readonly term: Term
  /** That of its unit. Only the same can be compared. */
  readonly dimension: string
  readonly range: ClaimedRange
  /** False for a bare number, as in `retry 5 times`. */
  readonly isBinding: boolean
}

/** Among more numbers than this, nothing tells which is which. */
const MOST_AMOUNTS = 2
const LONGEST_NOUN = 3
const DAYS_IN_A_MONTH = 30
/** No month is so much longer or shorter than that. */
const SAFE_FACTOR = 1.15

const isRefusing = anyOfWords('reject deny block prevent error')
const known = new WeakMap<Claim, readonly ClaimedAmount[]>()

export function boundsOnOneQuantity(one: Claim, other: Claim): Exclusion[] {
  const isSameDeed = one.verb?.key === other.verb?.key && one.fact.frame.permission === other.fact.frame.permission
  if (!isSameDeed || amountsOf(one).length === 0 || !haveSameActor(one, other)) return []
  return amountsOf(one).flatMap((our) =>
    amountsOf(other).flatMap((their): Exclusion | [] => {
      const [ours, theirs] = [inUnitsOf(our, their), inUnitsOf(their, our)]
      if (!areOneQuantity(ours, theirs)) return []
      return {
        claims: [one, other],
        ground: 'values',
        ranges: [ours.range, theirs.range],
        differs: [typed(ours), typed(theirs)],
        contested: [ours.term, theirs.term],
      }
    }),
  )
}

function amountsOf(claim: Claim): readonly ClaimedAmount[] {
  return remembered(known, claim, () => {
    const { fact, terms, isFor, isImplied } = claim
    const amounts = terms.filter(({ word: { measure } }) => measure && !measure.isLabel)
    if (isImplied || amounts.length > MOST_AMOUNTS) return []
    return amounts.flatMap((term) => {
      const { comparison, bounds } = term.word.measure ?? {}
      const isBare = comparison === '' && !selects(fact.frame, term) && (isOutsideAsides(term) || amounts.length === 1)
      const binds = isBinding(fact.frame, term)
      const range = { bounds: boundsOf(fact.frame, term), isWithin: isFor }
      return binds || isBare
        ? { claim, term, dimension: bounds?.[0]?.amount.unit?.dimension ?? '', range, isBinding: binds }
        : []
    })
  })
}

function typed({ claim, term }: ClaimedAmount): string {
  return claim.isFor && !isRefusing(claim.verb) ? term.word.text : saying(claim)
}

function areOneQuantity(ours: ClaimedAmount, theirs: ClaimedAmount): boolean {
  const areAlike =
    ours.dimension === theirs.dimension && ours.term.word.measure?.timing === theirs.term.word.measure?.timing
  const areTheSame = ours.term.word.key === theirs.term.word.key && ours.claim.isFor === theirs.claim.isFor
  // A bare number is held to a stated bound. Two bare ones may be two things done.
  if (!areAlike || areTheSame || !(ours.isBinding || theirs.isBinding) || !countTheSame(ours, theirs)) return false
  const [our = [], their = []] = [ours, theirs].map(({ claim, term }) => claim.said.filter((it) => it !== term))
  const [extra = [], otherExtra = []] = [notSameIn(our, their), notSameIn(their, our)].map((it) =>
    it.filter(isOutsideAsides),
  )
  // One may go on after a comma with more that it does, as in `…, with a link to the rest`.
  const isAddition = ([first]: readonly Term[], none: readonly Term[]): boolean =>
    none.length === 0 && (!first || first.lead.startsWith(', with'))
  return (isAddition(extra, otherExtra) || isAddition(otherExtra, extra)) && playSameRoles(our, their)
}

/** The last word of what one counts is among what the other does. `4 of any card` is no total of cards. */
function countTheSame(one: ClaimedAmount, other: ClaimedAmount): boolean {
  const [ours, theirs] = [countedBy(one), countedBy(other)]
  const isOfEach = ([first]: readonly Term[]): boolean => /^of (?:each|any)/.test(first?.lead ?? '')
  const shared = akinIn(ours.slice(-1), theirs).length + akinIn(theirs.slice(-1), ours).length
  return isOfEach(ours) === isOfEach(theirs) && (ours.length + theirs.length === 0 || shared > 0)
}

/** The `open tabs` of `5 open tabs` and of `5 of the open tabs`, up to the plural. */
function countedBy({ term, claim: { terms } }: ClaimedAmount): Term[] {
  if (term.word.measure?.bounds[0]?.amount.unit) return []
  const next = terms.slice(terms.indexOf(term) + 1).slice(0, LONGEST_NOUN)
  const end = next.findIndex(
    ({ lead, word }, at) => word.measure ?? (lead !== '' && (at > 0 || !lead.startsWith('of'))),
  )
  const noun = end < 0 ? next : next.slice(0, end)
  const plural = noun.findIndex(({ word }) => /[^s]s$/i.test(word.text))
  return plural < 0 ? noun : noun.slice(0, plural + 1)
}

/** Months as days, if the other is in days and so far off that the length of a month cannot matter. */
function inUnitsOf(claimed: ClaimedAmount, other: ClaimedAmount): ClaimedAmount {
  if (claimed.dimension !== 'months' || other.dimension !== 'time') return claimed
  const unit = unitNamed('days')
  const bounds = claimed.range.bounds.map(({ relation, amount }) => ({
    relation,
    amount: { value: magnitudeOf(amount) * DAYS_IN_A_MONTH, decimals: 0, unit },
  }))
  const ratios = bounds.flatMap(({ amount }) =>
    other.range.bounds.map((it) => magnitudeOf(amount) / magnitudeOf(it.amount)),
  )
  return ratios.every((ratio) => Math.max(ratio, 1 / ratio) > SAFE_FACTOR)
    ? { ...claimed, dimension: 'time', range: { ...claimed.range, bounds } }
    : claimed
}
