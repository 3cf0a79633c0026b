import { createHash } from 'node:crypto'
import { applyPatch, parsePatch, reversePatch } from 'diff'

export interface LineRange {
  readonly line: number
  readonly endLine: number
}

/** The new side of one file's diff. */
export interface ShownLines {
  /** Context included. A comment must lie within one of them. */
  readonly hunks: readonly LineRange[]
  readonly added: ReadonlySet<number>
}

export const NOTHING_SHOWN: ShownLines = { hunks: [], added: new Set() }

interface Hunk {
  readonly newStart: number
  readonly newLines: number
  readonly lines: readonly string[]
}

export function shownLinesOf(hunks: readonly Hunk[]): ShownLines {
  const added = new Set<number>()
  for (const { newStart, lines } of hunks) {
    lines
      .filter((line) => !line.startsWith('-') && !line.startsWith('\\'))
      .forEach((line, offset) => line.startsWith('+') && added.add(newStart + offset))
  }
  return { hunks: hunks.map(({ newStart, newLines }) => ({ line: newStart, endLine: newStart + newLines - 1 })), added }
}

/** Undefined for a patch that is malformed or cut off. */
export function readPatch(patch: string): ReturnType<typeof parsePatch>[number] | undefined {
  try {
    return parsePatch(patch)[0]
  } catch {
    return undefined
  }
}

/** Works out a file's earlier content from its patch, which saves a request. Git's hash proves the result. */
export function undoPatch(content: Uint8Array, patch: string, earlierId: string): Uint8Array | undefined {
  const parsed = readPatch(patch)
  const options = { autoConvertLineEndings: false }
  const text = parsed && applyPatch(Buffer.from(content).toString(), reversePatch(parsed), options)
  if (typeof text !== 'string') return undefined
  const earlier = Buffer.from(text)
  const id = createHash('sha1').update(`blob ${earlier.length}\0`).update(earlier).digest('hex')
  return id === earlierId ? earlier : undefined
}
