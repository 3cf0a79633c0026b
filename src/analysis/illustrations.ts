import type { Bindings, Requirement, Spec } from '../model/spec.js'
import { Solver } from '../solver/solver.js'
import { requireSomeSituation } from './assumptions.js'
import type { Checkpoint } from './deadline.js'
import { Problem } from './problem.js'
import { canBeWhole } from './whole-scenarios.js'

export interface Illustration {
  /** The least scenario in which the requirement applies and every requirement is kept. */
  readonly accepted: Bindings | undefined
  /** The least scenario that breaks it. */
  readonly rejected: Bindings | undefined
}

export function hasWholeIllustrations({ declarations, requirements }: Spec): boolean {
  return canBeWhole(requirements.length, declarations.length)
}

/** Throws `NoSituation` if the assumptions allow nothing. */
export function illustrationsOf(spec: Spec, checkpoint: Checkpoint): Map<Requirement, Illustration> {
  const problem = new Problem(spec, checkpoint)
  requireSomeSituation(problem)
  const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept)
  const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement))
  const lawful = new Solver(checkpoint, [...world, ...rules.map(({ kept }) => kept)])
  const isWhole = hasWholeIllustrations(spec)
  return new Map(
    rules.map((rule) => {
      const names = isWhole ? spec.declarations : rule.names
      const lawless = isWhole ? new Solver(checkpoint, world) : problem.solverFor([rule])
      const accepted = problem.least(lawful, names, rule.condition)
      return [rule.statement, { accepted, rejected: problem.least(lawless, names, rule.broken) }]
    }),
  )
}
