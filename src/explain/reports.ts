/** The JSON that `check` and `diff` print, and that any command prints for an error. */
import { brokenBy, undecidedBy } from '../analysis/check.js'
import type { BehaviourChange, SpecDiff } from '../analysis/diff/changes.js'
import { located, namedValues, requirementEntry } from '../checks/entries.js'
import { labelOf } from '../model/clauses.js'
import type { ChangeEntry, CheckReport, DiffReport, ErrorEntry, ErrorReport, Violation } from '../model/reports.js'
import type { Bindings, Spec, Statement } from '../model/spec.js'
import { describeScenario } from './scenario.js'
import { describeAllowed, describeForbidden } from './sentences.js'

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
  const errors = mistakes.map(({ path, line, column, message, mends }) => ({
    path,
    line,
    column,
    message,
    ...(mends && { mends: mends.map(({ name, edit }) => ({ name, edit })) }),
  }))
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
