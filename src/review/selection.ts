import { fileChangesOf, type Change, type FileChanges, type Snapshot } from './change.js'
import type { Contents } from './contents.js'
import type { Policy } from './policy.js'

export interface Selection {
  /** Specs that changed, or that include something that did. */
  readonly affected: readonly string[]
  /** Other specs that are tied to one of those by what they include, and so may clash with it. */
  readonly siblings: readonly string[]
}

/** Includes are followed only to such files, so a change to any other cannot affect a spec and costs no reads. */
export function mayBeIncluded({ isSpec }: Policy): (path: string) => boolean {
  return (path) => /\.(md|markdown)$/i.test(path) || isSpec(path)
}

export function specsIn({ entries }: Snapshot, { isSpec }: Policy): string[] {
  return [...entries.keys()].filter((path) => isSpec(path)).sort()
}

/** Decides which specs to check. Only a spec's text says what it includes, so all are loaded, in the base too. */
export async function selectSpecs(
  { judged, base, everySpec }: Change,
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

/** For a head that is judged alone: the specs that the base branch has changed since, if the change may bear on them. */
export async function specsUnseen(
  { judged, base, unmerged }: Change,
  changes: FileChanges,
  { affected }: Selection,
  contents: Contents,
  policy: Policy,
): Promise<string[]> {
  if (!unmerged || ![...changes.paths].some(mayBeIncluded(policy))) return []
  const { tip } = unmerged
  const specs = specsIn(tip, policy)
  await contents.load([tip, specs])
  const touches = (spec: string, { paths }: FileChanges): boolean =>
    contents.hasFailedRead(tip, spec) || [...contents.closureOf(tip, spec)].some((file) => paths.has(file))
  const since = fileChangesOf({ judged: tip, base, diffs: new Map() })
  const unseen = specs.filter((spec) => touches(spec, since) && (affected.length > 0 || touches(spec, changes)))
  const restsOnChanged = (spec: string): boolean =>
    [...contents.closureOf(judged, spec)].some((file) => since.paths.has(file))
  return [...new Set([...unseen, ...affected.filter(restsOnChanged)])]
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
