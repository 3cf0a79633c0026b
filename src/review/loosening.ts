// The ways in which a change makes the check easier to pass, which a reviewer should see whatever the verdict.

import { requiredIn, signaturesOf, type Signature } from '../analysis/evidence/audit.js'
import { waiversIn, type Waiver } from '../analysis/evidence/waivers.js'
import { membersOf, type Finding } from '../checks/items.js'
import { append } from '../common/collections.js'
import { fold, listText } from '../common/text.js'
import { eachOnce } from '../lint/merge.js'
import { declaredNamesOf, unreadIn } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { labelOf } from '../model/clauses.js'
import { isDriver, isExact, variantsOf } from '../model/expression.js'
import { nameText } from '../model/phrasing.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { stepsPerStep } from '../values/quantity.js'
import { AS_NOW, byName, nameOf, type Naming } from './identity.js'
import { distinctStatementsIn, type Lineage } from './lineage.js'
import type { SpecRevision } from './revisions.js'
import type { Scope } from './scope.js'

/** In plain text. `at` is a place in the judged version, or only a file. */
export interface Loosening {
  readonly at: Place | string
  readonly words: string
}

const DELETED = 'This spec is deleted, so its requirements are no longer checked.'
const UNDECLARED = 'This spec no longer declares its names, so only the plainest conflicts are found.'
const INFERS =
  'This spec now has "infer undeclared", so a rule with an undeclared phrase is judged only by its words, and gaps are not looked for.'

export function specsLost(scope: Scope, revisions: readonly SpecRevision[], lineage: Lineage): Loosening[] {
  return scope.deleted.flatMap((at) => {
    const to = scope.currentPathOf(at)
    if (revisions.some((revision) => livesOn(to, revision, lineage))) return []
    return { at, words: to === at ? DELETED : `This spec is renamed to ${to}, where it is no longer checked.` }
  })
}

/** `losesFinding`: the revision also makes a finding go, which an assumption can do just by moving to another file. */
export function looseningsOf(revision: SpecRevision, lineage: Lineage, losesFinding: boolean): Loosening[] {
  const { before, after, paths } = revision
  const added = [
    ...newAssumptions(revision, losesFinding ? lineage.moved : new Set()),
    ...newWaivers(revision, lineage),
  ]
  if (!before) return added
  const isOwn = ({ place }: Statement): boolean => paths.has(lineage.pathOf(place.path))
  const lostIncludes = [...before.files.keys()]
    .map(lineage.pathOf)
    .filter((file) => !after.files.has(file) && !paths.has(file) && !livesOn(file, revision, lineage))
  const isUndeclared =
    declaredNamesOf(before).length > 0 && declaredNamesOf(after).length === 0 && after.requirements.length > 0
  const inexactness = isUndeclared ? [UNDECLARED] : after.inferred && !before.inferred ? [INFERS] : []
  return [
    ...inexactness.map((words) => ({ at: after.path, words })),
    ...lostIncludes.map((file) => ({ at: after.path, words: `This spec no longer includes ${file}.` })),
    ...added,
    ...guaranteesLost(eachOnce(before.guarantees).filter(isOwn), after, lineage),
    ...confirmationsLost(distinctStatementsIn([before]).filter(isOwn), after, lineage),
    ...keysNoLongerRequired(before, revision, lineage),
    ...fewerSituations(before, after),
    ...noLongerRead(before, after),
  ]
}

/** Tells a finding of the base that is gone only because the check now looks at less. */
export function overlookedIn(after: readonly Spec[], lineage: Lineage): (finding: Finding, by: Spec) => boolean {
  const current = byName(distinctStatementsIn(after))
  const unread = after.flatMap(unreadIn).map(folded)
  const isJudgedLess = (member: Statement): boolean => {
    const now = current.get(lineage.nameOf(member))
    return now ? !isExact(now) && isExact(member) : unread.some((text) => text.includes(folded(member)))
  }
  return (finding, { path, inferred }) => {
    if (membersOf(finding).some(isJudgedLess)) return true
    const startsInferring = !inferred && after.some((spec) => spec.inferred && spec.path === lineage.pathOf(path))
    return startsInferring && finding.kind !== 'conflict' && finding.kind !== 'guarantee'
  }
}

/** Whether all that the file said is now said in other files. */
function livesOn(path: string, { before, after, regrouping }: SpecRevision, lineage: Lineage): boolean {
  if (!before || !regrouping?.files.has(path)) return false
  const current = byName(distinctStatementsIn([after]))
  return distinctStatementsIn([before]).every(
    (it) => lineage.pathOf(it.place.path) !== path || current.has(lineage.nameOf(it)),
  )
}

/** The diff tells a reworded assumption from a changed one. Without it, any new wording is reported. */
function newAssumptions({ before, after, diff }: SpecRevision, suspect: ReadonlySet<string>): Loosening[] {
  const reworded = typeof diff === 'string' ? [] : diff.reworded.map((pair) => pair.after)
  const known = new Set([...(before?.assumptions ?? []), ...reworded].map(folded))
  return after.assumptions
    .filter((it) => isExact(it) && (!known.has(folded(it)) || suspect.has(nameOf(it))))
    .map(({ id, place, sentence }) => {
      const what = before?.assumptions.some((it) => it.id === id) ? 'a changed assumption' : 'a new assumption'
      return { at: place, words: `${id} is ${what}. What it rules out is not checked: ${sentence}` }
    })
}

