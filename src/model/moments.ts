// The moment at which a condition comes true, from which its rule's times count.

import { allOf, anyOf, hasValue, isOutput, namesIn, negate } from './expression.js'
import type { Declaration, Expression } from './spec.js'
import type { SumComparison } from './sums.js'
import { clockIn, timedNameOf, type Clocks } from './times.js'

/** `fact` is the part of the condition that marks the moment. */
export type Trigger =
  /** The moment of the situation, at which its events happen. Delays in a scenario count from it. */
  | { readonly kind: 'now' }
  /** A state has held for as long as `since` asks, or else has begun. That is now or earlier. */
  | { readonly kind: 'held'; readonly fact: Expression; readonly clock: Declaration; readonly since?: SumComparison }
  /** An output happens, or has lasted for as long as `since` asks. */
  | {
      readonly kind: 'output'
      readonly fact: Expression
      readonly of: Declaration
      readonly timing: 'delay' | 'reversal'
      readonly since?: SumComparison
    }
  /** A deadline runs out, as in "the order is not packed within 2 days". */
  | { readonly kind: 'lapse'; readonly fact: Expression; readonly since: SumComparison }
  | { readonly kind: 'unclear'; readonly fact: Expression }

export type Moment =
  | Trigger
  | { readonly kind: 'latest'; readonly of: readonly Moment[] }
  | { readonly kind: 'earliest'; readonly of: readonly { readonly where: Expression; readonly at: Moment }[] }

export const NOW: Moment = { kind: 'now' }

/** A fact about one name, with the times that follow it in its sentence. */
export interface Occurrence {
  readonly fact: Expression
  readonly of: Declaration
  readonly times: readonly SumComparison[]
}

/** "Not turn on the lamp" is none, since nothing happens. "Turn off the lamp" is one. */
export function occurrenceIn(expression: Expression): Occurrence | undefined {
  const [first = expression, ...rest] = expression.kind === 'and' ? expression.operands : []
  const times = rest.filter((it): it is SumComparison => clockIn(it) !== undefined)
  const of = timedNameOf(first)
  if (!of || times.length < rest.length) return undefined
  const flag = first.kind === 'not' ? first.operand : first
  const isDenial = flag.kind === 'flag' && isOutput(of) && (first.kind === 'not') !== (flag.isOpposite === true)
  return isDenial && times.length === 0 ? undefined : { fact: first, of, times }
}

/**
 * Facts joined by `and` come true with the last, and by `or` with the first. A fact that nothing times, such as "the user
 * is an owner", has no say. Nor has `answer` itself: "if the order is shipped, then ship it within 2 days" counts from now.
 */
export function momentOf(condition: Expression, clocks: Clocks, answer?: Occurrence): Moment {
  const lasting = (fact: Expression, since?: Expression): Expression => (since ? allOf([fact, since]) : fact)
  const ofOutput = ({ fact, of, times }: Occurrence): Moment | undefined => {
    const since = leastOf(times.filter((it) => clockIn(it)?.partOf?.aspect === 'duration'))
    const first = { kind: 'output', fact: lasting(fact, since), of, timing: 'delay', since } as const
    const isReversible = clocks.find(of, 'reversal') !== undefined
    if (answer?.of === of && (!isReversible || answer.fact.kind === fact.kind)) return undefined
    if (!isReversible) return first
    const isFirst = hasValue(of, Number(fact.kind === 'flag'))
    const second = { where: negate(isFirst), at: { ...first, timing: 'reversal' } } as const
    return { kind: 'earliest', of: [{ where: isFirst, at: first }, second] }
  }
  const visit = (part: Expression, holds: boolean): Moment | undefined => {
    const occurrence = occurrenceIn(holds ? part : negate(part))
    if (occurrence && occurrence.fact.kind !== 'compare') {
      const { fact, of, times } = occurrence
      if (isOutput(of)) return ofOutput(occurrence)
      if (of.role === 'event') return fact.kind === 'flag' ? NOW : undefined
      const [clock, since] = [clocks.find(of, 'held'), leastOf(times)]
      return clock && { kind: 'held', fact: lasting(fact, since), clock, since }
    }
    const denied = holds ? undefined : occurrenceIn(part)
    if (denied && denied.times.length > 0) return isOutput(denied.of) ? lapseOf(part, denied) : undefined
    switch (part.kind) {
      case 'constant':
      case 'flag':
      case 'variant':
        return undefined
      case 'compare':
        if (clockIn(part)) return undefined
        return latest([...namesIn(part)].filter(isOutput).map((of) => ofOutput({ fact: part, of, times: [] })))
      case 'not':
        return visit(part.operand, !holds)
      case 'and':
      case 'or': {
        const moments = part.operands.map((operand) => visit(operand, holds))
        if ((part.kind === 'and') === holds) return latest(moments)
        if (moments.every((it) => it === undefined)) return undefined
        if (moments.every((it) => it === undefined || it === NOW)) return NOW
        const where = part.operands.map((operand) => (holds ? operand : negate(operand)))
        return { kind: 'earliest', of: where.map((it, at) => ({ where: it, at: moments[at] ?? NOW })) }
      }
    }
  }
  return visit(condition, true) ?? NOW
}

function leastOf(times: readonly SumComparison[]): SumComparison | undefined {
  return times.find(({ relation }) => relation === '>' || relation === '>=' || relation === '=')
}

function lapseOf(part: Expression, { times }: Occurrence): Trigger {
  const [since, other] = times
  const isDeadline = since && !other && clockIn(since)?.partOf?.aspect === 'delay' && since.relation.startsWith('<')
  return isDeadline ? { kind: 'lapse', fact: negate(part), since } : { kind: 'unclear', fact: negate(part) }
}

/** A state has held before now, and an output comes after it, so only the latest kind counts. */
function latest(moments: readonly (Moment | undefined)[]): Moment | undefined {
  const all = moments.filter((it) => it !== undefined)
  const hasFuture = all.some(({ kind }) => kind === 'output' || kind === 'lapse')
  const isPast = (it: Moment): boolean => triggersOf(it).every(({ kind }) => kind === 'held')
  const left = [...new Set(all)].filter((it) =>
    it === NOW ? !hasFuture : !(isPast(it) && (hasFuture || all.includes(NOW))),
  )
  return left.length > 1 ? { kind: 'latest', of: left } : left[0]
}

export function triggersOf(moment: Moment): Trigger[] {
  if (moment.kind === 'latest') return moment.of.flatMap(triggersOf)
  return moment.kind === 'earliest' ? moment.of.flatMap(({ at }) => triggersOf(at)) : [moment]
}

/** What comes true at the moment, as a sentence would say it. Undefined for now. */
export function factAt(moment: Moment): Expression | undefined {
  switch (moment.kind) {
    case 'now':
      return undefined
    case 'latest':
      return allOf(moment.of.flatMap((it) => factAt(it) ?? []))
    case 'earliest':
      return anyOf([...new Set(moment.of.map(({ where, at }) => factAt(at) ?? where))])
    default:
      return moment.fact
  }
}
