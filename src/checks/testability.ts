import type { AboutRequirement } from '../analysis/findings.js'
import { fold, quoted } from '../common/text.js'
import { statedOf } from '../model/chains.js'
import { isOutput, namesIn } from '../model/expression.js'
import { asWritten } from '../model/overrides.js'
import type { Expression, Spec } from '../model/spec.js'
import { isClock } from '../model/times.js'
import { itsRequirement, type WarningCheck } from './check.js'
import { slipsOf } from './slips.js'

export interface Testability extends AboutRequirement {
  readonly kind: 'testability'
  readonly fault: 'weak-verb' | 'escape' | 'hedge' | 'several-outputs'
  readonly words: string
}

export const testability: WarningCheck<Testability> = {
  heading: 'Testability',
  meaning: 'A sentence that no test could pin down.',
  warnings: ({ spec }) => (spec.inferred ? [] : testabilityIn(spec)),
  describe: describeTestability,
  members: itsRequirement,
  details: ({ fault, words }) => [fault, fold(words)],
  waivedUnder: itsRequirement,
}

const MOST_NAMED = 10

/** Sentences that no single test could pin down. */
function testabilityIn(spec: Spec): Testability[] {
  const warnings: Testability[] = []
  for (const requirement of spec.requirements) {
    const warn = (fault: Testability['fault'], words: string): void => {
      warnings.push({ kind: 'testability', place: requirement.place, requirement, fault, words })
    }
    for (const { kind, words } of slipsOf(requirement))
      if (kind === 'weak-verb' || kind === 'escape' || kind === 'hedge') warn(kind, words)
    const outputs = outputsSetApart(statedOf(asWritten(requirement)).response)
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
  return [...namesIn(response)].filter((of) => isOutput(of) && !isClock(of)).map(({ name }) => name)
}

function describeTestability({ fault, words, requirement: { id } }: Testability): string {
  switch (fault) {
    case 'weak-verb':
      return `${id} says ${quoted(words)}, so no test can fail it. It was read as "shall".`
    case 'escape':
      return `${id} says ${quoted(words)}, which excuses any failure. It was read without that.`
    case 'hedge':
      return `${id} says ${quoted(words)}, which no test can pin down. It was read without that.`
    case 'several-outputs':
      return `${id} sets several outputs (${words}). One requirement for each is easier to test and to trace.`
  }
}
