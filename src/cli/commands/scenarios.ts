import { examplesOf, type Example } from '../../analysis/least-scenarios.js'
import { located, namedValues } from '../../checks/entries.js'
import { describeExample, scenarioLine } from '../../explain/scenario.js'
import { plain } from '../../explain/terminal.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { TIME_LIMIT_FLAG } from '../flags.js'
import { openSpec } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] SPEC',
  description:
    'For each requirement: the least accepted scenario with its condition true, the least with it false, and the least that breaks it.',
  operands: ONE_OPERAND,
  flags: TIME_LIMIT_FLAG,
  run(invocation) {
    const { spec, checkpoint } = openSpec(invocation)
    const rows = withRepeats(examplesOf(spec, checkpoint))
    const scenarios = rows.map((row) => entryOf(row, spec.path))
    invocation.print({ ok: true, spec: spec.path, scenarios }, rows.flatMap(linesOf))
    return 0
  },
}

interface Row extends Example {
  /** The name of the first row with the same scenario, if that is an earlier one. */
  readonly sameAs: string
}

function nameOf({ requirement, kind, trigger }: Example): string {
  return `${requirement.id} ${kind}, trigger ${String(trigger)}`
}

function withRepeats(examples: readonly Example[]): Row[] {
  const firsts = new Map<string | undefined, string>()
  return examples.map((example) => {
    const key = example.scenario?.map(({ of, value }) => `${of.index}=${value}`).join()
    const sameAs = firsts.get(key) ?? ''
    if (key !== undefined && sameAs === '') firsts.set(key, nameOf(example))
    return { ...example, sameAs }
  })
}

function entryOf(row: Row, home: string): object {
  const { requirement, kind, trigger, scenario, sameAs } = row
  return {
    id: requirement.id,
    ...located(requirement.place, home),
    kind,
    trigger: String(trigger),
    found: scenario !== undefined,
    sameAs,
    scenario: namedValues(scenario ?? []),
    text: describeExample(row),
  }
}

function linesOf(row: Row): string[] {
  const head = plain(`${nameOf(row)}: ${describeExample(row)}`)
  if (!row.scenario) return [head]
  return [head, row.sameAs ? plain(`  the same as ${row.sameAs}`) : scenarioLine(row.scenario)]
}
