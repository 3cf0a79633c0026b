import type { Bindings, Declaration, Requirement, Spec } from '../model/spec.js'
import { not } from '../solver/formula.js'
import type { Checkpoint } from './deadline.js'
import type { Rule } from './problem.js'
import { canBeWhole, scenarioSpace } from './scenario-space.js'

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
