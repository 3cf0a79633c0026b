/** Merges into a change what its base branch has gained since the host last did, so that no old merge is judged. */
import { diffArrays } from 'diff'
import { MAX_BYTES } from '../common/limits.js'
import { blobIdOf, fileChangesOf, type ChangeSet, type Snapshot, type TreeEntry } from './change.js'

/** A line diff is quadratic in the edits. Past this many, the file is left for git to merge. */
const MOST_EDITS = 3000

export interface CaughtUp {
  readonly change: ChangeSet
  /** The files that both sides changed and that could not be merged. They stay as they were. */
  readonly unmerged: ReadonlySet<string>
}

/** One file in the common ancestor, on our side and on the base branch. */
type ThreeWay<Version> = readonly [ancestor: Version, ours: Version, theirs: Version]
type Entries = ThreeWay<TreeEntry | undefined>

/** Only the files that can bear on a spec are merged, and only if both sides change one. Throws if a read fails. */
export async function catchUp(change: ChangeSet, bearsOnSpecs: (path: string) => boolean): Promise<CaughtUp> {
  const { judged, base, lag, diffs } = change
  const asItIs = { change, unmerged: new Set<string>() }
  if (!lag || !base || ![...fileChangesOf(change).paths].some(bearsOnSpecs)) return asItIs
  const { since, tip } = lag
  const gained = [...fileChangesOf({ base: since, judged: tip, diffs }).paths].filter(bearsOnSpecs)
  if (gained.length === 0) return asItIs

  const versionsOf = (ours: Snapshot, path: string): Entries =>
    [since.entries.get(path), ours.entries.get(path), tip.entries.get(path)] as const
  const disputed = [judged, base].flatMap((ours) => gained.map((path) => versionsOf(ours, path)).filter(needsLineMerge))
  const blobs = new Map(await change.readBlobs([...new Set(disputed.flat())]))

  const [inJudged, inBase] = [new Map(judged.entries), new Map(base.entries)]
  const unmerged = new Set<string>()
  for (const path of gained) {
    const [now, before] = [mergeFile(versionsOf(judged, path), blobs), mergeFile(versionsOf(base, path), blobs)]
    if (now === 'conflict' || before === 'conflict') unmerged.add(path)
    else {
      setEntry(inJudged, path, now)
      setEntry(inBase, path, before)
    }
  }
  const merged: ChangeSet = {
    ...change,
    judged: { commit: judged.commit, mergedWith: tip.commit, entries: inJudged },
    base: { commit: base.commit === since.commit ? tip.commit : base.commit, entries: inBase },
    readBlobs: async (all) => new Map([...blobs, ...(await change.readBlobs(all.filter(({ id }) => !blobs.has(id))))]),
  }
  return { change: merged, unmerged }
}

function setEntry(entries: Map<string, TreeEntry>, path: string, entry: TreeEntry | undefined): void {
  if (entry) entries.set(path, entry)
  else entries.delete(path)
}

function needsLineMerge(versions: Entries): versions is ThreeWay<TreeEntry> {
  const areFiles = versions.every((entry) => entry?.kind === 'file' && (entry.size ?? 0) <= MAX_BYTES)
  return areFiles && new Set(versions.map((entry) => entry?.id)).size === versions.length
}

/** Undefined for a file that the merge deletes. New content is added to `blobs`. */
function mergeFile(versions: Entries, blobs: Map<string, Uint8Array | Error>): TreeEntry | undefined | 'conflict' {
  const [ancestor, ours, theirs] = versions
  if (ours?.id === ancestor?.id || ours?.id === theirs?.id) return theirs
  if (!needsLineMerge(versions)) return 'conflict'
  const contentOf = ({ id }: TreeEntry): Uint8Array => {
    const content = blobs.get(id) ?? new Error('A file of the base branch was not fetched')
    if (content instanceof Error) throw content
    return content
  }
  const content = mergeLines(contentOf(versions[0]), contentOf(versions[1]), contentOf(versions[2]))
  if (!content) return 'conflict'
  const id = blobIdOf(content)
  blobs.set(id, content)
  return { kind: 'file', id, size: content.length }
}

/** The ancestor's lines from `start` up to `end` become `text`. */
interface Splice {
  readonly start: number
  end: number
  text: string
}

/** A three-way merge. As in git, it fails where two different edits overlap or touch, and on a file with a NUL byte. */
export function mergeLines(...versions: ThreeWay<Uint8Array>): Uint8Array | undefined {
  if (versions.some((content) => content.includes(0))) return undefined
  // Latin-1 maps each byte to one character and back, so the file's own encoding and line endings are kept.
  const texts = versions.map((content) => Buffer.from(content).toString('latin1'))
  const [lines = [], ...sides] = texts.map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [])
  const [ours, theirs] = sides.map((side) => splicesBetween(lines, side))
  if (!ours || !theirs) return undefined

  const distinct = new Map([...ours, ...theirs].map((splice) => [JSON.stringify(splice), splice]))
  let [merged, next] = ['', -1]
  for (const { start, end, text } of [...distinct.values()].sort((a, b) => a.start - b.start)) {
    if (start <= next) return undefined
    merged += lines.slice(Math.max(next, 0), start).join('') + text
    next = end
  }
  return Buffer.from(merged + lines.slice(Math.max(next, 0)).join(''), 'latin1')
}

function splicesBetween(before: string[], after: string[]): Splice[] | undefined {
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS })
  if (!parts) return undefined
  const splices: Splice[] = []
  let line = 0
  for (const { added, removed, value } of parts) {
    if ((added || removed) && splices.at(-1)?.end !== line) splices.push({ start: line, end: line, text: '' })
    if (!added) line += value.length
    const splice = splices.at(-1)
    if (splice && added) splice.text += value.join('')
    if (splice && removed) splice.end = line
  }
  return splices
}
