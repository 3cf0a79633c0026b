import { DEFAULT_TIME_LIMIT_SECONDS, type Limits } from '../analysis/deadline.js'
import { UsageError, type Flags, type Invocation } from './command.js'
import { pathOf } from './files.js'
import { showProgress } from './output.js'

export const TIME_LIMIT_FLAG: Flags = {
  'time-limit': {
    value: 'SECONDS',
    help: `Stop after this long on one file (default ${DEFAULT_TIME_LIMIT_SECONDS})`,
    isSetting: true,
  },
}

export function secondsOf({ valueOf }: Invocation, flag: string, fallback: number): number {
  const given = valueOf(flag)
  const seconds = given === undefined ? fallback : Number(given)
  if (seconds > 0 && Number.isFinite(seconds)) return seconds
  throw new UsageError(`--${flag} must be a number of seconds above 0, not "${given ?? ''}"`)
}

export function limitsOf(invocation: Invocation, fallback = invocation.settings?.values['time-limit']): Limits {
  const timeLimitSeconds = secondsOf(invocation, 'time-limit', fallback ?? DEFAULT_TIME_LIMIT_SECONDS)
  const onProgress = (elapsed: number): void => {
    showProgress(`Still checking, ${Math.round(elapsed)} s of at most ${timeLimitSeconds} s…`)
  }
  return { timeLimitSeconds, onProgress: invocation.json ? undefined : onProgress }
}

export function countOf({ valueOf }: Invocation, flag: string, fallback: number): number {
  const given = valueOf(flag) ?? String(fallback)
  if (/^0*[1-9]\d*$/.test(given)) return Number(given)
  throw new UsageError(`--${flag} must be a whole number above 0, not "${given}"`)
}

/** The file that `--out` names. Undefined for standard output. */
export function outOf({ valueOf }: Invocation): string | undefined {
  const given = valueOf('out') ?? '-'
  if (given === '') throw new UsageError('--out needs the name of a file')
  return given === '-' ? undefined : pathOf(given)
}
