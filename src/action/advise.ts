/** A language model's threads, once the verdict is out. It is imported only where a model is set up or asked for. */
import { checkIntent } from '../assist/intent/check.js'
import { errorsOf } from '../assist/intent/report.js'
import { describeUnread } from '../assist/opinions/report.js'
import { publishThreads, type Comments } from '../github/comments.js'
import type { PullTrigger } from '../github/event.js'
import { targetOf } from '../github/threads.js'
import { modelAt } from '../llm/client.js'
import { ADVICE_REVIEW_BODY, adviceSummary, advisoryOnIntent, changedClaims } from '../review/advice.js'
import { planAdvisory, type Advisory } from '../review/advisory.js'
import { advisoryOnOpinions } from '../review/opinions.js'
import { linksInto } from '../review/render/links.js'
import type { Review } from '../review/review.js'
import type { Run } from './inputs.js'
import type { RunResult } from './result.js'

/** The author of a pull request decides how many claims there are, and the owner of the key pays. */
const MOST_CLAIMS = 80

export interface Advice {
  /** A section for the job summary, or nothing. */
  readonly summary: string
  /** A line for each thing that could not be done. */
  readonly notices: readonly string[]
}

export async function advise(
  run: Run<PullTrigger>,
  review: Review,
  result: Omit<RunResult, 'review'>,
): Promise<Advice> {
  const { assist, comment, checkName } = run.inputs
  const links = linksInto(run.repositoryUrl, review.lines)
  const target = targetOf(run.client, run.trigger)
  const publish = async (advisory: Advisory): Promise<void> => {
    const options = { checkName, maxComments: result.settings['max-comments'] }
    const plan: Comments['plan'] = (threads) => planAdvisory(review, advisory, threads, options)
    if (comment) await publishThreads(target, { plan, reviewBody: ADVICE_REVIEW_BODY })
  }
  // Without the earlier answers, no opinion seems to stand, and their threads would all be closed.
  if (review.modelReading && result.comments.memory !== undefined) await publish(advisoryOnOpinions(review, links))
  const unread = (review.modelReading?.unread ?? []).slice(0, 1)
  const notices = unread.map(({ place, reason }) => `${place.path}:${place.line}: ${describeUnread(reason)}`)
  if (!assist.provider) return { summary: '', notices: [...target.writer.failures, ...notices] }

  const claims = changedClaims(review)
  const ask = await modelAt(assist.provider, assist.timeoutSeconds)
  const check = await checkIntent(claims.slice(0, MOST_CLAIMS), ask, assist.models)
  await publish(advisoryOnIntent(review, check, links))
  const [error] = errorsOf(check)
  if (error !== undefined) notices.push(`Some claims were not checked against their intent. ${error}`)
  if (claims.length > MOST_CLAIMS)
    notices.push(`Only the first ${MOST_CLAIMS} of ${claims.length} changed claims were checked against their intent.`)
  const summary = claims.length > 0 ? adviceSummary(check, links) : ''
  return { summary, notices: [...target.writer.failures, ...notices] }
}
