/** What is compared with what. A spec is held against its earlier self, and specs that trade lines are held as one. */
import { inTime, startDeadline, type Limits } from '../analysis/deadline.js'
import { diffSpecs, type SpecDiff } from '../analysis/diff/diff.js'
import { NoSituation } from '../analysis/problem.js'
import { append } from '../common/collections.js'
import { fold } from '../common/text.js'
import { lintWhole } from '../lint/lint.js'
import { merged } from '../lint/merge.js'
import { ownRulesOf, specsOf, type Analysis } from '../lint/result.js'
import { isInferred } from '../model/expression.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { byName } from './identity.js'
import type { Lineage } from './lineage.js'
import { relatedFiles } from './scope.js'
import type { Versions } from './versions.js'

export interface SpecRevision {
  /** The specs that it covers, by the paths that they have now. A deleted one may be among them. */
  readonly paths: ReadonlySet<string>
  readonly before: Spec | undefined
  readonly after: Spec
  /** What it does to the behaviour, or why that is not known. */
  readonly diff: SpecDiff | 'added' | 'no-earlier-version' | 'time-limit'
  readonly regrouping?: Regrouping
}

export interface Regrouping {
  /** The files between which rules or names moved. */
  readonly traders: ReadonlySet<string>
  /** Those, and the files that are tied to them by includes. */
  readonly files: ReadonlySet<string>
  /** Each version read as one file, which shows the findings that depend on no layout. */
  readonly before: Analysis | undefined
  readonly after: Analysis | undefined
}

type Specs = Readonly<Record<'before' | 'after', readonly Spec[]>>

export function revisionsOf(versions: Versions, lineage: Lineage, limits: Limits): SpecRevision[] {
  const before = specsOf(versions.before).filter(({ path }) => !versions.partial.has(lineage.pathOf(path)))
  const after = specsOf(versions.after).filter(({ path }) => !versions.partial.has(path))
  const groups = regroupedFiles({ before, after }, lineage)

  const earlier = new Map(before.map((spec) => [lineage.pathOf(spec.path), spec]))
  const single = after.filter(({ path }) => versions.affected.has(path) && !groups.some((files) => files.has(path)))
  const revisionOf = (spec: Spec): SpecRevision => {
    const was = earlier.get(spec.path)
    const lack = versions.added.has(spec.path) ? 'added' : 'no-earlier-version'
    return {
      paths: new Set([spec.path]),
      before: was,
      after: spec,
      diff: was ? diffOf(was, spec, lineage, limits) : lack,
    }
  }
  return [...groups.map((files) => regroupingOf(files, { before, after }, lineage, limits)), ...single.map(revisionOf)]
}

/** The files between which something moved, each group with all that is tied to it by includes in either version. */
function regroupedFiles({ before, after }: Specs, { moves, pathOf }: Lineage): Set<string>[] {
  const ties = new Map<string, string[]>()
  for (const { from, to } of moves) for (const file of [from, to]) append(ties, from, file)
  for (const { path, files } of before)
    for (const file of [path, ...files.keys()]) append(ties, pathOf(path), pathOf(file))
  for (const { path, files } of after) for (const file of [path, ...files.keys()]) append(ties, path, file)

  const groups: Set<string>[] = []
  for (const { from } of moves)
    if (!groups.some((files) => files.has(from)))
      groups.push(relatedFiles([from], [...ties.keys()], (path) => ties.get(path) ?? []))
  return groups
}

function regroupingOf(files: ReadonlySet<string>, specs: Specs, lineage: Lineage, limits: Limits): SpecRevision {
  const earlier = specs.before.filter(({ path }) => files.has(lineage.pathOf(path)))
  const current = specs.after.filter(({ path }) => files.has(path))
  const paths = new Set([...current.map(({ path }) => path), ...earlier.map(({ path }) => lineage.pathOf(path))])
  const [before, after] = [merged(earlier).spec, merged(current).spec]
  const traders = new Set(lineage.moves.flatMap(({ from, to }) => (files.has(from) ? [from, to] : [])))
  const regrouping = { traders, files, before: lintedAsOne(before, limits), after: lintedAsOne(after, limits) }
  const hasMeaning = regrouping.before && regrouping.after
  const diff = hasMeaning ? diffOf(before, after, lineage, limits) : wordingDiffOf(before, after, lineage)
  return { paths, before, after, diff, regrouping }
}

/** Undefined where the specs have no meaning as one: each file infers its own names, and their assumptions can differ. */
function lintedAsOne(whole: Spec, limits: Limits): Analysis | undefined {
  if (whole.declarations.some(isInferred)) return undefined
  try {
    return lintWhole(whole, startDeadline(limits))
  } catch (error) {
    if (error instanceof NoSituation) return undefined
    throw error
  }
}

function diffOf(before: Spec, after: Spec, lineage: Lineage, limits: Limits): SpecRevision['diff'] {
  // A diff pairs statements by id, so each is given the one that it has now.
  const current = byName(rulesOf(after))
  const relabelled = <Kind extends Statement>(was: Kind): Kind => ({
    ...was,
    id: (current.get(lineage.nameOf(was)) ?? was).id,
  })
  const [assumptions, requirements] = [before.assumptions.map(relabelled), before.requirements.map(relabelled)]
  return inTime(() => diffSpecs({ ...before, assumptions, requirements }, after, limits))
}

/** With no solver: whatever is not word for word the same has changed. */
export function wordingDiffOf(before: Spec, after: Spec, lineage: Lineage): SpecDiff {
  const [earlier, current] = [byName(rulesOf(before), lineage), byName(rulesOf(after))]
  const added = [...current].flatMap(([name, statement]) => (earlier.has(name) ? [] : statement))
  const removed = [...earlier].flatMap(([name, statement]) => (current.has(name) ? [] : statement))
  const changed = [...current].flatMap(([name, now]) => {
    const was = earlier.get(name)
    return was && fold(was.sentence) !== fold(now.sentence) ? { before: was, after: now } : []
  })
  const equivalent = added.length + removed.length + changed.length === 0 && namesText(before) === namesText(after)
  return { equivalent, added, removed, changed, reworded: [], nowForbidden: [], nowAllowed: [] }
}

function namesText({ declarations }: Spec): string {
  const textOf = ({ name, role, type, phrase, action }: Declaration): string =>
    JSON.stringify([name, role, phrase, action, type.kind === 'enum' ? type.enumeration.variants : type])
  const texts = declarations.filter((of) => !isInferred(of)).map(textOf)
  return [...new Set(texts)].sort().join()
}

function rulesOf({ assumptions, requirements }: Spec): Statement[] {
  return [...assumptions, ...requirements]
}

/** The statements that it adds or alters. */
export function writtenIn({ after, diff }: SpecRevision): readonly Statement[] {
  return typeof diff === 'string' ? ownRulesOf(after) : [...diff.added, ...diff.changed.map((it) => it.after)]
}
