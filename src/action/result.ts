import { SETTINGS_PATH } from '../common/paths.js'
import { messageOf } from '../common/text.js'
import { blocks, code } from '../explain/markdown.js'
import { sarifLog } from '../explain/sarif.js'
import { readChange } from '../github/change.js'
import { faultOf } from '../github/client.js'
import type { Comments } from '../github/comments.js'
import type { PullTrigger } from '../github/event.js'
import { BadInput } from '../lint/result.js'
import type { Mistake } from '../markdown/place.js'
import { annotationsOf, type Annotation } from '../review/annotations.js'
import { MEMORY_BYTES, scopeOf } from '../review/marker.js'
import { failsOnOpinions } from '../review/policy.js'
import { clip, linksInto, prose } from '../review/render/links.js'
import { COMMENT_BYTES, failureText, JOB_SUMMARY_BYTES, summaryText } from '../review/render/summary.js'
import { failureReport, reportOf } from '../review/report.js'
import { concernsSpecs, lintEverySpec, reviewChange, type Review } from '../review/review.js'
import { chooseSettings } from '../review/settings-choice.js'
import { DEFAULT_SETTINGS, policyOf, type Settings } from '../review/settings.js'
import { placeOf } from '../review/thread-notes.js'
import { planThreads } from '../review/threads.js'
import { pathsHint } from '../review/tool-layouts.js'
import { countConflicts, failsOnlyOnOldFindings, failure, landingVerdictOf, type Verdict } from '../review/verdict.js'
import { DEFAULT_CHECK_NAME, type Inputs, type Run } from './inputs.js'
import type { Remembered } from './opinions.js'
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

export async function resultOf(run: Run): Promise<RunResult> {
  const { client, trigger, inputs } = run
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
      return reviewed(run, settings, { review, memory: '' })
    const { readWithMemory } = await import('./opinions.js')
    return reviewed(run, settings, await readWithMemory({ ...run, trigger }, review))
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
  { trigger, inputs, repositoryUrl }: Run,
  settings: Settings,
  { review, memory }: Remembered,
): RunResult {
  const { findings, results, lines } = review
  const verdict = landingVerdictOf(review)
  const name = displayNameOf(inputs)
  const scope = scopeOf(inputs.checkName)
  const links = linksInto(repositoryUrl, lines)
  const helpUrl = helpUrlOf(process.env, repositoryUrl, trigger.head)
  const summaryIn = (bytes: number): string => summaryText(review, verdict, { name, links, helpUrl, bytes })
  const home = inputs.settings.paths ? 'the workflow' : code(SETTINGS_PATH)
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
      summary: summaryIn(COMMENT_BYTES - (review.modelReading ? MEMORY_BYTES : 0)),
      memory,
      mayPostSummary: concernsSpecs(review) || review.settingsRemarks.loosenings.length > 0,
    },
    jobSummary: blocks(summaryIn(JOB_SUMMARY_BYTES), pathsHint(review.change, settings.paths, home)),
    report: () => reportOf(review, verdict),
    // Code scanning closes a branch's alerts that the newest log lacks. Of a pull request it shows only changed lines.
    sarif: async () => sarifLog(trigger.kind === 'pull-request' ? results : await lintEverySpec(review)),
  }
}

function notReviewed(error: unknown, settings: Settings, inputs: Inputs): RunResult {
  const verdict = failure(policyOf(settings))
  const hint = faultOf(error) === 'forbidden' ? ' The token needs "contents: read" and "pull-requests: read".' : ''
  const reason = `${messageOf(error).replace(/\.?$/, '.')}${hint}`
  const atFault = error instanceof BadInput ? 'settings file' : error instanceof WrongInput && 'workflow'
  const remedy = atFault ? `Correct the ${atFault}.` : 'Run the job again to retry.'
  const summary = failureText(displayNameOf(inputs), verdict, reason, remedy)
  return {
    review: undefined,
    settings,
    verdict,
    message: `${verdict.title}. ${reason}`,
    counts: { conflicts: 0, findings: 0, files: 0 },
    annotations: error instanceof BadInput ? error.mistakes.map(settingAnnotation) : [],
    comments: { scope: scopeOf(inputs.checkName), plan: undefined, reviewBody: '', summary, mayPostSummary: false },
    jobSummary: summary,
    report: () => failureReport(verdict, reason),
    sarif: undefined,
  }
}

function settingAnnotation(mistake: Mistake): Annotation {
  return { level: 'error', title: 'Wrong setting', message: clip(mistake.message), place: placeOf(mistake) }
}

function displayNameOf({ checkName }: Inputs): string {
  return checkName === '' ? DEFAULT_CHECK_NAME : checkName
}
