import type { Place } from '../markdown/place.js'
import type { Note, Spot } from './notes.js'
import { readPatch, spansDeletion } from './patch.js'
import type { Review } from './review.js'

type Suggestion = NonNullable<Spot['suggestion']>

/** Cuts each suggestion down to the lines that it changes, and drops one that GitHub would still refuse to apply. */
export function withApplicableSuggestions(notes: readonly Note[], review: Review): Note[] {
  return notes.flatMap((note) => {
    const { suggestion: whole } = note.spot
    if (!whole) return note
    const suggestion = trimmed(whole, review.lines.headTextOf(whole.lines))
    if (!maySpanDeletion(suggestion.lines, review)) return { ...note, spot: { ...note.spot, suggestion } }
    const isOnlyThereToSuggest = note.kind === 'pointer' && note.clash.kind === 'exception'
    return isOnlyThereToSuggest ? [] : { ...note, spot: { ...note.spot, suggestion: undefined } }
  })
}

function trimmed(suggestion: Suggestion, current: string): Suggestion {
  const { lines, text } = suggestion
  const [before, after] = [current.split('\n'), text === '' ? [] : text.split('\n')]
  // A comment needs a line to sit on, and an empty text would delete its lines instead of leaving a blank one.
  const mayDrop = (end: 0 | -1): boolean =>
    before.length > 1 && before.at(end) === after.at(end) && !(after.length === 2 && after.at(-1 - end) === '')
  let { line, endLine } = lines
  for (; mayDrop(0); line++) for (const side of [before, after]) side.shift()
  for (; mayDrop(-1); endLine--) for (const side of [before, after]) side.pop()
  return { ...suggestion, lines: { ...lines, line, endLine }, text: after.join('\n') }
}

/** Without the host's patch, only a file that is new is known to have no deleted lines. */
function maySpanDeletion(lines: Place, { change: { base, diffs } }: Review): boolean {
  if (lines.line === lines.endLine) return false
  const { patch, previousPath = lines.path } = diffs.get(lines.path) ?? {}
  const hunks = patch === undefined ? undefined : readPatch(patch)?.hunks
  return hunks ? spansDeletion(hunks, lines) : (base?.entries.has(previousPath) ?? false)
}
