import { fingerprintOf } from '../../analysis/evidence/fingerprint.js'
import { hasWholeIllustrations, type Illustration } from '../../analysis/illustrations.js'
import { valueText } from '../../model/clauses.js'
import { isDriver, isOutput } from '../../model/expression.js'
import type { Bindings, Requirement, Spec } from '../../model/spec.js'
import { describeScenario } from '../scenario.js'
import { plain } from '../terminal.js'
import { titleOf } from './headings.js'

const ABRIDGED = '  The spec is large, so each scenario gives only the names that its requirement mentions.'

/**
 * Users' words stand only after a keyword or in a table, and on one line, where Gherkin reads them as text.
 * The steps are the same in every scenario, so that three step definitions run the whole file.
 */
export function gherkinOf(spec: Spec, illustrations: ReadonlyMap<Requirement, Illustration>): string {
  const lines = [
    `Feature: ${titleOf(spec)}`,
    ...(hasWholeIllustrations(spec) ? [] : [ABRIDGED]),
    ...[...illustrations].flatMap(([requirement, illustration]) => ruleLines(requirement, illustration)),
  ]
  return lines.map((line) => `${plain(line)}\n`).join('')
}

function ruleLines(requirement: Requirement, { accepted, rejected }: Illustration): string[] {
  const { id, sentence } = requirement
  const tags = `@${id.replace(/[\s@\p{Cc}]/gu, '_')} @${fingerprintOf(requirement)}`
  const scenarioLines = (verdict: 'accept' | 'reject', scenario: Bindings): string[] => [
    `    ${tags} @${verdict}ed`,
    `    Scenario: ${id} ${verdict}s: ${describeScenario(requirement, scenario)}`,
    '      Given this situation:',
    ...tableLines(scenario.filter(({ of }) => isDriver(of))),
    '      When the system responds with:',
    ...tableLines(scenario.filter(({ of }) => isOutput(of))),
    `      Then the requirements ${verdict} the response`,
  ]
  return [
    '',
    `  Rule: ${id} ${sentence}`,
    '',
    ...(accepted
      ? scenarioLines('accept', accepted)
      : [`    # No scenario in which ${id} applies keeps every requirement.`]),
    '',
    ...(rejected ? scenarioLines('reject', rejected) : [`    # No scenario breaks ${id}.`]),
  ]
}

/** Names and variants are words, so no cell needs escaping. */
function tableLines(bindings: Bindings): string[] {
  const rows = [
    ['name', 'value'] as const,
    ...bindings.map((binding) => [binding.of.name, valueText(binding)] as const),
  ]
  const widthOf = (column: 0 | 1): number => rows.reduce((width, row) => Math.max(width, row[column].length), 0)
  const [names, values] = [widthOf(0), widthOf(1)]
  return rows.map(([name, value]) => `        | ${name.padEnd(names)} | ${value.padEnd(values)} |`)
}
