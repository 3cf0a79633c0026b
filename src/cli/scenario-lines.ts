import { plain } from '../explain/terminal.js'
import { valueText } from '../model/clauses.js'
import type { Violation } from '../model/reports.js'
import type { Bindings } from '../model/spec.js'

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
