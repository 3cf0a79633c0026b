import { brokenBy, undecidedBy } from '../analysis/check.js'
import { requirementEntry } from '../checks/entries.js'
import type { Mistake } from '../markdown/place.js'
import type { CheckReport, ErrorReport, Violation } from '../model/reports.js'
import type { Bindings, Spec, Statement } from '../model/spec.js'
import { describeScenario } from './scenario.js'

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
export function errorReport(mistakes: readonly Mistake[], fallback = ''): ErrorReport {
  const errors = mistakes.map(({ path, line, column, message }) => ({ path, line, column, message }))
  const [first] = errors
  return { ok: false, error: first ? `${first.path}:${first.line}: ${first.message}` : fallback, errors }
}
