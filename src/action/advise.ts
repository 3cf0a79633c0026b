/** The opt-in step after the verdict is out. It is imported only when there is a key, since it brings in the SDK. */
import { modelAt } from '../anthropic/client.js'
import { checkIntent } from '../assist/intent/check.js'
import { errorsOf } from '../assist/intent/report.js'
import type { Client } from '../github/client.js'
import { publishThreads } from '../github/comments.js'
import type { Trigger } from '../github/event.js'
import { Writer } from '../github/writer.js'
import { changedClaims, planAdvice } from '../review/advice.js'
import { ADVICE_REVIEW_BODY, adviceSummary } from '../review/render/advice.js'
import { linksInto } from '../review/render/links.js'
import type { Review } from '../review/review.js'
import type { Inputs } from './inputs.js'

/** The author of a pull request decides how many there are, and the owner of the key pays. */
const MOST_CLAIMS = 80

export interface Advice {
  /** A section for the job summary, or nothing. */
  readonly summary: string
  /** A line for each thing that could not be done. */
  readonly notices: readonly string[]
}

export async function advise(
  client: Client,
  { number, head }: Extract<Trigger, { kind: 'pull-request' }>,
  { assist, comment, checkName, maxComments }: Inputs,
  review: Review,
  repositoryUrl: string,
): Promise<Advice> {
  const claims = changedClaims(review)
  const check = await checkIntent(claims.slice(0, MOST_CLAIMS), modelAt(assist), assist.models)
  const links = linksInto(repositoryUrl, review.lines)
  const writer = new Writer('pull-requests: write')
  if (comment) {
    await publishThreads(
      { client, writer, number, head },
      {
        plan: (threads) => planAdvice(review, check, threads, { checkName, maxComments, links }),
        reviewBody: ADVICE_REVIEW_BODY,
      },
    )
  }

  const [error] = errorsOf(check)
  const notices = [...writer.failures]
  if (error !== undefined) notices.push(`Some claims were not checked against their intent. ${error}`)
  if (claims.length > MOST_CLAIMS)
    notices.push(`Only the first ${MOST_CLAIMS} of ${claims.length} changed claims were checked against their intent.`)
  return { summary: claims.length > 0 ? adviceSummary(check, links) : '', notices }
}
