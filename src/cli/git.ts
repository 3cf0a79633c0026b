/** Reads a change from the local repository's objects. It never touches the working tree, the index or a ref. */
import { spawnSync } from 'node:child_process'
import { entryKindOf, type Blobs, type ChangeSet, type Snapshot, type TreeEntry } from '../review/change.js'

const LARGEST_OUTPUT = 1024 * 1024 * 1024

/** `isUnmergeable`: the two branches have a textual conflict, so there is no merge to judge, only `HEAD`. */
export function readLocalChange(baseRef: string): { readonly change: ChangeSet; readonly isUnmergeable: boolean } {
  const head = commitOf('HEAD')
  const base = commitOf(baseRef)
  const mergeBase = answerOf('merge-base', base, head)
  if (mergeBase === undefined)
    throw new Error(`HEAD and "${baseRef}" have no common history. If the clone is shallow, fetch more of it.`)
  const merged = mergeBase === base ? head : answerOf('merge-tree', '--write-tree', base, head)
  const change: ChangeSet = {
    head: snapshotOf(head),
    judged: snapshotOf(merged ?? head),
    base: snapshotOf(merged === undefined ? mergeBase : base),
    everySpec: false,
    diffs: renamesOf(mergeBase, head),
    readBlobs: (entries) => Promise.resolve(blobsOf(entries)),
  }
  return { change, isUnmergeable: merged === undefined }
}

function git(args: readonly string[], statuses = [0], input = ''): { status: number; stdout: Buffer } {
  const { error, status, stdout, stderr } = spawnSync('git', args, { input, maxBuffer: LARGEST_OUTPUT })
  if (error) throw new Error(`git could not be run: ${error.message}`)
  if (status !== null && statuses.includes(status)) return { status, stdout }
  const isTooOld = args[0] === 'merge-tree' && status === 129
  const [reason = ''] = stderr.toString().split('\n')
  throw new Error(isTooOld ? 'Merging without a checkout needs git 2.38 or later.' : `git ${args[0] ?? ''}: ${reason}`)
}

/** The first line of a command that exits with 1 to say that there is no answer. */
function answerOf(...args: string[]): string | undefined {
  const { status, stdout } = git(args, [0, 1])
  return status === 0 ? stdout.toString().split('\n')[0] : undefined
}

function commitOf(ref: string): string {
  const commit = answerOf('rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`)
  if (commit === undefined) throw new Error(`"${ref}" is not a commit of this repository.`)
  return commit
}

function snapshotOf(commit: string): Snapshot {
  const listing = git(['ls-tree', '-r', '-z', '--long', '--full-tree', commit]).stdout.toString()
  const entries = new Map<string, TreeEntry>()
  for (const [, mode = '', id = '', size, path = ''] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g))
    entries.set(path, { kind: entryKindOf(mode), id, size: size === '-' ? undefined : Number(size) })
  return { commit, entries }
}

/** One process for them all. Each blob comes as a line with its size, its bytes, and a line feed. */
function blobsOf(entries: readonly TreeEntry[]): Blobs {
  const { stdout } = git(['cat-file', '--batch'], [0], entries.map(({ id }) => `${id}\n`).join(''))
  const blobs = new Map<string, Uint8Array | Error>()
  let start = 0
  for (const { id } of entries) {
    const end = stdout.indexOf('\n', start)
    const [, , size] = stdout.toString('latin1', start, end).split(' ')
    start = end + 1
    blobs.set(id, size ? stdout.subarray(start, start + Number(size)) : new Error('git does not have its content'))
    if (size) start += Number(size) + 1
  }
  return blobs
}

function renamesOf(from: string, to: string): ChangeSet['diffs'] {
  const listing = git(['diff-tree', '-r', '-z', '-M', '--diff-filter=R', '--name-status', from, to]).stdout.toString()
  const renames = [...listing.matchAll(/R\d+\0([^\0]*)\0([^\0]*)\0/g)]
  return new Map(renames.map(([, previousPath, path = '']) => [path, { previousPath, patch: undefined }]))
}
