// Gives the times of a statement their meaning. Every delay in a scenario counts from now, so "when the order is packed,
// ship it within 2 days" becomes `pack.delay <= ship.delay <= pack.delay + 2 days`.

import { quoted } from '../common/text.js'
import type { Relation } from '../values/comparison.js'
import { timeUnitText } from '../values/quantity.js'
import { allOf, anyOf, compareTo, isOutput, negate, sumOfNames } from './expression.js'
import {
  factAt,
  momentOf,
  NOW,
  occurrenceIn,
  triggersOf,
  type Moment,
  type Occurrence,
  type Trigger,
} from './moments.js'
import { conditionText } from './phrasing.js'
import type { Declaration, Expression, Requirement, Statement, Wording } from './spec.js'
import { isConvertible, scaleOf, type SumComparison } from './sums.js'
import { clockIn, type Clocks } from './times.js'

const NEVER = anyOf([])

/** Its condition and response as its sentence has them. */
export function statedOf(statement: Pick<Statement, 'condition' | 'response' | 'stated'>): Wording {
  return statement.stated ?? statement
}

/** The part of its condition after `when`. An answer with no time of its own still does not come before that. */
export function triggerOf(statement: Statement | Requirement): Expression {
  const clauses = 'clauses' in statement ? statement.clauses : []
  return allOf(clauses.filter(({ keyword }) => keyword === 'when').map(({ condition }) => condition))
}

export function delaysOf({ times }: Occurrence): SumComparison[] {
  return times.filter((it) => clockIn(it)?.partOf?.aspect === 'delay')
}

/** The expression with each occurrence of an output replaced. `holds` is false for one that is denied. */
export function mapOccurrences(
  expression: Expression,
  replace: (occurrence: Occurrence, holds: boolean) => Expression | undefined,
  holds = true,
): Expression {
  const occurrence = occurrenceIn(expression)
  if (occurrence) return (isOutput(occurrence.of) ? replace(occurrence, holds) : undefined) ?? expression
  if (expression.kind === 'not' || expression.kind === 'flag') {
    const opposite = negate(expression)
    const mapped = mapOccurrences(opposite, replace, !holds)
    return mapped === opposite ? expression : negate(mapped)
  }
  if (!('operands' in expression)) return expression
  const operands = expression.operands.map((operand) => mapOccurrences(operand, replace, holds))
  return operands.every((it, at) => it === expression.operands[at]) ? expression : { ...expression, operands }
}

/** The statement as it is meant, from the one that was written. `refuse` hears of each time that has no clear moment. */
export function withMoments<S extends Statement | Requirement>(
  statement: S,
  role: 'rule' | 'claim',
  clocks: Clocks,
  refuse: (reason: string) => void,
): S {
  const { condition, response } = statement
  const isRule = role === 'rule'
  const isLasting =
    'clauses' in statement && !statement.clauses.some(({ keyword }) => keyword === 'when' || keyword === 'if')
  let since: Expression | undefined

  /** An action with an opposite may be the first that is done or the second, unless it is demanded with no time. */
  const meaningOf = (
    occurrence: Occurrence,
    holds: boolean,
    from: Moment,
    isDemand: boolean,
  ): Expression | undefined => {
    const { fact, of, times } = occurrence
    const [delay, reversal] = [clocks.find(of, 'delay'), clocks.find(of, 'reversal')]
    const delays = delaysOf(occurrence)
    if (!delay || (from === NOW && !reversal)) return undefined
    const at = (clock: Declaration): Expression[] => {
      const timeline = new Timeline(clock, clocks, isRule, delays.length > 0 ? refuse : undefined)
      const bounds = times.map((time) => (delays.includes(time) ? timeline.bounded(time, from, holds) : time))
      return [...timeline.notBefore(from), ...bounds]
    }
    const first = [fact, ...at(delay)]
    if (!reversal) return first.length > 1 ? allOf(first) : undefined
    const isReversed = reversedAfter(delay, reversal, clocks.find(of, 'duration'))
    if (isDemand && holds && delays.length === 0)
      return allOf(isLasting && times.length === 0 ? [...first, negate(isReversed)] : first)
    return anyOf([allOf(first), allOf([negate(fact), isReversed, ...at(reversal)])])
  }
  const meant = {
    condition: mapOccurrences(condition, (it, holds) => meaningOf(it, holds, NOW, false)),
    response: mapOccurrences(response, (it, holds) => {
      const isTimed = delaysOf(it).length > 0
      const moment =
        isTimed || (holds && isRule) ? momentOf(isTimed ? condition : triggerOf(statement), clocks, it) : NOW
      if (isTimed) since ??= factAt(moment)
      return meaningOf(it, holds, moment, isRule)
    }),
  }
  if (meant.condition === condition && meant.response === response) return statement
  return { ...statement, ...meant, stated: { condition, response, since } }
}

