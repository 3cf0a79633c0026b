import { parseArgs } from 'node:util'
import type { ExitCode } from '../lint/result.js'
import type { Settings } from '../review/settings.js'
import { printerFor, type Printer } from './output.js'

interface Flag {
  /** What the value stands for, such as `FILE`. A flag without one is a switch. */
  readonly value?: string
  readonly help: string
  /** The working tree's settings file can give it too. A command with such a flag is given that file. */
  readonly isSetting?: boolean
}

/** By name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>

export interface LocalSettings {
  readonly path: string
  /** The folder from which its globs start. */
  readonly root: string
  readonly values: Partial<Settings>
}

/** A command's arguments, checked against its `Command`. */
export interface Invocation {
  /** There are as many as the command takes. */
  readonly operands: readonly string[]
  readonly json: boolean
  readonly has: (flag: string) => boolean
  readonly valueOf: (flag: string) => string | undefined
  readonly settings?: LocalSettings
  readonly print: Printer
}

export interface Command {
  /** What follows the command's name in its usage line. */
  readonly synopsis: string
  readonly description: string
  readonly operands: { readonly min: number; readonly max: number }
  /** Every command also takes `--json` and `--help`. */
  readonly flags: Flags
  readonly run: (invocation: Invocation) => ExitCode | Promise<ExitCode>
}

export const ONE_OPERAND = { min: 1, max: 1 }

/** The arguments are wrong. It is reported with the command's usage line. */
export class UsageError extends Error {}

export const COMMON_FLAGS: Flags = {
  json: { help: 'Print one JSON object, and nothing on standard error' },
  help: { help: 'Show this help' },
}

/** Throws a `UsageError` that names what is wrong. With `--help`, the operands are not counted. */
export function invocationOf(command: Command, args: readonly string[]): Invocation {
  const flags = new Map(Object.entries({ ...command.flags, ...COMMON_FLAGS }))
  const typed = [...flags].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const)
  const options = { ...Object.fromEntries(typed), help: { type: 'boolean', short: 'h' } } as const
  // Not strict, so that the messages are ours.
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true })
  const given = new Map<string, string | undefined>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const flag = flags.get(token.name)
    if (!flag) throw new UsageError(`unknown flag ${token.rawName}`)
    const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'))
    if (flag.value && lacksValue) throw new UsageError(`${token.rawName} needs a value: ${flag.value}`)
    if (!flag.value && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value`)
    if (flag.value && given.has(token.name)) throw new UsageError(`${token.rawName} is given twice`)
    given.set(token.name, token.value)
  }
  const surplus = positionals[command.operands.max]
  if (!given.has('help')) {
    if (positionals.length < command.operands.min) throw new UsageError('an argument is missing')
    if (surplus !== undefined) throw new UsageError(`unexpected argument ${surplus}`)
  }
  const json = given.has('json')
  const print = printerFor(json)
  return { operands: positionals, json, print, has: (name) => given.has(name), valueOf: (name) => given.get(name) }
}
