import { counted } from '../../common/text.js'
import { plain, positionText, type Palette } from '../../explain/terminal.js'
import type { ExitCode } from '../../lint/result.js'
import type { Spec } from '../../model/spec.js'
import { describeUsage } from '../model.js'
import { withoutId, type ClaimResult, type IntentCheck, type JudgedClaim } from './check.js'
import { WEAKENINGS } from './passes.js'
import { describePrecheck, type Precheck } from './prechecks.js'

export interface IntentReport extends IntentCheck {
  readonly spec: Spec
  readonly warnings: readonly Precheck[]
}

export function intentExitCode({ results }: IntentCheck): ExitCode {
  if (results.some(({ status }) => status === 'disputed')) return 1
  return results.some(({ status }) => status === 'error') ? 2 : 0
}

/** Such as `2 confirmed, 1 disputed, 0 not checked`. */
export function tallyOf({ results }: IntentCheck): string {
  const count = (wanted: ClaimResult['status']): number => results.filter(({ status }) => status === wanted).length
  return `${count('confirmed')} confirmed, ${count('disputed')} disputed, ${count('error')} not checked`
}

/** Why claims were not checked, each reason once. */
export function errorsOf({ results }: IntentCheck): string[] {
  return [...new Set(results.flatMap((result) => (result.status === 'error' ? result.error : [])))]
}

export function disputeHeadline({ claim, comparison: { weakeningType } }: JudgedClaim): string {
  const how = weakeningType === 'none' ? '' : `: ${WEAKENINGS[weakeningType]}`
  return `${claim.statement.id} may not say what was meant${how}.`
}

export function differenceOf({ comparison: { discrepancy, explanation } }: JudgedClaim): string {
  return [discrepancy, explanation].find((words) => words.trim() !== '') ?? 'The model gave no reason.'
}

export function intentJson(report: IntentReport): object {
  const { spec, results, warnings, models, usage } = report
  return {
    ok: intentExitCode(report) === 0,
    spec: spec.path,
    error: errorsOf(report)[0],
    results: results.map(resultJson),
    warnings: warnings.map((warning) => {
      const { id, place } = warning.claim.statement
      return { kind: warning.kind, id, line: place.line, text: describePrecheck(warning) }
    }),
    models,
    tokenUsage: usage,
  }
}

function resultJson(result: ClaimResult): object {
  const { status, claim, informalization } = result
  const comparison = status === 'error' ? undefined : result.comparison
  return {
    id: claim.statement.id,
    line: claim.statement.place.line,
    requirement: claim.intent,
    status,
    informalization: informalization ? withoutId(informalization) : null,
    comparison: comparison ? withoutId(comparison) : null,
    discrepancy: comparison?.discrepancy ?? null,
    weakeningType: comparison?.weakeningType ?? null,
    error: status === 'error' ? result.error : undefined,
  }
}

export function intentLines(report: IntentReport, palette: Palette): string[] {
  const { spec, results, warnings, usage, models } = report
  if (results.length === 0)
    return [plain(`${spec.path}: nothing was checked, since no statement has an "intent:" note or a quoted "source:".`)]
  const head = ({ claim }: ClaimResult | Precheck, label: string, words: string): string =>
    `${palette.bold(positionText(claim.statement.place, spec))}: ${label}: ${plain(words)}`
  const linesOf = (result: ClaimResult): string[] => {
    const { id, sentence } = result.claim.statement
    if (result.status === 'error') return [head(result, palette.red('error'), `${id} was not checked. ${result.error}`)]
    if (result.status === 'confirmed') return [head(result, palette.green('confirmed'), id)]
    return [
      head(result, palette.red(`disputed (${result.comparison.weakeningType})`), disputeHeadline(result)),
      plain(`  Meant:      ${result.claim.intent}`),
      plain(`  Written:    ${sentence}`),
      plain(`  Read as:    ${result.informalization.naturalLanguage}`),
      plain(`  Difference: ${differenceOf(result)}`),
    ]
  }
  const isJudged = results.some(({ status }) => status !== 'error')
  return [
    ...results.flatMap(linesOf),
    ...warnings.map((it) => head(it, palette.yellow(`warning (${it.kind})`), describePrecheck(it))),
    '',
    plain(`${spec.path}: ${counted(results.length, 'claim')}, ${tallyOf(report)}. ${describeUsage(usage)}`),
    ...(isJudged ? [plain(`A language model (${models.compare}) judged these, and it can be wrong.`)] : []),
  ]
}
