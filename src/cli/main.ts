import { OutOfTime } from '../analysis/deadline.js'
import { messageOf } from '../common/errors.js'
import { errorReport } from '../explain/reports.js'
import { mistakeLines, plain } from '../explain/terminal.js'
import { mistakesIn, type ExitCode } from '../lint/result.js'
import { invocationOf, UsageError } from './command.js'
import { COMMANDS, helpOf, overview, usageOf, VERSION } from './commands.js'
import { sourceLine } from './files.js'
import { clearProgress, paletteFor, printErrors, printJson, printLines } from './output.js'
import { findSettings } from './settings.js'

/** Runs one command line. Whatever goes wrong ends as a message and exit code 2, never as a stack trace. */
export async function main(args: readonly string[]): Promise<ExitCode> {
  const json = args.includes('--json')
  const [first, ...rest] = args[0] === '--json' ? [...args.slice(1), '--json'] : args
  let usage = 'ears-review COMMAND [ARGUMENTS]; "ears-review help" lists the commands'
  try {
    if (first === '--version' || first === '-v' || first === 'version') return show([VERSION], json, 'version')
    const wantsHelp = first === 'help' || first === '--help' || first === '-h'
    const name = wantsHelp ? rest.find((arg) => !arg.startsWith('-')) : first
    if (wantsHelp && (name === undefined || name === 'help')) return show(overview(), json, 'help')
    if (name === undefined || name === '--json') throw new UsageError('no command was given')
    const listing = COMMANDS.get(name)
    if (!listing) throw new UsageError(`unknown ${name.startsWith('-') ? 'flag' : 'command'} ${name}`)
    const { command } = await listing.load()
    usage = usageOf(name, command)
    const invocation = invocationOf(command, wantsHelp ? ['--help'] : rest)
    if (invocation.has('help')) return show(helpOf(name, command), json, 'help')
    const takesSettings = Object.values(command.flags).some(({ isSetting }) => isSetting)
    return await command.run({ ...invocation, settings: takesSettings ? await findSettings() : undefined })
  } catch (error) {
    clearProgress()
    reportFailure(error, usage, json)
    return 2
  }
}

function show(lines: readonly string[], json: boolean, key: string): ExitCode {
  if (json) printJson({ ok: true, [key]: lines.join('\n') })
  else printLines(lines)
  return 0
}

function reportFailure(error: unknown, usage: string, json: boolean): void {
  const mistakes = mistakesIn(error) ?? []
  const message = failureText(error, usage)
  if (json) printJson(errorReport(mistakes, message))
  else if (mistakes.length === 0) printErrors([plain(`ears-review: ${message}`)])
  else printErrors(mistakes.flatMap((mistake) => mistakeLines(mistake, paletteFor(process.stderr), sourceLine)))
}

function failureText(error: unknown, usage: string): string {
  if (error instanceof UsageError) return `${error.message}. Usage: ${usage}`
  if (error instanceof OutOfTime) return `${error.message}. Allow more with --time-limit.`
  return messageOf(error)
}
