// The JSON that `lint`, `check` and `diff` print, and that any command prints for an error.

import { brokenBy, undecidedBy } from '../analysis/check.js'
import type { BehaviourChange, SpecDiff } from '../analysis/diff/diff.js'
import { located, namedValues, requirementEntry } from '../checks/entries.js'
import {
  checkOf,
  describe,
  FINDING_KINDS,
  isDisagreement,
  membersOf,
  type Item,
  type Warning,
} from '../checks/items.js'
import { unreadIn, type Analysis, type FileResult } from '../lint/result.js'
import { labelOf } from '../model/clauses.js'
import type {
  ChangeEntry,
  CheckReport,
  DiffReport,
  ErrorEntry,
  ErrorReport,
  LintReport,
  Violation,
  WarningEntry,
} from '../model/reports.js'
import type { Bindings, Spec, Statement } from '../model/spec.js'
import { describeScenario } from './scenario.js'
import { describeAllowed, describeForbidden } from './sentences.js'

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
    const results = { findings: findings.filter(isOfKind), warnings: warnings.filter(isOfKind) }
    return checkOf(kind).json({ spec, guarantees, ...results })
  })
  const head = { ok: findings.length === 0 && !stopped, spec: spec.path }
  return Object.assign(head, ...lists, {
    warnings: warnings.filter(({ kind }) => !checkOf(kind).ownsWarnings).map((it) => warningEntry(it, spec.path)),
    complete: !stopped,
    read: { requirements: spec.requirements.length, unread: unreadIn(spec).length, inferred: spec.inferred },
  }) as LintReport
}

function warningEntry(warning: Warning, home: string): WarningEntry {
  const entry = { kind: warning.kind, ...located(warning.place, home), text: describe(warning) }
  if (!isDisagreement(warning)) return entry
  return { ...entry, requirements: membersOf(warning).map((member) => requirementEntry(member, home)) }
}

export function violationEntry(statement: Statement, scenario: Bindings, home: string): Violation {
  return { ...requirementEntry(statement, home), because: describeScenario(statement, scenario) }
}

export function checkReport({ path, assumptions, requirements }: Spec, scenario: Bindings): CheckReport {
  const broken = brokenBy(scenario, [...assumptions, ...requirements])
  const undecided = undecidedBy(scenario, [...assumptions, ...requirements]).map(({ id }) => id)
  const violations = broken.map((one) => violationEntry(one, scenario, path))
  return { ok: broken.length === 0, spec: path, violations, ...(undecided.length > 0 && { undecided }) }
}

/** `fallback` is the message of an error that is about no file. */
export function errorReport(mistakes: readonly ErrorEntry[], fallback = ''): ErrorReport {
  const errors = mistakes.map(({ path, line, column, message, mends }) => {
    const entry = { path, line, column, message }
    return mends ? { ...entry, mends: mends.map(({ name, edit }) => ({ name, edit })) } : entry
  })
  const [first] = errors
  return { ok: false, error: first ? `${first.path}:${first.line}: ${first.message}` : fallback, errors }
}

export function diffReport(diff: SpecDiff, oldPath: string, newPath: string): DiffReport {
  const entry = (change: BehaviourChange, text: string): ChangeEntry => ({
    id: labelOf(change.by),
    ...located(change.by.place, newPath),
    scenario: namedValues(change.scenario),
    text,
  })
  return {
    ok: diff.equivalent,
    spec: newPath,
    old: oldPath,
    equivalent: diff.equivalent,
    added: diff.added.map(({ id }) => id),
    removed: diff.removed.map(({ id }) => id),
    changed: diff.changed.map(({ after }) => after.id),
    reworded: diff.reworded.map(({ after }) => after.id),
    nowForbidden: diff.nowForbidden.map((change) => entry(change, describeForbidden(change))),
    nowAllowed: diff.nowAllowed.map((change) => entry(change, describeAllowed(change))),
  }
}
