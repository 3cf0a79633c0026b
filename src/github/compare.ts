/** GitHub's own diffs. It refuses to make one of a very large change, and a review can do without. */
import type { FileDiff } from '../review/change.js'
import { unless, unlessMissing, type Client } from './client.js'

const MOST_HISTORY_PAGES = 10
const PAGE_SIZE = 100

export type Diffs = ReadonlyMap<string, FileDiff>

export const NO_DIFFS: Diffs = new Map()

interface ListedFile {
  readonly filename: string
  readonly status: string
  readonly previous_filename?: string
  readonly patch?: string
}

/** Where a head left its base, and what it has changed since. */
interface Comparison {
  readonly mergeBase: string
  readonly diffs: Diffs
}

export async function diffsOfPull({ octokit, repository }: Client, number: number): Promise<Diffs> {
  const query = { ...repository, pull_number: number, per_page: PAGE_SIZE }
  return diffsOf(await unless(['invalid'], octokit.paginate(octokit.pulls.listFiles, query)))
}

/** Undefined if no commit is found that the two have in common. */
export async function compare(client: Client, base: string, head: string): Promise<Comparison | undefined> {
  const { octokit, repository } = client
  const request = octokit.repos.compareCommitsWithBasehead({ ...repository, basehead: `${base}...${head}` })
  const comparison = await unlessMissing(request)
  if (comparison) return { mergeBase: comparison.data.merge_base_commit.sha, diffs: diffsOf(comparison.data.files) }
  const mergeBase = await unlessMissing(commonCommit(client, base, head))
  return mergeBase === undefined ? undefined : { mergeBase, diffs: NO_DIFFS }
}

/** The newest. */
async function commonCommit({ octokit, repository }: Client, base: string, head: string): Promise<string | undefined> {
  const histories = [base, head].map((sha) => ({ sha, commits: new Set<string>() }))
  for (let page = 1; page <= MOST_HISTORY_PAGES; page++) {
    for (const { sha, commits } of histories) {
      if (commits.size < (page - 1) * PAGE_SIZE) continue
      const { data } = await octokit.repos.listCommits({ ...repository, sha, page, per_page: PAGE_SIZE })
      for (const commit of data) commits.add(commit.sha)
    }
    const [ofBase, ofHead] = histories.map(({ commits }) => commits)
    const common = [...(ofHead ?? [])].find((sha) => ofBase?.has(sha))
    if (common !== undefined) return common
  }
  return undefined
}

function diffsOf(files: readonly ListedFile[] = []): Diffs {
  const sourceOf = (file: ListedFile): string | undefined =>
    file.status === 'renamed' ? file.previous_filename : undefined
  return new Map(files.map((file) => [file.filename, { previousPath: sourceOf(file), patch: file.patch }]))
}
