import { brokenBy } from '../analysis/check.js'
import type { Bindings } from '../analysis/findings.js'
import type { Mistake, Place, Spec, Statement } from '../language/spec.js'
import type { CheckReport, ErrorReport, Located, NamedValue, RequirementEntry, Violation } from './reports.js'
import { describeScenario } from './scenario.js'
import { valueText } from './words.js'

/** `home` is the path of the spec that the report is about. */
export function located({ path, line }: Pick<Place, 'path' | 'line'>, home: string): Located {
  return path === home ? { line } : { path, line }
}

export function namedValues(bindings: Bindings): NamedValue[] {
  return bindings.map((binding) => ({ name: binding.of.name, value: valueText(binding) }))
}

export function requirementEntry({ id, place, sentence }: Statement, home: string): RequirementEntry {
  return { id, ...located(place, home), sentence }
}

export function violationEntry(statement: Statement, scenario: Bindings, home: string): Violation {
  return { ...requirementEntry(statement, home), because: describeScenario(statement, scenario) }
}

export function checkReport({ path, assumptions, requirements }: Spec, scenario: Bindings): CheckReport {
  const broken = brokenBy(scenario, [...assumptions, ...requirements])
  return { ok: broken.length === 0, spec: path, violations: broken.map((one) => violationEntry(one, scenario, path)) }
}

/** `fallback` is the message of an error that is about no file. */
export function errorReport(mistakes: readonly Mistake[], fallback = ''): ErrorReport {
  const errors = mistakes.map(({ path, line, column, message }) => ({ path, line, column, message }))
  const [first] = errors
  return { ok: false, error: first ? `${first.path}:${first.line}: ${first.message}` : fallback, errors }
}
