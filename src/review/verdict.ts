import type { Opinion } from '../assist/opinions/opinion.js'
import { isDisagreement, type Warning } from '../checks/items.js'
import { counted, listText } from '../common/text.js'
import { exitCodeOf, type ExitCode } from '../lint/result.js'
import type { Tracked } from './comparison.js'
import { failsOnOpinions, type Policy } from './policy.js'
import { concernsSpecs, isComplete, readsPlainEnglish, type Review } from './review.js'

export interface Verdict {
  /** `tolerated`: findings that neither block nor need an answer. `asked`: a new clash or unread line that does not block. */
  readonly state: 'clean' | 'tolerated' | 'asked' | 'blocked' | 'unchecked'
  readonly passes: boolean
  readonly conclusion: 'success' | 'neutral' | 'failure'
  /** The worst exit code of `lint` over the files, whatever the policy. */
  readonly lintExitCode: ExitCode
  /** One plain line in our own words. */
  readonly title: string
}

export function blocks({ item, isNew }: Tracked, { failOn, onlyNew }: Policy): boolean {
  return failOn !== 'none' && failOn.has(item.kind) && (isNew || !onlyNew)
}

/** An opinion has a changed side, so it is always new. */
export function opinionBlocks({ confidence }: Opinion, policy: Policy): boolean {
  return confidence === 'sure' && failsOnOpinions(policy)
}

export function verdictOf(review: Review): Verdict {
  const { results, findings, policy } = review
  const lintExitCode = results.some((result) => exitCodeOf(result) === 2) ? 2 : findings.length > 0 ? 1 : 0
  const items = reportedIn(review)
  const blocking = items.filter((it) => blocks(it, policy))
  const raised = items.filter(({ item, isNew }) => isNew && isDisagreement(item))
  const { opinions = [], unread: unanswered = [] } = review.modelReading ?? {}
  const sure = opinions.filter((opinion) => opinionBlocks(opinion, policy))
  const isBlocked = blocking.length + sure.length > 0
  const found = isBlocked ? tallyOf(blocking, sure) : tallyOf(raised, opinions)
  const unansweredText =
    unanswered.length > 0 && `${counted(unanswered.length, 'changed section')} not read by the model`

  const unchecked = results.filter((result) => !isComplete(result)).length
  if (unchecked > 0) {
    const isPartial = results.every(({ kind }) => kind === 'analysed')
    const title = `Could not check ${counted(unchecked, 'spec')}${isPartial ? ' in full' : ''}`
    return { ...failure(policy, found ? `${title}, and found ${found}` : title), lintExitCode }
  }
  if (unansweredText && failsOnOpinions(policy))
    return { ...failure(policy, found ? `${unansweredText}, and ${found} found` : unansweredText), lintExitCode }
  if (isBlocked)
    return { state: 'blocked', passes: false, conclusion: 'failure', lintExitCode, title: `${found} to settle` }
  const pass = { passes: true, conclusion: findings.length > 0 ? 'neutral' : 'success', lintExitCode } as const
  const { length: unread } = newlyUnread(review)
  const notices = [
    found && `${found}, not blocking`,
    unread > 0 && `${counted(unread, 'new line')} not checked`,
    unansweredText,
  ].filter(Boolean)
  if (notices.length > 0) return { ...pass, state: 'asked', title: notices.join(', and ') }
  return { ...pass, state: findings.length > 0 ? 'tolerated' : 'clean', title: quietTitleOf(review) }
}

/** A head that passes alone may still clash with the base branch. One that cannot be merged needs no stopping. */
export function landingVerdictOf(review: Review): Verdict {
  const verdict = verdictOf(review)
  const isUnchecked = verdict.passes && review.unseen.length > 0 && !review.change.lag?.isUnmergeable
  return isUnchecked ? failure(review.policy, 'Could not check the merge with the base branch') : verdict
}

/** What a policy can select: the findings, and of the warnings only the questions. */
export function reportedIn({ findings, warnings }: Review): Tracked[] {
  return [...findings, ...warnings.filter(({ item }) => isDisagreement(item))]
}

/** The lines that look like a statement, were not read, and that the base does not have. */
export function newlyUnread({ warnings, change }: Review): Tracked<Warning>[] {
  return change.base ? warnings.filter(({ item, isNew }) => isNew && item.kind === 'unread') : []
}

/** For a change with nothing to answer. It claims no more than was shown. */
function quietTitleOf(review: Review): string {
  if (!concernsSpecs(review)) return review.change.everySpec ? 'No spec found' : 'No spec changed'
  const hasOldClash = reportedIn(review).some(({ item }) => isDisagreement(item))
  if (readsPlainEnglish(review)) return hasOldClash ? 'No new clash found' : 'No clash found'
  if (hasOldClash) return 'No new conflicts'
  return review.findings.length > 0 ? 'No conflicts, and nothing blocks' : 'No conflicts or other findings'
}

/** The verdict when there is no review at all, because the change itself could not be read. */
export function failure(policy: Policy, title = 'Could not check the requirements'): Verdict {
  const passes = policy.failOn === 'none'
  return { state: 'unchecked', passes, conclusion: passes ? 'neutral' : 'failure', lintExitCode: 2, title }
}

/** Whether `only-new` would have let the change through. */
export function failsOnlyOnOldFindings(review: Review): boolean {
  const { results, policy, modelReading } = review
  const { opinions = [], unread = [] } = modelReading ?? {}
  const isHeldByModel =
    failsOnOpinions(policy) && (unread.length > 0 || opinions.some((it) => opinionBlocks(it, policy)))
  const blocking = reportedIn(review).filter((it) => blocks(it, policy))
  return blocking.length > 0 && blocking.every(({ isNew }) => !isNew) && results.every(isComplete) && !isHeldByModel
}

export function countConflicts(findings: readonly Tracked[]): number {
  return findings.filter(({ item }) => item.kind === 'conflict').length
}

function tallyOf(items: readonly Tracked[], opinions: readonly Opinion[]): string {
  const conflicts = countConflicts(items)
  const questions = items.filter(({ item }) => isDisagreement(item)).length - conflicts
  const counts = [
    [conflicts, 'conflict'],
    [items.length - conflicts - questions, conflicts > 0 ? 'other finding' : 'finding'],
    [questions, 'question'],
    [opinions.length, 'model opinion'],
  ] as const
  const found = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun))
  return listText(found, 'and')
}
