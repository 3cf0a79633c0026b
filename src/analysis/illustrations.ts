import { isDriver, namesIn } from '../model/expression.js'
import type { Bindings, Declaration, Requirement, Spec } from '../model/spec.js'
import { and, equals, type Formula } from '../solver/formula.js'
import { stepsOf } from '../values/quantity.js'
import type { Checkpoint } from './deadline.js'
import { canBeWhole, scenarioSpace } from './least-scenarios.js'

export interface Illustration {
  /** The least scenario in which the requirement applies and every requirement is kept. */
  readonly accepted: Bindings | undefined
  /** The least scenario that breaks it. */
  readonly rejected: Bindings | undefined
}

export function hasWholeIllustrations({ declarations, requirements }: Spec): boolean {
  return canBeWhole(requirements.length, declarations.length)
}

/**
 * A test wants the `least` numbers, which lie on the rule's borders. A reader wants `round` ones, since a fee of 1.5% of
 * nothing shows nothing. Throws `NoSituation` if the assumptions allow nothing.
 */
export function illustrationsOf(
  spec: Spec,
  checkpoint: Checkpoint,
  numbers: 'least' | 'round' = 'least',
): Map<Requirement, Illustration> {
  const { problem, rules, least, leastAccepted } = scenarioSpace(spec, checkpoint, 'many')
  const isWhole = hasWholeIllustrations(spec)
  return new Map(
    rules.map(({ statement, names, condition, broken }) => {
      const scenarioWhere = (find: typeof least, formula: Formula): Bindings | undefined => {
        const among = isWhole ? spec.declarations : names
        let scenario = find(formula, among)
        for (const of of numbers === 'round' ? names.filter(isDriver) : [])
          for (const value of scenario ? roundValues(of, statement, scenario) : []) {
            const narrower = and([formula, equals(problem.variableOf(of), value)])
            const found = find(narrower, among)
            if (!found) continue
            ;[formula, scenario] = [narrower, found]
            break
          }
        return scenario
      }
      return [statement, { accepted: scenarioWhere(leastAccepted, condition), rejected: scenarioWhere(least, broken) }]
    }),
  )
}

/** Best first: a time in whole units, or powers of ten for a number that the response is worked out from. */
function roundValues(of: Declaration, { response }: Requirement, scenario: Bindings): number[] {
  const { type } = of
  if (type.kind !== 'int') return []
  if (type.dense) {
    const least = scenario.find((binding) => binding.of === of)?.value ?? 0
    const units = type.dense.written.map((amount) => stepsOf(type, { ...amount, value: 1 })).filter(Number.isInteger)
    return [...new Set(units)].sort((a, b) => b - a).map((unit) => Math.ceil(least / unit) * unit)
  }
  const digits = namesIn(response).has(of) ? String(Math.max(type.max, 0)).length : 0
  const powers = Array.from({ length: digits }, (_, power) => 10 ** (digits - 1 - power))
  // The greatest is the last resort, since it is often the very end of the range.
  return [...powers.slice(1), ...powers.slice(0, 1)]
}
