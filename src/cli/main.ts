import { OutOfTime } from '../analysis/deadline.js'
import { messageOf } from '../common/text.js'
import { errorReport } from '../explain/json.js'
import { mistakeLines, plain } from '../explain/terminal.js'
import { mistakesIn, type ExitCode } from '../lint/result.js'
import { invocationOf, UsageError } from './command.js'
import { COMMANDS, helpOf, overview, usageOf, VERSION } from './commands.js'
import { sourceLine } from './files.js'
import { paletteFor, printerFor } from './output.js'
import { findSettings } from './specs.js'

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
    const [mistakes, message] = [mistakesIn(error) ?? [], failureText(error, usage)]
    const lines = mistakes.flatMap((mistake) => mistakeLines(mistake, paletteFor(process.stderr), sourceLine))
    printerFor(json)(errorReport(mistakes, message), [], lines.length > 0 ? lines : [plain(`ears-review: ${message}`)])
    return 2
  }
}

function show(lines: readonly string[], json: boolean, key: string): ExitCode {
  printerFor(json)({ ok: true, [key]: lines.join('\n') }, lines)
  return 0
}

function failureText(error: unknown, usage: string): string {
  if (error instanceof UsageError) return `${error.message}. Usage: ${usage}`
  if (error instanceof OutOfTime) return `${error.message}. Allow more with --time-limit.`
  return messageOf(error)
}
