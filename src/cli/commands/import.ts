import { counted } from '../../common/text.js'
import { plain } from '../../explain/terminal.js'
import { importSpec } from '../../import/import.js'
import { isInferred } from '../../model/expression.js'
import { BadInput, ONE_OPERAND, UsageError, type Command } from '../command.js'
import { pathOf } from '../files.js'
import { TIME_LIMIT_FLAG } from '../limits.js'
import { printErrors, printJson, printLines } from '../output.js'
import { openSpec } from '../specs.js'
import { createFile } from '../write.js'

export const command: Command = {
  synopsis: '[--json] [--out SPEC] [--time-limit SECONDS] FILE',
  description:
    'Turns a file of plain sentences into a spec with a declared vocabulary, and keeps its ids, prose and conflicts.',
  operands: ONE_OPERAND,
  flags: { out: { value: 'SPEC', help: 'Write the spec to this file, which must not exist yet' }, ...TIME_LIMIT_FLAG },
  run(invocation) {
    const given = invocation.valueOf('out')
    if (given === '') throw new UsageError('--out needs the name of a file')
    const out = given === undefined || given === '-' ? undefined : pathOf(given)
    const { spec: source, checkpoint } = openSpec(invocation)
    const result = importSpec(source, checkpoint)
    if (result.kind === 'refused') throw BadInput.about(source.path, `This file cannot be imported: ${result.reason}.`)
    const { text, spec } = result
    if (out !== undefined && !createFile(out, text)) {
      throw BadInput.about(out, 'This file exists already, and import overwrites nothing. Choose another name.')
    }

    const notes = source.remarks.flatMap(({ kind, place }) =>
      kind === 'unread' ? `Line ${place.line} could not be read, and is kept as prose.` : [],
    )
    const [requirements, names] = [
      spec.requirements.length,
      spec.declarations.filter((of) => !isInferred(of) && !of.partOf).length,
    ]
    if (invocation.json) printJson({ ok: true, spec: source.path, out: out ?? '', requirements, names, notes, text })
    else if (out === undefined) {
      // A pipe gets the prose byte for byte, and a terminal must not act on it.
      printLines(
        text
          .slice(0, -1)
          .split('\n')
          .map(process.stdout.isTTY ? plain : String),
      )
      printErrors(notes.map(plain))
    } else
      printLines(
        [`Wrote ${out}: ${counted(requirements, 'requirement')} and ${counted(names, 'name')}.`, ...notes].map(plain),
      )
    return 0
  },
}
