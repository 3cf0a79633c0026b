/** The opt-in steps after the verdict is out. They are imported only when there is a key, since they bring in the SDK. */
import { modelAt } from '../llm/client.js'
import { checkIntent } from '../assist/intent/check.js'
import { errorsOf } from '../assist/intent/report.js'
import { askOpinions } from '../assist/opinion.js'
import { blocks } from '../explain/markdown.js'
import type { Client } from '../github/client.js'
import { publishThreads } from '../github/comments.js'
import type { Trigger } from '../github/event.js'
import { Writer } from '../github/writer.js'
import { advisoryOnIntent, changedClaims } from '../review/advice.js'
import { planAdvisory, type Advisory } from '../review/advisory.js'
import { advisoryOnRelations } from '../review/opinions.js'
import { ADVICE_REVIEW_BODY, adviceSummary, opinionSummary } from '../review/render/advice.js'
import { linksInto, type SourceLinks } from '../review/render/links.js'
import type { Review } from '../review/review.js'
import type { Inputs } from './inputs.js'

/** Of each kind. The author of a pull request decides how many there are, and the owner of the key pays. */
const MOST_ASKED = 80

export interface Advice {
  /** A section for the job summary, or nothing. */
  readonly summary: string
  /** A line for each thing that could not be done. */
  readonly notices: readonly string[]
}

type Step = Advice & { readonly advisory: Advisory }

export async function advise(
  client: Client,
  { number, head }: Extract<Trigger, { kind: 'pull-request' }>,
  { assist, comment, checkName, maxComments }: Inputs & { readonly maxComments: number },
  review: Review,
  repositoryUrl: string,
): Promise<Advice> {
  const links = linksInto(repositoryUrl, review.lines)
  const steps = [await onIntent(review, assist, links)]
  if (assist.asksOpinion) steps.push(await onRelations(review, assist, links))

  const writer = new Writer('pull-requests: write')
  for (const { advisory } of comment ? steps : []) {
    await publishThreads(
      { client, writer, number, head },
      {
        plan: (threads) => planAdvisory(review, advisory, threads, { checkName, maxComments }),
        reviewBody: ADVICE_REVIEW_BODY,
      },
    )
  }
  return {
    summary: blocks(...steps.map(({ summary }) => summary)),
    notices: [...writer.failures, ...steps.flatMap(({ notices }) => notices)],
  }
}

async function onIntent(review: Review, assist: Inputs['assist'], links: SourceLinks): Promise<Step> {
  const claims = changedClaims(review)
  const check = await checkIntent(claims.slice(0, MOST_ASKED), modelAt(assist), assist.models)
  const notices = errorsOf(check)
    .slice(0, 1)
    .map((error) => `Some claims were not checked against their intent. ${error}`)
  if (claims.length > MOST_ASKED)
    notices.push(`Only the first ${MOST_ASKED} of ${claims.length} changed claims were checked against their intent.`)
  const summary = claims.length > 0 ? adviceSummary(check, links) : ''
  return { advisory: advisoryOnIntent(review, check, links), summary, notices }
}

async function onRelations(review: Review, assist: Inputs['assist'], links: SourceLinks): Promise<Step> {
  const { related } = review
  const answers = await askOpinions(related.slice(0, MOST_ASKED), modelAt(assist), assist.models.compare)
  const notices = answers.errors.slice(0, 1).map((error) => `The model did not read all the related rules. ${error}`)
  if (related.length > MOST_ASKED)
    notices.push(`Only the first ${MOST_ASKED} of ${related.length} rules with related ones went to the model.`)
  const summary = related.length > 0 ? opinionSummary(answers, links) : ''
  return { advisory: advisoryOnRelations(review, answers.opinions, links), summary, notices }
}
