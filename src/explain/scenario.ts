import type { Example } from '../analysis/scenarios.js'
import { capitalised } from '../common/text.js'
import { bindingsText } from '../model/clauses.js'
import { evaluate, namesIn } from '../model/expression.js'
import type { Bindings, Statement } from '../model/spec.js'
import { isClock } from '../model/times.js'

/** What a scenario does with the names of a statement: "An order was submitted, but the order was not shipped." */
export function describeScenario({ condition, response }: Statement, scenario: Bindings): string {
  const values = new Map(scenario.map(({ of, value }) => [of, value]))
  const holds = (expression: Statement['condition']): boolean => evaluate(expression, (of) => values.get(of) ?? 0)
  const causes = namesIn(condition)
  const effects = [...namesIn(response)].filter((name) => !causes.has(name))
  const halves = [[...causes], effects]
    .filter((names) => names.length > 0)
    .map((names) =>
      bindingsText(
        names.filter((of) => values.has(of) || !isClock(of)).map((of) => ({ of, value: values.get(of) ?? 0 })),
        'past',
        scenario,
      ),
    )
  const text = halves.join(holds(condition) && !holds(response) ? ', but ' : ', and ')
  return `${capitalised(text) || 'The values do not matter'}.`
}

export function describeExample({ requirement, kind, trigger, scenario }: Example): string {
  if (scenario) return describeScenario(requirement, scenario)
  if (kind === 'rejected') return `No scenario breaks ${requirement.id}.`
  return `No accepted scenario has the condition of ${requirement.id} ${String(trigger)}.`
}
