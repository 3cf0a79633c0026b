import type { Bindings, Declaration, Spec } from '../model/spec.js'
import type { Formula } from '../solver/formula.js'
import { Slices } from '../solver/slices.js'
import { Solver } from '../solver/solver.js'
import { requireSomeSituation } from './assumptions.js'
import type { Checkpoint } from './deadline.js'
import { Problem, type Rule } from './problem.js'

/** Finds least scenarios of a spec. Each search ranges over the situations that the assumptions allow. */
export interface ScenarioSpace {
  readonly problem: Problem
  readonly rules: readonly Rule[]
  /** The least scenario in which the formula is true. It is whole, unless `names` are given that hold all of the formula's. */
  readonly least: (formula: Formula, names?: readonly Declaration[]) => Bindings | undefined
  /** The same among the scenarios that keep every requirement. */
  readonly leastAccepted: (formula: Formula, names?: readonly Declaration[]) => Bindings | undefined
}

/** Slicing a spec pays only over many searches. Throws `NoSituation` if the assumptions allow nothing. */
export function scenarioSpace(spec: Spec, checkpoint: Checkpoint, searches: 'few' | 'many'): ScenarioSpace {
  const problem = new Problem(spec, checkpoint)
  requireSomeSituation(problem)
  const rules = problem.rulesOf(spec.requirements)
  const laws = [...problem.rulesOf(spec.assumptions), ...rules].map(({ kept }) => kept)
  const accepted = searches === 'many' ? new Slices(checkpoint, laws) : new Solver(checkpoint, laws)
  return {
    problem,
    rules,
    least: (formula, names = spec.declarations) => problem.least(problem.solverFor([{ names }]), names, formula),
    leastAccepted: (formula, names = spec.declarations) => problem.least(accepted, names, formula),
  }
}

const MOST_VALUES = 200_000

/** Whether so many scenarios can each give every name a value. If not, each keeps to the names that matter to it. */
export function canBeWhole(scenarios: number, names: number): boolean {
  return scenarios * names <= MOST_VALUES
}
