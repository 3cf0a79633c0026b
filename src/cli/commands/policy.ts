import { brokenBy } from '../../analysis/check.js'
import type { Checkpoint } from '../../analysis/deadline.js'
import { boundaryOf, testProperties } from '../../analysis/least-scenarios.js'
import { readProperties } from '../../binding/read.js'
import { namedValues } from '../../checks/entries.js'
import { violationEntry } from '../../explain/json.js'
import { scenarioLine, violationLines } from '../../explain/scenario.js'
import { BadInput } from '../../lint/result.js'
import type { Violation } from '../../model/reports.js'
import type { Bindings, Requirement, Spec } from '../../model/spec.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { pathOf, readInput } from '../files.js'
import { TIME_LIMIT_FLAG } from '../flags.js'
import { openSpec } from '../specs.js'

interface Answer {
  readonly accepted?: Bindings | undefined
  readonly rejected?: Bindings | undefined
  readonly counterexample?: Bindings | undefined
  readonly note: string
  /** What the rejected scenario or the counterexample breaks. */
  readonly breaks: readonly Violation[]
}

export const command: Command = {
  synopsis: '[--json] SPEC [--property FILE]',
  description:
    'Shows the least scenario that the requirements allow and the least that they forbid. With a property, looks for an allowed scenario that breaks it, and exits 1 if there is one.',
  operands: ONE_OPERAND,
  flags: {
    property: { value: 'FILE', help: 'Requirements, in the words of SPEC, that should follow from it' },
    ...TIME_LIMIT_FLAG,
  },
  run(invocation) {
    const { spec, checkpoint } = openSpec(invocation)
    const operand = invocation.valueOf('property')
    const property = operand === undefined ? undefined : pathOf(operand)
    const answer = property === undefined ? boundary(spec, checkpoint) : test(spec, property, checkpoint)
    const { accepted, rejected, counterexample, note, breaks } = answer
    const holds = counterexample === undefined
    const shown = (title: string, scenario?: Bindings): string[] => (scenario ? [title, scenarioLine(scenario)] : [])
    const report = {
      ok: holds,
      spec: spec.path,
      property: property ?? '',
      holds,
      note,
      ...scenarioFields('accepted', accepted),
      ...scenarioFields('rejected', rejected),
      ...scenarioFields('counterexample', counterexample),
      breaks,
    }
    invocation.print(report, [
      ...(note ? [note] : []),
      ...shown('Allowed:', accepted),
      ...shown('Forbidden:', rejected),
      ...shown('The requirements allow this scenario, and it breaks the property:', counterexample),
      ...violationLines(breaks, property ?? spec.path),
    ])
    return holds ? 0 : 1
  },
}

function scenarioFields(name: string, scenario: Bindings | undefined): object {
  return { [`${name}Found`]: scenario !== undefined, [name]: namedValues(scenario ?? []) }
}

function boundary(spec: Spec, checkpoint: Checkpoint): Answer {
  const { accepted, rejected } = boundaryOf(spec, checkpoint)
  const breaks = breaksOf(rejected, spec.requirements, spec.path)
  if (!accepted) return { rejected, breaks, note: 'No scenario satisfies all the requirements.' }
  return { accepted, rejected, breaks, note: rejected ? '' : 'The requirements forbid nothing.' }
}

function test(spec: Spec, path: string, checkpoint: Checkpoint): Answer {
  const reading = readProperties(spec, path, readInput(path))
  if (!reading.ok) throw new BadInput(reading.mistakes)
  const { counterexample, allowsAny } = testProperties(reading.spec, reading.requirements, checkpoint)
  if (counterexample) return { counterexample, note: '', breaks: breaksOf(counterexample, reading.requirements, path) }
  const note = allowsAny
    ? 'The property holds in every scenario that the requirements allow.'
    : 'No scenario satisfies all the requirements, so there is none that could break the property.'
  return { note, breaks: [] }
}

function breaksOf(scenario: Bindings | undefined, requirements: readonly Requirement[], home: string): Violation[] {
  return scenario ? brokenBy(scenario, requirements).map((broken) => violationEntry(broken, scenario, home)) : []
}
