import type { Change, FileChanges } from './change.js'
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

/** Decides which specs to check, and loads them. Only a spec's own text says what it includes, so all are read. */
export async function selectSpecs(
  { judged, everySpec }: Change,
  changes: FileChanges,
  contents: Contents,
  policy: Policy,
): Promise<Selection> {
  if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy))) return { affected: [], siblings: [] }

  const specs = [...judged.entries.keys()].filter((path) => policy.isSpec(path)).sort()
  await contents.load(judged, specs)
  const closureOf = (path: string): string[] => [...contents.closureOf(judged, path)]

  // A spec that could not be fetched might include any of the changed files.
  const affected = specs.filter(
    (path) =>
      everySpec || contents.hasFailedRead(judged, path) || closureOf(path).some((file) => changes.paths.has(file)),
  )
  const covered = new Set(affected.flatMap(closureOf))
  const related = relatedFiles(affected, specs, closureOf)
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
    for (const file of closureOf(spec)) includers.set(file, [...(includers.get(file) ?? []), spec])
  }
  const related = new Set(seeds)
  for (const file of related) for (const next of [...closureOf(file), ...(includers.get(file) ?? [])]) related.add(next)
  return related
}
