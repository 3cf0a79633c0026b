// What an `overrides` note does beyond the logic of its own spec: to other files of the run, and to plain rules.

import type { Conflict, Repair } from '../analysis/findings.js'
import { NO_EFFECTS } from '../analysis/conflict/repairs.js'
import { waiversUnder } from '../analysis/evidence/waivers.js'
import { isAllDeclared } from '../analysis/plain/analyse.js'
import type { Study } from '../analysis/study.js'
import { NO_LIMIT } from '../common/limits.js'
import { overridingEdit } from '../editing/notes.js'
import type { Mistake } from '../markdown/place.js'
import { faultsOfOverrides, isSettled } from '../model/overrides.js'
import type { Remark, Requirement, Spec } from '../model/spec.js'
import { whereaboutsOf } from './merge.js'
import type { Analysis } from './result.js'

/** Drops the clashes of plain rules that a note settles, and gives each other one its two overrides as repairs. */
export function withPairsSettled(study: Study): Study {
  const stands = ({ members }: { readonly members: readonly Requirement[] }): boolean => {
    const [one, other] = members
    return !one || !other || members.every(isAllDeclared) || !isSettled(one, other)
  }
  const withRepairs = (conflict: Conflict): Conflict => {
    const [one, other] = conflict.members
    if (!one || !other || conflict.members.every(isAllDeclared)) return conflict
    const repairs = (
      [
        [one, other],
        [other, one],
      ] as const
    ).flatMap(([member, loser]): Repair[] => {
      const written = overridingEdit(study.spec, member, loser)
      return written
        ? [{ kind: 'override', path: member.place.path, effects: NO_EFFECTS, member, loser, ...written }]
        : []
    })
    return { ...conflict, repairs: [...conflict.repairs, ...repairs] }
  }
  return {
    ...study,
    conflicts: study.conflicts.filter(stands).map(withRepairs),
    exceptions: study.exceptions.flatMap((it) =>
      stands(it.conflict) ? { ...it, conflict: withRepairs(it.conflict) } : [],
    ),
    questions: study.questions.filter(({ members: [one, other] }) => !isSettled(one, other)),
  }
}

/** For one spec: the cycles and idle notes that show only with the other specs of the run at hand. */
export function faultsAcross(specs: readonly Spec[]): (spec: Spec) => { mistakes: Mistake[]; remarks: Remark[] } {
  const rules = specs.length > 1 ? specs.flatMap(({ requirements }) => requirements) : []
  const hasNotes = rules.some(({ notes }) => notes.some(({ key }) => key === 'overrides'))
  const distinct = new Map((hasNotes ? rules : []).map((rule) => [whereaboutsOf(rule), rule]))
  const all = faultsOfOverrides(
    [...distinct.values()],
    specs.flatMap(({ files }) => [...files.values()]),
    NO_LIMIT,
  )
  return ({ path, remarks }) => ({
    mistakes: all.mistakes.filter((it) => it.path === path),
    remarks: all.remarks.filter(
      ({ place }) =>
        place.path === path && !remarks.some((it) => it.kind === 'idle-override' && it.place.line === place.line),
    ),
  })
}

/** Where a sibling overrides a rule of the file, its conflicts and guarantees are as the family as a `whole` has them. */
export function followingOverrides(whole: Study, analysis: Analysis): Analysis {
  const winnersOf = ({ overridden }: Requirement): number => overridden?.by.length ?? 0
  const inFamily = new Map(
    whole.spec.requirements.filter(winnersOf).map((rule) => [whereaboutsOf(rule), winnersOf(rule)]),
  )
  const givesWay = (rule: Requirement): boolean => (inFamily.get(whereaboutsOf(rule)) ?? 0) > winnersOf(rule)
  if (inFamily.size === 0 || !analysis.spec.requirements.some(givesWay)) return analysis

  const keyOf = ({ members }: Conflict): string => members.map(whereaboutsOf).sort().join()
  const standing = new Set(whole.conflicts.map(keyOf))
  const opened = new Map(
    whole.guarantees.flatMap((it) => (it.status === 'open' ? [[whereaboutsOf(it.guarantee), it] as const] : [])),
  )
  const broken = (analysis.guarantees ?? []).flatMap(({ guarantee, place, status }) => {
    const open = status === 'open' ? undefined : opened.get(whereaboutsOf(guarantee))
    return open ? { ...open, guarantee, place } : []
  })
  return {
    ...analysis,
    findings: [
      ...analysis.findings.filter(
        (it) => it.kind !== 'conflict' || !it.members.some(givesWay) || standing.has(keyOf(it)),
      ),
      ...broken.filter(
        ({ guarantee }) => !waiversUnder(guarantee).some(({ waives }) => waives.startsWith('guarantee')),
      ),
    ],
    guarantees: analysis.guarantees?.map((it) => broken.find(({ guarantee }) => guarantee === it.guarantee) ?? it),
  }
}
