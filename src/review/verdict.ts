import type { Finding } from '../checks/items.js'
import { counted, listText } from '../common/text.js'
import { exitCodeOf, type ExitCode } from '../lint/result.js'
import type { Tracked } from './comparison.js'
import type { Policy } from './policy.js'
import { concernsSpecs, isComplete, type Review } from './review.js'

export interface Verdict {
  readonly state: 'clean' | 'tolerated' | 'blocked' | 'unchecked'
  readonly passes: boolean
  readonly conclusion: 'success' | 'neutral' | 'failure'
  /** The worst exit code of `lint` over the files, whatever the policy. */
  readonly lintExitCode: ExitCode
  /** One plain line in our own words. */
  readonly title: string
}

export function blocks({ item, isNew }: Tracked<Finding>, { failOn, onlyNew }: Policy): boolean {
  return failOn !== 'none' && failOn.has(item.kind) && (isNew || !onlyNew)
}

export function verdictOf(review: Review): Verdict {
  const { results, findings, policy } = review
  const exitCodes = new Set(results.map(exitCodeOf))
  const lintExitCode = exitCodes.has(2) ? 2 : findings.length > 0 ? 1 : 0
  const unchecked = results.filter((result) => !isComplete(result)).length
  const found = findingsText(findings)

  if (unchecked > 0) {
    const isPartial = results.every(({ kind }) => kind === 'analysed')
    const title = `Could not check ${counted(unchecked, 'spec')}${isPartial ? ' in full' : ''}`
    return { ...failure(policy, found ? `${title}, and found ${found}` : title), lintExitCode }
  }
  if (findings.some((finding) => blocks(finding, policy))) {
    return { state: 'blocked', passes: false, conclusion: 'failure', lintExitCode, title: `${found} to settle` }
  }
  if (found) {
    return { state: 'tolerated', passes: true, conclusion: 'neutral', lintExitCode, title: `${found}, not blocking` }
  }
  const title = concernsSpecs(review)
    ? 'No conflicts or other findings'
    : review.change.everySpec
      ? 'No spec found'
      : 'No spec changed'
  return { state: 'clean', passes: true, conclusion: 'success', lintExitCode, title }
}

/** The verdict when there is no review at all, because the change itself could not be read. */
export function failure(policy: Policy, title = 'Could not check the requirements'): Verdict {
  const passes = policy.failOn === 'none'
  return { state: 'unchecked', passes, conclusion: passes ? 'neutral' : 'failure', lintExitCode: 2, title }
}

/** Whether `only-new` would have let the change through. */
export function failsOnlyOnOldFindings(review: Review): boolean {
  const blocking = review.findings.filter((finding) => blocks(finding, review.policy))
  return blocking.length > 0 && blocking.every(({ isNew }) => !isNew) && review.results.every(isComplete)
}

export function countConflicts(findings: readonly Tracked<Finding>[]): number {
  return findings.filter(({ item }) => item.kind === 'conflict').length
}

function findingsText(findings: readonly Tracked<Finding>[]): string {
  const conflicts = countConflicts(findings)
  const others = findings.length - conflicts
  const parts = [
    ...(conflicts > 0 ? [counted(conflicts, 'conflict')] : []),
    ...(others > 0 ? [counted(others, conflicts > 0 ? 'other finding' : 'finding')] : []),
  ]
  return parts.length > 0 ? listText(parts, 'and') : ''
}
