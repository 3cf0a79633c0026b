// Conflicts that arise only because two events happen at the same moment.

import { assume } from '../editing/assumption.js'
import type { Edit } from '../markdown/place.js'
import { eventsApart } from '../model/expression.js'
import type { Statement } from '../model/spec.js'
import { not, type Formula } from '../solver/formula.js'
import type { Problem } from './problem.js'

/** An assumption that repairs a conflict by ruling out the situations in which it arises. */
export interface ProvedAssumption {
  readonly kind: 'assume'
  readonly edit: Edit
  readonly assumption: Statement
  readonly facts: readonly Formula[]
  /** Only situations in which this is true are left. */
  readonly remaining: Formula
}

export const ONE_AT_A_TIME = 'Assume that events happen one at a time.'

/** The one assumption that settles all such conflicts. There is none if some requirement needs two events at once. */
export function keepingEventsApart(problem: Problem): ProvedAssumption | undefined {
  const { spec } = problem
  const remaining = problem.formulaOf(eventsApart(spec.declarations))
  const written = assume(spec, ONE_AT_A_TIME)
  if (!written) return undefined
  const apart = problem.assuming(written.assumption)
  const rules = problem.rulesOf(spec.requirements)
  const [wasPossible, isPossible] = [problem.possibilityFor(rules), apart.possibilityFor(rules)]
  const needsTwo = rules.some(
    ({ names, condition }) =>
      names.filter(({ role }) => role === 'event').length > 1 && !isPossible(condition) && wasPossible(condition),
  )
  return needsTwo ? undefined : { kind: 'assume', ...written, facts: [not(remaining)], remaining }
}
