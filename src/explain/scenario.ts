import type { Example } from '../analysis/least-scenarios.js'
import { capitalised } from '../common/text.js'
import { bindingsText, valueText } from '../model/clauses.js'
import { evaluate, namesIn } from '../model/expression.js'
import type { Violation } from '../model/reports.js'
import type { Bindings, Declaration, Statement } from '../model/spec.js'
import { isClock } from '../model/times.js'
import { plain } from './terminal.js'

/** What a scenario does with the names of a statement: "An order was submitted, but the order was not shipped." */
export function describeScenario({ condition, response, stated }: Statement, scenario: Bindings): string {
  const values = new Map(scenario.map(({ of, value }) => [of, value]))
  const holds = (expression: Statement['condition']): boolean => evaluate(expression, (of) => values.get(of) ?? 0)
  // A trigger's time is told with the trigger.
  const [waited, answered] = [namesIn(condition), namesIn(response)]
  const demanded = namesIn(stated?.response ?? response)
  const owners = new Set([...waited].filter((of) => !demanded.has(of)).map(({ name }) => name))
  const times = [...answered].filter((of) => stated && isClock(of) && owners.has(of.partOf?.name ?? ''))
  const causes = new Set([...waited, ...times])
  const effects = [...answered].filter((name) => !causes.has(name))
  const bindingsOf = (names: readonly Declaration[]): Bindings =>
    names.filter((of) => values.has(of) || !isClock(of)).map((of) => ({ of, value: values.get(of) ?? 0 }))
  const told = [[...causes], effects].filter((names) => names.length > 0)
  const halves = told.map((names) => bindingsText(bindingsOf(names), 'past', scenario))
  const text = halves.join(holds(condition) && !holds(response) ? ', but ' : ', and ')
  return `${capitalised(text) || 'The values do not matter'}.`
}

export function describeExample({ requirement, kind, trigger, scenario }: Example): string {
  if (scenario) return describeScenario(requirement, scenario)
  if (kind === 'rejected') return `No scenario breaks ${requirement.id}.`
  return `No accepted scenario has the condition of ${requirement.id} ${String(trigger)}.`
}

/** The scenario as `check --input` reads it. */
export function scenarioLine(scenario: Bindings): string {
  const pairs = scenario.map((binding) => {
    const value = valueText(binding)
    return `${JSON.stringify(binding.of.name)}: ${binding.of.type.kind === 'enum' ? JSON.stringify(value) : value}`
  })
  return plain(`  { ${pairs.join(', ')} }`)
}

export function violationLines(violations: readonly Violation[], home: string): string[] {
  return violations.flatMap(({ path = home, line, id, sentence, because }) =>
    [`${path}:${line}:1: ${id} is broken: ${sentence}`, `  ${because}`].map(plain),
  )
}
