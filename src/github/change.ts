import type { Change, FileDiff } from '../review/change.js'
import { unlessMissing, type Client } from './client.js'
import type { Trigger } from './event.js'
import { readBlob, readSnapshot } from './git.js'

type PullRequest = Extract<Trigger, { kind: 'pull-request' }>

interface Commits {
  readonly judged: string
  readonly base: string | undefined
  readonly everySpec: boolean
  readonly files: readonly ListedFile[]
}

interface ListedFile {
  readonly filename: string
  readonly status: string
  readonly previous_filename?: string
  readonly patch?: string
}

/** Which files changed comes from whole trees, so no cap on a listing can hide one. Throws if a read fails. */
export async function readChange(client: Client, trigger: Trigger): Promise<Change> {
  const commits = await commitsOf(client, trigger)
  const head = await readSnapshot(client, trigger.head)
  return {
    head,
    judged: commits.judged === trigger.head ? head : await readSnapshot(client, commits.judged),
    base: commits.base === undefined ? undefined : await readSnapshot(client, commits.base),
    everySpec: commits.everySpec,
    diffs: new Map(commits.files.map((file) => [file.filename, diffOf(file)])),
    readBlob: (id) => readBlob(client, id),
  }
}

function diffOf({ status, previous_filename, patch }: ListedFile): FileDiff {
  return { previousPath: status === 'renamed' ? previous_filename : undefined, patch }
}

async function commitsOf(client: Client, trigger: Trigger): Promise<Commits> {
  const { octokit, repository } = client
  const { head } = trigger
  const everything = { judged: head, base: undefined, everySpec: true, files: [] }
  switch (trigger.kind) {
    case 'pull-request': {
      const query = { ...repository, pull_number: trigger.number, per_page: 100 }
      const files = await octokit.paginate(octokit.pulls.listFiles, query)
      const merge = await findTestMerge(client, trigger)
      if (merge) return { ...merge, everySpec: false, files }
      return { judged: head, base: (await compare(client, trigger.base, head)).mergeBase, everySpec: false, files }
    }
    case 'commits': {
      // After a forced push, the earlier commit may be gone.
      const comparison = await unlessMissing(compare(client, trigger.base, head))
      if (!comparison) return everything
      const files = comparison.mergeBase === trigger.base ? comparison.files : []
      return { judged: head, base: trigger.base, everySpec: false, files }
    }
    case 'new-branch': {
      const comparison = await unlessMissing(compare(client, trigger.defaultBranch, head))
      return comparison ? { ...everything, base: comparison.mergeBase, files: comparison.files } : everything
    }
    case 'repository':
      return everything
  }
}

async function compare(
  { octokit, repository }: Client,
  base: string,
  head: string,
): Promise<{ mergeBase: string; files: readonly ListedFile[] }> {
  const { data } = await octokit.repos.compareCommitsWithBasehead({ ...repository, basehead: `${base}...${head}` })
  return { mergeBase: data.merge_base_commit.sha, files: data.files ?? [] }
}

/** A merge counts only if it has this head as a parent: GitHub computes them late, so one may be of an earlier head. */
async function findTestMerge(client: Client, pull: PullRequest): Promise<{ judged: string; base: string } | undefined> {
  const { octokit, repository } = client
  const tried = new Set([pull.head, pull.base])
  for await (const sha of mergeCandidates(client, pull)) {
    if (!sha || tried.has(sha)) continue
    tried.add(sha)
    const commit = await unlessMissing(octokit.git.getCommit({ ...repository, commit_sha: sha }))
    const parents = commit?.data.parents.map((parent) => parent.sha) ?? []
    const base = parents.find((parent) => parent !== pull.head)
    if (base !== undefined && parents.includes(pull.head)) return { judged: sha, base }
  }
  return undefined
}

/** The cheapest first. Newer versions of the API leave out `merge_commit_sha`, which the merge ref makes up for. */
async function* mergeCandidates(
  { octokit, repository }: Client,
  { merge, number }: PullRequest,
): AsyncGenerator<string | null | undefined> {
  yield merge
  const { data } = await octokit.pulls.get({ ...repository, pull_number: number })
  if (data.mergeable === false) return
  if (Object.hasOwn(data, 'merge_commit_sha')) yield data.merge_commit_sha
  else yield (await unlessMissing(octokit.git.getRef({ ...repository, ref: `pull/${number}/merge` })))?.data.object.sha
}
