import { namesIn } from '../../language/expression.js'
import type { Declaration, Spec } from '../../language/spec.js'
import type { Misuse } from '../findings.js'

/** EARS keeps `when` for what is meant to happen, and `if` for what is not. */
export function misuseIn(spec: Spec): Misuse[] {
  if (!spec.declarations.some(({ unwanted }) => unwanted)) return []
  return spec.requirements.flatMap((requirement): Misuse[] => {
    const names = new Set<Declaration>()
    for (const { keyword, condition } of requirement.clauses) if (keyword === 'when') namesIn(condition, names)
    const events = [...names].filter(({ unwanted }) => unwanted)
    return events.length > 0 ? [{ kind: 'misuse', place: requirement.place, requirement, events }] : []
  })
}
