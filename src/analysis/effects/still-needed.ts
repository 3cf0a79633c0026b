import { append } from '../../solver/components.js'
import { leaveOneOut } from '../../solver/leave-one-out.js'
import type { Literal } from '../../solver/solver.js'
import type { Change } from '../conflict/repairs.js'
import type { Group } from '../group.js'
import type { Problem, Rule } from '../problem.js'

/**
 * The changes after which a member of their conflict may add nothing to the other rules. After any other change, each
 * member can still be broken in a scenario that keeps all the others, so it is not vacuous, a duplicate or redundant.
 */
export function changesThatMayIdle(problem: Problem, { rules, conflicts }: Group): Set<Change> {
  const solver = problem.solverFor(rules)
  const questions = new Map<Rule, { change: Change; remaining: Literal }[]>()
  const asked = new Set<Change>()
  for (const { failure, changes } of conflicts)
    for (const change of changes) {
      if (change.kind === 'drop' || asked.has(change)) continue
      asked.add(change)
      for (const member of change.kind === 'assume' ? failure.members : [change.member])
        append(questions, member, { change, remaining: solver.literalFor(change.remaining) })
    }

  const doubtful = new Set<Change>()
  if (questions.size === 0) return doubtful
  for (const rule of rules) {
    if (questions.has(rule)) solver.literalFor(rule.broken)
    else solver.add(rule.kept)
  }
  leaveOneOut(
    solver,
    rules.filter((rule) => questions.has(rule)),
    ({ kept }) => solver.literalFor(kept),
    (member) =>
      solver.scoped(() => {
        solver.assume(solver.literalFor(member.broken))
        for (const { change, remaining } of questions.get(member) ?? [])
          if (!solver.solve(remaining)) doubtful.add(change)
        return true
      }),
  )
  return doubtful
}
