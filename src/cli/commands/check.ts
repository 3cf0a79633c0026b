import { readScenario } from '../../analysis/check.js'
import { counted, listText } from '../../common/text.js'
import { checkReport } from '../../explain/json.js'
import { violationLines } from '../../explain/scenario.js'
import { plain } from '../../explain/terminal.js'
import { BadInput } from '../../lint/result.js'
import { decodeLines } from '../../markdown/decoding.js'
import type { Bindings, Spec } from '../../model/spec.js'
import { ONE_OPERAND, UsageError, type Command } from '../command.js'
import { pathOf, readInput } from '../files.js'
import { loadSpec } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] SPEC --input SCENARIO',
  description: 'Says which requirements and assumptions a scenario breaks. Exits 1 if it breaks any.',
  operands: ONE_OPERAND,
  flags: {
    input: { value: 'SCENARIO', help: 'A JSON object with one value for every declared name; - reads standard input' },
  },
  run({ operands, valueOf, print }) {
    const input = valueOf('input')
    if (input === undefined) throw new UsageError('--input is missing')
    const [spec, scenario] = [loadSpec(operands[0]), pathOf(input)]
    const { ok, violations, undecided } = checkReport(spec, loadScenario(spec, scenario))
    const kept = undecided ? 'breaks no requirement of' : 'keeps every requirement of'
    const verdict = ok ? kept : `breaks ${counted(violations.length, 'statement')} of`
    const left = undecided ? ` It leaves out the times that would decide ${listText(undecided, 'and')}.` : ''
    const lines = [...violationLines(violations, spec.path), plain(`${scenario} ${verdict} ${spec.path}.${left}`)]
    print({ ok, spec: spec.path, scenario, violations, undecided }, lines)
    return ok ? 0 : 1
  },
}

function loadScenario(spec: Spec, path: string): Bindings {
  const lines = decodeLines(readInput(path))
  const reading = readScenario(spec, parseJson(path, lines.join('\n')))
  if (reading.ok) return reading.scenario
  const mistakes = reading.faults.map(({ key, message }) => {
    const quoted = JSON.stringify(key ?? '')
    const index = lines.findIndex((line) => line.includes(quoted))
    return { path, line: Math.max(index, 0) + 1, column: (lines[index]?.indexOf(quoted) ?? 0) + 1, message }
  })
  throw new BadInput(mistakes)
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const { message } = error as SyntaxError
    const before = text.slice(0, Number(/at position (\d+)/.exec(message)?.[1] ?? 0)).split('\n')
    const column = (before.at(-1)?.length ?? 0) + 1
    throw new BadInput([{ path, line: before.length, column, message: `This is not valid JSON: ${message}` }])
  }
}
