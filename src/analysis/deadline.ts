export const DEFAULT_TIME_LIMIT_SECONDS = 60

/**
 * Long work calls this often. It throws to end the work, which is how a time limit holds in synchronous code.
 * `reservedMs` is time that must be left over for what follows the work.
 */
export type Checkpoint = (reservedMs?: number) => void

export interface Limits {
  /** For one file. */
  readonly timeLimitSeconds?: number | undefined
  /** Called now and then during long work. */
  readonly onProgress?: ((elapsedSeconds: number) => void) | undefined
}

export class OutOfTime extends Error {
  constructor(seconds: number) {
    super(`the time limit of ${seconds} ${seconds === 1 ? 'second' : 'seconds'} was reached`)
  }
}

const PROGRESS_INTERVAL_MS = 1000

/** Starts the clock. The checkpoint throws `OutOfTime` once the limit has passed. */
export function startDeadline({ timeLimitSeconds = DEFAULT_TIME_LIMIT_SECONDS, onProgress }: Limits): Checkpoint {
  const start = Date.now()
  let nextProgress = PROGRESS_INTERVAL_MS
  return (reservedMs = 0) => {
    const elapsed = Date.now() - start
    if (elapsed + reservedMs >= timeLimitSeconds * 1000) throw new OutOfTime(timeLimitSeconds)
    if (elapsed < nextProgress) return
    nextProgress = elapsed + PROGRESS_INTERVAL_MS
    onProgress?.(elapsed / 1000)
  }
}

/** Does the work, or as much of it as there is time for. It says so if that was not all. */
export function inTime<Result>(work: () => Result): Result | 'time-limit' {
  try {
    return work()
  } catch (error) {
    if (error instanceof OutOfTime) return 'time-limit'
    throw error
  }
}
