/** The formal side of a statement. It is made from the parsed logic alone, so no note or description can get into it. */
import { statedOf } from '../../model/chains.js'
import { namesOf, variantsOf } from '../../model/expression.js'
import { conditionText, responseText, sumText } from '../../model/phrasing.js'
import type { Expression, Requirement, Statement, StoryForm, ValueType } from '../../model/spec.js'
import { quantityTypeText } from '../../values/quantity.js'

export interface Formal {
  readonly condition: string
  readonly response: string
  readonly names: readonly { readonly name: string; readonly role: string; readonly type: string }[]
}

const FORMS: Readonly<Record<StoryForm, string>> = {
  before: 'in that step or an earlier one: ',
  after: 'in each later step, up to one in which the first alternative holds: ',
  possible: 'from every reachable state, some later step can have: ',
}

export function formalOf(statement: Statement | Requirement): Formal {
  const names = namesOf([{ ...statement, ...statedOf(statement) }])
  if ('inference' in statement && statement.inference) {
    // Nobody chose an inferred name or its range. The facts are the sentence's own words.
    const response = [responseText(statement.response), statement.inference.proviso?.text].filter(Boolean).join(', ')
    return { condition: conditionText(statement.condition), response, names: [] }
  }
  const { condition, response } = statedOf(statement)
  return {
    condition: logicOf(condition),
    response: (statement.form ? FORMS[statement.form] : '') + logicOf(response),
    names: names.map(({ name, role, type }) => ({ name, role, type: typeText(type) })),
  }
}

function typeText(type: ValueType): string {
  if (type.kind === 'int') return type.dense ? 'a time' : quantityTypeText(type)
  return type.kind === 'bool' ? 'Bool' : `one of ${type.enumeration.variants.join(', ')}`
}

function logicOf(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value)
    case 'flag':
      return expression.of.name
    case 'variant':
      return `${expression.of.name} = ${variantsOf(expression.of)[expression.variant] ?? expression.variant}`
    case 'compare':
      return [expression.left, expression.right]
        .map((side) => sumText(side, expression, ({ name }) => name))
        .join(` ${expression.relation} `)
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
