// The arithmetic of comparisons. Both sides count in steps of the first name, and may be fractions of such a step.

import { stepInUnits, stepOf, type Scale } from '../values/quantity.js'
import { lcm, over, ratio, type Ratio } from '../values/ratio.js'
import type { Declaration, Expression, Sum } from './spec.js'

export type SumComparison = Extract<Expression, { kind: 'compare' }>

export function scaleOf(of: Declaration | undefined): Scale {
  return of?.type.kind === 'int' ? of.type : {}
}

export function leadOf({ left, right }: Pick<SumComparison, 'left' | 'right'>): Declaration | undefined {
  return (left.terms[0] ?? right.terms[0])?.of
}

export function isConvertible(one: Scale, other: Scale): boolean {
  return one.unit !== undefined && one.unit.dimension === other.unit?.dimension
}

/** One step of a name in steps of the lead. Where their units do not convert, it counts as its bare number. */
export function worthOf(scale: Scale, lead: Scale): Ratio {
  const sizeOf = isConvertible(scale, lead) ? stepOf : stepInUnits
  return over(sizeOf(scale), sizeOf(lead))
}

/** What a term's name is multiplied by, as a sentence would say it. */
export function factorOf({ coefficient, of }: Sum['terms'][number], { divisor = 1 }: Sum, lead: Scale): Ratio {
  return over(ratio(coefficient, divisor), worthOf(scaleOf(of), lead))
}

function times({ terms, constant }: Sum, factor: number, plus = 0): Sum {
  const scaled = terms.map(({ coefficient, of }) => ({ coefficient: coefficient * factor, of }))
  return { terms: scaled, constant: constant * factor + plus }
}

/** An equality of a whole number of steps with a fraction rounds the fraction half up. */
export function rounds({ left, relation, right }: SumComparison): boolean {
  return (relation === '=' || relation === '!=') && (left.divisor === undefined) !== (right.divisor === undefined)
}

/** The same meaning, with no fractions. */
export function inWholeNumbers(comparison: SumComparison): Expression {
  const { left, relation, right } = comparison
  if (left.divisor === undefined && right.divisor === undefined) return comparison
  if (!rounds(comparison))
    return { kind: 'compare', left: times(left, right.divisor ?? 1), relation, right: times(right, left.divisor ?? 1) }
  const [whole, fraction] = left.divisor === undefined ? [left, right] : [right, left]
  const { divisor = 1 } = fraction
  const doubled = { kind: 'compare', left: times(whole, 2 * divisor) } as const
  const above: Expression = { ...doubled, relation: '>', right: times(fraction, 2, -divisor) }
  const below: Expression = { ...doubled, relation: '<=', right: times(fraction, 2, divisor) }
  const within: Expression = { kind: 'and', operands: [above, below] }
  return relation === '=' ? within : { kind: 'not', operand: within }
}

/** A comparison with no fractions, for names that now have `finer` steps to each of their own. */
export function inFinerSteps(comparison: SumComparison, finer: (of: Declaration) => number): SumComparison {
  const { left, right } = comparison
  const common = [...left.terms, ...right.terms].map(({ of }) => finer(of)).reduce(lcm, 1)
  const rescaled = (sum: Sum): Sum => ({
    terms: sum.terms.map(({ coefficient, of }) => ({ coefficient: (coefficient * common) / finer(of), of })),
    constant: sum.constant * common,
  })
  return { ...comparison, left: rescaled(left), right: rescaled(right) }
}
