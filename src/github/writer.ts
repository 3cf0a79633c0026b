import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../common/text.js'
import { faultOf, type ApiFault } from './client.js'

/** GitHub may still be carrying out a write that it has answered with an error. */
const TIME_TO_APPEAR_MS = 1000

export type Outcome = ApiFault | 'done'

/** Makes writes under one permission. No failure escapes it, since none may change the verdict or stop the rest. */
export class Writer {
  readonly #permission: string
  /** What went wrong, by what was being done. */
  readonly #failures = new Map<string, string>()
  #isForbidden = false
  #isLocked = false

  constructor(permission: string) {
    this.#permission = permission
  }

  /** `expected` faults are the caller's to deal with, and are not reported. */
  async attempt(task: string, write: () => Promise<unknown>, ...expected: readonly ApiFault[]): Promise<Outcome> {
    try {
      await write()
      return 'done'
    } catch (error) {
      const fault = faultOf(error) ?? 'uncertain'
      if (expected.includes(fault)) return fault
      if (fault === 'forbidden') this.#isForbidden = true
      else if (fault === 'locked') this.#isLocked = true
      else this.#failures.set(task, messageOf(error))
      return fault
    }
  }

  /**
   * Runs `reconcile`, which reads what is there and writes what is missing, and runs it again while anything fails.
   * That is how a write that got no answer is repeated without ever being made twice. Gives its last result, if any.
   */
  async settle<Value>(
    task: string,
    reconcile: (round: number) => Promise<Value>,
    rounds = 2,
  ): Promise<Value | undefined> {
    let result: Value | undefined
    const earlier = new Set(this.#failures.keys())
    for (let round = 1; ; round++) {
      await this.attempt(task, async () => (result = await reconcile(round)))
      const failed = [...this.#failures.keys()].filter((key) => !earlier.has(key))
      if (failed.length === 0 || round === rounds) return result
      for (const key of failed) this.#failures.delete(key)
      await sleep(TIME_TO_APPEAR_MS)
    }
  }

  get missingPermissions(): readonly string[] {
    return this.#isForbidden ? [this.#permission] : []
  }

  get failures(): readonly string[] {
    const failures = [...this.#failures].map(([task, reason]) => `Could not ${task}. ${reason}`)
    return this.#isLocked ? ['Could not comment, because the conversation is locked.', ...failures] : failures
  }
}