/** A reversal that is no later than the action, or falls within its duration, stands for none. */
function reversedAfter(delay: Declaration, reversal: Declaration, duration: Declaration | undefined): Expression {
  const lasts = duration && isConvertible(scaleOf(duration), scaleOf(delay))
  return allOf([sums([reversal], '>', [delay], 0), ...(lasts ? [sums([reversal], '>=', [delay, duration], 0)] : [])])
}

function sums(left: Declaration[], relation: Relation, right: Declaration[], plus: number): Expression {
  return { kind: 'compare', left: sumOfNames(left), relation, right: sumOfNames(right, plus) }
}

/** Compares one clock with moments. */
class Timeline {
  readonly #clock: Declaration
  readonly #clocks: Clocks
  readonly #isRule: boolean
  readonly #refuse: ((reason: string) => void) | undefined

  constructor(clock: Declaration, clocks: Clocks, isRule: boolean, refuse: ((reason: string) => void) | undefined) {
    this.#clock = clock
    this.#clocks = clocks
    this.#isRule = isRule
    this.#refuse = refuse
  }

  /** Nothing, where the moment cannot lie ahead. */
  notBefore(moment: Moment): Expression[] {
    const isAhead = (it: Trigger): boolean => it.kind !== 'now' && it.kind !== 'held'
    const early = (it: Trigger): Expression => (isAhead(it) ? this.#upTo(it, '<', 0, false) : NEVER)
    return triggersOf(moment).some((it) => early(it) !== NEVER) ? [negate(across(moment, early))] : []
  }

  bounded({ relation, right: { constant } }: SumComparison, moment: Moment, holds: boolean): Expression {
    const upTo = (by: '<' | '<=', isDeadline: boolean): Expression =>
      across(moment, (it) => this.#upTo(it, by, constant, isDeadline))
    switch (relation) {
      case '<':
      case '<=':
        return upTo(relation, holds)
      case '>':
      case '>=':
        return negate(upTo(relation === '>' ? '<=' : '<', !holds))
      case '=':
        return allOf([upTo('<=', holds), negate(upTo('<', !holds))])
      case '!=':
        return anyOf([upTo('<', holds), negate(upTo('<=', !holds))])
    }
  }

  /** That the clock is at most so many steps past the trigger. `isDeadline` says that this is asked for, not denied. */
  #upTo(trigger: Trigger, by: '<' | '<=', steps: number, isDeadline: boolean): Expression {
    const clock = this.#clock
    const fromNow = compareTo(clock, by, steps)
    if (trigger.kind === 'now') return fromNow
    if (trigger.kind === 'unclear') {
      this.#refuse?.(
        `${quoted(conditionText(trigger.fact))} has no clear moment for this time to count from. Leave out one of the two times.`,
      )
      return NEVER
    }
    const { since } = trigger
    const after = since?.right.constant ?? 0
    if (trigger.kind === 'held') {
      const isPast = since?.relation === '>'
      // A deadline that began earlier ends no later than it would from now. To ask for more would make a clash of every
      // deadline that has run out, though it was met in its day.
      if (isDeadline) return isPast && this.#isRule && steps > 0 ? compareTo(clock, '<', steps) : fromNow
      if (this.#addsUpWith(trigger.clock)) return sums([clock, trigger.clock], by, [], after + steps)
      // Months do not add up with days, so such a wait is judged only where it has just begun.
      return allOf([compareTo(trigger.clock, '<=', after + Number(isPast)), fromNow])
    }
    const start = trigger.kind === 'output' ? this.#clocks.find(trigger.of, trigger.timing) : undefined
    const other = [start, since && clockIn(since)].find((it) => it && !this.#addsUpWith(it))
    if (other)
      this.#refuse?.(
        `This time is in ${writtenUnitOf(clock)}, and counts from ${quoted(conditionText(trigger.fact))}, which is timed in ${writtenUnitOf(other)}. The two do not add up. Use one kind of unit.`,
      )
    return other || (trigger.kind === 'output' && !start)
      ? NEVER
      : sums([clock], by, start ? [start] : [], after + steps)
  }

  #addsUpWith(other: Declaration): boolean {
    return isConvertible(scaleOf(this.#clock), scaleOf(other))
  }
}

/** That something is no later than the moment, given that for each trigger. */
function across(moment: Moment, isBy: (trigger: Trigger) => Expression): Expression {
  if (moment.kind === 'latest') return anyOf(moment.of.map((it) => across(it, isBy)))
  if (moment.kind !== 'earliest') return isBy(moment)
  return allOf(moment.of.map(({ where, at }) => anyOf([negate(where), across(at, isBy)])))
}

/** A clock counts in seconds whatever its sentences say, and a message should use their word. */
function writtenUnitOf(clock: Declaration): string {
  return timeUnitText(scaleOf(clock).dense?.written[0] ?? scaleOf(clock))
}
