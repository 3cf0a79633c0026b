// An inferred condition or response compares one name with one constant at a time, so it is a short list of boxes.

import { allOf, compareTo, hasValue, negate, rangeOf } from '../../model/expression.js'
import type { Declaration, Expression } from '../../model/spec.js'

export interface Interval {
  readonly min: number
  readonly max: number
}

/** One way for an expression to hold: an interval for each name that matters to it. */
export type Case = ReadonlyMap<Declaration, Interval>

const MOST_CASES = 64

/** Undefined if there are too many to list. */
export function casesOf(expression: Expression, holds = true): Case[] | undefined {
  switch (expression.kind) {
    case 'constant':
      return expression.value === holds ? [new Map()] : []
    case 'flag':
      return within(expression.of, Number(holds), Number(holds))
    case 'variant':
      return undefined
    case 'compare':
      return holds ? comparisonCases(expression) : casesOf(negate(expression))
    case 'not':
      return casesOf(expression.operand, !holds)
    case 'and':
    case 'or': {
      const needsAll = (expression.kind === 'and') === holds
      let cases: Case[] = needsAll ? [new Map()] : []
      for (const operand of expression.operands) {
        const more = casesOf(operand, holds)
        if (!more) return undefined
        cases = needsAll
          ? cases.flatMap((one) => more.flatMap((other) => intersection(one, other) ?? []))
          : [...cases, ...more]
        if (cases.length > MOST_CASES) return undefined
      }
      return cases
    }
  }
}

function comparisonCases({
  left,
  relation,
  right: { constant },
}: Extract<Expression, { kind: 'compare' }>): Case[] | undefined {
  const of = left.terms[0]?.of
  if (!of) return undefined
  if (relation === '!=') return [...within(of, -Infinity, constant - 1), ...within(of, constant + 1, Infinity)]
  const min = { '=': constant, '>=': constant, '>': constant + 1, '<': -Infinity, '<=': -Infinity }[relation]
  const max = { '=': constant, '<=': constant, '<': constant - 1, '>': Infinity, '>=': Infinity }[relation]
  return within(of, min, max)
}

function within(of: Declaration, min: number, max: number): Case[] {
  const range = rangeOf(of)
  const interval = { min: Math.max(min, range.min), max: Math.min(max, range.max) }
  return interval.min > interval.max ? [] : [new Map([[of, interval]])]
}

export function intersection(one: Case, other: Case): Case | undefined {
  const both = new Map(one)
  for (const [of, { min, max }] of other) {
    const known = one.get(of) ?? { min, max }
    if (min > known.max || max < known.min) return undefined
    both.set(of, { min: Math.max(min, known.min), max: Math.min(max, known.max) })
  }
  return both
}

export function overlaps(one: Case, other: Case): boolean {
  for (const [of, { min, max }] of other) {
    const known = one.get(of)
    if (known && (min > known.max || max < known.min)) return false
  }
  return true
}

export function liesWithin(inner: Case, outer: Case): boolean {
  return [...outer].every(([of, { min, max }]) => {
    const interval = inner.get(of)
    return interval !== undefined && interval.min >= min && interval.max <= max
  })
}

export function expressionOf(box: Case): Expression {
  return allOf(
    [...box].flatMap(([of, { min, max }]) => {
      if (min === max) return hasValue(of, min)
      const range = rangeOf(of)
      return [
        ...(min > range.min ? [compareTo(of, '>=', min)] : []),
        ...(max < range.max ? [compareTo(of, '<=', max)] : []),
      ]
    }),
  )
}
