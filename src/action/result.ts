import { messageOf } from '../common/errors.js'
import { blocks } from '../explain/markdown.js'
import { sarifLog } from '../explain/sarif.js'
import { readChange } from '../github/change.js'
import { faultOf, type Client } from '../github/client.js'
import type { Comments } from '../github/comments.js'
import type { Trigger } from '../github/event.js'
import { annotationsOf, type Annotation } from '../review/annotations.js'
import { scopeOf } from '../review/marker.js'
import { pathsHint } from '../review/render/paths-hint.js'
import { linksInto, prose } from '../review/render/links.js'
import { COMMENT_BYTES, failureText, JOB_SUMMARY_BYTES, summaryText } from '../review/render/summary.js'
import { failureReport, reportOf } from '../review/report.js'
import { concernsSpecs, lintEverySpec, reviewChange, type Review } from '../review/review.js'
import { planThreads } from '../review/threads.js'
import { countConflicts, failsOnlyOnOldFindings, failure, landingVerdictOf, type Verdict } from '../review/verdict.js'
import { DEFAULT_CHECK_NAME, type Inputs } from './inputs.js'
import { helpUrlOf } from './runner.js'

/** Everything that a run has to say. It is settled before the first write, so no failed write can change it. */
export interface RunResult {
  /** Undefined if the change could not be read. */
  readonly review: Review | undefined
  readonly verdict: Verdict
  /** The verdict as one line of the log. */
  readonly message: string
  readonly counts: { readonly conflicts: number; readonly findings: number; readonly files: number }
  readonly annotations: readonly Annotation[]
  readonly comments: Comments
  readonly jobSummary: string
  readonly report: () => object
  /** Undefined without a review, since an empty log would close every open alert. */
  readonly sarif: (() => Promise<object>) | undefined
}

export async function resultOf(
  client: Client,
  trigger: Trigger,
  inputs: Inputs,
  repositoryUrl: string,
): Promise<RunResult> {
  try {
    const change = await readChange(client, trigger)
    const review = await reviewChange(change, inputs.policy, { timeLimitSeconds: inputs.timeLimitSeconds })
    return reviewed(review, trigger, inputs, repositoryUrl)
  } catch (error) {
    return notReviewed(error, inputs)
  }
}

function reviewed(review: Review, trigger: Trigger, inputs: Inputs, repositoryUrl: string): RunResult {
  const { findings, results, lines } = review
  const verdict = landingVerdictOf(review)
  const name = displayNameOf(inputs)
  const scope = scopeOf(inputs.checkName)
  const links = linksInto(repositoryUrl, lines)
  const helpUrl = helpUrlOf(process.env, repositoryUrl, trigger.head)
  const hint = failsOnlyOnOldFindings(review) ? ' All that blocks was already there: "only-new: true" would pass.' : ''
  return {
    review,
    verdict,
    message: `${verdict.title}.${hint}`,
    counts: { conflicts: countConflicts(findings), findings: findings.length, files: results.length },
    annotations: annotationsOf(review),
    comments: {
      scope,
      plan: (threads) => planThreads(review, threads, { scope, links, maxComments: inputs.maxComments }),
      // A review stays after its threads are deleted, so its body does not mention them.
      reviewBody: `${prose(name)} read this commit. Its summary comment has the current verdict.`,
      summary: summaryText(review, verdict, { name, links, helpUrl, bytes: COMMENT_BYTES }),
      mayPostSummary: concernsSpecs(review),
    },
    jobSummary: blocks(
      summaryText(review, verdict, { name, links, helpUrl, bytes: JOB_SUMMARY_BYTES }),
      pathsHint(review.change, inputs.paths),
    ),
    report: () => reportOf(review, verdict),
    sarif: async () => {
      // Code scanning closes a branch's alerts that the newest log lacks. Of a pull request it shows only changed lines.
      const limits = { timeLimitSeconds: inputs.timeLimitSeconds }
      return sarifLog(trigger.kind === 'pull-request' ? results : await lintEverySpec(review, limits))
    },
  }
}

function notReviewed(error: unknown, inputs: Inputs): RunResult {
  const verdict = failure(inputs.policy)
  const hint = faultOf(error) === 'forbidden' ? ' The token needs "contents: read" and "pull-requests: read".' : ''
  const reason = `${messageOf(error).replace(/\.?$/, '.')}${hint}`
  const summary = failureText(displayNameOf(inputs), verdict, reason)
  return {
    review: undefined,
    verdict,
    message: `${verdict.title}. ${reason}`,
    counts: { conflicts: 0, findings: 0, files: 0 },
    annotations: [],
    comments: { scope: scopeOf(inputs.checkName), plan: undefined, reviewBody: '', summary, mayPostSummary: false },
    jobSummary: summary,
    report: () => failureReport(verdict, reason),
    sarif: undefined,
  }
}

function displayNameOf({ checkName }: Inputs): string {
  return checkName === '' ? DEFAULT_CHECK_NAME : checkName
}
