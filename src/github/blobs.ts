import { blobIdOf, type Blobs, type TreeEntry } from '../review/change.js'
import { ApiError, type Client } from './client.js'

/** GitHub gives a query ten seconds. */
const BLOBS_IN_A_QUERY = 100
const BYTES_IN_A_QUERY = 4_000_000
/** GraphQL truncates a text of about this size, so asking it for a larger one is a waste. */
const LARGEST_TEXT_BYTES = 512_000

interface Texts {
  readonly repository: Readonly<Record<string, { readonly text?: string | null } | null>> | null
}

/** Reads many blobs in each GraphQL query. One that does not come back whole is read by a REST request of its own. */
export async function readBlobs(client: Client, entries: readonly TreeEntry[]): Promise<Blobs> {
  const blobs = new Map<string, Uint8Array | Error>()
  for (const ids of batchesOf(entries.filter(({ size = 0 }) => size <= LARGEST_TEXT_BYTES)))
    for (const [id, content] of await readTexts(client, ids)) blobs.set(id, content)
  for (const { id } of entries)
    if (!blobs.has(id)) blobs.set(id, await readBlob(client, id).catch((error: unknown) => error as Error))
  return blobs
}

function* batchesOf(entries: readonly TreeEntry[]): Generator<string[]> {
  let [batch, bytes]: [string[], number] = [[], 0]
  for (const { id, size = 0 } of entries) {
    if (batch.length === BLOBS_IN_A_QUERY || bytes + size > BYTES_IN_A_QUERY) {
      yield batch
      ;[batch, bytes] = [[], 0]
    }
    batch.push(id)
    bytes += size
  }
  if (batch.length > 0) yield batch
}

/** A text may be null, truncated or converted from another encoding. Git's hash tells which ones are the file. */
async function readTexts({ graphql, repository }: Client, ids: readonly string[]): Promise<[string, Uint8Array][]> {
  const aliases = ids.map((_, index) => `b${index}`)
  const query = `query ($owner: String!, $repo: String!, ${aliases.map((it) => `$${it}: GitObjectID!`).join(', ')}) {
    repository(owner: $owner, name: $repo) {
      ${aliases.map((it) => `${it}: object(oid: $${it}) { ... on Blob { text } }`).join('\n')}
    }
  }`
  const variables = { ...repository, ...Object.fromEntries(ids.map((id, index) => [`b${index}`, id])) }
  try {
    const texts = await graphql<Texts>(query, variables)
    return ids.flatMap((id, index): [string, Uint8Array][] => {
      const content = Buffer.from(texts.repository?.[`b${index}`]?.text ?? '')
      return blobIdOf(content) === id ? [[id, content]] : []
    })
  } catch (error) {
    if (error instanceof ApiError) return []
    throw error
  }
}

/** Unlike the contents endpoint, this one works above 1 MB and takes no file name that could be misread. */
async function readBlob({ octokit, repository }: Client, id: string): Promise<Uint8Array> {
  const { data } = await octokit.git.getBlob({ ...repository, file_sha: id })
  const content = Buffer.from(data.content, data.encoding === 'base64' ? 'base64' : 'utf8')
  if (content.length < (data.size ?? 0)) throw new Error('GitHub sent only a part of it')
  return content
}
