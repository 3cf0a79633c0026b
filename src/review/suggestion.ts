import type { Edit, Place } from '../markdown/place.js'
import type { LineMap } from './line-map.js'

/** A suggestion cannot be cut short, and has to share one comment with its explanation. */
const LONGEST_SUGGESTION = 20_000

/** A change to head lines that one click can apply. */
export interface Suggestion {
  readonly lines: Place
  readonly text: string
}

/** The edit, cut down to the lines that it changes. Undefined if GitHub would refuse to post or to apply it. */
export function suggestionOf(path: string, edit: Edit, lines: LineMap): Suggestion | undefined {
  const whole = lines.onHead({ path, line: edit.line, endLine: edit.endLine })
  if (!whole) return undefined
  const suggestion = trimmed({ lines: whole, text: edit.text }, lines.headTextOf(whole))
  return suggestion.text.length <= LONGEST_SUGGESTION && lines.isReplaceable(suggestion.lines) ? suggestion : undefined
}

function trimmed({ lines, text }: Suggestion, current: string): Suggestion {
  const [before, after] = [current.split('\n'), text === '' ? [] : text.split('\n')]
  // A comment needs a line to sit on, and an empty text would delete its lines instead of leaving a blank one.
  const mayDrop = (end: 0 | -1): boolean =>
    before.length > 1 && before.at(end) === after.at(end) && !(after.length === 2 && after.at(-1 - end) === '')
  let { line, endLine } = lines
  for (; mayDrop(0); line++) for (const side of [before, after]) side.shift()
  for (; mayDrop(-1); endLine--) for (const side of [before, after]) side.pop()
  return { lines: { ...lines, line, endLine }, text: after.join('\n') }
}

/** A reply's suggestion replaces the lines of its thread, so all of them must cover the same. Undefined if they cannot. */
export function aligned<Kind extends Suggestion>(all: readonly Kind[], map: LineMap): Kind[] | undefined {
  const [first] = all
  if (!first) return []
  const line = Math.min(...all.map(({ lines }) => lines.line))
  const whole = { ...first.lines, line, endLine: Math.max(...all.map(({ lines }) => lines.endLine)) }
  if (!map.isReplaceable(whole)) return undefined
  const current = map.headTextOf(whole).split('\n')
  return all.map((it) => {
    const [before, after] = [current.slice(0, it.lines.line - line), current.slice(it.lines.endLine - line + 1)]
    return { ...it, lines: whole, text: [...before, ...(it.text === '' ? [] : [it.text]), ...after].join('\n') }
  })
}
