import { remembered } from '../common/collections.js'
import { rangeOf } from '../model/expression.js'
import type { Declaration, Expression, Sum } from '../model/spec.js'
import { inWholeNumbers } from '../model/sums.js'
import {
  and,
  atLeast,
  atMost,
  equals,
  FALSE,
  not,
  or,
  scaled,
  sumAtMost,
  TRUE,
  variable,
  type Formula,
  type Monomial,
  type Variable,
} from '../solver/formula.js'
import type { Relation } from '../values/comparison.js'

export type VariableOf = (declaration: Declaration) => Variable

/** One variable for each name, keyed by the name's index plus `offset`. */
export function variablesFrom(offset: number): VariableOf {
  const variables = new Map<Declaration, Variable>()
  return (of) => remembered(variables, of, () => variable(offset + of.index, rangeOf(of).min, rangeOf(of).max))
}

export function encode(expression: Expression, variableOf: VariableOf): Formula {
  switch (expression.kind) {
    case 'constant':
      return expression.value ? TRUE : FALSE
    case 'flag':
      return atLeast(variableOf(expression.of), 1)
    case 'variant':
      return equals(variableOf(expression.of), expression.variant)
    case 'compare': {
      const whole = inWholeNumbers(expression)
      return whole.kind === 'compare'
        ? encodeComparison(whole.left, whole.relation, whole.right, variableOf)
        : encode(whole, variableOf)
    }
    case 'not':
      return not(encode(expression.operand, variableOf))
    case 'and':
      return and(expression.operands.map((operand) => encode(operand, variableOf)))
    case 'or':
      return or(expression.operands.map((operand) => encode(operand, variableOf)))
  }
}

function encodeComparison(left: Sum, relation: Relation, right: Sum, variableOf: VariableOf): Formula {
  const termsOf = ({ terms }: Sum): Monomial[] =>
    terms.map(({ coefficient, of }) => ({ coefficient, of: variableOf(of) }))
  const difference = right.terms.length > 0 ? [...termsOf(left), ...scaled(termsOf(right), -1)] : termsOf(left)
  const limit = right.constant - left.constant
  const only = difference.length === 1 && difference[0]?.coefficient === 1 ? difference[0].of : undefined
  return compared((value) => (only ? atMost(only, value) : sumAtMost(difference, value)), relation, limit)
}

/** `upTo` says that the whole number in question is at most a value. */
export function compared(upTo: (value: number) => Formula, relation: Relation, limit: number): Formula {
  switch (relation) {
    case '<=':
      return upTo(limit)
    case '<':
      return upTo(limit - 1)
    case '>':
      return not(upTo(limit))
    case '>=':
      return not(upTo(limit - 1))
    case '=':
      return and([not(upTo(limit - 1)), upTo(limit)])
    case '!=':
      return or([upTo(limit - 1), not(upTo(limit))])
  }
}
