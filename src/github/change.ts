import { remembered } from '../common/collections.js'
import { entryKindOf, type ChangeSet, type Snapshot, type TreeEntry } from '../review/change.js'
import { readBlobs } from './blobs.js'
import { unlessMissing, type Client } from './client.js'
import { compare, diffsOfPull, NO_DIFFS, type Diffs } from './compare.js'
import type { WorkflowEvent } from './event.js'
import { landingOf, type Landing } from './test-merge.js'

interface Commits extends Omit<Landing, 'base'> {
  readonly base: string | undefined
  readonly everySpec: boolean
  readonly diffs: Diffs
}

/** Which files changed comes from whole trees, so no cap on a listing can hide one. Throws if a read fails. */
export async function readChange(client: Client, trigger: WorkflowEvent): Promise<ChangeSet> {
  const { judged, base, lag, everySpec, diffs } = await commitsOf(client, trigger)
  const snapshots = new Map<string, Promise<Snapshot>>()
  const read = (commit: string): Promise<Snapshot> => remembered(snapshots, commit, () => readSnapshot(client, commit))
  return {
    head: await read(trigger.head),
    judged: await read(judged),
    base: base === undefined ? undefined : await read(base),
    lag: lag && { ...lag, since: await read(lag.since), tip: await read(lag.tip) },
    everySpec,
    diffs,
    readBlobs: (entries) => readBlobs(client, entries),
  }
}

async function commitsOf(client: Client, trigger: WorkflowEvent): Promise<Commits> {
  const { head } = trigger
  const everything = { judged: head, base: undefined, everySpec: true, diffs: NO_DIFFS }
  switch (trigger.kind) {
    case 'pull-request': {
      const diffs = await diffsOfPull(client, trigger.number)
      return { ...(await landingOf(client, trigger)), everySpec: false, diffs }
    }
    case 'push': {
      // After a forced push, the earlier commit may be gone.
      const comparison = await compare(client, trigger.before, head)
      if (!comparison) return everything
      const diffs = comparison.mergeBase === trigger.before ? comparison.diffs : NO_DIFFS
      return { judged: head, base: trigger.before, everySpec: false, diffs }
    }
    case 'merge-group':
    case 'new-branch': {
      const comparison = await compare(client, trigger.baseBranch, head)
      if (!comparison) return everything
      const { mergeBase: base, diffs } = comparison
      return { judged: head, base, everySpec: trigger.kind === 'new-branch', diffs }
    }
    case 'repository':
      return everything
  }
}

/** Asks for the tree by the commit's SHA, which saves a request. GitHub does not promise that, so a 404 asks by the tree's own. */
async function readSnapshot(client: Client, commit: string): Promise<Snapshot> {
  const { octokit, repository } = client
  const treeOf = async (): Promise<string> =>
    (await octokit.git.getCommit({ ...repository, commit_sha: commit })).data.tree.sha
  const entries = (await unlessMissing(readTree(client, commit, ''))) ?? (await readTree(client, await treeOf(), ''))
  return { commit, entries: new Map(entries) }
}

/** Asks for everything at once, and goes folder by folder only where that answer is truncated. */
async function readTree(client: Client, sha: string, prefix: string): Promise<[string, TreeEntry][]> {
  const { octokit, repository } = client
  const whole = await octokit.git.getTree({ ...repository, tree_sha: sha, recursive: '1' })
  const { data } = whole.data.truncated ? await octokit.git.getTree({ ...repository, tree_sha: sha }) : whole
  if (data.truncated) throw new Error(`GitHub lists only a part of ${prefix || 'the top folder'}`)

  const parts: [string, TreeEntry][][] = []
  for (const { path, type, mode, sha: id, size } of data.tree) {
    if (type !== 'tree') parts.push([[prefix + path, { kind: entryKindOf(mode), id, size }]])
    else if (whole.data.truncated) parts.push(await readTree(client, id, `${prefix}${path}/`))
  }
  return parts.flat()
}
