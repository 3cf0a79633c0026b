import { lastAtMost } from '../common/search.js'
import type { PlainText, Range } from './inline.js'
import type { Edit, Place } from './place.js'

/** The text of one paragraph, heading, table cell or `ears` fence, and the way back from it to the file. */
export interface Passage extends PlainText {
  readonly kind: 'text' | 'heading' | 'cell'
  readonly path: string
  /** Every line of the file. */
  readonly lines: readonly string[]
  /** The line that it starts on. */
  readonly line: number
  /** For each of its lines, where the line starts in the typed text, and how much of the file's line comes first. */
  readonly starts: readonly number[]
  readonly margins: readonly number[]
  /** How many list items it is inside. */
  readonly depth: number
  /** The marker of the list item that it opens, such as `-` or `2.`, with the box of a task. */
  readonly marker?: string
  /** How many `#` a heading has. */
  readonly level?: number
  /** The first cell of the row, for the cells after it. */
  readonly firstCell?: string
}

/** Both count from 1. */
export interface Position {
  readonly line: number
  readonly column: number
}

/** Replaces a range of a passage's plain text. */
export interface Splice extends Range {
  readonly text: string
  /** For an insertion where there is dress: it goes in front of opening marks, and not after closing ones. */
  readonly leads?: boolean
}

/** Where an offset of the plain text is in the file, on the chosen side of any dress that stands there. */
export function positionOf(passage: Passage, offset: number, side: 'before' | 'after' = 'after'): Position {
  const { seams, starts, margins } = passage
  const last = lastAtMost(seams.length, (index) => seams[index]?.at ?? 0, offset)
  const seam = last < 0 ? undefined : seams[last]
  let typed = offset
  if (seam) typed = seam.at === offset && side === 'before' ? seam.start : seam.end + offset - seam.at
  const row = lastAtMost(starts.length, (index) => starts[index] ?? 0, typed)
  return { line: passage.line + row, column: (margins[row] ?? 0) + typed - (starts[row] ?? 0) + 1 }
}

export function placeOf(passage: Passage, { start, end }: Range): Place {
  const { line } = positionOf(passage, start)
  return { path: passage.path, line, endLine: Math.max(line, positionOf(passage, end, 'before').line) }
}

/** The edit that makes the splices, which are in order and lie within `place`, and keeps all the dress around them. */
export function editOf(passage: Passage, { line, endLine }: Place, splices: readonly Splice[]): Edit {
  let text = ''
  let from: Position = { line, column: 1 }
  for (const splice of splices) {
    const start = positionOf(passage, splice.start, splice.leads ? 'before' : 'after')
    text += typedBetween(passage.lines, from, start) + splice.text
    from = splice.end === splice.start ? start : positionOf(passage, splice.end, 'before')
  }
  return { line, endLine, text: text + typedBetween(passage.lines, from, { line: endLine, column: Infinity }) }
}

/** The plain text of a range, with the splices made. */
export function spliced({ text }: Passage, { start, end }: Range, splices: readonly Splice[]): string {
  let result = ''
  for (const splice of splices) {
    result += text.slice(start, splice.start) + splice.text
    start = splice.end
  }
  return result + text.slice(start, end)
}

export function typedBetween(lines: readonly string[], from: Position, to: Position): string {
  if (from.line === to.line) return lines[from.line - 1]?.slice(from.column - 1, to.column - 1) ?? ''
  const taken = lines.slice(from.line - 1, to.line)
  const last = taken.pop()?.slice(0, to.column - 1) ?? ''
  return [...taken, last].join('\n').slice(from.column - 1)
}
