import { inTime, startDeadline, type Limits } from '../analysis/deadline.js'
import type { Revision } from '../analysis/diff/diff.js'
import { hasGrown } from '../analysis/diff/growth.js'
import { isDisagreement, membersOf, type Finding, type Item, type Warning } from '../checks/items.js'
import { digestOf } from '../common/digest.js'
import { lazy } from '../common/lazy.js'
import { specsOf, type Analysis } from '../lint/result.js'
import { isInferred, namesOf } from '../model/expression.js'
import { asWritten } from '../model/overrides.js'
import type { Requirement, Spec, Statement } from '../model/spec.js'
import { guaranteeChangesOf, type GuaranteeChange } from './guarantees.js'
import { AS_NOW, keyOf, nameOf } from './identity.js'
import { lineageOf, type Lineage } from './lineage.js'
import { looseningsOf, overlookedIn, specsLost, type Loosening } from './loosening.js'
import { revisionsOf, wordingDiffOf, type SpecRevision } from './revisions.js'
import type { Scope } from './scope.js'
import type { Versions } from './versions.js'

export interface Tracked<Kind extends Item = Item> {
  readonly item: Kind
  /** The spec whose analysis gave it. */
  readonly spec: Spec
  /** What comments know it by. */
  readonly key: string
  readonly isNew: boolean
}

export interface VersionComparison extends History {
  readonly findings: readonly Tracked<Finding>[]
  readonly warnings: readonly Tracked<Warning>[]
  readonly fixed: readonly Tracked<Finding>[]
  /** The keys of findings that are not fixed, and yet are now only warnings. */
  readonly excused: ReadonlySet<string>
  readonly loosenings: readonly Loosening[]
  readonly guarantees: readonly GuaranteeChange[]
}

/** What became of the files and the statements of the base. */
interface History {
  readonly revisions: readonly SpecRevision[]
  readonly lineage: Lineage
}

/** The results of one version, by mark: a key that the same result has in the other version too, even if it moved. */
interface Ledger {
  readonly findings: Marked<Finding>
  readonly warnings: Marked<Warning>
  /** Also true of a result that shows only when files that traded lines are read as one. */
  readonly has: (mark: string) => boolean
  /** Whether the finding is now only a warning, as a waived one is. */
  readonly excuses: (mark: string) => boolean
}

type Entry<Kind extends Item = Item> = Omit<Tracked<Kind>, 'isNew'>
type Marked<Kind extends Item> = ReadonlyMap<string, Entry<Kind>>
type Severity = 'findings' | 'warnings'

/** Tells what is new from what was already there. If the base's version cannot be read, all is new. */
export function compare(versions: Versions, scope: Scope): VersionComparison {
  const { currentPathOf, limits } = scope
  const { before, after, affected } = versions
  const lineage = lineageOf(specsOf(before), specsOf(after), currentPathOf)
  const revisions = revisionsOf(versions, lineage, limits)
  const guarantees = guaranteeChangesOf(versions, lineage)
  const was = ledgerOf('before', before, { revisions, lineage })
  const now = ledgerOf('after', after, { revisions, lineage })

  const rewritten = guarantees.filter(({ isRewritten }) => isRewritten).map((it) => it.now.guarantee)
  const revised = new Set([...revisions.flatMap((it) => revisedIn(it, lineage)), ...rewritten].map((it) => nameOf(it)))
  // What is inferred from a plain rule can shift with its neighbours, and that is not the doing of a change.
  const earlierProse = lazy(() => new Set(before.flatMap(({ spec }) => spec.requirements).map(proseOf)))
  const isUntouchedProse = (member: Statement): boolean =>
    namesOf([member]).every(isInferred) && earlierProse().has(proseOf(member))
  /** An old finding that lies wholly in other specs is no business of this change. */
  const track = <Kind extends Item>(marked: Marked<Kind>): Tracked<Kind>[] =>
    [...marked].flatMap(([mark, entry]) => {
      const members = membersOf(entry.item)
      const isNew = was.has(mark)
        ? members.some((member) => revised.has(nameOf(member))) || isWider(was.findings.get(mark), entry, limits)
        : !(isDisagreement(entry.item) && members.every(isUntouchedProse))
      const paths = [entry.spec.path, ...members.map(({ place }) => place.path)]
      return isNew || paths.some((path) => affected.has(path)) ? [{ ...entry, isNew }] : []
    })

  // To delete a spec fixes nothing.
  const kept = new Set([...after.map(({ spec }) => spec.path), ...revisions.flatMap(({ paths }) => [...paths])])
  for (const path of versions.partial) kept.delete(path)
  const gone = [...was.findings]
    .filter(([mark, { spec }]) => kept.has(lineage.pathOf(spec.path)) && !now.has(mark) && !now.excuses(mark))
    .map(([, entry]) => ({ ...entry, isNew: false }))
  const isOverlooked = overlookedIn(specsOf(after), lineage)
  const fixed = gone.filter((it) => !isOverlooked(it.item, it.spec))
  const loosenings = revisions.flatMap((revision) => {
    const losesFinding = fixed.some(({ spec }) => revision.paths.has(lineage.pathOf(spec.path)))
    return looseningsOf(revision, lineage, losesFinding)
  })

  return {
    findings: track(now.findings).sort((a, b) => rankOf(a) - rankOf(b)),
    warnings: track(now.warnings),
    fixed,
    excused: new Set([
      ...after.flatMap(({ spec, warnings }) => excusedBy(warnings).map((it) => keyOf(it, spec.path))),
      ...gone.filter((it) => isOverlooked(it.item, it.spec)).map(({ key }) => key),
    ]),
    revisions,
    lineage,
    guarantees,
    loosenings: [...specsLost(scope, revisions, lineage), ...loosenings],
  }
}

