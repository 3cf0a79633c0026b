// Two files that set the same included output can contradict each other, though neither includes the other.

import { analyse } from '../analysis/analyse.js'
import { inReportOrder } from '../analysis/conflict/search.js'
import type { Checkpoint } from '../analysis/deadline.js'
import type { Conflict, Repair, SideEffect } from '../analysis/findings.js'
import { pairKeyOf } from '../analysis/plain/in-words.js'
import { replacementsIn } from '../analysis/plain/projects.js'
import { declaredPartOf, studyOf, type Study } from '../analysis/study.js'
import { remembered } from '../common/collections.js'
import { normalPath } from '../common/paths.js'
import { assumeNever } from '../editing/assumption.js'
import { isOutput, namesIn, namesOf } from '../model/expression.js'
import { referencesUnder } from '../model/overrides.js'
import type { Requirement, Spec, Statement } from '../model/spec.js'
import { filledBy, lacksSomething } from './family-gaps.js'
import { identityOf, merged, whereaboutsOf } from './merge.js'
import { followingOverrides } from './overriding.js'
import { BadInput, type Analysis } from './result.js'

/** Groups of files that are tied together by outputs, and that say more together than one of them does alone. */
export function familiesOf(analyses: readonly Analysis[]): Analysis[][] {
  if (!analyses.some(({ spec }) => spec.files.size > 1)) return []
  const familyOf = new Map<Analysis, Set<Analysis>>()
  const firstUser = new Map<string, Analysis>()
  for (const analysis of analyses) {
    const family = new Set([analysis])
    familyOf.set(analysis, family)
    for (const identity of tiesOf(declaredPartOf(analysis.spec))) {
      const other = firstUser.get(identity) ?? analysis
      firstUser.set(identity, other)
      for (const member of family.has(other) ? [] : (familyOf.get(other) ?? [])) {
        family.add(member)
        familyOf.set(member, family)
      }
    }
  }
  return [...new Set(familyOf.values())]
    .map((family) => analyses.filter((analysis) => family.has(analysis)))
    .filter((family) => family.length > 1)
    .filter((family) => family.some(lacksSomething) || !isCovered(family) || family.some(overridesElsewhere))
}

/** An output ties two files if they both reach the file that declares it, or each declares it beside one vocabulary. */
function tiesOf({ declarations, requirements, guarantees, files }: Spec): string[] {
  const paths = [...files.keys()].map(normalPath)
  const names = namesOf([...requirements, ...guarantees])
  // To read a mode is to depend on whoever moves it.
  const outputs = names.map((of) => (of.lifeCycle && declarations[of.index + 1]) ?? of).filter(isOutput)
  return outputs.flatMap((of) => {
    const homes = of.place.path === files.keys().next().value ? paths : [normalPath(of.place.path)]
    return homes.map((path) => `${path} ${identityOf(of)}`)
  })
}

function overridesElsewhere({ spec }: Analysis): boolean {
  return spec.requirements.some((rule) => referencesUnder(rule).some(({ reference }) => reference.includes('#')))
}

/** One file includes all the others. */
function isCovered(family: readonly Analysis[]): boolean {
  return family.map(pathsOf).some((paths) => family.every(({ spec }) => paths.has(normalPath(spec.path))))
}

/** Gives each analysis the conflicts of its file that no file sees alone, and takes out the gaps that the others fill. */
export function withSiblings(family: readonly Analysis[], checkpoint: Checkpoint): Analysis[] {
  const { spec: whole, mistakes } = merged(family.map(({ spec }) => declaredPartOf(spec)))
  // Each file is right by itself, and together they may chain times that do not add up.
  if (mistakes.length > 0) throw new BadInput(mistakes)
  const study = studyOf(whole, [...whole.files.values()], checkpoint)
  const { conflicts: found, stopped } = sharedConflicts(family, study, checkpoint)
  const pathSets = family.map(pathsOf)
  const roots = new Set(family.map(({ spec }) => normalPath(spec.path)))
  const shared = found.map((it) => ({ ...it, repairs: it.repairs.filter((repair) => isSayable(repair, family)) }))

  return family.map((alone, index) => {
    const { spec } = alone
    const local = localRulesOf(spec)
    const isShared = (path: string): boolean => pathSets.some((paths, other) => other !== index && paths.has(path))
    const analysis = stopped ? alone : followingOverrides(study, filledBy(study, alone, isShared, local))
    const takesPart = ({ members }: Conflict): boolean => {
      const paths = members.map(pathOf)
      // Where the members all stand in files that were not named, it falls to those that include them.
      if (!paths.some((path) => roots.has(path))) return paths.some((path) => pathSets[index]?.has(path))
      return paths.includes(normalPath(spec.path))
    }
    const localise = viewFrom(spec, local)
    const added = inReportOrder(shared.filter(takesPart), whole.requirements).map(localise)
    const conflicts = [...analysis.findings.filter((finding) => finding.kind === 'conflict'), ...added]
    const others = analysis.findings.filter(({ kind }) => kind !== 'conflict')
    const bySize = conflicts.sort((a, b) => a.members.length - b.members.length)
    const proved = new Set(shared.map(pairKeyOf))
    const warnings = analysis.warnings.filter((it) => it.kind !== 'question' || !proved.has(pairKeyOf(it)))
    return { ...analysis, warnings, findings: [...bySize, ...others], ...(stopped && !analysis.stopped && { stopped }) }
  })
}

