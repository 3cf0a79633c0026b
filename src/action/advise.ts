/** A language model's threads, once the verdict is out. It is imported only where a model is set up or asked for. */
import { checkIntent } from '../assist/intent/check.js'
import { errorsOf } from '../assist/intent/report.js'
import { describeUnread } from '../assist/opinions/report.js'
import type { Client } from '../github/client.js'
import { publishThreads, type Comments } from '../github/comments.js'
import type { PullTrigger } from '../github/event.js'
import { Writer } from '../github/writer.js'
import { modelAt } from '../llm/client.js'
import type { Provider } from '../llm/provider.js'
import { advisoryOnIntent, changedClaims } from '../review/advice.js'
import { planAdvisory, type Advisory } from '../review/advisory.js'
import { advisoryOnOpinions } from '../review/opinions.js'
import { ADVICE_REVIEW_BODY, adviceSummary } from '../review/render/advice.js'
import { linksInto, type SourceLinks } from '../review/render/links.js'
import type { Review } from '../review/review.js'
import type { Inputs } from './inputs.js'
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
  client: Client,
  { number, head }: PullTrigger,
  { assist, comment, checkName }: Inputs,
  { review, settings, comments }: RunResult & { readonly review: Review },
  repositoryUrl: string,
): Promise<Advice> {
  const links = linksInto(repositoryUrl, review.lines)
  const writer = new Writer('pull-requests: write')
  const publish = async (advisory: Advisory): Promise<void> => {
    const options = { checkName, maxComments: settings['max-comments'] }
    const plan: Comments['plan'] = (threads) => planAdvisory(review, advisory, threads, options)
    if (comment) await publishThreads({ client, writer, number, head }, { plan, reviewBody: ADVICE_REVIEW_BODY })
  }
  // Without the earlier answers, no opinion seems to stand, and their threads would all be closed.
  if (review.modelReading && comments.memory !== undefined) await publish(advisoryOnOpinions(review, links))
  const intent = assist.provider && (await onIntent(review, assist.provider, assist, links))
  if (intent) await publish(intent.advisory)

  const unread = (review.modelReading?.unread ?? []).slice(0, 1)
  const notices = unread.map(({ place, reason }) => `${place.path}:${place.line}: ${describeUnread(reason)}`)
  return { summary: intent?.summary ?? '', notices: [...writer.failures, ...notices, ...(intent?.notices ?? [])] }
}

async function onIntent(
  review: Review,
  provider: Provider,
  { timeoutSeconds, models: { informalize, compare } }: Inputs['assist'],
  links: SourceLinks,
): Promise<Advice & { readonly advisory: Advisory }> {
  const claims = changedClaims(review)
  const check = await checkIntent(claims.slice(0, MOST_CLAIMS), await modelAt(provider, timeoutSeconds), {
    informalize,
    compare,
  })
  const notices = errorsOf(check)
    .slice(0, 1)
    .map((error) => `Some claims were not checked against their intent. ${error}`)
  if (claims.length > MOST_CLAIMS)
    notices.push(`Only the first ${MOST_CLAIMS} of ${claims.length} changed claims were checked against their intent.`)
  const summary = claims.length > 0 ? adviceSummary(check, links) : ''
  return { advisory: advisoryOnIntent(review, check, links), summary, notices }
}
