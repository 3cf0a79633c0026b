// Whether a change adds a conflict or a needless rule: two quick tests that it does not, and else a new analysis.

import { tally } from '../../common/collections.js'
import type { Cluster, JudgedCluster } from '../cluster.js'
import { conflictOf, diagnose } from '../conflict/diagnosis.js'
import type { Failure } from '../conflict/failure.js'
import type { ProvedRepair } from '../conflict/repairs.js'
import { conflictingSets } from '../conflict/search.js'
import type { SideEffect } from '../findings.js'
import { duplicatesAmong } from '../needless/duplicate.js'
import { needlessRules } from '../needless/needless.js'
import type { Problem, Rule } from '../problem.js'

/** Beyond this many new conflicts, a repair is clearly no way out, and the rest are not looked for. */
const MOST_NEW_CONFLICTS = 20

/** Changes only loosen a spec, so a new conflict is a cleared one together with further rules. */
export function mayUncoverConflicts(change: ProvedRepair, cleared: readonly Failure[]): boolean {
  return change.kind !== 'drop' && cleared.some((failure) => failure.allApplyWhere(change.remaining))
}

/** The conflicts and needless rules that a cluster has after the change and not before, or nothing if they are too many. */
export function recheck(
  before: Problem,
  cluster: JudgedCluster,
  change: ProvedRepair,
  cleared: readonly Failure[],
): SideEffect[] | undefined {
  const problem = change.kind === 'assume' ? before.assuming(change.assumption) : before
  const patched = (rules: readonly Rule[]): Rule[] =>
    rules.flatMap((rule) => {
      if (change.kind === 'assume' || rule !== change.member) return [rule]
      return change.kind === 'drop' ? [] : [change.narrowed]
    })
  const rules = patched(cluster.rules)
  const gone = new Set(cleared)
  const standing = cluster.conflicts
    .filter(({ failure }) => !gone.has(failure))
    .map(({ failure }) => patched(failure.members))

  const through = 'narrowed' in change ? [change.narrowed] : cleared.flatMap(({ members }) => members.slice(0, 1))
  const uncovered: Rule[][] = []
  if (mayUncoverConflicts(change, cleared))
    for (const members of conflictingSets(problem, rules, { sets: standing, through }))
      if (uncovered.push(members) > MOST_NEW_CONFLICTS) return undefined

  const known = new Set(cluster.needless.findings.map(({ kind, requirement }) => `${kind} ${requirement.id}`))
  const { findings } = needlessRules(problem, rules, new Set([...standing, ...uncovered].flat()))
  return [
    ...uncovered.map((members) => conflictOf(diagnose(problem, members))),
    ...findings.filter(({ kind, requirement }) => !known.has(`${kind} ${requirement.id}`)),
  ]
}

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
    const freed = [...countMembers(cleared)].flatMap(([rule, count]) =>
      count === conflictCounts.get(rule) ? rule : [],
    )
    const remaining = solver.literalFor(change.remaining)
    return (change.kind === 'assume' ? origin.members : [change.member]).every((member) => {
      const others = freed.filter((rule) => rule !== member).map(({ kept }) => solver.literalFor(kept))
      return solver.solve(remaining, solver.literalFor(member.broken), ...others)
    })
  }
}

function countMembers(failures: readonly Failure[]): Map<Rule, number> {
  return tally(failures.flatMap(({ members }) => members))
}