type Search = Pick<Study, 'conflicts' | 'stopped'>

/** The conflicts that no one file sees. An assumption excuses one only if a file that takes part knows of it. */
function sharedConflicts(family: readonly Analysis[], study: Study, checkpoint: Checkpoint): Search {
  const pathSets = family.map(pathsOf)
  const pathSetOf = new Map(family.map((analysis) => [normalPath(analysis.spec.path), pathsOf(analysis)]))
  const whole = study.spec
  let stopped: Analysis['stopped']
  const isSeenAlone = ({ members }: Conflict): boolean =>
    pathSets.some((paths) => members.every((member) => paths.has(pathOf(member))))
  const specs = new Map(family.map(({ spec }) => [normalPath(spec.path), spec]))
  const replaces = replacementsIn([...specs.values()])
  const isReplaced = (rule: Requirement, by: Requirement): boolean => {
    const [own, other] = [specs.get(pathOf(rule)), specs.get(pathOf(by))]
    return own !== undefined && other !== undefined && replaces(own, rule.inference?.headings ?? [], other)
  }
  const isCurrent = ({ members }: Conflict): boolean =>
    !members.some((rule) => members.some((by) => isReplaced(rule, by)))
  const conflictsIn = (spec: Spec): Conflict[] => {
    const analysis = spec === whole ? study : analyse(spec, checkpoint)
    stopped ??= analysis.stopped
    return analysis.conflicts.filter((conflict) => !isSeenAlone(conflict) && isCurrent(conflict))
  }
  const keyOf = ({ members }: Conflict): string => members.map(whereaboutsOf).join()
  const found = new Map(conflictsIn(whole).map((conflict) => [keyOf(conflict), conflict]))

  const common = whole.assumptions.filter((assumption) => pathSets.every((paths) => paths.has(pathOf(assumption))))
  const hasBystander = family.length > 2 && common.length < whole.assumptions.length
  const tried = new Set<string>()
  for (const suspect of hasBystander ? conflictsIn({ ...whole, assumptions: common }) : []) {
    if (found.has(keyOf(suspect))) continue
    const views = suspect.members
      .map(pathOf)
      .flatMap((it) => pathSetOf.get(it) ?? pathSets.filter((set) => set.has(it)))
    const known = new Set(views.flatMap((paths) => [...paths]))
    const group = [...known].sort().join()
    if (tried.has(group)) continue
    tried.add(group)
    const isKnown = (statement: Statement): boolean => known.has(pathOf(statement))
    const part = { assumptions: whole.assumptions.filter(isKnown), requirements: whole.requirements.filter(isKnown) }
    for (const conflict of conflictsIn({ ...whole, ...part })) remembered(found, keyOf(conflict), () => conflict)
  }
  return { conflicts: [...found.values()], stopped }
}

function pathOf({ place }: Statement): string {
  return normalPath(place.path)
}

function pathsOf({ spec }: Analysis): Set<string> {
  return new Set([...spec.files.keys()].map(normalPath))
}

/** A sentence can be narrowed only by names that its own file knows. */
function isSayable(repair: Repair, family: readonly Analysis[]): boolean {
  if (repair.kind !== 'strengthen') return true
  const needed = [...namesIn(repair.added)].map(identityOf)
  const readers = family.filter((analysis) => pathsOf(analysis).has(pathOf(repair.member)))
  return readers.every(({ spec }) => needed.every((it) => spec.declarations.some((of) => identityOf(of) === it)))
}

/** Gives a rule of the family the id and the place that it has in one file. */
function localRulesOf(spec: Spec): (member: Requirement) => Requirement {
  const known = new Map(spec.requirements.map((requirement) => [whereaboutsOf(requirement), requirement]))
  const seen = new Map<Requirement, Requirement>()
  return (member) => {
    const { id, place } = known.get(whereaboutsOf(member)) ?? member
    return remembered(seen, member, () => ({ ...member, id, place }))
  }
}

/** Gives a conflict the ids, the place and the assumption that suit one file. */
function viewFrom(spec: Spec, local: (member: Requirement) => Requirement): (conflict: Conflict) => Conflict {
  const localFinding = (finding: SideEffect): SideEffect => {
    if (finding.kind === 'conflict') return { ...finding, members: finding.members.map(local) }
    if (finding.kind === 'duplicate')
      return { ...finding, requirement: local(finding.requirement), sameAs: local(finding.sameAs) }
    return 'requirement' in finding ? { ...finding, requirement: local(finding.requirement) } : finding
  }
  return (conflict) => {
    const members = conflict.members.map(local)
    const repairs = conflict.repairs.flatMap((repair): Repair[] => {
      const { adds, clears } = repair.effects
      const first = clears.first.map((others) => others.map(local))
      const effects = { ...repair.effects, adds: adds.map(localFinding), clears: { ...clears, first } }
      if (repair.kind === 'override')
        return [{ ...repair, effects, member: local(repair.member), loser: local(repair.loser) }]
      if (repair.kind !== 'assume')
        return [{ ...repair, effects, member: local(repair.member), path: local(repair.member).place.path }]
      const written = assumeNever(spec, conflict.clash)
      return written ? [{ ...repair, effects, path: spec.path, edit: written.edit, id: written.assumption.id }] : []
    })
    const { place } = members.findLast((member) => member.place.path === spec.path) ?? conflict
    return { ...conflict, members, place, repairs }
  }
}
