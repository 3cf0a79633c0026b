import { Refusal } from '../common/limits.js'
import { editOf, placeOf, positionOf, type Passage } from '../markdown/passage.js'
import type { Mistake, Place } from '../markdown/place.js'
import type { SyntaxFault } from './cursor.js'

/** A fix repeats its whole lines, so many fixes on one very long line would take quadratic space. */
const LONGEST_FIXED_LINE = 4000

export function mistakeOf(passage: Passage, { offset, message, fix, isTolerable }: SyntaxFault): Mistake {
  const mistake = { path: passage.path, ...positionOf(passage, offset), message, ...(isTolerable && { isTolerable }) }
  if (!fix) return mistake
  const place = placeOf(passage, fix)
  if ((passage.lines[place.line - 1]?.length ?? 0) > LONGEST_FIXED_LINE) return mistake
  // Replacing `an **order is` would leave the closing `**` behind.
  const [start, end] = [positionOf(passage, fix.start), positionOf(passage, fix.end, 'before')]
  const cutsDress = start.line === end.line && end.column - start.column > fix.end - fix.start
  return cutsDress ? mistake : { ...mistake, fix: editOf(passage, place, [fix]) }
}

/** Does the work, and gives a `Refusal` back as a mistake in the file. */
export function unlessRefused<Value>(
  path: string,
  work: () => Value,
): { readonly value: Value } | { readonly mistake: Mistake } {
  try {
    return { value: work() }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { mistake: { path, line: error.line, column: error.column, message: error.message } }
  }
}

/** `line 4`, with the file if it is another one. */
export function whereIs(place: Place, seenFrom: string): string {
  return place.path === seenFrom ? `line ${place.line}` : `line ${place.line} of ${place.path}`
}
