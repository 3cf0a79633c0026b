// remark's cost is per character, and only the first few characters of a line decide what block it is in.
// The skeleton of a file has the same blocks as the file, with the rest of each line left out.

import { MAX_DEPTH, Refusal } from '../common/limits.js'
import { skip } from '../common/search.js'

export const TOO_DEEP = `Lists and quotes are nested past the limit of ${MAX_DEPTH} levels.`

export const HEADING_SHAPE = '# a'

const CONTAINER_MARK = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/y
const SPACE = /[ \t]*/y
const ONLY_PUNCTUATION = /^[-=_*|:> \t]*$/
const THEMATIC_BREAK = /^[-_* \t]*$/
const MAY_OPEN_BLOCK = /^(?:```|~~~|<(?!![a-z]))/i
const HEADING = /^#{1,6}(?:[ \t]|$)/
const ENDS_HTML = /-->|\?>|\]\]>|<\/(?:pre|script|style|textarea)>/i
/** The second line of a run may differ from the first, which opened the block. From the third on, nothing changes. */
const KEPT_OF_A_RUN = 3

export interface Skeleton {
  readonly shapes: readonly string[]
  /** For each line of the file, the shape that stands for it. */
  readonly shapeOfLine: Uint32Array
}

export function skeletonOf(lines: readonly string[], checkpoint: () => void): Skeleton {
  const shapes: string[] = []
  const shapeOfLine = new Uint32Array(lines.length)
  let run = 0
  lines.forEach((line, index) => {
    if (index % 4096 === 0) checkpoint()
    const shape = shortened(line, lines[index + 1] ?? '', index + 1)
    run = shape !== undefined && shape === shapes.at(-1) ? run + 1 : 0
    if (run < KEPT_OF_A_RUN) shapes.push(shape ?? line)
    shapeOfLine[index] = shapes.length - 1
  })
  return { shapes, shapeOfLine }
}

/** Where a line's text starts, after what looks like quote marks, list markers and indentation. */
export function endOfMarks(line: string, lineNumber: number): number {
  let end = 0
  for (let depth = 0; ; depth++) {
    CONTAINER_MARK.lastIndex = end
    if (!CONTAINER_MARK.test(line)) break
    if (depth === MAX_DEPTH) throw new Refusal(TOO_DEEP, lineNumber, end + 1)
    end = CONTAINER_MARK.lastIndex
  }
  return skip(SPACE, line, end)
}

/** Undefined if every character of the line may matter. */
function shortened(line: string, next: string, lineNumber: number): string | undefined {
  if (THEMATIC_BREAK.test(line) && /^\s*(?:(?:-\s*){3}[-\s]*|(?:\*\s*){3}[*\s]*)$/.test(line)) return undefined
  const start = endOfMarks(line, lineNumber)
  const text = line.slice(start)
  if (text === '') return /[^ \t>]/.test(line) ? undefined : line.trimEnd()
  const mayHeadTable = ONLY_PUNCTUATION.test(next) && next.includes('-')
  if (mayHeadTable || ONLY_PUNCTUATION.test(text) || MAY_OPEN_BLOCK.test(text) || ENDS_HTML.test(text)) return undefined
  // Of an item's number, only its width matters, and whether it is 1.
  const marks = line.slice(0, start).replace(/\d+/g, (digits) => (digits === '1' ? '1' : '2'.repeat(digits.length)))
  return marks + (HEADING.test(text) ? HEADING_SHAPE : 'a')
}
