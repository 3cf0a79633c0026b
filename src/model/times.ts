// Delays and durations. Each is a name that nobody declares, which belongs to the fact that it times.

import type { Relation } from '../values/comparison.js'
import { denseType, quantityText, ROOM, stepsOf } from '../values/quantity.js'
import type { Amount } from '../values/amount.js'
import { append } from '../common/collections.js'
import type { Declaration, Expression, Timing } from './spec.js'
import { scaleOf, type SumComparison } from './sums.js'

export function isClock({ partOf }: Declaration): boolean {
  return partOf !== undefined && partOf.aspect !== 'next'
}

/** The name that its author declared: `status` for `status.next`. */
export function declaredNameOf({ name, partOf }: Declaration): string {
  return partOf?.name ?? name
}

export function clockNameOf(owner: Declaration, timing: Timing): string {
  return `${declaredNameOf(owner)}.${timing}`
}

/** A clock for one sentence, which has no place among the declarations yet. */
export function draftClock(owner: Declaration, timing: Timing, written: readonly Amount[]): Declaration {
  const fact = owner.action ?? owner.phrase ?? owner.name
  return {
    index: -1,
    name: clockNameOf(owner, timing),
    role: timing === 'held' ? 'input' : 'output',
    unwanted: false,
    type: denseType(written),
    description: '',
    phrase: timing === 'held' ? `the time since “${fact}” last changed` : `the ${timing} of “${fact}”`,
    partOf: { name: declaredNameOf(owner), aspect: timing, fact },
    place: owner.place,
    notes: [],
  }
}

/** One clock for each name among the drafts, numbered from `firstIndex`, with steps that suit all of them. */
export function settledClocks(drafts: readonly Declaration[], firstIndex: number): Declaration[] {
  const writtenIn = (of: Declaration): readonly Amount[] => scaleOf(of).dense?.written ?? []
  const distinct = (amounts: readonly Amount[], keyOf: (amount: Amount) => unknown): Amount[] => [
    ...new Map(amounts.map((it) => [`${String(keyOf(it))} ${it.decimals} ${it.unit?.label ?? ''}`, it])).values(),
  ]
  const steps = distinct(drafts.flatMap(writtenIn), () => '')
  const byName = new Map<string, Declaration[]>()
  for (const draft of drafts) append(byName, draft.name, draft)
  return [...byName.values()].flatMap((all, at) => {
    const written = distinct(all.flatMap(writtenIn), ({ value }) => value)
    return all[0] ? { ...all[0], index: firstIndex + at, type: denseType(written, steps) } : []
  })
}

export function clockIn(expression: Expression): Declaration | undefined {
  const of = expression.kind === 'compare' ? expression.left.terms[0]?.of : undefined
  return of && isClock(of) ? of : undefined
}

/** Time is dense, so one step past a time that was written just means "more than" it. */
export function denseBound(relation: Relation, steps: number): readonly [Relation, number] {
  if (relation === '>=' && steps % ROOM === 1) return ['>', steps - 1]
  return relation === '<=' && steps % ROOM === ROOM - 1 ? ['<', steps + 1] : [relation, steps]
}

/** "just over 7 days", for the step after a written time where it would be "7.004166667 days". */
export function justOverText(clock: Declaration, steps: number): string | undefined {
  const scale = scaleOf(clock)
  const isNext = scale.dense?.written.some((amount) => stepsOf(scale, amount) === steps - 1)
  return isNext && /\.\d{3}/.test(quantityText(scale, steps))
    ? `just over ${quantityText(scale, steps - 1)}`
    : undefined
}

const BOUNDS = { '=': 'exactly', '!=': 'not', '<': 'less than', '<=': 'at most', '>': 'more than', '>=': 'at least' }

/** `within 24 hours`, `for more than 30 s`. */
export function timingText(clock: Declaration, comparison: SumComparison): string {
  const [relation, steps] = denseBound(comparison.relation, comparison.right.constant)
  const time = quantityText(scaleOf(clock), steps)
  const justOver = relation === '=' ? justOverText(clock, steps) : undefined
  const bound = justOver ?? `${BOUNDS[relation]} ${time}`
  if (clock.partOf?.aspect !== 'delay') return `for ${relation === '=' ? (justOver ?? time) : bound}`
  if (steps === 0 && (relation === '=' || relation === '<=')) return 'immediately'
  return relation === '<=' ? `within ${time}` : `after ${bound}`
}

/** The name whose clocks a fact can be said with. A denied variant lasts over several values, so it has none. */
export function timedNameOf(fact: Expression): Declaration | undefined {
  if (fact.kind === 'flag' || fact.kind === 'variant') return fact.of
  if (fact.kind === 'not') return fact.operand.kind === 'flag' ? fact.operand.of : undefined
  const of = fact.kind === 'compare' ? fact.left.terms[0]?.of : undefined
  return of?.role === 'output' && !isClock(of) ? of : undefined
}

export interface TimedFact {
  readonly fact: Expression
  /** Empty, or the words for its times with a space in front. */
  readonly times: string
}

/** The operands of an `and`, with each time put beside the fact that it is about. */
export function timedFacts(operands: readonly Expression[]): TimedFact[] {
  const isTimes = (it: Expression): boolean => it.kind === 'and' && it.operands.every(clockIn)
  const flat = operands.flatMap((it) => (it.kind === 'and' && isTimes(it) ? it.operands : it))
  if (!flat.some(clockIn)) return operands.map((fact) => ({ fact, times: '' }))
  const keyOf = (of: Declaration | undefined): string => (of ? `${declaredNameOf(of)} ${of.role === 'output'}` : '')
  const owners = new Map(flat.map((fact) => [keyOf(timedNameOf(fact)), fact]))
  const times = new Map<Expression, string[]>()
  const rest = flat.filter((fact) => {
    const clock = clockIn(fact)
    const owner = clock && owners.get(keyOf(clock))
    if (owner && fact.kind === 'compare') append(times, owner, timingText(clock, fact))
    return !owner
  })
  return rest.map((fact) => ({ fact, times: times.has(fact) ? ` ${times.get(fact)?.join(' and ') ?? ''}` : '' }))
}

/** Where the expression is one fact with its times. */
export function soleTimedFact(expression: Expression): TimedFact | undefined {
  const [only, second] = expression.kind === 'and' ? timedFacts(expression.operands) : []
  return only?.times && !second ? only : undefined
}
