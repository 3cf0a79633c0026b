import { markerOf, withMarker } from '../review/marker.js'
import type { Thread, ThreadPlan } from '../review/threads.js'
import { isSameLogin, readConversation } from './conversation.js'
import { applyThreadPlan, type Target } from './threads.js'

/** A review of many comments can time out every time, where each comment alone gets through. */
const ROUNDS_WITH_A_REVIEW = 2

export interface Comments {
  readonly scope: string
  /** Undefined when there is no review, so that the threads stay as they are. */
  readonly plan: ((threads: readonly Thread[]) => ThreadPlan) | undefined
  readonly reviewBody: string
  readonly summary: string
  /** False to bring an earlier summary up to date without ever posting one. */
  readonly mayPostSummary: boolean
}

/** Comments are written only to a pull request that is `current`: open, and still at the head that was reviewed. */
export type PullState = 'current' | 'moved' | 'closed' | 'unknown'

/** Brings the threads and the summary comment of a pull request in line with a review of `target.head`. */
export async function publishComments(target: Target, comments: Comments): Promise<PullState> {
  const { state, viewer } = await publishThreads(target, comments)
  if (state === 'current')
    await target.writer.settle('write the summary comment', () => writeSummary(target, comments, viewer))
  return state
}

export async function publishThreads(
  target: Target,
  { plan, reviewBody }: Pick<Comments, 'plan' | 'reviewBody'>,
): Promise<{ readonly state: PullState; readonly viewer?: string }> {
  const { client, writer, number, head } = target
  const pull = await writer.settle('read the pull request', () =>
    client.octokit.pulls.get({ ...client.repository, pull_number: number }),
  )
  if (pull?.data.head.sha !== head) return { state: pull ? 'moved' : 'unknown' }
  if (pull.data.state === 'closed') return { state: 'closed' }

  const reconcile = async (round: number): Promise<string> => {
    const { threads, sharesAccount, viewer } = await readConversation(client, number)
    const oneByOne = round > ROUNDS_WITH_A_REVIEW
    if (plan) await applyThreadPlan(target, plan(threads), { sharesAccount, reviewBody, oneByOne })
    return viewer
  }
  const viewer = await writer.settle('read the review threads', reconcile, ROUNDS_WITH_A_REVIEW + 1)
  return { state: 'current', viewer }
}

async function writeSummary(
  { client: { octokit, repository }, number }: Target,
  { scope, summary, mayPostSummary }: Comments,
  viewer: string | undefined,
): Promise<void> {
  const issue = { ...repository, issue_number: number }
  const all = await octokit.paginate(octokit.issues.listComments, { ...issue, per_page: 100 })
  const marked = all.filter((comment) => markerOf(comment.body ?? '', scope)?.kind === 'summary')
  if (viewer === undefined && marked.length > 0)
    throw new Error('Without the review threads, it is not known whose the earlier one is.')

  const body = withMarker({ kind: 'summary' }, scope, summary)
  const earlier = marked.find(({ user }) => isSameLogin(user?.login, viewer ?? ''))
  if (!earlier && mayPostSummary) await octokit.issues.createComment({ ...issue, body })
  if (earlier && earlier.body !== body)
    await octokit.issues.updateComment({ ...repository, comment_id: earlier.id, body })
}
