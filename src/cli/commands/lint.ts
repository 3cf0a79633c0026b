import { SETTINGS_PATH } from '../../common/paths.js'
import { counted } from '../../common/text.js'
import { fileJson, filesJson } from '../../explain/json.js'
import { sarifLog } from '../../explain/sarif.js'
import { lintLines } from '../../explain/terminal.js'
import { lintFiles } from '../../lint/lint.js'
import { exitCodeOf, type ExitCode, type FileResult } from '../../lint/result.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { readerFor, sourceLine } from '../files.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { ASK_MODEL_FLAGS, openModelReader } from '../model.js'
import { paletteFor, printJson, printLines } from '../output.js'
import { expandOperands, specsUnder } from '../specs.js'

const FORMATS = ['text', 'json', 'sarif'] as const

export const command: Command = {
  synopsis: '[--json] [--format FORMAT] [--time-limit SECONDS] [--ask-model] [SPEC...]',
  description:
    'Finds conflicts, gaps and other faults. A SPEC is a file, a folder to search for .ears.md files, a glob, or - for standard input. With none, it checks the paths of .github/ears-review.yml.',
  operands: { min: 0, max: Infinity },
  flags: {
    format: { value: 'FORMAT', help: 'text (the default), json or sarif' },
    ...TIME_LIMIT_FLAG,
    ...ASK_MODEL_FLAGS,
  },
  async run(invocation) {
    const [format, limits] = [formatOf(invocation), limitsOf(invocation)]
    const reader = await openModelReader(invocation)
    const paths = await specsOf(invocation)
    const results = lintFiles(paths, readerFor(paths), limits)
    const opinions = reader && (await (await import('../opinions.js')).opinionsOn(results, reader))
    if (format === 'text') printText(results, opinions?.lines ?? [])
    else printJson(format === 'sarif' ? sarifLog(results) : (opinions?.json ?? filesJson(results.map(fileJson))))
    return results.map(exitCodeOf).reduce<ExitCode>((worst, code) => (code > worst ? code : worst), 0)
  },
}

function specsOf({ operands, settings }: Invocation): Promise<string[]> {
  if (operands.length > 0) return expandOperands(operands)
  if (!settings) throw new UsageError(`an argument is missing, and there is no ${SETTINGS_PATH} to name the specs`)
  return specsUnder(settings)
}

function formatOf({ json, has, valueOf }: Invocation): (typeof FORMATS)[number] {
  const given = valueOf('format') ?? (json ? 'json' : 'text')
  const format = FORMATS.find((known) => known === given)
  if (!format) throw new UsageError(`--format must be text, json or sarif, not "${given}"`)
  if (json && format !== 'json') throw new UsageError(`--json and --format ${format} ask for different things`)
  if (has('ask-model') && format === 'sarif')
    throw new UsageError('an opinion is no alert, so --ask-model has no SARIF')
  return format
}

function printText(results: readonly FileResult[], opinions: readonly string[]): void {
  for (const result of results) {
    const stream = result.kind === 'analysed' ? process.stdout : process.stderr
    printLines(lintLines(result, paletteFor(stream), sourceLine), stream)
  }
  const count = (code: ExitCode): number => results.filter((result) => exitCodeOf(result) === code).length
  const tally = `${count(0)} clean, ${count(1)} with findings, ${count(2)} not checked`
  if (results.length > 1) printLines(['', `${counted(results.length, 'file')}: ${tally}.`])
  printLines(opinions)
}
