import { markerOf, withMarker } from '../review/marker.js'
import type { Thread, ThreadPlan } from '../review/threads.js'
import type { Client } from './client.js'
import { isSameLogin, readConversation } from './conversation.js'
import { applyThreadPlan, postAnswers, type Target } from './threads.js'

/** A review of many comments can time out every time, where each comment alone gets through. */
const ROUNDS_WITH_A_REVIEW = 2

export interface Comments {
  readonly scope: string
  /** Undefined when there is no review, so that the threads stay as they are. */
  readonly plan: ((threads: readonly Thread[]) => ThreadPlan) | undefined
  readonly reviewBody: string
  readonly summary: string
  /** For the summary's marker. Undefined keeps what that has. */
  readonly memory?: string | undefined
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
  const { client, writer, head } = target
  const number = target.pull.pull_number
  const pull = await writer.settle('read the pull request', () => client.octokit.pulls.get(target.pull))
  if (pull?.data.head.sha !== head) return { state: pull ? 'moved' : 'unknown' }
  if (pull.data.state === 'closed') return { state: 'closed' }

  const reconcile = async (round: number): Promise<string> => {
    const { threads, sharesAccount, viewer } = await readConversation(client, number)
    if (!plan) return viewer
    const planned = plan(threads)
    await applyThreadPlan(target, planned, { sharesAccount, reviewBody, oneByOne: round > ROUNDS_WITH_A_REVIEW })
    // A review does not tell the ids of its comments, which a reply needs.
    if (planned.create.some(({ answers = [] }) => answers.length > 0))
      await postAnswers(target, plan((await readConversation(client, number)).threads).answer)
    return viewer
  }
  const viewer = await writer.settle('read the review threads', reconcile, ROUNDS_WITH_A_REVIEW + 1)
  return { state: 'current', viewer }
}

/** What the bot's summary comment remembers. Throws if that cannot be read. */
export async function readMemory(client: Client, number: number, scope: string): Promise<string | undefined> {
  const summaries = await summariesOn(client, number, scope)
  if (summaries.length === 0) return undefined
  return ownAmong(summaries, (await readConversation(client, number)).viewer)?.memory
}

/** A comment with the marker of a summary. */
interface Summary {
  readonly id: number
  readonly body: string
  readonly author: string | undefined
  readonly memory: string | undefined
}

async function summariesOn({ octokit, repository }: Client, number: number, scope: string): Promise<Summary[]> {
  const query = { ...repository, issue_number: number, per_page: 100 }
  return (await octokit.paginate(octokit.issues.listComments, query)).flatMap(({ id, body = '', user }) => {
    const marker = markerOf(body, scope)
    return marker?.kind === 'summary' ? { id, body, author: user?.login, memory: marker.memory } : []
  })
}

/** A marker alone proves nothing, since anyone can copy one. */
function ownAmong(summaries: readonly Summary[], viewer: string | undefined): Summary | undefined {
  if (viewer !== undefined) return summaries.find(({ author }) => isSameLogin(author, viewer))
  if (summaries.length > 0) throw new Error('Without the review threads, it is not known whose the earlier one is.')
  return undefined
}

async function writeSummary({ client, pull }: Target, comments: Comments, viewer: string | undefined): Promise<void> {
  const { scope, summary, memory, mayPostSummary } = comments
  const [{ octokit, repository }, number] = [client, pull.pull_number]
  const earlier = ownAmong(await summariesOn(client, number, scope), viewer)
  const body = withMarker({ kind: 'summary', memory: memory ?? earlier?.memory }, scope, summary)
  if (!earlier && mayPostSummary) await octokit.issues.createComment({ ...repository, issue_number: number, body })
  if (earlier && earlier.body !== body)
    await octokit.issues.updateComment({ ...repository, comment_id: earlier.id, body })
}
