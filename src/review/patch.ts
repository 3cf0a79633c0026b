import { parsePatch } from 'diff'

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
