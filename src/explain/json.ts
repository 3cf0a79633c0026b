import { located, requirementEntry } from '../checks/entries.js'
import {
  checkOf,
  describe,
  FINDING_KINDS,
  isDisagreement,
  membersOf,
  type Item,
  type Warning,
} from '../checks/items.js'
import type { Analysis, FileResult } from '../lint/result.js'
import type { ErrorReport, LintReport, WarningEntry } from '../model/reports.js'
import { errorReport } from './reports.js'
import { countUnread } from './sentences.js'

export function fileJson(result: FileResult): LintReport | ErrorReport {
  if (result.kind === 'analysed') return lintReport(result.analysis)
  const { mistakes, path, partial } = result
  return { ...errorReport(mistakes), spec: path, ...(partial && { conflicts: lintReport(partial).conflicts }) }
}

/** What `lint --json` prints: the report of one file as it is, and those of several in a list. */
export function filesJson(files: readonly (LintReport | ErrorReport)[]): object {
  const [first, second] = files
  return first && !second ? first : { ok: files.every(({ ok }) => ok), files }
}

export function lintReport({ spec, findings, warnings, guarantees = [], stopped }: Analysis): LintReport {
  const lists = FINDING_KINDS.map((kind) => {
    const isOfKind = (item: Item): boolean => item.kind === kind
    return checkOf(kind).json({
      spec,
      guarantees,
      findings: findings.filter(isOfKind),
      warnings: warnings.filter(isOfKind),
    })
  })
  const head = { ok: findings.length === 0 && !stopped, spec: spec.path }
  return Object.assign(head, ...lists, {
    warnings: warnings.filter(({ kind }) => !checkOf(kind).ownsWarnings).map((it) => warningEntry(it, spec.path)),
    complete: !stopped,
    read: { requirements: spec.requirements.length, unread: countUnread(spec), inferred: spec.inferred },
  }) as LintReport
}

function warningEntry(warning: Warning, home: string): WarningEntry {
  const entry = { kind: warning.kind, ...located(warning.place, home), text: describe(warning) }
  return isDisagreement(warning)
    ? { ...entry, requirements: membersOf(warning).map((member) => requirementEntry(member, home)) }
    : entry
}
