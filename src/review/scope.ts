/** Which files a review looks at: the specs that a change affects, and those that are tied to them by includes. */
import { catchUp } from './catch-up.js'
import { fileChangesOf, type ChangeSet, type FileChanges, type Snapshot } from './change.js'
import { Contents } from './contents.js'
import type { Policy } from './policy.js'
import { withEditedRenames } from './renames.js'

/** The files that a review looks at, fetched in every version that it needs. */
export interface Scope extends Selection {
  readonly change: ChangeSet
  readonly changes: FileChanges
  readonly contents: Contents
  /** The affected specs, and then their siblings. */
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

export async function scopeOfChange(given: ChangeSet, policy: Policy): Promise<Scope> {
  const { change, unmerged } = await catchUp(given, mayBeIncluded(policy))
  const { judged, head, base } = change
  const contents = new Contents(change, mayBeIncluded(policy))
  const listed = fileChangesOf(change)
  const selection = await selectSpecs(change, listed, contents, policy)
  const changes = withEditedRenames(listed, change, contents)
  const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]))
  const basePathOf = (path: string): string => changes.renames.get(path) ?? path

  const specs = [...selection.affected, ...selection.siblings]
  const covered = new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]))
  const files = [...covered]
  await contents.load([head, files], ...(base ? [[base, files.map(basePathOf)] as const] : []))

  const includers = specs.filter((spec) => [...contents.closureOf(judged, spec)].some((file) => unmerged.has(file)))
  const isSpecNow = (path: string): boolean => judged.entries.has(path) && policy.isSpec(path)
  return {
    ...selection,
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
  return specs.filter(
    (path) =>
      contents.hasFailedRead(judged, path) ||
      contents.hasFailedRead(head, path) ||
      (base !== undefined && contents.hasFailedRead(base, basePathOf(path))),
  )
}

interface Selection {
  /** Specs that changed, or that include something that did. */
  readonly affected: readonly string[]
  /** Other specs that are tied to one of those by what they include, and so may clash with it. */
  readonly siblings: readonly string[]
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
  { judged, base, everySpec }: ChangeSet,
  changes: FileChanges,
  contents: Contents,
  policy: Policy,
): Promise<Selection> {
  if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy))) return { affected: [], siblings: [] }

  const specs = specsIn(judged, policy)
  await contents.load([judged, specs], ...(base ? [[base, specsIn(base, policy)] as const] : []))
  const closureOf = (path: string): string[] => [...contents.closureOf(judged, path)]

  // A spec that could not be fetched might include any of the changed files.
  const affected = specs.filter(
    (path) =>
      everySpec || contents.hasFailedRead(judged, path) || closureOf(path).some((file) => changes.paths.has(file)),
  )
  const covered = new Set(affected.flatMap(closureOf))
  // A spec may have relied on one that the change deletes, or that no longer includes what it does.
  const earlier = base ? specsIn(base, policy) : []
  const tiesOf = (path: string): string[] => [...closureOf(path), ...(base ? contents.closureOf(base, path) : [])]
  const seeds = [...affected, ...earlier.filter((path) => changes.paths.has(path))]
  const related = relatedFiles(seeds, [...specs, ...earlier], tiesOf)
  return { affected, siblings: specs.filter((path) => related.has(path) && !covered.has(path)) }
}

/** Every file that can be in one finding with a seed: those tied to it by a chain of includes, in either direction. */
export function relatedFiles(
  seeds: readonly string[],
  specs: readonly string[],
  closureOf: (path: string) => Iterable<string>,
): Set<string> {
  const includers = new Map<string, string[]>()
  for (const spec of specs) {
    for (const file of closureOf(spec)) {
      const known = includers.get(file)
      if (known) known.push(spec)
      else includers.set(file, [spec])
    }
  }
  const related = new Set(seeds)
  for (const file of related) for (const next of [...closureOf(file), ...(includers.get(file) ?? [])]) related.add(next)
  return related
}
