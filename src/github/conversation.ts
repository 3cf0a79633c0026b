import { isAnswer } from '../review/marker.js'
import type { Thread } from '../review/threads.js'
import type { Client } from './client.js'

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id path line isResolved
          resolvedBy { login }
          comments(first: 20) {
            nodes { fullDatabaseId body viewerDidAuthor author { __typename login } }
          }
        }
      }
    }
  }
}`

interface ThreadNode {
  readonly id: string
  readonly path: string
  readonly line: number | null
  readonly isResolved: boolean
  readonly resolvedBy: { readonly login: string } | null
  readonly comments: { readonly nodes: readonly CommentNode[] }
}

interface CommentNode {
  readonly fullDatabaseId: string | null
  readonly body: string
  readonly viewerDidAuthor: boolean
  readonly author: { readonly __typename: string; readonly login: string } | null
}

interface ThreadsPage {
  readonly viewer: { readonly login: string }
  readonly repository: { readonly pullRequest: { readonly reviewThreads: Connection } }
}

interface Connection {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null }
  readonly nodes: readonly ThreadNode[]
}

export interface Conversation {
  /** The login that the token writes as. */
  readonly viewer: string
  /** The token is a person's, so who resolved a thread does not show whether the bot did. */
  readonly sharesAccount: boolean
  readonly threads: readonly Thread[]
}

/** Reads the review threads that this token started. A marker alone proves nothing, since anyone can copy one. */
export async function readConversation({ graphql, repository }: Client, number: number): Promise<Conversation> {
  const nodes: ThreadNode[] = []
  for (let cursor: string | null = null; ;) {
    const page: ThreadsPage = await graphql(THREADS, { ...repository, number, cursor })
    const { pageInfo, nodes: more } = page.repository.pullRequest.reviewThreads
    const viewer = page.viewer.login
    nodes.push(...more.filter(({ comments }) => isWrittenBy(viewer, comments.nodes[0])))
    cursor = pageInfo.endCursor
    if (pageInfo.hasNextPage) continue
    const sharesAccount = nodes.some(({ comments }) => comments.nodes[0]?.author?.__typename === 'User')
    return { viewer, sharesAccount, threads: nodes.flatMap((node) => threadOf(node, viewer, sharesAccount)) }
  }
}

/** A bot's login ends in `[bot]` in some of GitHub's answers and not in others. */
export function isSameLogin(a: string | undefined, b: string): boolean {
  return a?.replace(/\[bot\]$/, '') === b.replace(/\[bot\]$/, '')
}

/** GitHub does not promise `viewerDidAuthor` for a bot, so the login counts too, but only that of an author of type `Bot`. */
function isWrittenBy(viewer: string, comment: CommentNode | undefined): boolean {
  const { viewerDidAuthor = false, author } = comment ?? {}
  return viewerDidAuthor || (author?.__typename === 'Bot' && isSameLogin(author.login, viewer))
}

function threadOf(node: ThreadNode, viewer: string, sharesAccount: boolean): Thread[] {
  const { id, path, line, isResolved, resolvedBy } = node
  const [first, ...replies] = node.comments.nodes
  if (!first) return []
  // `resolvedBy` has the type of a person, so it may be null for a bot.
  const byBot = !sharesAccount && (resolvedBy === null || isSameLogin(resolvedBy.login, viewer))
  const state = isResolved ? (byBot ? 'resolved-by-bot' : 'resolved-by-person') : 'open'
  const commentId = Number(first.fullDatabaseId)
  const answers = replies
    .filter((reply) => isWrittenBy(viewer, reply) && isAnswer(reply.body))
    .map(({ fullDatabaseId, body }) => ({ commentId: Number(fullDatabaseId), body }))
  const hasReplies = replies.length > answers.length
  return [{ id, commentId, path, line: line ?? undefined, body: first.body, state, hasReplies, answers }]
}
