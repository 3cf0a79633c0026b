import { firstLineOf } from '../review/marker.js'
import type { NewThread, Rewrite, ThreadPlan } from '../review/threads.js'
import type { Client } from './client.js'
import type { Writer } from './writer.js'

const COMMENTS_IN_A_REVIEW = 30

const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`

/** The pull request that is written to, at the head that was reviewed. */
export interface Target {
  readonly client: Client
  readonly writer: Writer
  readonly number: number
  readonly head: string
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
  const { client, writer, number } = target
  for (const { thread, bodies } of threads) {
    const { answers = [], commentId } = thread
    const wrong = answers.findIndex(({ body }, at) => firstLineOf(body) !== firstLineOf(bodies[at] ?? ''))
    const kept = wrong < 0 ? answers.length : wrong
    for (const answer of answers.slice(kept)) await remove(target, answer.commentId)
    for (const body of bodies.slice(kept))
      await writer.attempt('post a reply', () =>
        client.octokit.pulls.createReplyForReviewComment({
          ...client.repository,
          pull_number: number,
          comment_id: commentId,
          body,
        }),
      )
  }
}

function remove({ client, writer }: Target, id: number): ReturnType<Writer['attempt']> {
  const request = (): Promise<unknown> =>
    client.octokit.pulls.deleteReviewComment({ ...client.repository, comment_id: id })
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

function edit({ client, writer }: Target, { thread, body }: Rewrite): ReturnType<Writer['attempt']> {
  return writer.attempt('update a comment', () =>
    client.octokit.pulls.updateReviewComment({ ...client.repository, comment_id: thread.commentId, body }),
  )
}

/** One line that GitHub refuses fails the whole review. */
async function postReview(target: Target, threads: readonly NewThread[], body: string): Promise<void> {
  const { client, writer } = target
  const { pulls } = client.octokit
  const comments = threads.map(commentOf)
  const review = (): Promise<unknown> => pulls.createReview({ ...addressOf(target), event: 'COMMENT', body, comments })
  if ((await writer.attempt('post the review', review, 'invalid')) === 'invalid') await postEach(target, threads)
}

/** A comment whose line GitHub refuses goes on the file. */
async function postEach(target: Target, threads: readonly NewThread[]): Promise<void> {
  const { client, writer } = target
  const { pulls } = client.octokit
  for (const thread of threads) {
    const alone = (): Promise<unknown> => pulls.createReviewComment({ ...addressOf(target), ...commentOf(thread) })
    if ((await writer.attempt('post a comment', alone, 'invalid')) === 'invalid') await postOnFile(target, thread)
  }
}

async function postOnFile(target: Target, { path, bodyOnFile: body }: NewThread): Promise<void> {
  await target.writer.attempt('post a comment', () =>
    target.client.octokit.pulls.createReviewComment({ ...addressOf(target), path, body, subject_type: 'file' }),
  )
}

function addressOf({
  client,
  number,
  head,
}: Target): Client['repository'] & { pull_number: number; commit_id: string } {
  return { ...client.repository, pull_number: number, commit_id: head }
}

interface LineComment {
  readonly path: string
  readonly body: string
  readonly line?: number
  readonly side: 'RIGHT'
  readonly start_line?: number
  readonly start_side?: 'RIGHT'
}

function commentOf({ path, lines, body }: NewThread): LineComment {
  const start = lines && lines.line < lines.endLine ? ({ start_line: lines.line, start_side: 'RIGHT' } as const) : {}
  return { path, body, line: lines?.endLine, side: 'RIGHT', ...start }
}