/** A driver that loses values, or that the system now chooses, can hide a clash just as an assumption can. */
function fewerSituations(before: Spec, after: Spec): Loosening[] {
  const earlier = new Map(declaredNamesOf(before).map((of) => [of.name, of]))
  return declaredNamesOf(after).flatMap((now) => {
    const { name, place: at } = now
    const was = earlier.get(name)
    if (!was || !isDriver(was)) return []
    if (!isDriver(now)) return { at, words: `${name} is now an output, so the system may choose it to avoid a clash.` }
    if (!losesValues(was, now)) return []
    return { at, words: `Fewer values of ${nameText(now)} are checked: ${valuesOf(now)}, not ${valuesOf(was)}.` }
  })
}

function valuesOf(of: Declaration): string {
  return of.type.kind === 'int' ? `${of.type.min} to ${of.type.max}` : listText(variantsOf(of), 'and')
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
  return after.remarks
    .filter((remark) => remark.kind === 'unread' || remark.kind === 'retired')
    .filter((remark) => lost.some((sentence) => folded(remark).includes(sentence)))
    .map(({ place, sentence }) => ({ at: place, words: `This is no longer read as a requirement: ${sentence}` }))
}

function folded({ sentence }: Pick<Statement, 'sentence'>): string {
  return fold(sentence)
}

function newWaivers({ before, after }: SpecRevision, lineage: Lineage): Loosening[] {
  const known = new Set(before && waiversIn(before).map((waiver) => identityOf(waiver, lineage)))
  const added = waiversIn(after).filter((waiver) => !known.has(identityOf(waiver, AS_NOW)))
  return added.map(({ note, subject, waives, reason }) => ({
    at: note.place,
    words: `${labelOf(subject)} has a new waiver for "${waives}": ${reason}`,
  }))
}

function identityOf({ subject, waives, reason }: Waiver, naming: Naming): string {
  return JSON.stringify(['sentence' in subject ? naming.nameOf(subject) : subject.name, waives, fold(reason)])
}

function guaranteesLost(earlier: readonly Statement[], after: Spec, naming: Naming): Loosening[] {
  const [sentences, current] = [new Set(after.guarantees.map(folded)), byName(after.guarantees)]
  return earlier.flatMap((was) => {
    const now = current.get(naming.nameOf(was))
    const words = `The guarantee ${was.id} is ${now ? 'rewritten' : 'removed'}. It said: ${was.sentence}`
    return sentences.has(folded(was)) ? [] : { at: now?.place ?? after.path, words }
  })
}

/** A confirmation that stays and goes stale is a warning. This is for one that is deleted instead. */
function confirmationsLost(earlier: readonly Statement[], after: Spec, naming: Naming): Loosening[] {
  const signed = earlier.flatMap((was) => signaturesOf(was).flatMap((it) => (it.isCurrent ? { ...it, was } : [])))
  if (signed.length === 0) return []
  // A confirmation is kept if its signer still signs a statement with the same name, or with the same fingerprint.
  const marksOf = (name: string, { who, fingerprint }: Signature): string[] =>
    [name, fingerprint].map((mark) => `${mark} ${fold(who)}`)
  const statements = distinctStatementsIn([after])
  const kept = new Set(statements.flatMap((now) => signaturesOf(now).flatMap((it) => marksOf(nameOf(now), it))))
  const current = byName(statements)
  return signed.flatMap((signature) => {
    const { was, who } = signature
    if (marksOf(naming.nameOf(was), signature).some((mark) => kept.has(mark))) return []
    const now = current.get(naming.nameOf(was))
    if (now) return { at: now.place, words: `${was.id} loses its confirmation by ${who}.` }
    return { at: after.path, words: `${was.id}, which ${who} confirmed, is removed.` }
  })
}

/** A file asks for less than it did, or than the file from which its requirements came. */
function keysNoLongerRequired(before: Spec, { after, paths }: SpecRevision, lineage: Lineage): Loosening[] {
  const asked = new Map([...before.files].map(([path, file]) => [lineage.pathOf(path), requiredIn(file)?.keys ?? []]))
  const homes = new Map(after.requirements.map((it) => [nameOf(it), it.place.path]))
  const sources = new Map<string | undefined, string[]>()
  for (const it of before.requirements) append(sources, homes.get(lineage.nameOf(it)), lineage.pathOf(it.place.path))

  return [...paths].flatMap((path) => {
    const file = after.files.get(path)
    if (!file) return []
    const now = requiredIn(file)
    const was = new Set([path, ...(sources.get(path) ?? [])].flatMap((source) => asked.get(source) ?? []))
    const keys = [...was].filter((key) => !now?.keys.includes(key)).map((key) => `"${key}"`)
    const words = `Requirements no longer need ${listText(keys, 'or')}.`
    return keys.length > 0 ? { at: now?.place ?? path, words } : []
  })
}
