/** GitHub makes a pull request's test merge in the background, so it may be missing, or of an earlier head or base. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Unmerged } from '../review/change.js'
import { unlessMissing, type Client } from './client.js'
import { compare } from './compare.js'
import type { Trigger } from './event.js'

const PAUSES_MS = [1000, 2000, 4000, 8000]

type PullRequest = Extract<Trigger, { kind: 'pull-request' }>

export interface Landing {
  readonly judged: string
  readonly base: string
  /** Only if the head is judged alone although the base branch has moved on to `tip`. */
  readonly unmerged?: { readonly reason: Unmerged['reason']; readonly tip: string }
}

/** The commit that shows what the pull request would land, and the one that it is measured against. */
export async function landingOf(client: Client, pull: PullRequest): Promise<Landing> {
  let merge = (await verified(client, pull, pull.merge)) ?? (await askForMerge(client, pull))
  if (typeof merge === 'object') return merge

  const tip = await tipOf(client, pull)
  const base = (await compare(client, tip, pull.head))?.mergeBase
  if (base === tip) return { judged: pull.head, base }
  for (const pause of PAUSES_MS) {
    if (merge !== 'late') break
    await sleep(pause)
    merge = await askForMerge(client, pull)
  }
  if (typeof merge === 'object') return merge
  if (base === undefined) throw new Error('GitHub has neither a test merge nor a merge base for this pull request')
  return { judged: pull.head, base, unmerged: { reason: merge === 'superseded' ? 'late' : merge, tip } }
}

/** Newer versions of the API leave out `merge_commit_sha`, which the merge ref makes up for. */
async function askForMerge(client: Client, pull: PullRequest): Promise<Landing | Unmerged['reason'] | 'superseded'> {
  const { data } = await client.octokit.pulls.get({ ...client.repository, pull_number: pull.number })
  if (data.head.sha !== pull.head) return 'superseded'
  if (data.mergeable === false || data.state === 'closed') return 'unmergeable'
  if (data.mergeable === null) return 'late'
  const sha = Object.hasOwn(data, 'merge_commit_sha')
    ? data.merge_commit_sha
    : await commitAt(client, `pull/${pull.number}/merge`)
  return (await verified(client, pull, sha)) ?? 'late'
}

async function verified(client: Client, pull: PullRequest, sha?: string | null): Promise<Landing | undefined> {
  if (!sha || sha === pull.head || sha === pull.base) return undefined
  const commit = await unlessMissing(client.octokit.git.getCommit({ ...client.repository, commit_sha: sha }))
  const parents = commit?.data.parents.map((parent) => parent.sha) ?? []
  const base = parents.find((parent) => parent !== pull.head)
  if (base === undefined || !parents.includes(pull.head)) return undefined
  const isOfOldBase = pull.mayHaveNewBase && base !== pull.base && base !== (await tipOf(client, pull))
  return isOfOldBase ? undefined : { judged: sha, base }
}

/** The event's `base.sha` can lag behind the branch. */
async function tipOf(client: Client, { base, baseBranch }: PullRequest): Promise<string> {
  return (baseBranch === undefined ? undefined : await commitAt(client, `heads/${baseBranch}`)) ?? base
}

async function commitAt({ octokit, repository }: Client, ref: string): Promise<string | undefined> {
  return (await unlessMissing(octokit.git.getRef({ ...repository, ref })))?.data.object.sha
}
