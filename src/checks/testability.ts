import type { AboutRequirement } from '../analysis/findings.js'
import { fold, quoted } from '../common/text.js'
import { statedOf } from '../model/chains.js'
import { isOutput, namesIn } from '../model/expression.js'
import { asWritten } from '../model/overrides.js'
import type { Expression, Spec } from '../model/spec.js'
import { isClock } from '../model/times.js'
import { itsRequirement, type WarningCheck } from './check.js'
import { isSoftening, slipsOf, type Softening } from './slips.js'

export interface Testability extends AboutRequirement {
  readonly kind: 'testability'
  readonly fault: Softening | 'several-outputs'
  readonly words: string
}

export const testability: WarningCheck<Testability> = {
  heading: 'Testability',
  meaning: 'A sentence that no test could pin down.',
  warnings: ({ spec }) => (spec.inferred ? [] : testabilityIn(spec)),
  describe: ({ requirement, fault, words }) => `${requirement.id} ${FAULTS[fault](words)}`,
  members: itsRequirement,
  details: ({ fault, words }) => [fault, fold(words)],
  waivedUnder: itsRequirement,
}

const MOST_NAMED = 10

/** Sentences that no single test could pin down. */
function testabilityIn(spec: Spec): Testability[] {
  return spec.requirements.flatMap((requirement) => {
    const about = { kind: 'testability', place: requirement.place, requirement } as const
    const found = slipsOf(requirement).flatMap(({ kind, words }): Testability | [] =>
      isSoftening(kind) ? { ...about, fault: kind, words } : [],
    )
    const outputs = outputsSetApart(statedOf(asWritten(requirement)).response)
    const words = outputs.slice(0, MOST_NAMED).join(', ') + (outputs.length > MOST_NAMED ? ', …' : '')
    return outputs.length > 1 ? [...found, { ...about, fault: 'several-outputs', words }] : found
  })
}

/** One comparison of two outputs is one thing to test, so only outputs that are joined by `and` or `or` count. */
function outputsSetApart(response: Expression): string[] {
  if (response.kind === 'not') return outputsSetApart(response.operand)
  if (response.kind !== 'and' && response.kind !== 'or') return []
  return [...namesIn(response)].filter((of) => isOutput(of) && !isClock(of)).map(({ name }) => name)
}

const FAULTS: Readonly<Record<Testability['fault'], (words: string) => string>> = {
  'weak-verb': (words) => `says ${quoted(words)}, so no test can fail it. It was read as "shall".`,
  escape: (words) => `says ${quoted(words)}, which excuses any failure. It was read without that.`,
  hedge: (words) => `says ${quoted(words)}, which no test can pin down. It was read without that.`,
  'several-outputs': (words) =>
    `sets several outputs (${words}). One requirement for each is easier to test and to trace.`,
}
