// A near copy with one other number, literal or name is how a stale sentence looks.

import { areAlternatives } from '../../../binding/english/contrasts.js'
import type { Measure, Term } from '../../../model/reading.js'
import { actorsOf, notAkinIn, typedIn, weightOf } from '../likeness.js'
import type { Circumstance, Claim, PlainRule } from '../rule.js'
import type { Link } from './link.js'

/** After these, any word names a choice: `using bcrypt`, `as zero`. */
const NAMES_A_CHOICE = /^(?:using|via|as|as an?)$/
const LONGEST_VALUE = 3

interface Difference {
  readonly ours: readonly Term[]
  readonly theirs: readonly Term[]
}

/** The one stretch in which two lists differ. Either may go on where the other ends, as a copy that was cut short does. */
export function soleDifference(ours: readonly Term[], theirs: readonly Term[]): Difference | undefined {
  const isSame = (one: Term | undefined, other: Term | undefined): boolean => one?.word.key === other?.word.key
  const start = ours.findIndex((term, at) => !isSame(term, theirs[at]))
  if (start < 0 || start === theirs.length) return undefined
  for (let length = 2; length <= 2 * LONGEST_VALUE; length++)
    for (let our = Math.max(1, length - LONGEST_VALUE); our <= Math.min(LONGEST_VALUE, length - 1); our++) {
      const [rest, otherRest] = [ours.slice(start + our), theirs.slice(start + length - our)]
      const [short, long] = rest.length <= otherRest.length ? [rest, otherRest] : [otherRest, rest]
      const isWhole = start + our <= ours.length && start + length - our <= theirs.length
      const endsAtBreak = long[short.length] === undefined || long[short.length]?.lead !== ''
      if (isWhole && endsAtBreak && short.every((term, at) => isSame(term, long[at])))
        return { ours: ours.slice(start, start + our), theirs: theirs.slice(start, start + length - our) }
    }
  return undefined
}

export function copyLink(one: Claim, other: Claim): Link | undefined {
  if (
    one.isImplied ||
    other.isImplied ||
    !one.isFor ||
    !other.isFor ||
    one.verb?.key !== other.verb?.key ||
    actorsOf(one, other) !== 'same'
  )
    return undefined
  const difference = soleDifference(one.terms, other.terms)
  if (!difference) return undefined
  const { ours, theirs } = difference
  const [our, their] = [ours[0] as Term, theirs[0] as Term]
  const isValue = (terms: readonly Term[]): boolean =>
    terms.some(({ word }) => word.kind === 'literal' || word.kind === 'name') ||
    NAMES_A_CHOICE.test(terms[0]?.lead ?? '')
  const isContrast =
    ours.length + theirs.length === 2 &&
    our.role !== 'object' &&
    our.role !== 'for' &&
    areAlternatives(our.word, their.word)
  const common = weightOf(one.terms) - weightOf(ours) + (one.verb?.weight ?? 0) + one.rule.conditions.length
  // Numbers are compared as amounts, where a tighter bound is no difference.
  if (
    [...ours, ...theirs].every(({ word }) => word.measure) ||
    common < 1.3 ||
    notAkinIn(ours, theirs).length === 0 ||
    notAkinIn(theirs, ours).length === 0
  )
    return undefined
  if (
    !isContrast &&
    !(isValue(ours) && (isValue(theirs) || theirs.length === 1)) &&
    !(isValue(theirs) && ours.length === 1)
  )
    return undefined
  return {
    claims: [one, other],
    ground: 'copy',
    isSure: false,
    differs: [typedIn(one.fact, ours), typedIn(other.fact, theirs)],
    contested: [...one.terms, ...other.terms],
  }
}

/** The two numbers, where two rules ask for the same under conditions that differ in just those. */
export function staleCondition(one: PlainRule, other: PlainRule): readonly [string, string] | undefined {
  const [[ours, more], [theirs, others]] = [unsharedConditions(one, other), unsharedConditions(other, one)]
  const [our, their] = [ours?.fact.quantity, theirs?.fact.quantity]
  if (!ours || !our || our.key !== their?.key || more || others || ours.holds !== theirs?.holds) return undefined
  const sideOf = ({ bounds }: Measure): string => bounds.map(({ relation }) => relation.charAt(0)).join()
  // `status 404` and `status 500` are alternatives, as `below 5` and `above 9` are, and two ranges.
  const isMeasured =
    our.measure.bounds[0]?.amount.unit !== undefined || our.measure.comparison !== '' || isCounted(ours)
  const asksTheSame = (rule: PlainRule, { claims }: PlainRule): boolean =>
    rule.claims.every((claim) => claims.some(({ fact, holds }) => fact.key === claim.fact.key && holds === claim.holds))
  const isStale =
    isMeasured &&
    our.measure.bounds.length === 1 &&
    sideOf(our.measure) === sideOf(their.measure) &&
    (asksTheSame(one, other) || asksTheSame(other, one))
  return isStale ? [our.word.text, their.word.text] : undefined
}

function unsharedConditions({ conditions }: PlainRule, other: PlainRule): Circumstance[] {
  return conditions.filter(({ fact }) => !other.conditions.some((theirs) => theirs.fact.key === fact.key))
}

/** `5 attempts`, where `error 404` and `step 2` count nothing. */
function isCounted({ terms, fact }: Circumstance): boolean {
  const at = terms.findIndex(({ word }) => word === fact.quantity?.word)
  return terms.slice(at + 1, at + 4).some(({ word }) => /[^su]s$/i.test(word.text))
}
