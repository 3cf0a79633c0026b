import type { Bindings, Requirement, Spec } from '../model/spec.js'
import type { Checkpoint } from './deadline.js'
import { canBeWhole, scenarioSpace } from './scenario-space.js'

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
  const { rules, least, leastAccepted } = scenarioSpace(spec, checkpoint, 'many')
  const isWhole = hasWholeIllustrations(spec)
  return new Map(
    rules.map((rule) => {
      const names = isWhole ? spec.declarations : rule.names
      return [rule.statement, { accepted: leastAccepted(rule.condition, names), rejected: least(rule.broken, names) }]
    }),
  )
}
