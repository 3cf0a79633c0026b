import { createHash } from 'node:crypto'

/** Digests are stored in comments, so this must not change. */
export function digestOf(...parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12)
}
