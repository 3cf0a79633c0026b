// The least scenarios that a spec allows and forbids: as a whole, for each requirement, and against a property.

import type { Bindings, Declaration, Requirement, Spec } from '../model/spec.js'
import { not, or, TRUE, type Formula } from '../solver/formula.js'
import { Slices } from '../solver/slices.js'
import { Solver } from '../solver/solver.js'
import type { Checkpoint } from './deadline.js'
import { Problem, requireSomeSituation, type Rule } from './problem.js'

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
  const { rules, least, leastAccepted } = scenarioSpace(spec, checkpoint, 'many')
  const isWhole = canBeWhole(EXAMPLES_OF_A_RULE * rules.length, spec.declarations.length)
  const namesOf = ({ names }: Rule): readonly Declaration[] => (isWhole ? spec.declarations : names)
  // Examples of one kind tend to agree, so each search can build on the one before.
  const triggered = rules.map((rule) => leastAccepted(rule.condition, namesOf(rule)))
  const untriggered = rules.map((rule) => leastAccepted(not(rule.condition), namesOf(rule)))
  return rules.flatMap((rule, i): Example[] => {
    const { statement: requirement, broken } = rule
    return [
      { requirement, kind: 'accepted', trigger: true, scenario: triggered[i] },
      { requirement, kind: 'accepted', trigger: false, scenario: untriggered[i] },
      { requirement, kind: 'rejected', trigger: true, scenario: least(broken, namesOf(rule)) },
    ]
  })
}

/** The least scenario that the requirements allow, and the least that they forbid. */
export function boundaryOf(spec: Spec, checkpoint: Checkpoint): Record<'accepted' | 'rejected', Bindings | undefined> {
  const { rules, least, leastAccepted } = scenarioSpace(spec, checkpoint, 'few')
  return { accepted: leastAccepted(TRUE), rejected: least(or(rules.map(({ broken }) => broken))) }
}

/** The least allowed scenario that breaks a property, and whether any scenario is allowed at all. */
export function testProperties(
  spec: Spec,
  properties: readonly Requirement[],
  checkpoint: Checkpoint,
): { readonly counterexample: Bindings | undefined; readonly allowsAny: boolean } {
  const { problem, leastAccepted } = scenarioSpace(spec, checkpoint, 'few')
  const counterexample = leastAccepted(or(properties.map((property) => problem.ruleOf(property).broken)))
  return { counterexample, allowsAny: (counterexample ?? leastAccepted(TRUE)) !== undefined }
}
