import { diffSpecs, type Revision, type SpecDiff } from '../../analysis/diff/diff.js'
import { diffReport } from '../../explain/json.js'
import { describeAllowed, describeForbidden } from '../../explain/sentences.js'
import { plain } from '../../explain/terminal.js'
import type { Requirement, Statement } from '../../model/spec.js'
import type { Command } from '../command.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { loadSpec } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] OLD NEW',
  description:
    'Says which requirements were added, removed, changed or only reworded, with a scenario for each thing that is newly forbidden or allowed. Exits 1 if the two differ in meaning.',
  operands: { min: 2, max: 2 },
  flags: TIME_LIMIT_FLAG,
  run(invocation) {
    const limits = limitsOf(invocation)
    const [before, after] = [loadSpec(invocation.operands[0]), loadSpec(invocation.operands[1])]
    const diff = diffSpecs(before, after, limits)
    invocation.print(diffReport(diff, before.path, after.path), linesOf(diff).map(plain))
    return diff.equivalent ? 0 : 1
  },
}

function linesOf({ added, removed, changed, reworded, nowForbidden, nowAllowed, equivalent }: SpecDiff): string[] {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`), ''] : []
  const statement = ({ id, sentence, overridden }: Statement & Pick<Requirement, 'overridden'>): string =>
    `${id} ${sentence}${overridden ? ` (overridden by ${overridden.by.map((it) => it.id).join(', ')})` : ''}`
  const revision = ({ before, after }: Revision): string[] => [`- ${statement(before)}`, `+ ${statement(after)}`]
  return [
    ...section('Added', added.map(statement)),
    ...section('Removed', removed.map(statement)),
    ...section('Changed', changed.flatMap(revision)),
    ...section('Only reworded', reworded.flatMap(revision)),
    ...section('Now forbidden', nowForbidden.map(describeForbidden)),
    ...section('Now allowed', nowAllowed.map(describeAllowed)),
    equivalent ? 'Both versions allow the same scenarios.' : 'The versions differ in meaning.',
  ]
}
