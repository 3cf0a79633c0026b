import type { Bindings, Requirement, Spec } from '../model/spec.js'
import { or, TRUE } from '../solver/formula.js'
import type { Checkpoint } from './deadline.js'
import { scenarioSpace } from './scenario-space.js'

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
