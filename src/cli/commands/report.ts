import { reportDocument } from '../../explain/document.js'
import { exitCodeOf } from '../../lint/result.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { TIME_LIMIT_FLAG } from '../flags.js'
import { lintOperand } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] SPEC',
  description: 'Prints the findings of lint as a Markdown document, and exits as lint does.',
  operands: ONE_OPERAND,
  flags: TIME_LIMIT_FLAG,
  run(invocation) {
    const analysis = lintOperand(invocation)
    const { path } = analysis.spec
    const exitCode = exitCodeOf({ kind: 'analysed', path, analysis })
    const report = reportDocument(analysis)
    invocation.print({ ok: exitCode === 0, spec: path, report }, [report])
    return exitCode
  },
}
