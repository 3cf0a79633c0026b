/** The formal side of a statement. It is made from the parsed logic alone, so no note or description can get into it. */
import { namesOf } from '../../model/expression.js'
import { conditionText, responseText } from '../../model/phrasing.js'
import type { Declaration, Expression, Requirement, Statement, Sum, ValueType } from '../../model/spec.js'

export interface Formal {
  readonly condition: string
  readonly response: string
  readonly names: readonly { readonly name: string; readonly role: string; readonly type: string }[]
}

export function formalOf(statement: Statement | Requirement): Formal {
  const names = namesOf([statement])
  if ('inference' in statement && statement.inference) {
    // Nobody chose an inferred name or its range. The facts are the sentence's own words.
    const response = [responseText(statement.response), statement.inference.proviso?.text].filter(Boolean).join(', ')
    return { condition: conditionText(statement.condition), response, names: [] }
  }
  return {
    condition: logicOf(statement.condition),
    response: logicOf(statement.response),
    names: names.map(({ name, role, type }) => ({ name, role, type: typeText(type) })),
  }
}

function typeText(type: ValueType): string {
  switch (type.kind) {
    case 'bool':
      return 'Bool'
    case 'int':
      return `Int ${type.min}..${type.max}`
    case 'enum':
      return `one of ${type.enumeration.variants.join(', ')}`
  }
}

function logicOf(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value)
    case 'flag':
      return expression.of.name
    case 'variant':
      return `${expression.of.name} = ${variantOf(expression.of, expression.variant)}`
    case 'compare':
      return `${sumOf(expression.left)} ${expression.relation} ${sumOf(expression.right)}`
    case 'not':
      return expression.operand.kind === 'flag'
        ? `not ${logicOf(expression.operand)}`
        : `not (${logicOf(expression.operand)})`
    case 'and':
    case 'or':
      return expression.operands
        .map((operand) => ('operands' in operand ? `(${logicOf(operand)})` : logicOf(operand)))
        .join(` ${expression.kind} `)
  }
}

function variantOf({ type }: Declaration, variant: number): string {
  return (type.kind === 'enum' ? type.enumeration.variants[variant] : undefined) ?? String(variant)
}

function sumOf({ terms, constant }: Sum): string {
  const parts = terms.map(({ sign, of }) => `${sign < 0 ? '-' : '+'} ${of.name}`)
  if (constant !== 0 || parts.length === 0) parts.push(`${constant < 0 ? '-' : '+'} ${Math.abs(constant)}`)
  return parts.join(' ').replace(/^\+ /, '').replace(/^- /, '-')
}
