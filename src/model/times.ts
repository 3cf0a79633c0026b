// Delays and durations. Each is a name that nobody declares, which belongs to the fact that it times.

import { append, remembered } from '../common/collections.js'
import { normalPath } from '../common/paths.js'
import type { Amount } from '../values/amount.js'
import type { Relation } from '../values/comparison.js'
import { denseType, quantityText, ROOM, stepsOf } from '../values/quantity.js'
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

/** Two files may each have an output of the same name. A state that both declare is one fact about the world. */
export function clockKeyOf({ name, role, place }: Pick<Declaration, 'name' | 'role' | 'place'>): string {
  return role === 'output' ? `${name} ${normalPath(place.path)}` : name
}

/** One clock for each timing of each name: the first that it was given. */
export class Clocks {
  readonly #byKey = new Map<string, Declaration>()

  constructor(clocks: readonly Declaration[]) {
    for (const clock of clocks) this.add(clock)
  }

  get all(): Declaration[] {
    return [...this.#byKey.values()]
  }

  get isEmpty(): boolean {
    return this.#byKey.size === 0
  }

  add(clock: Declaration): Declaration {
    return remembered(this.#byKey, clockKeyOf(clock), () => clock)
  }

  find(owner: Declaration, timing: Timing): Declaration | undefined {
    return this.#byKey.get(clockKeyOf({ name: clockNameOf(owner, timing), role: owner.role, place: owner.place }))
  }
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
  if (!isNext || !/\.\d{3}/.test(quantityText(scale, steps))) return undefined
  return `just over ${quantityText(scale, steps - 1)}`
}

const BOUNDS = { '=': 'exactly', '!=': 'not', '<': 'less than', '<=': 'at most', '>': 'more than', '>=': 'at least' }

/** `within 24 hours`, `for more than 30 s`. */
export function timingText(clock: Declaration, comparison: SumComparison): string {
  const [relation, steps] = denseBound(comparison.relation, comparison.right.constant)
  const time = quantityText(scaleOf(clock), steps)
  const justOver = relation === '=' ? justOverText(clock, steps) : undefined
  const bound = justOver ?? `${BOUNDS[relation]} ${time}`
  if (clock.partOf?.aspect === 'reversal') return `the opposite after ${bound}`
  if (clock.partOf?.aspect !== 'delay') return `for ${relation === '=' ? (justOver ?? time) : bound}`
  if (steps === 0 && (relation === '=' || relation === '<=')) return 'immediately'
  if (steps === 0 && relation === '>=') return 'eventually'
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

/** What `and` joins, at any depth. A fact stays together with its times. */
export function conjunctsOf(whole: Expression): readonly Expression[] {
  return whole.kind === 'and' && !soleTimedFact(whole) ? whole.operands.flatMap(conjunctsOf) : [whole]
}
