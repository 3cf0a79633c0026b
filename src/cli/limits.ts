import { DEFAULT_TIME_LIMIT_SECONDS, type Limits } from '../analysis/deadline.js'
import { UsageError, type Flag, type Invocation } from './command.js'
import { showProgress } from './output.js'

export const TIME_LIMIT_FLAG: Readonly<Record<string, Flag>> = {
  'time-limit': { value: 'SECONDS', help: `Stop after this long on one file (default ${DEFAULT_TIME_LIMIT_SECONDS})` },
}

export function limitsOf({ valueOf, json }: Invocation): Limits {
  const given = valueOf('time-limit')
  const timeLimitSeconds = given === undefined ? DEFAULT_TIME_LIMIT_SECONDS : Number(given)
  if (!(timeLimitSeconds > 0 && Number.isFinite(timeLimitSeconds)))
    throw new UsageError(`--time-limit must be a number of seconds above 0, not "${given ?? ''}"`)
  const onProgress = (elapsed: number): void => {
    showProgress(`Still checking, ${Math.round(elapsed)} s of at most ${timeLimitSeconds} s…`)
  }
  return { timeLimitSeconds, onProgress: json ? undefined : onProgress }
}
