import { messageOf } from '../common/errors.js'
import { SETTINGS_PATH } from '../common/paths.js'
import { blocks, code } from '../explain/markdown.js'
import { sarifLog } from '../explain/sarif.js'
import { readChange } from '../github/change.js'
import { faultOf, type Client } from '../github/client.js'
import type { Comments } from '../github/comments.js'
import type { PullTrigger, WorkflowEvent } from '../github/event.js'
import { BadInput } from '../lint/result.js'
import { annotationsOf, type Annotation } from '../review/annotations.js'
import { MEMORY_BYTES, scopeOf } from '../review/marker.js'
import { failsOnOpinions } from '../review/policy.js'
import { clip, linksInto, prose } from '../review/render/links.js'
import { pathsHint } from '../review/render/paths-hint.js'
import { COMMENT_BYTES, failureText, JOB_SUMMARY_BYTES, summaryText } from '../review/render/summary.js'
import { failureReport, reportOf } from '../review/report.js'
import { concernsSpecs, lintEverySpec, reviewChange, type Review } from '../review/review.js'
import { DEFAULT_SETTINGS, policyOf, type Settings } from '../review/settings.js'
import { chooseSettings } from '../review/settings-choice.js'
import { placeOf } from '../review/thread-notes.js'
import { planThreads } from '../review/threads.js'
import { countConflicts, failsOnlyOnOldFindings, failure, landingVerdictOf, type Verdict } from '../review/verdict.js'
import { DEFAULT_CHECK_NAME, type Inputs } from './inputs.js'
import { helpUrlOf } from './runner.js'

/** Everything that a run has to say. It is settled before the first write, so no failed write can change it. */
export interface RunResult {
  /** Undefined if the change could not be read. */
  readonly review: Review | undefined
  readonly settings: Settings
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
  trigger: WorkflowEvent,
  inputs: Inputs,
  repositoryUrl: string,
): Promise<RunResult> {
  // Until the settings file has been read, only the inputs are known.
  let settings = { ...DEFAULT_SETTINGS, ...inputs.settings }
  try {
    const change = await readChange(client, trigger)
    const stage = trigger.kind === 'pull-request' || trigger.kind === 'merge-group' ? 'proposed' : 'landed'
    const choice = await chooseSettings(change, inputs.settings, stage)
    settings = choice.settings
    const limits = { timeLimitSeconds: settings['time-limit'] }
    if (trigger.kind === 'pull-request') requireModelFor(settings, inputs, trigger)
    const review = await reviewChange(change, policyOf(settings), limits, choice)
    if (trigger.kind !== 'pull-request' || !inputs.assist.asksOpinion)
      return reviewed({ review, memory: '' }, settings, trigger, inputs, repositoryUrl)
    const { readWithMemory } = await import('./opinions.js')
    return reviewed(
      await readWithMemory(client, trigger, inputs, review, limits),
      settings,
      trigger,
      inputs,
      repositoryUrl,
    )
  } catch (error) {
    return notReviewed(error, settings, inputs)
  }
}

/** The inputs are at odds with the settings. */
class WrongInput extends Error {}

/** A run that may be a fork's cannot tell a missing key from one that it is not given. */
function requireModelFor(settings: Settings, { assist, comment }: Inputs, { hasSecrets }: PullTrigger): void {
  if (!failsOnOpinions(policyOf(settings))) return
  const needs = (what: string): Error => new WrongInput(`"fail-on" has opinions, which needs ${what}.`)
  if (!assist.asksOpinion || (!assist.provider && hasSecrets))
    throw needs('"ask-model: true", with "anthropic-api-key" or "model-url"')
  if (!comment) throw needs('"comment: true", since the answers of the model are kept in the summary comment')
}

function reviewed(
  { review, memory }: { readonly review: Review; readonly memory: string | undefined },
  settings: Settings,
  trigger: WorkflowEvent,
  inputs: Inputs,
  repositoryUrl: string,
): RunResult {
  const { findings, results, lines } = review
  const verdict = landingVerdictOf(review)
  const name = displayNameOf(inputs)
  const scope = scopeOf(inputs.checkName)
  const links = linksInto(repositoryUrl, lines)
  const helpUrl = helpUrlOf(process.env, repositoryUrl, trigger.head)
  const hint = failsOnlyOnOldFindings(review) ? ' All that blocks was already there: "only-new: true" would pass.' : ''
  return {
    review,
    settings,
    verdict,
    message: `${verdict.title}.${hint}`,
    counts: { conflicts: countConflicts(findings), findings: findings.length, files: results.length },
    annotations: annotationsOf(review),
    comments: {
      scope,
      plan: (threads) => planThreads(review, threads, { scope, links, maxComments: settings['max-comments'] }),
      // A review stays after its threads are deleted, so its body does not mention them.
      reviewBody: `${prose(name)} read this commit. Its summary comment has the current verdict.`,
      summary: summaryText(review, verdict, {
        name,
        links,
        helpUrl,
        bytes: COMMENT_BYTES - (review.modelReading ? MEMORY_BYTES : 0),
      }),
      memory,
      mayPostSummary: concernsSpecs(review) || review.settingsRemarks.loosenings.length > 0,
    },
    jobSummary: blocks(
      summaryText(review, verdict, { name, links, helpUrl, bytes: JOB_SUMMARY_BYTES }),
      pathsHint(review.change, settings.paths, inputs.settings.paths ? 'the workflow' : code(SETTINGS_PATH)),
    ),
    report: () => reportOf(review, verdict),
    sarif: async () => {
      // Code scanning closes a branch's alerts that the newest log lacks. Of a pull request it shows only changed lines.
      const limits = { timeLimitSeconds: settings['time-limit'] }
      return sarifLog(trigger.kind === 'pull-request' ? results : await lintEverySpec(review, limits))
    },
  }
}

function notReviewed(error: unknown, settings: Settings, inputs: Inputs): RunResult {
  const verdict = failure(policyOf(settings))
  const mistake = error instanceof BadInput ? error.mistakes[0] : undefined
  const hint = faultOf(error) === 'forbidden' ? ' The token needs "contents: read" and "pull-requests: read".' : ''
  const reason = `${messageOf(error).replace(/\.?$/, '.')}${hint}`
  const remedy = mistake
    ? 'Correct the settings file.'
    : error instanceof WrongInput
      ? 'Correct the workflow.'
      : 'Run the job again to retry.'
  const summary = failureText(displayNameOf(inputs), verdict, reason, remedy)
  return {
    review: undefined,
    settings,
    verdict,
    message: `${verdict.title}. ${reason}`,
    counts: { conflicts: 0, findings: 0, files: 0 },
    annotations: mistake
      ? [{ level: 'error', title: 'Wrong setting', message: clip(mistake.message), place: placeOf(mistake) }]
      : [],
    comments: { scope: scopeOf(inputs.checkName), plan: undefined, reviewBody: '', summary, mayPostSummary: false },
    jobSummary: summary,
    report: () => failureReport(verdict, reason),
    sarif: undefined,
  }
}

function displayNameOf({ checkName }: Inputs): string {
  return checkName === '' ? DEFAULT_CHECK_NAME : checkName
}