/** Whether a conflict now covers more situations. If there is no time to tell, it is taken to. */
function isWider(was: Entry | undefined, now: Entry, limits: Limits): boolean {
  if (was?.item.kind !== 'conflict' || now.item.kind !== 'conflict') return false
  const before = { ...was.item, spec: was.spec }
  const after = { ...now.item, spec: now.spec }
  return inTime(() => hasGrown(before, after, startDeadline(limits))) !== false
}

/** All that the author wrote of a rule and around it. */
function proseOf(rule: Statement | Requirement): string {
  const { context, headings } = ('inference' in rule && rule.inference) || {}
  return JSON.stringify([rule.place.path, rule.sentence, context, headings, rule.notes.map(({ text }) => text)])
}

function rankOf({ item }: Tracked): number {
  return item.kind === 'conflict' ? 0 : item.kind === 'guarantee' ? 1 : 2
}

/** A finding that is waived is not fixed, and nor is a guarantee that now holds only with a warning. */
function excusedBy(warnings: readonly Warning[]): Item[] {
  return warnings.flatMap((warning): Item[] => {
    if (warning.kind === 'waived') return [warning.item]
    return warning.kind === 'guarantee' ? [{ ...warning, status: 'open', counterexample: [] }] : []
  })
}

function ledgerOf(side: 'before' | 'after', analyses: readonly Analysis[], { revisions, lineage }: History): Ledger {
  const naming = side === 'before' ? lineage : AS_NOW
  const homes = new Map(
    revisions.flatMap(({ regrouping, after }) => [...(regrouping?.files ?? [])].map((file) => [file, after.path])),
  )
  const markOf = (item: Item, severity: Severity): string => {
    const names = membersOf(item).map(naming.nameOf)
    // The same two sentences are a conflict within a file, and a question between files.
    if (isDisagreement(item) && names.some((name) => lineage.moved.has(name))) return digestOf(...names.sort())
    const path = naming.pathOf(item.place.path)
    return `${severity} ${keyOf(item, homes.get(path) ?? path, naming)}`
  }

  /** An item that two specs both report is kept once, as the first of them gives it. */
  const marked = <Key extends Severity>(some: readonly Analysis[], severity: Key): Marked<Analysis[Key][number]> => {
    const found = new Map<string, Entry<Analysis[Key][number]>>()
    for (const { spec, [severity]: items } of some) {
      // Within one spec, two sentences can have the same id or the same words, and so can their findings.
      const repeats = new Map<string, number>()
      for (const item of items) {
        const mark = markOf(item, severity)
        const count = repeats.get(mark) ?? 0
        repeats.set(mark, count + 1)
        const suffix = count === 0 ? '' : `.${count}`
        const key = keyOf(item, naming.pathOf(spec.path), naming) + suffix
        if (!found.has(mark + suffix)) found.set(mark + suffix, { item, spec, key })
      }
    }
    return found
  }

  const wholes = revisions.flatMap(({ regrouping }) => regrouping?.[side] ?? [])
  const [findings, warnings] = [marked(analyses, 'findings'), marked(analyses, 'warnings')]
  const known = [findings, warnings, marked(wholes, 'findings'), marked(wholes, 'warnings')]
  const excused = new Set(analyses.flatMap((it) => excusedBy(it.warnings)).map((item) => markOf(item, 'findings')))
  const has = (mark: string): boolean => known.some((marks) => marks.has(mark))
  return { findings, warnings, has, excuses: (mark) => excused.has(mark.replace(/\..*/, '')) }
}

/** The statements whose meaning changed. Where that is not known, all whose words did. */
function revisedIn({ before, after, diff }: SpecRevision, lineage: Lineage): Statement[] {
  if (!before) return []
  const { changed } = typeof diff === 'string' ? wordingDiffOf(before, after, lineage) : diff
  // A rule that gives way to another is not rewritten by that.
  const givesWay = ({ before: was, after: now }: Revision): boolean =>
    was.sentence === now.sentence && asWritten(now) !== now
  return changed.filter((it) => !givesWay(it)).map((it) => it.after)
}
