import { entryKindOf, type TreeEntry, type Snapshot } from '../review/change.js'
import { unlessMissing, type Client } from './client.js'

/** Asks for the tree by the commit's SHA, which saves a request. GitHub does not promise that, so a 404 asks by the tree's own. */
export async function readSnapshot(client: Client, commit: string): Promise<Snapshot> {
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
