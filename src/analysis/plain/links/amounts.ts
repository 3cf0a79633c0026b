// Two rules put bounds on one quantity.

import { selects } from '../../../english/bounds.js'
import { anyOfWords } from '../../../english/dictionary.js'
import type { Term } from '../../../model/reading.js'
import { isRefusing, type Claim } from '../claims.js'
import {
  actorsOf,
  akinIn,
  isOutsideAsides,
  notSameIn,
  objectOf,
  playSameRoles,
  shareIn,
  weightOf,
} from '../likeness.js'
import { amountsOf, inUnitsOf, type Stated } from '../stated.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

const isKeeping = anyOfWords('keep store')
const isDeleting = anyOfWords('delete purge')
const isExtreme = anyOfWords('maximum minimum')

/** The last word of what one counts is among what the other does. */
function countTheSame({ counted: ours }: Stated, { counted: theirs }: Stated): boolean {
  return (
    ours.length + theirs.length === 0 ||
    akinIn(ours.slice(-1), theirs).length + akinIn(theirs.slice(-1), ours).length > 0
  )
}

/** `4 of any card` is no total. */
function isOfEach({ counted }: Stated): boolean {
  return /^of (?:each|any)/.test(counted[0]?.lead ?? '')
}

export function amountLinks(one: Claim, other: Claim): Link[] {
  if (amountsOf(one).length === 0 || actorsOf(one, other) === 'different') return []
  return amountsOf(one).flatMap((our) =>
    amountsOf(other).flatMap((their): Link[] => {
      const [ours, theirs] = [inUnitsOf(our, their), inUnitsOf(their, our)]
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
      !selects(claim.fact.frame, stated.term))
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
    one.fact.frame.permission === other.fact.frame.permission &&
    actorsOf(one, other) === 'same'
  return (
    isSameDeed && (isAddition(extra, otherExtra) || isAddition(otherExtra, extra)) && playSameRoles(rest, otherRest)
  )
}

function isLikelyOne(one: Claim, ours: Stated, other: Claim, theirs: Stated): boolean {
  const timings = [ours, theirs].map(({ term }) => term.word.measure?.timing)
  // With nothing counted, only the same sentence shows that two numbers are of one kind.
  const isBare = ours.dimension === '' && ours.counted.length === 0
  // What is deleted after a time is kept for that time.
  const isLifetime = [one, other].every(({ verb }, side) =>
    timings[side] === 'duration' ? isKeeping(verb) : timings[side] === 'delay' && isDeleting(verb),
  )
  if (timings[0] && timings[1] && timings[0] !== timings[1] && !isLifetime) return false
  const subjectOf = (claim: Claim, { about, counted }: Stated): Term[] =>
    [...claim.actor.filter(() => !claim.rule.hasMainSubject), ...about].filter((term) => term !== counted.at(-1))
  const [our, their] = [subjectOf(one, ours), subjectOf(other, theirs)]
  const isSameVerb = one.verb?.kin === other.verb?.kin
  // The time of one deed says nothing of another's.
  if (timings.includes('delay') && !isSameVerb && !isLifetime && one.verb && other.verb) return false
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
