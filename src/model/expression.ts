import { OPPOSITE, type Relation } from '../values/comparison.js'
import { stepsPerStep } from '../values/quantity.js'
import type { Algebra } from './logic.js'
import type { Declaration, Expression, Statement, Sum } from './spec.js'
import { inFinerSteps, inWholeNumbers, rounds, scaleOf, type SumComparison } from './sums.js'

export const ALWAYS: Expression = { kind: 'constant', value: true }

export function allOf(operands: readonly Expression[]): Expression {
  return operands.length > 1 ? { kind: 'and', operands } : (operands[0] ?? ALWAYS)
}

export function anyOf(operands: readonly Expression[]): Expression {
  return operands.length > 1 ? { kind: 'or', operands } : (operands[0] ?? { kind: 'constant', value: false })
}

export function negate(expression: Expression): Expression {
  switch (expression.kind) {
    case 'constant':
      return { kind: 'constant', value: !expression.value }
    case 'not':
      return expression.operand
    case 'compare':
      return { ...expression, relation: OPPOSITE[expression.relation] }
    default:
      return { kind: 'not', operand: expression }
  }
}

/** Splitting the list in halves takes n log n facts, where ruling out each pair would take n². */
export function atMostOne(facts: readonly Expression[]): Expression {
  if (facts.length < 2) return ALWAYS
  const halves = [facts.slice(0, facts.length >> 1), facts.slice(facts.length >> 1)]
  return allOf([negate(allOf(halves.map(anyOf))), ...halves.filter(({ length }) => length > 1).map(atMostOne)])
}

/** What `events happen one at a time` means. */
export function eventsApart(declarations: readonly Declaration[]): Expression {
  return atMostOne(declarations.filter((of) => of.role === 'event' && !isInferred(of)).map((of) => hasValue(of, 1)))
}

export function compareTo(of: Declaration, relation: Relation, constant: number): Expression {
  return {
    kind: 'compare',
    left: { terms: [{ coefficient: 1, of }], constant: 0 },
    relation,
    right: { terms: [], constant },
  }
}

export function hasValue(of: Declaration, value: number): Expression {
  switch (of.type.kind) {
    case 'bool':
      return value === 0 ? negate({ kind: 'flag', of }) : { kind: 'flag', of }
    case 'enum':
      return { kind: 'variant', of, variant: value }
    case 'int':
      return compareTo(of, '=', value)
  }
}

export function isOutput(declaration: Declaration): boolean {
  return declaration.role === 'output'
}

export function isDriver(declaration: Declaration): boolean {
  return declaration.role !== 'output'
}

export function rangeOf({ type }: Declaration): { readonly min: number; readonly max: number } {
  switch (type.kind) {
    case 'bool':
      return { min: 0, max: 1 }
    case 'enum':
      return { min: 0, max: type.enumeration.variants.length - 1 }
    case 'int':
      return type
  }
}

/** Adds every name in the expression to `found`. */
export function namesIn(expression: Expression, found = new Set<Declaration>()): Set<Declaration> {
  switch (expression.kind) {
    case 'constant':
      break
    case 'flag':
    case 'variant':
      found.add(expression.of)
      break
    case 'compare':
      for (const term of expression.left.terms) found.add(term.of)
      for (const term of expression.right.terms) found.add(term.of)
      break
    case 'not':
      namesIn(expression.operand, found)
      break
    case 'and':
    case 'or':
      for (const operand of expression.operands) namesIn(operand, found)
  }
  return found
}

/** The names that the statements mention, in declaration order. */
export function namesOf(statements: readonly Statement[]): Declaration[] {
  const found = new Set<Declaration>()
  for (const { condition, response } of statements) namesIn(response, namesIn(condition, found))
  return [...found].sort((a, b) => a.index - b.index)
}

/** What a response is about. In "the total is the price + the tax", that is the total. */
export function subjectsOf(response: Expression): Declaration[] {
  if (response.kind === 'compare') return response.left.terms.map(({ of }) => of)
  if (response.kind === 'not') return subjectsOf(response.operand)
  return 'operands' in response ? response.operands.flatMap(subjectsOf) : [...namesIn(response)]
}

export type Valuation = (of: Declaration) => number

/** The meaning of an expression, stated as plainly as it can be. The solver is tested against it. */
export function evaluate(expression: Expression, valueOf: Valuation): boolean {
  switch (expression.kind) {
    case 'constant':
      return expression.value
    case 'flag':
      return valueOf(expression.of) === 1
    case 'variant':
      return valueOf(expression.of) === expression.variant
    case 'compare':
      return compares(expression, valueOf)
    case 'not':
      return !evaluate(expression.operand, valueOf)
    case 'and':
      return expression.operands.every((operand) => evaluate(operand, valueOf))
    case 'or':
      return expression.operands.some((operand) => evaluate(operand, valueOf))
  }
}

export function holds({ condition, response }: Statement, valueOf: Valuation): boolean {
  return !evaluate(condition, valueOf) || evaluate(response, valueOf)
}

function compares(comparison: SumComparison, valueOf: Valuation): boolean {
  const { left, relation, right } = comparison
  const rounded = (sum: Sum): number => Math.round(total(sum, valueOf) / (sum.divisor ?? 1))
  return rounds(comparison)
    ? relates(rounded(left), relation, rounded(right))
    : relates(total(left, valueOf) * (right.divisor ?? 1), relation, total(right, valueOf) * (left.divisor ?? 1))
}

function total({ terms, constant }: Sum, valueOf: Valuation): number {
  return terms.reduce((sum, { coefficient, of }) => sum + coefficient * valueOf(of), constant)
}

function relates(left: number, relation: Relation, right: number): boolean {
  switch (relation) {
    case '=':
      return left === right
    case '!=':
      return left !== right
    case '<':
      return left < right
    case '<=':
      return left <= right
    case '>':
      return left > right
    case '>=':
      return left >= right
  }
}

/** The same expression over other names. A number's new name may have finer steps. */
export function withNames(expression: Expression, rename: (of: Declaration) => Declaration): Expression {
  const inSum = (sum: Sum): Sum => ({
    ...sum,
    terms: sum.terms.map(({ coefficient, of }) => ({ coefficient, of: rename(of) })),
  })
  const finer = (of: Declaration): number => stepsPerStep(scaleOf(of), scaleOf(rename(of)))
  switch (expression.kind) {
    case 'constant':
      return expression
    case 'flag':
    case 'variant':
      return { ...expression, of: rename(expression.of) }
    case 'compare': {
      const isAlike = [...namesIn(expression)].every((of) => finer(of) === 1)
      const whole = isAlike ? expression : inWholeNumbers(expression)
      if (whole.kind !== 'compare') return withNames(whole, rename)
      const { left, right } = isAlike ? whole : inFinerSteps(whole, finer)
      return { ...whole, left: inSum(left), right: inSum(right) }
    }
    case 'not':
      return { kind: 'not', operand: withNames(expression.operand, rename) }
    case 'and':
    case 'or':
      return { kind: expression.kind, operands: expression.operands.map((operand) => withNames(operand, rename)) }
  }
}

/** An output that has a value where no requirement speaks, or a time that need have none. It leaves no gap. */
export function needsNoRule(output: Declaration): boolean {
  return output.default !== undefined || output.partOf !== undefined
}

export function isInferred({ inferredFrom }: Declaration): boolean {
  return inferredFrom !== undefined
}

export const EXPRESSIONS: Algebra<Expression> = { not: negate, and: allOf, or: anyOf }
