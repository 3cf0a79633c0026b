import { append } from '../../common/collections.js'
import { referencesUnder } from '../../model/overrides.js'
import { arePlainlyApart } from '../../solver/boxes.js'
import { and } from '../../solver/formula.js'
import type { JudgedCluster } from '../cluster.js'
import type { Failure } from '../conflict/failure.js'
import type { ProvedRepair } from '../conflict/repairs.js'
import type { Coverage } from '../coverage/coverage.js'
import type { Usage } from '../coverage/usage.js'
import type { SideEffect } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { ByDriver, clearedBy } from './cleared.js'
import { newGaps } from './new-gaps.js'
import { mayUncoverConflicts, recheck, stillNeededTest } from './recheck.js'

/** What a change does to the whole spec. */
export interface RepairEffects {
  readonly adds: readonly SideEffect[]
  /** Every conflict that it clears, those that it was made for among them. */
  readonly cleared: readonly Failure[]
  readonly complete: boolean
}

/** How many rules may be analysed again, in all. It is a count and not a time, so that every run gives the same bytes. */
const RECHECK_BUDGET = 20_000

/**
 * The outcome of every change. Linting each patched spec would cost repairs × requirements, so most changes are shown
 * to add no conflict and no needless rule by a few questions, and only the others have their cluster analysed again.
 */
export function* outcomesOf(
  problem: Problem,
  clusters: readonly JudgedCluster[],
  coverage: readonly Coverage[],
  usage: Usage,
): Generator<[ProvedRepair, RepairEffects]> {
  const troubled = clusters.filter(({ conflicts }) => conflicts.length > 0)
  if (troubled.length === 0) return
  const conflicts = troubled.flatMap((cluster) => cluster.conflicts)
  const failures = conflicts.map(({ failure }) => failure)
  const findCleared = clearedBy(problem, failures)
  const changesOf = new Map<Rule, ProvedRepair[]>()
  for (const change of new Set(conflicts.flatMap(({ changes }) => changes)))
    if (change.kind !== 'assume' && onlyLoosens(change)) append(changesOf, change.member, change)
  const gaps = newGaps(problem, coverage, changesOf)
  let clustersByDriver: ByDriver<JudgedCluster> | undefined
  let budget = RECHECK_BUDGET

  for (const cluster of troubled) {
    const origins = new Map<ProvedRepair, Failure>()
    for (const { failure, changes } of cluster.conflicts)
      for (const change of changes.filter(onlyLoosens)) origins.set(change, failure)
    const isStillNeeded = stillNeededTest(problem, cluster)
    const { impliedCount, findings } = cluster.needless
    const redundantCount = findings.filter(({ kind }) => kind === 'redundant').length

    for (const [change, origin] of origins) {
      problem.checkpoint()
      const cleared = findCleared(change)
      // An implied rule may become redundant once it is judged, and under an assumption even vacuous.
      const hasSuspects = impliedCount > (change.kind === 'assume' ? 0 : redundantCount)
      const isHarmless = !hasSuspects && !mayUncoverConflicts(change, cleared) && isStillNeeded(change, origin, cleared)
      const affected = isHarmless ? [] : [cluster]
      if (change.kind === 'assume') {
        clustersByDriver ??= new ByDriver(problem, clusters, ({ rules }) => problem.world.reachOf(rules))
        const ruledOut = and(change.facts)
        const appliesThere = ({ condition }: Rule): boolean => !arePlainlyApart(ruledOut, condition)
        for (const other of clustersByDriver.concernedWith(change.facts))
          if (other !== cluster && other.rules.some(appliesThere)) affected.push(other)
      }
      const adds = directFindings(change, gaps.get(change) ?? [], usage)
      let complete = true
      for (const other of affected) {
        const isAffordable = costOf(other) <= budget
        if (isAffordable) budget -= costOf(other)
        const more = isAffordable ? recheck(problem, other, change, cleared) : undefined
        if (more) adds.push(...more)
        else complete = false
      }
      yield [change, { adds, cleared, complete }]
    }
  }
}

/** The effects of any other change are not worked out. To take from a winner is to give back to what it overrode. */
function onlyLoosens(change: ProvedRepair): boolean {
  if (change.kind === 'override') return change.isNarrowing
  return change.kind === 'assume' || referencesUnder(change.member.statement).length === 0
}

/** In a large cluster, each rule costs more. */
function costOf({ rules }: JudgedCluster): number {
  return rules.length * (1 + rules.length / 500)
}

/** Gaps and unused names, with one gap at most for each name, and none for a name that has one already. */
function directFindings(change: ProvedRepair, opened: readonly SideEffect[], usage: Usage): SideEffect[] {
  if (change.kind === 'assume') return [...opened]
  const narrowed = change.kind === 'drop' ? undefined : change.narrowed.statement
  const unused = usage.findingsWithout(change.member.statement, narrowed)
  // An output that only this member mentions either has a gap today, or has one among `opened`.
  const isNew = (finding: SideEffect): boolean => finding.kind !== 'gap' || finding.of.role !== 'output'
  return [...opened, ...unused.filter(isNew)]
}
