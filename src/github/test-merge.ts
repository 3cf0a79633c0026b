/**
 * GitHub remakes a pull request's test merge only on a push, on a new merge base or after 12 hours, and a re-run keeps
 * the one that it had. So the merge may be missing, or of an earlier head, an earlier base or another base branch.
 */
import { unlessMissing, type Client } from './client.js'
import { compare } from './compare.js'
import type { PullTrigger } from './event.js'

interface TestMerge {
  readonly judged: string
  /** The parent that is not the head. */
  readonly base: string
}

/** The commits of a `ChangeSet`, by their SHAs. */
export interface Landing extends TestMerge {
  readonly lag?: { readonly since: string; readonly tip: string; readonly isUnmergeable: boolean }
}

/** The commit that comes closest to what the pull request would land, and what the base branch has gained since. */
export async function landingOf(client: Client, pull: PullTrigger): Promise<Landing> {
  const merge = (await mergeOfHead(client, pull, pull.merge)) ?? (await askForMerge(client, pull))
  const tip = await commitAt(client, pull.baseBranch && `heads/${pull.baseBranch}`)
  const isUnmergeable = merge === 'unmergeable'
  const behind = (commits: TestMerge, since: string): Landing =>
    tip === undefined || tip === since ? commits : { ...commits, lag: { since, tip, isUnmergeable } }

  if (typeof merge === 'object') {
    const since = tip === undefined ? merge.base : await baseCommitIn(client, pull, merge.base, tip)
    if (since !== undefined) return behind(merge, since)
  }
  const base = (await compare(client, tip ?? pull.base, pull.head))?.mergeBase
  if (base === undefined) throw new Error('GitHub has neither a test merge nor a merge base for this pull request')
  return behind({ judged: pull.head, base }, base)
}

/**
 * The commit of the base branch that a test merge was made with, or undefined if it was made with another branch.
 * That is its parent, except in a stack: there the parent is the lower layer's test merge, whose second parent it is.
 */
async function baseCommitIn(client: Client, pull: PullTrigger, base: string, tip: string): Promise<string | undefined> {
  const shared = base === tip ? tip : (await compare(client, base, tip))?.mergeBase
  if (shared === base) return shared
  return !pull.hasNewBase && shared === (await parentsOf(client, base))[1] ? shared : undefined
}

/** Newer versions of the API leave out `merge_commit_sha`, which the merge ref makes up for. */
async function askForMerge(client: Client, pull: PullTrigger): Promise<TestMerge | 'unmergeable' | undefined> {
  const { data } = await client.octokit.pulls.get({ ...client.repository, pull_number: pull.number })
  if (data.head.sha !== pull.head) return undefined
  if (data.mergeable === false || data.state === 'closed') return 'unmergeable'
  const sha = Object.hasOwn(data, 'merge_commit_sha')
    ? data.merge_commit_sha
    : await commitAt(client, `pull/${pull.number}/merge`)
  return mergeOfHead(client, pull, sha)
}

async function mergeOfHead(client: Client, pull: PullTrigger, sha?: string | null): Promise<TestMerge | undefined> {
  if (!sha || sha === pull.head || sha === pull.base) return undefined
  const parents = await parentsOf(client, sha)
  const base = parents.find((parent) => parent !== pull.head)
  return base !== undefined && parents.includes(pull.head) ? { judged: sha, base } : undefined
}

async function parentsOf({ octokit, repository }: Client, sha: string): Promise<string[]> {
  const commit = await unlessMissing(octokit.git.getCommit({ ...repository, commit_sha: sha }))
  return commit?.data.parents.map((parent) => parent.sha) ?? []
}

async function commitAt({ octokit, repository }: Client, ref: string | undefined): Promise<string | undefined> {
  return ref ? (await unlessMissing(octokit.git.getRef({ ...repository, ref })))?.data.object.sha : undefined
}
