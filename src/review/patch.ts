import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff'
import type { Place } from '../markdown/place.js'

type LineRange = Pick<Place, 'line' | 'endLine'>

/** The new side of one file's diff. */
export interface ShownLines {
  /** Context included. A comment must lie within one of them. */
  readonly hunks: readonly LineRange[]
  readonly added: ReadonlySet<number>
}

export const NOTHING_SHOWN: ShownLines = { hunks: [], added: new Set() }

export type Hunk = Pick<StructuredPatchHunk, 'newStart' | 'newLines' | 'lines'>

export function shownLinesOf(hunks: readonly Hunk[]): ShownLines {
  const added = new Set<number>()
  for (const { newStart, lines } of hunks) {
    const kept = lines.filter((text) => !/^[-\\]/.test(text))
    for (const [offset, text] of kept.entries()) if (text.startsWith('+')) added.add(newStart + offset)
  }
  return { hunks: hunks.map(({ newStart, newLines }) => ({ line: newStart, endLine: newStart + newLines - 1 })), added }
}

/** Undefined for a patch that is malformed or cut off. */
export function readPatch(patch: string): StructuredPatch | undefined {
  try {
    return parsePatch(patch)[0]
  } catch {
    return undefined
  }
}

/** Whether the diff shows a deleted line between two of these new lines. */
export function spansDeletion(hunks: readonly Hunk[], { line, endLine }: LineRange): boolean {
  return hunks.some(({ newStart, lines }) => {
    let next = newStart
    return lines.some((text) => {
      if (text.startsWith('-')) return line < next && next <= endLine
      if (!text.startsWith('\\')) next++
      return false
    })
  })
}
