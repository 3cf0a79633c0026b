import { counted } from '../../common/text.js'
import { fileJson, filesJson } from '../../explain/json.js'
import { sarifLog } from '../../explain/sarif.js'
import { lintLines } from '../../explain/terminal.js'
import { lintFiles } from '../../lint/lint.js'
import { exitCodeOf, type ExitCode, type FileResult } from '../../lint/result.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { expandOperands } from '../expand.js'
import { readerFor, sourceLine } from '../files.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../limits.js'
import { paletteFor, printErrors, printJson, printLines } from '../output.js'

const FORMATS = ['text', 'json', 'sarif'] as const

export const command: Command = {
  synopsis: '[--json] [--format FORMAT] [--time-limit SECONDS] SPEC...',
  description:
    'Finds conflicts, gaps and other faults. A SPEC is a file, a folder to search for .ears.md files, a glob, or - for standard input.',
  operands: { min: 1, max: Infinity },
  flags: { format: { value: 'FORMAT', help: 'text (the default), json or sarif' }, ...TIME_LIMIT_FLAG },
  async run(invocation) {
    const [format, limits] = [formatOf(invocation), limitsOf(invocation)]
    const paths = await expandOperands(invocation.operands)
    const results = lintFiles(paths, readerFor(paths), limits)
    const [first] = results
    if (format === 'text') printText(results)
    else if (format === 'sarif') printJson(sarifLog(results))
    else printJson(first && results.length === 1 ? fileJson(first) : filesJson(results))
    return results.map(exitCodeOf).reduce<ExitCode>((worst, code) => (code > worst ? code : worst), 0)
  },
}

function formatOf({ json, valueOf }: Invocation): (typeof FORMATS)[number] {
  const given = valueOf('format') ?? (json ? 'json' : 'text')
  const format = FORMATS.find((known) => known === given)
  if (!format) throw new UsageError(`--format must be text, json or sarif, not "${given}"`)
  if (json && format !== 'json') throw new UsageError(`--json and --format ${format} ask for different things`)
  return format
}

function printText(results: readonly FileResult[]): void {
  for (const result of results) {
    if (result.kind === 'analysed') printLines(lintLines(result, paletteFor(process.stdout), sourceLine))
    else printErrors(lintLines(result, paletteFor(process.stderr), sourceLine))
  }
  if (results.length < 2) return
  const count = (code: ExitCode): number => results.filter((result) => exitCodeOf(result) === code).length
  printLines([
    '',
    `${counted(results.length, 'file')}: ${count(0)} clean, ${count(1)} with findings, ${count(2)} not checked.`,
  ])
}
