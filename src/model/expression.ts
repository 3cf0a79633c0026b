import { OPPOSITE, type Relation } from '../values/comparison.js'
import { stepsPerStep } from '../values/quantity.js'
import type { Algebra } from './logic.js'
import type { Declaration, Expression, Implication, Requirement, Spec, Statement, Sum } from './spec.js'
import { inFinerSteps, inWholeNumbers, rounds, scaleOf, type SumComparison } from './sums.js'

export type Atom = Extract<Expression, { kind: 'flag' | 'variant' | 'compare' }>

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
  return { kind: 'compare', left: sumOfNames([of]), relation, right: sumOfNames([], constant) }
}

export function sumOfNames(names: readonly Declaration[], constant = 0): Sum {
  return { terms: names.map((of) => ({ coefficient: 1, of })), constant }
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
  return type.kind === 'int' ? type : { min: 0, max: type.kind === 'bool' ? 1 : type.enumeration.variants.length - 1 }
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

/** In the order in which its sentence has them. */
export function namesUsedBy({ condition, response }: Implication): Declaration[] {
  return [...namesIn(response, namesIn(condition))]
}

/** The names that the statements mention, in declaration order. */
export function namesOf(statements: readonly Implication[]): Declaration[] {
  const found = new Set<Declaration>()
  for (const { condition, response } of statements) namesIn(response, namesIn(condition, found))
  return [...found].sort((a, b) => a.index - b.index)
}

/** None of its names is inferred. */
export function isExact(statement: Implication): boolean {
  return !namesUsedBy(statement).some(isInferred)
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

/** The expression with each flag, variant and comparison replaced. */
export function mapAtoms(expression: Expression, replace: (atom: Atom) => Expression): Expression {
  if (expression.kind === 'constant') return expression
  if (expression.kind === 'not') return { kind: 'not', operand: mapAtoms(expression.operand, replace) }
  if (!('operands' in expression)) return replace(expression)
  return { kind: expression.kind, operands: expression.operands.map((operand) => mapAtoms(operand, replace)) }
}

/** The same expression over other names. A number's new name may have finer steps. */
export function withNames(expression: Expression, rename: (of: Declaration) => Declaration): Expression {
  const inSum = (sum: Sum): Sum => ({ ...sum, terms: sum.terms.map((term) => ({ ...term, of: rename(term.of) })) })
  const finer = (of: Declaration): number => stepsPerStep(scaleOf(of), scaleOf(rename(of)))
  return mapAtoms(expression, (atom) => {
    if (atom.kind !== 'compare') return { ...atom, of: rename(atom.of) }
    const isAlike = [...namesIn(atom)].every((of) => finer(of) === 1)
    const whole = isAlike ? atom : inWholeNumbers(atom)
    if (whole.kind !== 'compare') return withNames(whole, rename)
    const { left, right } = isAlike ? whole : inFinerSteps(whole, finer)
    return { ...whole, left: inSum(left), right: inSum(right) }
  })
}

/** The statement with its condition and its response changed alike. */
export function mapSides<Kind extends Implication>(statement: Kind, change: (side: Expression) => Expression): Kind {
  return { ...statement, condition: change(statement.condition), response: change(statement.response) }
}

/** An output that has a value where no requirement speaks, or a time that need have none. It leaves no gap. */
export function needsNoRule(output: Declaration): boolean {
  return output.default !== undefined || output.partOf !== undefined
}

export function isInferred({ inferredFrom }: Declaration): boolean {
  return inferredFrom !== undefined
}

export const EXPRESSIONS: Algebra<Expression> = { not: negate, and: allOf, or: anyOf }

export function variantsOf({ type }: Declaration): readonly string[] {
  return type.kind === 'enum' ? type.enumeration.variants : []
}

/** In that order. */
export function statementsIn(
  spec: Pick<Spec, 'assumptions' | 'requirements' | 'guarantees'>,
): (Statement | Requirement)[] {
  return [...spec.assumptions, ...spec.requirements, ...spec.guarantees]
}
