import type { Spec } from '../model/spec.js'
import { clustersOf, type Cluster, type JudgedCluster } from './cluster.js'
import { conflictOf, diagnose, type Diagnosis } from './conflict/diagnosis.js'
import { Repairer, UNKNOWN_EFFECTS, type ProvedRepair } from './conflict/repairs.js'
import { conflictingSets, inReportOrder, MOST_CONFLICTS } from './conflict/search.js'
import { coverageOf, type Coverage } from './coverage/coverage.js'
import { Usage } from './coverage/usage.js'
import { inTime, type Checkpoint } from './deadline.js'
import { outcomesOf, type RepairEffects } from './effects/effects.js'
import type { Conflict, Effects, Gap, Open, Stop, Unused } from './findings.js'
import { needlessRules, type Needless } from './needless/needless.js'
import { Problem, requireSomeSituation } from './problem.js'

const CLEARED_CONFLICTS_NAMED = 5
/** About what it takes to write out one finding, member or repair. A report can hold hundreds of thousands. */
const WRITING_MS = 0.02

/** What has been found so far. It is filled in as the work goes, so that running out of time loses none of it. */
interface Progress {
  readonly diagnoses: Diagnosis[]
  readonly clusters: JudgedCluster[]
  readonly coverage: Coverage[]
  readonly outcomes: Map<ProvedRepair, RepairEffects>
  /** The time that writing out the report will take, which counts against the limit. */
  writingMs: number
}

/** What the solver shows of rules whose names are all declared. */
export interface ExactResults {
  /** By size and then by line. */
  readonly conflicts: readonly Conflict[]
  readonly gaps: readonly Gap[]
  readonly unused: readonly Unused[]
  readonly needless: readonly Needless[]
  readonly open: readonly Open[]
  readonly stopped: Stop | undefined
}

/** Throws `NoSituation` if the assumptions allow nothing. */
export function analyse(spec: Spec, checkpoint: Checkpoint): ExactResults {
  const usage = new Usage(spec)
  const unmentioned = usage.findings()
  const progress: Progress = {
    diagnoses: [],
    clusters: [],
    coverage: [],
    outcomes: new Map(),
    writingMs: WRITING_MS * spec.requirements.reduce((sum, { slips }) => sum + slips.length, unmentioned.length),
  }
  const leavingTimeToWrite = (): void => {
    checkpoint(progress.writingMs)
  }
  const stopped = inTime(() => search(new Problem(spec, leavingTimeToWrite), usage, progress))
  const { diagnoses, clusters, coverage, outcomes } = progress
  const conflicts = diagnoses.map((diagnosis) => withRepairs(diagnosis, outcomes))
  return {
    conflicts: inReportOrder(conflicts, spec.requirements),
    gaps: [...unmentioned.filter((item) => item.kind === 'gap'), ...coverage.flatMap(({ gaps }) => gaps)],
    unused: unmentioned.filter((item) => item.kind === 'unused'),
    needless: clusters.flatMap(({ needless }) => needless.findings),
    open: coverage.flatMap(({ open }) => open),
    stopped,
  }
}

/** Conflicts come first, in every cluster, since they matter most if time runs out. */
function search(problem: Problem, usage: Usage, progress: Progress): 'conflict-limit' | undefined {
  requireSomeSituation(problem)
  const repairer = new Repairer(problem)
  const all = problem.rulesOf(problem.spec.requirements)
  const clusters: Cluster[] = []
  let hasAllConflicts = true
  for (const rules of clustersOf(problem, all).sort((a, b) => a.length - b.length)) {
    const start = progress.diagnoses.length
    for (const members of hasAllConflicts ? conflictingSets(problem, rules) : []) {
      hasAllConflicts = progress.diagnoses.length < MOST_CONFLICTS
      if (!hasAllConflicts) break
      const diagnosis = diagnose(problem, members, repairer)
      progress.diagnoses.push(diagnosis)
      progress.writingMs += WRITING_MS * (members.length + diagnosis.changes.length)
    }
    clusters.push({ rules, conflicts: progress.diagnoses.slice(start) })
  }
  for (const coverage of coverageOf(problem, all)) progress.coverage.push(coverage)
  for (const { rules, conflicts } of clusters) {
    const inConflict = hasAllConflicts ? new Set(conflicts.flatMap(({ failure }) => failure.members)) : undefined
    progress.clusters.push({ rules, conflicts, needless: needlessRules(problem, rules, inConflict) })
  }
  if (!hasAllConflicts) return 'conflict-limit'
  for (const [change, outcome] of outcomesOf(problem, progress.clusters, progress.coverage, usage))
    progress.outcomes.set(change, outcome)
  return undefined
}

function withRepairs(diagnosis: Diagnosis, outcomes: ReadonlyMap<ProvedRepair, RepairEffects>): Conflict {
  const { failure, changes } = diagnosis
  const effectsOf = ({ adds, cleared, complete }: RepairEffects): Effects => {
    const others = cleared.slice(0, CLEARED_CONFLICTS_NAMED + 1).filter((other) => other !== failure)
    const first = others
      .slice(0, CLEARED_CONFLICTS_NAMED)
      .map(({ members }) => members.map(({ statement }) => statement))
    return { adds, clears: { count: cleared.length - 1, first }, complete }
  }
  const repairs = diagnosis.repairs.map((repair, at) => {
    const outcome = changes[at] && outcomes.get(changes[at])
    return { ...repair, effects: outcome ? effectsOf(outcome) : UNKNOWN_EFFECTS }
  })
  return conflictOf({ ...diagnosis, repairs })
}
