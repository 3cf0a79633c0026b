import type { Bindings, Requirement, Spec } from '../model/spec.js'
import { not } from '../solver/formula.js'
import { Solver } from '../solver/solver.js'
import { requireSomeSituation } from './assumptions.js'
import type { Checkpoint } from './deadline.js'
import { Problem } from './problem.js'
import { canBeWhole } from './whole-scenarios.js'

const EXAMPLES_OF_A_RULE = 3

export interface Example {
  readonly requirement: Requirement
  readonly kind: 'accepted' | 'rejected'
  /** Whether the requirement's condition is true. */
  readonly trigger: boolean
  readonly scenario: Bindings | undefined
}

/** For each requirement: the least accepted scenario with its condition true, then with it false, then the least that breaks it. */
export function examplesOf(spec: Spec, checkpoint: Checkpoint): Example[] {
  const problem = new Problem(spec, checkpoint)
  requireSomeSituation(problem)
  const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept)
  const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement))
  const lawful = new Solver(checkpoint, [...world, ...rules.map(({ kept }) => kept)])
  const isWhole = canBeWhole(EXAMPLES_OF_A_RULE * rules.length, spec.declarations.length)
  return rules.flatMap((rule): Example[] => {
    const { statement: requirement, condition, broken } = rule
    const names = isWhole ? spec.declarations : rule.names
    const lawless = isWhole ? new Solver(checkpoint, world) : problem.solverFor([rule])
    return [
      { requirement, kind: 'accepted', trigger: true, scenario: problem.least(lawful, names, condition) },
      { requirement, kind: 'accepted', trigger: false, scenario: problem.least(lawful, names, not(condition)) },
      { requirement, kind: 'rejected', trigger: true, scenario: problem.least(lawless, names, broken) },
    ]
  })
}
