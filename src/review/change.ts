/** What a review is given. GitHub's API, a local git checkout and a test each supply it in their own way. */
import { createHash } from 'node:crypto'

export interface TreeEntry {
  readonly kind: 'file' | 'symlink' | 'submodule'
  /** Git's name for the content. */
  readonly id: string
  readonly size: number | undefined
}

/** Every file of one commit. */
export interface Snapshot {
  readonly commit: string
  /** If set, the files are those of our own merge of `commit` with this one, which is no commit itself. */
  readonly mergedWith?: string
  readonly entries: ReadonlyMap<string, TreeEntry>
}

/** What the host's own diff says about a file. Which files changed is never taken from it, since it can be cut off. */
export interface FileDiff {
  readonly previousPath: string | undefined
  readonly patch: string | undefined
}

/** The base branch has moved on from `since` to `tip`, and neither `judged` nor `base` has what it gained. */
export interface Lag {
  readonly since: Snapshot
  readonly tip: Snapshot
  /** The host will not merge the pull request as it stands. */
  readonly isUnmergeable: boolean
}

/** By git's name for each: its content, or why it could not be read. */
export type Blobs = ReadonlyMap<string, Uint8Array | Error>

export interface ChangeSet {
  /** What would land: the merge of `head` into `base` where there is one, else `head`. */
  readonly judged: Snapshot
  /** What the author wrote. Comments and annotations sit on its lines. */
  readonly head: Snapshot
  /** What a finding is new against. */
  readonly base: Snapshot | undefined
  readonly lag?: Lag
  /** Check every spec, and not only those that differ from `base`. */
  readonly everySpec: boolean
  readonly diffs: ReadonlyMap<string, FileDiff>
  /** A call can be costly, whatever it asks for, so ask for many at once. */
  readonly readBlobs: (entries: readonly TreeEntry[]) => Promise<Blobs>
}

export interface FileChanges {
  /** Added, edited, deleted, or either name of a rename. */
  readonly paths: ReadonlySet<string>
  /** From the new path to the old. */
  readonly renames: ReadonlyMap<string, string>
}

export function entryKindOf(gitMode: string): TreeEntry['kind'] {
  return gitMode === '120000' ? 'symlink' : gitMode === '160000' ? 'submodule' : 'file'
}

export function blobIdOf(content: Uint8Array): string {
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex')
}

export function fileChangesOf({ judged, base, diffs }: Pick<ChangeSet, 'judged' | 'base' | 'diffs'>): FileChanges {
  const before = base?.entries ?? new Map<string, TreeEntry>()
  const gone = [...before].filter(([path]) => !judged.entries.has(path))
  const goneWithContent = new Map(gone.map(([path, { id }]) => [id, path]))
  const unclaimed = new Set(gone.map(([path]) => path))
  const paths = new Set(unclaimed)
  const renames = new Map<string, string>()

  for (const [path, { id, kind }] of judged.entries) {
    const earlier = before.get(path)
    if (earlier?.id !== id || earlier.kind !== kind) paths.add(path)
    if (earlier) continue
    const source = diffs.get(path)?.previousPath ?? goneWithContent.get(id)
    if (source !== undefined && unclaimed.delete(source)) renames.set(path, source)
  }
  return { paths, renames }
}
