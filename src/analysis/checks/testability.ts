import { isOutput, namesIn } from '../../language/expression.js'
import type { Expression, Spec } from '../../language/spec.js'
import type { Testability } from '../findings.js'
import { slipsOf } from './slips.js'

const MOST_NAMED = 10

/** Sentences that no single test could pin down. */
export function testabilityIn(spec: Spec): Testability[] {
  const warnings: Testability[] = []
  for (const requirement of spec.requirements) {
    const warn = (fault: Testability['fault'], words: string): void => {
      warnings.push({ kind: 'testability', place: requirement.place, requirement, fault, words })
    }
    for (const { kind, words } of slipsOf(requirement))
      if (kind === 'weak-verb' || kind === 'escape' || kind === 'hedge') warn(kind, words)
    const outputs = outputsSetApart(requirement.response)
    if (outputs.length > 1)
      warn(
        'several-outputs',
        [...outputs.slice(0, MOST_NAMED), ...(outputs.length > MOST_NAMED ? ['…'] : [])].join(', '),
      )
  }
  return warnings
}

/** One comparison of two outputs is one thing to test, so only outputs that are joined by `and` or `or` count. */
function outputsSetApart(response: Expression): string[] {
  if (response.kind === 'not') return outputsSetApart(response.operand)
  if (response.kind !== 'and' && response.kind !== 'or') return []
  return [...namesIn(response)].filter(isOutput).map(({ name }) => name)
}
