/** Which files a review looks at: the specs that a change affects, and those that are tied to them by includes. */
import type { Limits } from '../analysis/deadline.js'
import { indexBy, reachable } from '../common/collections.js'
import { catchUp } from './catch-up.js'
import { fileChangesOf, type ChangeSet, type FileChanges, type Snapshot } from './change.js'
import { Contents } from './contents.js'
import type { Policy } from './policy.js'

/** The share of its lines that a renamed file keeps, as in git. */
const LEAST_SHARED = 0.5
/** The most deleted files that one line can point to. A line of boilerplate would otherwise pair every file with every other. */
const MOST_SOURCES = 20

/** The files that a review looks at, fetched in every version that it needs. */
export interface Scope {
  readonly policy: Policy
  readonly limits: Limits
  readonly change: ChangeSet
  readonly changes: FileChanges
  readonly contents: Contents
  /** Specs that changed, or that include something that did. */
  readonly affected: readonly string[]
  /** Those, and then the specs that are tied to one of them by what they include, and so may clash with it. */
  readonly specs: readonly string[]
  /** Every other spec, unless one of those includes it. */
  readonly others: readonly string[]
  /** Specs that only the base has. */
  readonly deleted: readonly string[]
  /** Specs that could not be merged with the base branch's version, or that include a file that could not. */
  readonly unseen: readonly string[]
  readonly basePathOf: (path: string) => string
  readonly currentPathOf: (basePath: string) => string
}

export async function scopeOfChange(given: ChangeSet, policy: Policy, limits: Limits): Promise<Scope> {
  const { change, unmerged } = await catchUp(given, mayBeIncluded(policy))
  const { judged, head, base } = change
  const contents = new Contents(change, mayBeIncluded(policy))
  const listed = fileChangesOf(change)
  const { affected, specs } = await selectSpecs({ change, changes: listed, contents, policy })
  const changes = withEditedRenames(listed, change, contents)
  const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]))
  const basePathOf = (path: string): string => changes.renames.get(path) ?? path

  const covered = new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]))
  await contents.load([head, covered], [base, [...covered].map(basePathOf)])

  const includers = specs.filter((spec) => [...contents.closureOf(judged, spec)].some((file) => unmerged.has(file)))
  const isSpecNow = (path: string): boolean => judged.entries.has(path) && policy.isSpec(path)
  return {
    policy,
    limits,
    affected,
    change,
    changes,
    contents,
    specs,
    others: specsIn(judged, policy).filter((path) => !covered.has(path)),
    deleted: [...changes.paths].filter((path) => policy.isSpec(path) && !isSpecNow(movedTo.get(path) ?? path)).sort(),
    unseen: [...new Set([...unmerged, ...includers])].filter(policy.isSpec),
    basePathOf,
    currentPathOf: (path) => movedTo.get(path) ?? path,
  }
}

/** Every file that can be in one finding with one of these specs. */
export function filesAround(seeds: readonly string[], { specs, contents, change }: Scope): Set<string> {
  return relatedFiles(seeds, specs, (path) => contents.closureOf(change.judged, path))
}

/** The specs of which some version could not be fetched. */
export function specsUnfetched({ specs, contents, change, basePathOf }: Scope): string[] {
  const { judged, head, base } = change
  const failsIn = (snapshot: Snapshot | undefined, path: string): boolean =>
    !!snapshot && contents.hasFailedRead(snapshot, path)
  return specs.filter((path) => failsIn(judged, path) || failsIn(head, path) || failsIn(base, basePathOf(path)))
}

/** Includes are followed only to such files, so a change to any other cannot affect a spec and costs no reads. */
function mayBeIncluded({ isSpec }: Policy): (path: string) => boolean {
  return (path) => /\.(md|markdown)$/i.test(path) || isSpec(path)
}

export function specsIn({ entries }: Snapshot, { isSpec }: Policy): string[] {
  return [...entries.keys()].filter((path) => isSpec(path)).sort()
}

/** Decides which specs to check. Only a spec's text says what it includes, so all are loaded, in the base too. */
async function selectSpecs(
  given: Pick<Scope, 'change' | 'changes' | 'contents' | 'policy'>,
): Promise<Pick<Scope, 'affected' | 'specs'>> {
  const { change, changes, contents, policy } = given
  const { judged, base, everySpec } = change
  if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy))) return { affected: [], specs: [] }

  const [specs, earlier] = [specsIn(judged, policy), base ? specsIn(base, policy) : []]
  await contents.load([judged, specs], [base, earlier])
  const closureOf = (path: string): string[] => [...contents.closureOf(judged, path)]
  const isChanged = (path: string): boolean => changes.paths.has(path)
  // A spec that could not be fetched might include any of the changed files.
  const affected = specs.filter(
    (it) => everySpec || contents.hasFailedRead(judged, it) || closureOf(it).some(isChanged),
  )
  const covered = new Set(affected.flatMap(closureOf))
  // A spec may have relied on one that the change deletes, or that no longer includes what it does.
  const tiesOf = (path: string): string[] => [...closureOf(path), ...(base ? contents.closureOf(base, path) : [])]
  const related = relatedFiles([...affected, ...earlier.filter(isChanged)], [...specs, ...earlier], tiesOf)
  return { affected, specs: [...affected, ...specs.filter((path) => related.has(path) && !covered.has(path))] }
}

/** Every file that can be in one finding with a seed: those tied to it by a chain of includes, in either direction. */
export function relatedFiles(
  seeds: readonly string[],
  specs: readonly string[],
  closureOf: (path: string) => Iterable<string>,
): Set<string> {
  const includers = indexBy(specs, closureOf)
  return reachable(seeds, (file) => [...closureOf(file), ...(includers.get(file) ?? [])])
}

/** Adds the files that were moved and edited, where the host's diff is silent. It sees only files that are loaded. */
function withEditedRenames(changes: FileChanges, { judged, base, diffs }: ChangeSet, contents: Contents): FileChanges {
  if (!base) return changes
  const linesOf = (snapshot: Snapshot, path: string): Set<string> =>
    new Set(contents.linesOf(snapshot, path).filter((line) => line.trim() !== ''))
  const renames = new Map(changes.renames)
  const taken = new Set(renames.values())
  const deleted = [...changes.paths].filter((path) => !judged.entries.has(path) && !taken.has(path))
  if (deleted.length === 0) return changes

  const gone = new Map(deleted.map((path) => [path, linesOf(base, path)]))
  const sources = indexBy(deleted, (path) => gone.get(path) ?? [])
  const added = [...changes.paths].filter((path) => !base.entries.has(path) && !renames.has(path) && !diffs.has(path))
  const matches = added.flatMap((path) => {
    const lines = [...linesOf(judged, path)]
    const candidates = new Set(lines.flatMap((line) => sources.get(line)?.slice(0, MOST_SOURCES) ?? []))
    return [...candidates].map((source) => {
      const earlier = gone.get(source) ?? new Set()
      const shared = lines.filter((line) => earlier.has(line)).length / Math.max(lines.length, earlier.size)
      return { path, source, shared }
    })
  })
  for (const { path, source, shared } of matches.sort((a, b) => b.shared - a.shared))
    if (shared >= LEAST_SHARED && !renames.has(path) && gone.delete(source)) renames.set(path, source)
  return { ...changes, renames }
}
