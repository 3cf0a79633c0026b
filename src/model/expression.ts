import { OPPOSITE, type Relation } from '../values/comparison.js'
import type { Algebra } from './logic.js'
import type { Declaration, Expression, Statement, Sum } from './spec.js'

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
  return { kind: 'compare', left: { terms: [{ sign: 1, of }], constant: 0 }, relation, right: { terms: [], constant } }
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
      return relates(total(expression.left, valueOf), expression.relation, total(expression.right, valueOf))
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

function total({ terms, constant }: Sum, valueOf: Valuation): number {
  return terms.reduce((sum, { sign, of }) => sum + sign * valueOf(of), constant)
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

/** The same expression over other names. */
export function withNames(expression: Expression, rename: (of: Declaration) => Declaration): Expression {
  const inSum = ({ terms, constant }: Sum): Sum => ({
    terms: terms.map(({ sign, of }) => ({ sign, of: rename(of) })),
    constant,
  })
  switch (expression.kind) {
    case 'constant':
      return expression
    case 'flag':
    case 'variant':
      return { ...expression, of: rename(expression.of) }
    case 'compare':
      return { ...expression, left: inSum(expression.left), right: inSum(expression.right) }
    case 'not':
      return { kind: 'not', operand: withNames(expression.operand, rename) }
    case 'and':
    case 'or':
      return { kind: expression.kind, operands: expression.operands.map((operand) => withNames(operand, rename)) }
  }
}

export function isInferred({ inferredFrom }: Declaration): boolean {
  return inferredFrom !== undefined
}

export const EXPRESSIONS: Algebra<Expression> = { not: negate, and: allOf, or: anyOf }
