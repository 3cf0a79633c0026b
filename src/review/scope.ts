import { fileChangesOf, type Change, type FileChanges } from './change.js'
import { Contents } from './contents.js'
import type { Policy } from './policy.js'
import { withEditedRenames } from './renames.js'
import { mayBeIncluded, relatedFiles, selectSpecs, specsIn, specsUnseen, type Selection } from './selection.js'

/** The files that a review looks at, fetched in every version that it needs. */
export interface Scope extends Selection {
  readonly change: Change
  readonly changes: FileChanges
  readonly contents: Contents
  /** The affected specs, and then their siblings. */
  readonly specs: readonly string[]
  /** Every other spec, unless one of those includes it. */
  readonly others: readonly string[]
  /** Specs that only the base has. */
  readonly deleted: readonly string[]
  readonly unseen: readonly string[]
  readonly basePathOf: (path: string) => string
  readonly currentPathOf: (basePath: string) => string
}

export async function scopeOfChange(change: Change, policy: Policy): Promise<Scope> {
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

  const isSpecNow = (path: string): boolean => judged.entries.has(path) && policy.isSpec(path)
  return {
    ...selection,
    change,
    changes,
    contents,
    specs,
    others: specsIn(judged, policy).filter((path) => !covered.has(path)),
    deleted: [...changes.paths].filter((path) => policy.isSpec(path) && !isSpecNow(movedTo.get(path) ?? path)).sort(),
    unseen: await specsUnseen(change, changes, selection, contents, policy),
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
