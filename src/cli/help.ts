import { COMMON_FLAGS } from './arguments.js'
import type { Command } from './command.js'
import { COMMANDS } from './commands.js'

/** A test keeps this equal to the version in package.json, which the bundle cannot count on finding. */
export const VERSION = '0.1.0'

export function usageOf(name: string, { synopsis }: Command): string {
  return `ears-review ${name} ${synopsis}`
}

export function overview(): string[] {
  const summaries = [...COMMANDS].map(([name, { summary }]) => [name, summary] as const)
  return [
    'ears-review finds requirements that cannot all hold.',
    '',
    'Usage: ears-review COMMAND [ARGUMENTS]',
    '',
    ...columns([...summaries, ['help', 'Show this list, or the help of one command']]),
    '',
    'Exit codes: 0 clean, 1 something was found, 2 could not look.',
    'Run "ears-review COMMAND --help" for more, or "ears-review --version".',
  ]
}

export function helpOf(name: string, command: Command): string[] {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(
    ([flag, { value, help }]) => [value ? `--${flag} ${value}` : `--${flag}`, help] as const,
  )
  return [`Usage: ${usageOf(name, command)}`, '', command.description, '', ...columns(flags)]
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)
}
