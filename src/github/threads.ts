import type { RestEndpointMethodTypes } from '@octokit/rest'
import { firstLineOf } from '../review/marker.js'
import type { NewThread, Rewrite, ThreadPlan } from '../review/threads.js'
import type { ApiFault, Client } from './client.js'
import type { PullTrigger } from './event.js'
import { Writer, type Outcome } from './writer.js'

const COMMENTS_IN_A_REVIEW = 30

const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`

/** The pull request that is written to, at the head that was reviewed. */
export interface Target {
  readonly client: Client
  readonly writer: Writer
  readonly pull: Client['repository'] & { readonly pull_number: number }
  readonly head: string
}

export function targetOf(client: Client, { number, head }: PullTrigger): Target {
  const pull = { ...client.repository, pull_number: number }
  return { client, writer: new Writer('pull-requests: write'), pull, head }
}

/** Closes before it creates, so that a line never has two open threads. One request at a time, as GitHub asks. */
export async function applyThreadPlan(
  target: Target,
  plan: ThreadPlan,
  { sharesAccount, reviewBody, oneByOne }: { sharesAccount: boolean; reviewBody: string; oneByOne: boolean },
): Promise<void> {
  await closeThreads(target, plan.close, sharesAccount)
  for (const rewrite of plan.edit) await edit(target, rewrite)
  await postAnswers(target, plan.answer)

  const onLines = plan.create.filter(({ lines }) => lines)
  for (let start = 0; start < onLines.length; start += COMMENTS_IN_A_REVIEW) {
    const threads = onLines.slice(start, start + COMMENTS_IN_A_REVIEW)
    await (oneByOne ? postEach(target, threads) : postReview(target, threads, reviewBody))
  }
  for (const thread of plan.create) if (!thread.lines) await postOnFile(target, thread)
}

/** Answers that are there already stay, as far as they are the right ones in the right order. */
export async function postAnswers(target: Target, threads: ThreadPlan['answer'] = []): Promise<void> {
  const { client, writer, pull } = target
  for (const { thread, bodies } of threads) {
    const { answers = [], commentId } = thread
    const wrong = answers.findIndex(({ body }, at) => firstLineOf(body) !== firstLineOf(bodies[at] ?? ''))
    const kept = wrong < 0 ? answers.length : wrong
    for (const answer of answers.slice(kept)) await remove(target, answer.commentId)
    for (const body of bodies.slice(kept))
      await writer.attempt('post a reply', () =>
        client.octokit.pulls.createReplyForReviewComment({ ...pull, comment_id: commentId, body }),
      )
  }
}

function remove({ client: { octokit, repository }, writer }: Target, id: number): Promise<Outcome> {
  const request = (): Promise<unknown> => octokit.pulls.deleteReviewComment({ ...repository, comment_id: id })
  return writer.attempt('delete a comment', request, 'not-found')
}

async function closeThreads(target: Target, rewrites: readonly Rewrite[], sharesAccount: boolean): Promise<void> {
  const { client, writer } = target
  let mayResolve = true
  for (const rewrite of rewrites) {
    const { id: threadId, commentId, hasReplies, answers = [] } = rewrite.thread
    if (mayResolve) {
      // On a shared account only the edited marker can show, later, that it was the bot that closed the thread.
      if (sharesAccount && (await edit(target, rewrite)) !== 'done') continue
      const resolve = (): Promise<unknown> => client.graphql(RESOLVE, { threadId })
      mayResolve = (await writer.attempt('resolve a thread', resolve, 'forbidden', 'not-found')) !== 'forbidden'
      if (mayResolve) continue
    }
    for (const answer of answers) await remove(target, answer.commentId)
    await (hasReplies ? edit(target, rewrite) : remove(target, commentId))
  }
}

function edit({ client, writer }: Target, { thread, body }: Rewrite): Promise<Outcome> {
  return writer.attempt('update a comment', () =>
    client.octokit.pulls.updateReviewComment({ ...client.repository, comment_id: thread.commentId, body }),
  )
}

/** One line that GitHub refuses fails the whole review. */
async function postReview(target: Target, threads: readonly NewThread[], body: string): Promise<void> {
  const { client, writer, pull, head } = target
  const fields = { ...pull, commit_id: head, event: 'COMMENT', body, comments: threads.map(commentOf) } as const
  const outcome = await writer.attempt('post the review', () => client.octokit.pulls.createReview(fields), 'invalid')
  if (outcome === 'invalid') await postEach(target, threads)
}

/** A comment whose line GitHub refuses goes on the file. */
async function postEach(target: Target, threads: readonly NewThread[]): Promise<void> {
  for (const thread of threads)
    if ((await post(target, commentOf(thread), 'invalid')) === 'invalid') await postOnFile(target, thread)
}

function postOnFile(target: Target, { path, bodyOnFile: body }: NewThread): Promise<Outcome> {
  return post(target, { path, body, subject_type: 'file' })
}

function post({ client, writer, pull, head }: Target, comment: Comment, ...expected: ApiFault[]): Promise<Outcome> {
  const fields = { ...pull, commit_id: head, ...comment }
  return writer.attempt('post a comment', () => client.octokit.pulls.createReviewComment(fields), ...expected)
}

/** Where it sits, and what it says. */
type Comment = Pick<
  RestEndpointMethodTypes['pulls']['createReviewComment']['parameters'],
  'path' | 'body' | 'subject_type' | 'line' | 'side' | 'start_line' | 'start_side'
>

function commentOf({ path, lines, body }: NewThread): Comment {
  const start = lines && lines.line < lines.endLine ? ({ start_line: lines.line, start_side: 'RIGHT' } as const) : {}
  return { path, body, line: lines?.endLine, side: 'RIGHT', ...start }
}
