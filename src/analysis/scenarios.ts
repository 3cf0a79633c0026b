import type { Bindings, Requirement, Spec } from '../model/spec.js'
import { not } from '../solver/formula.js'
import type { Checkpoint } from './deadline.js'
import { scenarioSpace } from './space.js'

export interface Example {
  readonly requirement: Requirement
  readonly kind: 'accepted' | 'rejected'
  /** Whether the requirement's condition is true. */
  readonly trigger: boolean
  readonly scenario: Bindings | undefined
}

/** For each requirement: the least accepted scenario with its condition true, then with it false, then the least that breaks it. */
export function examplesOf(spec: Spec, checkpoint: Checkpoint): Example[] {
  const { rules, least, leastAccepted } = scenarioSpace(spec, checkpoint)
  return rules.flatMap(({ statement: requirement, condition, broken }): Example[] => [
    { requirement, kind: 'accepted', trigger: true, scenario: leastAccepted(condition) },
    { requirement, kind: 'accepted', trigger: false, scenario: leastAccepted(not(condition)) },
    { requirement, kind: 'rejected', trigger: true, scenario: least(broken) },
  ])
}
