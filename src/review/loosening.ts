import { membersOf, type Finding } from '../checks/items.js'
import { fold } from '../common/text.js'
import { declaredNamesOf } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { isDriver, isInferred, namesOf } from '../model/expression.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { stepsPerStep } from '../values/quantity.js'
import { evidenceLoosenings, type EvidenceLoosening } from './evidence-loosening.js'
import { nameOf } from './identity.js'
import { statementsIn, type Lineage } from './lineage.js'
import type { SpecRevision } from './revisions.js'
import type { Scope } from './scope.js'

/** A way in which a change makes the check easier to pass, which a reviewer should see whatever the verdict. */
export type Loosening =
  | { readonly kind: 'deleted'; readonly path: string }
  | { readonly kind: 'moved-out'; readonly path: string; readonly to: string }
  | { readonly kind: 'undeclared'; readonly path: string }
  | { readonly kind: 'infers'; readonly path: string }
  | { readonly kind: 'include-removed'; readonly path: string; readonly included: string }
  | { readonly kind: 'assumption'; readonly assumption: Statement; readonly earlier?: Statement }
  | { readonly kind: 'narrowed'; readonly declaration: Declaration; readonly earlier: Declaration }
  | { readonly kind: 'now-output'; readonly declaration: Declaration }
  | { readonly kind: 'unread'; readonly place: Place; readonly sentence: string }
  | EvidenceLoosening

export function specsLost(
  { deleted, currentPathOf }: Scope,
  revisions: readonly SpecRevision[],
  lineage: Lineage,
): Loosening[] {
  return deleted.flatMap((path): Loosening[] => {
    const to = currentPathOf(path)
    if (revisions.some((revision) => livesOn(to, revision, lineage))) return []
    return [to === path ? { kind: 'deleted', path } : { kind: 'moved-out', path, to }]
  })
}

/** `losesFinding`: the revision also makes a finding go, which an assumption can do just by moving to another file. */
export function looseningsOf(revision: SpecRevision, lineage: Lineage, losesFinding: boolean): Loosening[] {
  const { before, after } = revision
  const added = [
    ...newAssumptions(revision, losesFinding ? lineage.moved : new Set()),
    ...evidenceLoosenings(revision, lineage),
  ]
  if (!before) return added
  const { path } = after
  const lostIncludes = [...before.files.keys()]
    .map(lineage.pathOf)
    .filter((file) => !after.files.has(file) && !revision.paths.has(file) && !livesOn(file, revision, lineage))
  const isUndeclared =
    declaredNamesOf(before).length > 0 && declaredNamesOf(after).length === 0 && after.requirements.length > 0
  return [
    ...(isUndeclared ? [{ kind: 'undeclared', path } as const] : []),
    ...(after.inferred && !before.inferred && !isUndeclared ? [{ kind: 'infers', path } as const] : []),
    ...lostIncludes.map((included) => ({ kind: 'include-removed', path, included }) as const),
    ...added,
    ...fewerSituations(before, after),
    ...noLongerRead(before, after),
  ]
}

/** Tells a finding of the base that is gone only because the check now looks at less. */
export function overlookedIn(
  after: readonly Spec[],
  lineage: Lineage,
): (finding: Finding, reportedBy: Spec) => boolean {
  const current = new Map(statementsIn(after).map((statement) => [nameOf(statement), statement]))
  const unread = after.flatMap(({ remarks }) =>
    remarks.flatMap((it) => (it.kind === 'unread' ? fold(it.sentence) : [])),
  )
  const isInexact = (statement: Statement): boolean => namesOf([statement]).some(isInferred)
  const isJudgedLess = (member: Statement): boolean => {
    const now = current.get(lineage.nameOf(member))
    return now ? isInexact(now) && !isInexact(member) : unread.some((text) => text.includes(folded(member)))
  }
  return (finding, { path, inferred }) => {
    const startsInferring = !inferred && after.some((spec) => spec.inferred && spec.path === lineage.pathOf(path))
    return (
      membersOf(finding).some(isJudgedLess) ||
      (startsInferring && finding.kind !== 'conflict' && finding.kind !== 'guarantee')
    )
  }
}

/** Whether all that the file said is now said in other files. */
function livesOn(path: string, { before, after, regrouping }: SpecRevision, lineage: Lineage): boolean {
  if (!before || !regrouping?.files.has(path)) return false
  const current = new Set(statementsIn([after]).map((statement) => nameOf(statement)))
  return statementsIn([before]).every((it) => lineage.pathOf(it.place.path) !== path || current.has(lineage.nameOf(it)))
}

/** The diff tells a reworded assumption from a changed one. Without it, any new wording is reported. */
function newAssumptions({ before, after, diff }: SpecRevision, suspect: ReadonlySet<string>): Loosening[] {
  const reworded = typeof diff === 'string' ? [] : diff.reworded.map((pair) => pair.after)
  const known = new Set([...(before?.assumptions ?? []), ...reworded].map(folded))
  return after.assumptions
    .filter((assumption) => !namesOf([assumption]).some(isInferred))
    .filter((assumption) => !known.has(folded(assumption)) || suspect.has(nameOf(assumption)))
    .map((assumption) => {
      const earlier = before?.assumptions.find(({ id }) => id === assumption.id)
      return { kind: 'assumption', assumption, ...(earlier && { earlier }) }
    })
}

/** A driver that loses values, or that the system now chooses, can hide a clash just as an assumption can. */
function fewerSituations(before: Spec, after: Spec): Loosening[] {
  const drivers = new Map(
    declaredNamesOf(before)
      .filter(isDriver)
      .map((driver) => [driver.name, driver]),
  )
  return declaredNamesOf(after).flatMap((declaration): Loosening[] => {
    const earlier = drivers.get(declaration.name)
    if (!earlier) return []
    if (!isDriver(declaration)) return [{ kind: 'now-output', declaration }]
    return losesValues(earlier, declaration) ? [{ kind: 'narrowed', declaration, earlier }] : []
  })
}

function losesValues({ type: was }: Declaration, { type: now }: Declaration): boolean {
  if (was.kind === 'int' && now.kind === 'int') {
    const finer = stepsPerStep(was, now)
    return !Number.isInteger(finer) || now.min > was.min * finer || now.max < was.max * finer
  }
  if (was.kind !== 'enum' || now.kind !== 'enum') return false
  return was.enumeration.variants.some((variant) => !now.enumeration.variants.includes(variant))
}

function noLongerRead(before: Spec, after: Spec): Loosening[] {
  const stillRead = new Set(after.requirements.map(folded))
  const lost = before.requirements.map(folded).filter((sentence) => !stillRead.has(sentence))
  return after.remarks.flatMap((remark): Loosening[] =>
    (remark.kind === 'unread' || remark.kind === 'retired') &&
    lost.some((sentence) => fold(remark.sentence).includes(sentence))
      ? [{ ...remark, kind: 'unread' }]
      : [],
  )
}

function folded({ sentence }: Statement): string {
  return fold(sentence)
}
