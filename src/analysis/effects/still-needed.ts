import type { Cluster } from '../cluster.js'
import type { Failure } from '../conflict/failure.js'
import type { ProvedRepair } from '../conflict/repairs.js'
import { duplicatesAmong } from '../needless/duplicate.js'
import type { Problem, Rule } from '../problem.js'

/**
 * A test that what a change narrows is surely still needed afterwards: it is no duplicate, and it can be broken in a
 * scenario that keeps every other rule that redundancy would then be judged among.
 */
export function stillNeededTest(
  problem: Problem,
  { rules, conflicts }: Cluster,
): (change: ProvedRepair, origin: Failure, cleared: readonly Failure[]) => boolean {
  const conflictCounts = countMembers(conflicts.map(({ failure }) => failure))
  const solver = problem.solverFor(rules)
  for (const rule of rules) if (!conflictCounts.has(rule)) solver.add(rule.kept)

  const members = new Set([...conflictCounts.keys()].map(({ statement }) => statement))
  const narrowed = conflicts.flatMap(({ changes }) =>
    changes.flatMap((change) => ('narrowed' in change ? change.narrowed.statement : [])),
  )
  const repeats = duplicatesAmong([...members, ...narrowed]).filter(({ sameAs }) => members.has(sameAs))
  const duplicates = new Set(repeats.map(({ requirement }) => requirement))

  return (change, origin, cleared) => {
    if (change.kind === 'drop') return true
    if ('narrowed' in change && duplicates.has(change.narrowed.statement)) return false
    const freed: Rule[] = []
    countMembers(cleared).forEach((count, rule) => {
      if (count === conflictCounts.get(rule)) freed.push(rule)
    })
    const remaining = solver.literalFor(change.remaining)
    return (change.kind === 'assume' ? origin.members : [change.member]).every((member) => {
      const others = freed.filter((rule) => rule !== member).map(({ kept }) => solver.literalFor(kept))
      return solver.solve(remaining, solver.literalFor(member.broken), ...others)
    })
  }
}

function countMembers(failures: readonly Failure[]): Map<Rule, number> {
  const counts = new Map<Rule, number>()
  for (const { members } of failures) for (const member of members) counts.set(member, (counts.get(member) ?? 0) + 1)
  return counts
}
