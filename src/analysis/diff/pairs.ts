import { append } from '../../common/collections.js'
import type { Statement } from '../../model/spec.js'
import type { Revision } from './changes.js'

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
export function pairUp(before: readonly Statement[], after: readonly Statement[]): Revision[] {
  const partners = new Map<Statement, Statement>()
  const taken = new Set<Statement>()
  const pairBy = (keyOf: (statement: Statement) => string): void => {
    const waiting = new Map<string, Statement[]>()
    for (const old of before.toReversed()) if (!taken.has(old)) append(waiting, keyOf(old), old)
    for (const current of after) {
      const old = partners.has(current) ? undefined : waiting.get(keyOf(current))?.pop()
      if (!old) continue
      partners.set(current, old)
      taken.add(old)
    }
  }
  pairBy(({ id, positional, sentence }) => `${positional ? '' : id} ${sentence.toLowerCase()}`)
  pairBy(({ id }) => id)
  return after.flatMap((current) => {
    const old = partners.get(current)
    return old ? [{ before: old, after: current }] : []
  })
}
