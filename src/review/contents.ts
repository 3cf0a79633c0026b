import { includedPaths, type ReadFile } from '../binding/read.js'
import { reachable, remembered } from '../common/collections.js'
import { MAX_BYTES } from '../common/limits.js'
import { decodeLines } from '../markdown/decoding.js'
import type { ChangeSet, Snapshot, TreeEntry } from './change.js'

const LFS_POINTER = 'version https://git-lfs'

/** The file may be fine: it is the read that failed, and another run may succeed. */
export class FailedRead extends Error {}

/** Some files of one commit, if there is such a commit. */
type Selected = readonly [snapshot: Snapshot | undefined, paths: Iterable<string>]

/** Fetches each blob once and keeps it, since the reader is synchronous and must find its files at hand. */
export class Contents {
  readonly #change: ChangeSet
  readonly #mayInclude: (path: string) => boolean
  readonly #blobs = new Map<string, Uint8Array | FailedRead>()
  readonly #lines = new Map<Uint8Array, readonly string[]>()
  readonly #includes = new Map<string, readonly string[]>()

  constructor(change: ChangeSet, mayInclude: (path: string) => boolean) {
    this.#change = change
    this.#mayInclude = mayInclude
  }

  /** Loads the files and all that they include. A failure is kept for `get`, so one bad file hides no other. */
  async load(...wanted: readonly Selected[]): Promise<void> {
    const walks = wanted.flatMap(([snapshot, paths]) => {
      const seen = new Set(paths)
      return snapshot ? { snapshot, seen, level: [...seen] } : []
    })
    while (walks.some(({ level }) => level.length > 0)) {
      await this.#fetch(walks.flatMap(({ snapshot, level }) => level.flatMap((path) => this.#missing(snapshot, path))))
      for (const walk of walks) {
        const included = new Set(walk.level.flatMap((path) => this.#includesOf(walk.snapshot, path)))
        walk.level = [...included].filter((path) => !walk.seen.has(path))
        for (const path of walk.level) walk.seen.add(path)
      }
    }
  }

  /** A loaded file's content, or why there is none. Undefined if the snapshot has no such file. */
  get(snapshot: Snapshot, path: string): Uint8Array | Error | undefined {
    const entry = snapshot.entries.get(path)
    if (!entry) return undefined
    const content = this.#refusalOf(path, entry) ?? this.#blobs.get(entry.id) ?? new FailedRead('it was not fetched')
    if (content instanceof Error) return content
    const isPointer = Buffer.from(content.subarray(0, LFS_POINTER.length)).toString() === LFS_POINTER
    return isPointer ? new Error('it is stored in Git LFS, so the repository holds only a pointer to it') : content
  }

  /** None, if it has no content. */
  linesOf(snapshot: Snapshot, path: string): readonly string[] {
    const content = this.get(snapshot, path)
    return content instanceof Uint8Array ? remembered(this.#lines, content, () => decodeLines(content)) : []
  }

  readerOf(snapshot: Snapshot): ReadFile {
    return (path) => {
      const content = this.get(snapshot, path)
      if (content instanceof Error) throw content
      return content
    }
  }

  /** The file and everything that it includes, whether or not those exist. */
  closureOf(snapshot: Snapshot, path: string): ReadonlySet<string> {
    return reachable([path], (member) => this.#includesOf(snapshot, member))
  }

  hasFailedRead(snapshot: Snapshot, path: string): boolean {
    return [...this.closureOf(snapshot, path)].some((member) => this.get(snapshot, member) instanceof FailedRead)
  }

  #refusalOf(path: string, { kind, size = 0 }: TreeEntry): Error | undefined {
    if (kind === 'symlink') return new Error('it is a symbolic link, and a review reads only ordinary files')
    if (kind === 'submodule') return new Error('it is a submodule, and a review reads only ordinary files')
    if (size > MAX_BYTES) return new Error('it is larger than the limit of 8 MB')
    if (!this.#mayInclude(path)) return new Error('a review follows an include only to a spec or a Markdown file')
    return undefined
  }

  #includesOf(snapshot: Snapshot, path: string): readonly string[] {
    const content = this.get(snapshot, path)
    if (!(content instanceof Uint8Array)) return []
    const key = `${snapshot.entries.get(path)?.id ?? ''} ${path}`
    return remembered(this.#includes, key, () => includedPaths(path, content))
  }

  #missing(snapshot: Snapshot, path: string): TreeEntry[] {
    const entry = snapshot.entries.get(path)
    return !entry || this.#blobs.has(entry.id) || this.#refusalOf(path, entry) ? [] : [entry]
  }

  async #fetch(entries: readonly TreeEntry[]): Promise<void> {
    if (entries.length === 0) return
    const distinct = new Map(entries.map((entry) => [entry.id, entry]))
    for (const [id, content] of await this.#change.readBlobs([...distinct.values()]))
      this.#blobs.set(id, content instanceof Error ? new FailedRead(content.message) : content)
  }
}
