import { negate } from '../../model/expression.js'
import type { Expression, Requirement, Sum } from '../../model/spec.js'
import type { Duplicate } from '../findings.js'

/** Requirements with the condition and response of an earlier one, in any order of `and` and `or`. */
export function duplicatesAmong(requirements: readonly Requirement[]): Duplicate[] {
  const firsts = new Map<string, Requirement>()
  const duplicates: Duplicate[] = []
  for (const requirement of requirements) {
    const key = `${keyOf(requirement.condition)} => ${keyOf(requirement.response)}`
    const sameAs = firsts.get(key)
    if (sameAs) duplicates.push({ kind: 'duplicate', place: requirement.place, requirement, sameAs })
    else firsts.set(key, requirement)
  }
  return duplicates
}

function keyOf(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value)
    case 'flag':
      return `#${expression.of.index}`
    case 'variant':
      return `#${expression.of.index}.${expression.variant}`
    case 'compare':
      return `${sumKey(expression.left)}${expression.relation}${sumKey(expression.right)}`
    case 'not':
      return ['not', 'compare', 'constant'].includes(expression.operand.kind)
        ? keyOf(negate(expression.operand))
        : `!${keyOf(expression.operand)}`
    case 'and':
    case 'or':
      return `${expression.kind}(${flattened(expression.kind, expression).map(keyOf).sort().join()})`
  }
}

function flattened(kind: 'and' | 'or', expression: Expression): readonly Expression[] {
  return expression.kind === kind ? expression.operands.flatMap((operand) => flattened(kind, operand)) : [expression]
}

function sumKey({ terms, constant, divisor = 1 }: Sum): string {
  const keys = terms.map(({ coefficient, of }) => `+${coefficient}#${of.index}`)
  return `${constant}${keys.sort().join('')}/${divisor}`
}
