import { decodeLines } from '../markdown/decoding.js'
import type { ChangeSet, FileChanges, Snapshot } from './change.js'
import type { Contents } from './contents.js'

/** As in git. */
const LEAST_SHARED = 0.5
/** The most deleted files that one line can point to. A line of boilerplate would otherwise pair every file with every other. */
const MOST_SOURCES = 20

/** Adds the files that were moved and edited, where the host's diff is silent. It sees only files that are loaded. */
export function withEditedRenames(
  changes: FileChanges,
  { judged, base, diffs }: ChangeSet,
  contents: Contents,
): FileChanges {
  if (!base) return changes
  const linesOf = (snapshot: Snapshot, path: string): Set<string> => {
    const content = contents.get(snapshot, path)
    return new Set(content instanceof Uint8Array ? decodeLines(content).filter((line) => line.trim() !== '') : [])
  }
  const renames = new Map(changes.renames)
  const taken = new Set(renames.values())
  const paths = [...changes.paths]
  const gone = new Map(
    paths.filter((it) => !judged.entries.has(it) && !taken.has(it)).map((it) => [it, linesOf(base, it)]),
  )
  if (gone.size === 0) return changes

  const sources = new Map<string, string[]>()
  for (const [path, lines] of gone) {
    for (const line of lines) {
      const known = sources.get(line) ?? []
      if (known.length < MOST_SOURCES) sources.set(line, [...known, path])
    }
  }
  const matches = paths
    .filter((path) => !base.entries.has(path) && !renames.has(path) && !diffs.has(path))
    .flatMap((path) => {
      const lines = [...linesOf(judged, path)]
      const candidates = new Set(lines.flatMap((line) => sources.get(line) ?? []))
      return [...candidates].map((source) => {
        const earlier = gone.get(source) ?? new Set()
        const shared = lines.filter((line) => earlier.has(line)).length / Math.max(lines.length, earlier.size)
        return { path, source, shared }
      })
    })
  for (const { path, source, shared } of matches.sort((a, b) => b.shared - a.shared)) {
    if (shared >= LEAST_SHARED && !renames.has(path) && gone.delete(source)) renames.set(path, source)
  }
  return { ...changes, renames }
}
