import type { Bindings, Spec } from '../model/spec.js'
import { and, type Formula } from '../solver/formula.js'
import { Solver } from '../solver/solver.js'
import { requireSomeSituation } from './assumptions.js'
import type { Checkpoint } from './deadline.js'
import { Problem, type Rule } from './problem.js'

/** Finds least whole scenarios of a spec. Each search ranges over the situations that the assumptions allow. */
export interface ScenarioSpace {
  readonly problem: Problem
  readonly rules: readonly Rule[]
  /** The least scenario in which the formula is true. */
  readonly least: (formula: Formula) => Bindings | undefined
  /** The same among the scenarios that keep every requirement. */
  readonly leastAccepted: (formula: Formula) => Bindings | undefined
}

/** Throws `NoSituation` if the assumptions allow nothing. */
export function scenarioSpace(spec: Spec, checkpoint: Checkpoint): ScenarioSpace {
  const problem = new Problem(spec, checkpoint)
  requireSomeSituation(problem)
  const world = and(spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept))
  const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement))
  const any = new Solver(checkpoint, [world])
  const accepted = new Solver(checkpoint, [world, ...rules.map(({ kept }) => kept)])
  return {
    problem,
    rules,
    least: (formula) => problem.least(any, spec.declarations, formula),
    leastAccepted: (formula) => problem.least(accepted, spec.declarations, formula),
  }
}
