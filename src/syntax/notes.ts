import { oneLine } from '../common/text.js'
import { positionOf, typedBetween, type Passage } from '../markdown/passage.js'
import type { Note } from '../model/spec.js'
import { certainlyDeclares } from './declared/declaration.js'
import { leadingId, opensSentence } from './ids.js'

const KEY = /^(why|source|confirmed|verify|fails\s+when|waive|intent|overrides)[ \t]*:/i

export function opensNote({ marker, text }: Passage): boolean {
  return marker !== undefined && KEY.test(text)
}

/** The note that takes up the passage as far as `end`. Its text is as typed, since it may be a command. */
export function noteOf(passage: Passage, end: number): Note {
  const [opening = '', key = ''] = KEY.exec(passage.text) ?? []
  const start = positionOf(passage, 0, 'before')
  const last = positionOf(passage, passage.text.slice(0, end).trimEnd().length)
  const typed = typedBetween(passage.lines, positionOf(passage, opening.length), last)
  return {
    key: oneLine(key.toLowerCase()),
    text: oneLine(typed.replace(/\n[ \t>]*/g, ' ')),
    place: { path: passage.path, line: start.line, endLine: last.line },
    column: start.column,
  }
}

/** To Markdown, a statement on the line after a bullet continues the bullet. */
export function endOfNote(text: string): number {
  for (let at = text.indexOf('\n') + 1; at > 0; at = text.indexOf('\n', at) + 1) {
    const id = leadingId(text, at)
    if ((id && opensSentence(text, id.end)) || certainlyDeclares(text, at)) return at
  }
  return text.length
}
