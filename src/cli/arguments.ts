import { parseArgs } from 'node:util'
import { UsageError, type Command, type Flag, type Invocation } from './command.js'

export const COMMON_FLAGS: Readonly<Record<string, Flag>> = {
  json: { help: 'Print one JSON object, and nothing on standard error' },
  help: { help: 'Show this help' },
}

/** Throws a `UsageError` that names what is wrong. With `--help`, the operands are not counted. */
export function invocationOf(command: Command, args: readonly string[]): Invocation {
  const flags = new Map(Object.entries({ ...command.flags, ...COMMON_FLAGS }))
  const options = Object.fromEntries(
    [...flags].map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(name === 'help' && { short: 'h' }) } as const,
    ]),
  )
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
  return {
    operands: positionals,
    json: given.has('json'),
    has: (name) => given.has(name),
    valueOf: (name) => given.get(name),
  }
}
