// What an `overrides` note does beyond the logic of its own spec: to other files of the run, and to plain rules.

import { NO_EFFECTS } from '../analysis/conflict/repairs.js'
import { waiversUnder } from '../analysis/evidence/waivers.js'
import type { Conflict, Repair } from '../analysis/findings.js'
import { isAllDeclared } from '../analysis/plain/analyse.js'
import type { Study } from '../analysis/study.js'
import type { Finding } from '../checks/items.js'
import { NO_LIMIT } from '../common/limits.js'
import { overridingEdit } from '../editing/notes.js'
import type { Mistake } from '../markdown/place.js'
import { faultsOfOverrides, isSettled } from '../model/overrides.js'
import type { Remark, Requirement, Spec } from '../model/spec.js'
import { eachOnce, whereaboutsOf } from './merge.js'
import type { Analysis } from './result.js'

/** Drops the clashes of plain rules that a note settles, and gives each other one its two overrides as repairs. */
export function withPairsSettled(study: Study): Study {
  const stands = ({ members }: { readonly members: readonly Requirement[] }): boolean => {
    const [one, other] = members
    return !one || !other || members.every(isAllDeclared) || !isSettled(one, other)
  }
  const overrideOf = (member: Requirement, loser: Requirement): Repair[] => {
    const written = overridingEdit(study.spec, member, loser)
    return written
      ? [{ kind: 'override', path: member.place.path, effects: NO_EFFECTS, member, loser, ...written }]
      : []
  }
  const withRepairs = (conflict: Conflict): Conflict => {
    const [one, other] = conflict.members
    if (!one || !other || conflict.members.every(isAllDeclared)) return conflict
    return { ...conflict, repairs: [...conflict.repairs, ...overrideOf(one, other), ...overrideOf(other, one)] }
  }
  const exceptions = study.exceptions.filter(({ conflict }) => stands(conflict))
  return {
    ...study,
    conflicts: study.conflicts.filter(stands).map(withRepairs),
    exceptions: exceptions.map((it) => ({ ...it, conflict: withRepairs(it.conflict) })),
    questions: study.questions.filter(({ members: [one, other] }) => !isSettled(one, other)),
  }
}

/** For one spec: the cycles and idle notes that show only with the other specs of the run at hand. */
export function faultsAcross(specs: readonly Spec[]): (spec: Spec) => { mistakes: Mistake[]; remarks: Remark[] } {
  const rules = specs.length > 1 ? specs.flatMap(({ requirements }) => requirements) : []
  const hasNotes = rules.some(({ notes }) => notes.some(({ key }) => key === 'overrides'))
  const files = specs.flatMap((spec) => [...spec.files.values()])
  const all = faultsOfOverrides(eachOnce(hasNotes ? rules : []), files, NO_LIMIT)
  return ({ path, remarks }) => {
    const known = new Set(remarks.flatMap(({ kind, place }) => (kind === 'idle-override' ? place.line : [])))
    const idle = all.remarks.filter(({ place }) => place.path === path && !known.has(place.line))
    return { mistakes: all.mistakes.filter((it) => it.path === path), remarks: idle }
  }
}

/** Where a sibling overrides a rule of the file, its conflicts and guarantees are as the family as a `whole` has them. */
export function followingOverrides(whole: Study, analysis: Analysis): Analysis {
  const winnersOf = ({ overridden }: Requirement): number => overridden?.by.length ?? 0
  const inFamily = new Map(whole.spec.requirements.filter(winnersOf).map((it) => [whereaboutsOf(it), winnersOf(it)]))
  const givesWay = (rule: Requirement): boolean => (inFamily.get(whereaboutsOf(rule)) ?? 0) > winnersOf(rule)
  if (inFamily.size === 0 || !analysis.spec.requirements.some(givesWay)) return analysis

  const keyOf = ({ members }: Conflict): string => members.map(whereaboutsOf).sort().join()
  const standing = new Set(whole.conflicts.map(keyOf))
  const judged = new Map(whole.guarantees.map((it) => [whereaboutsOf(it.guarantee), it]))
  const broken = (analysis.guarantees ?? []).flatMap(({ guarantee, place, status }) => {
    const together = judged.get(whereaboutsOf(guarantee))
    return status !== 'open' && together?.status === 'open' ? { ...together, guarantee, place } : []
  })
  const stands = (it: Finding): boolean =>
    it.kind !== 'conflict' || !it.members.some(givesWay) || standing.has(keyOf(it))
  const unwaived = broken.filter(
    (it) => !waiversUnder(it.guarantee).some(({ waives }) => waives.startsWith('guarantee')),
  )
  const guarantees = analysis.guarantees?.map((it) => broken.find(({ guarantee }) => guarantee === it.guarantee) ?? it)
  return { ...analysis, findings: [...analysis.findings.filter(stands), ...unwaived], guarantees }
}
