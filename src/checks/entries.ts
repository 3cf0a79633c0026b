import type { AboutRequirement } from '../analysis/findings.js'
import type { Place } from '../markdown/place.js'
import { valueText } from '../model/clauses.js'
import type { Located, NamedValue, NeedlessEntry, RequirementEntry } from '../model/reports.js'
import type { Bindings, Statement } from '../model/spec.js'
import type { BlockingCheck, Reported } from './check.js'

/** The path is left out if it is `home`, that of the spec that the report is about. */
export function located({ path, line }: Pick<Place, 'path' | 'line'>, home?: string): Located {
  return path === home ? { line } : { path, line }
}

export function namedValues(bindings: Bindings): NamedValue[] {
  return bindings.map((binding) => ({ name: binding.of.name, value: valueText(binding) }))
}

export function requirementEntry({ id, place, sentence }: Statement, home: string): RequirementEntry {
  return { id, ...located(place, home), sentence }
}

type Words<Finding extends Reported> = Pick<BlockingCheck<Finding>, 'describe' | 'advise'>

export function needlessEntry<Finding extends AboutRequirement & Reported>(
  { describe, advise }: Words<Finding>,
  finding: Finding,
  home: string,
): NeedlessEntry {
  return { ...requirementEntry(finding.requirement, home), text: describe(finding), fix: advise(finding) }
}

export function withAdvice<Finding extends Reported>({ describe, advise }: Words<Finding>, finding: Finding): string {
  return `${describe(finding)} ${advise(finding)}`
}
