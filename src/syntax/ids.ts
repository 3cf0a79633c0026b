import { skip, skipSpace } from '../common/search.js'
import type { Passage } from '../markdown/passage.js'
import { LETTERS } from './keywords.js'

/** An id at the start of some text, with its brackets and any label after it. */
export interface LeadingId {
  readonly id: string
  /** Where the sentence starts. */
  readonly end: number
  /** Punctuation or an EARS keyword sets it apart, so it cannot be the first word of a sentence, as in `S3 buckets`. */
  readonly firm: boolean
  /** What stands between the id and the sentence, such as `Guest mode:`. */
  readonly label: string
}

/** An id that a sentence gets from its surroundings. */
export interface GivenId {
  readonly id: string
  readonly positional: boolean
  /** The line that gives it. Sentences with the same id from the same line share it rightly. */
  readonly line: number
}

const ID = /(?:[[(] ?)?([A-Z][A-Z\d]{0,30}(?:[-_.][A-Z\d]{1,30}){0,8}|\d{1,4}(?:\.\d{1,4}){1,5}[a-z]?)(?![\w'’])/iy
const DELIMITER = /(?: ?[\])])?(?:[ \t]{0,4}(?:\n?:|[.)](?=\s|$)|[-–—](?=\s)|[–—]))?/y
const OPENING_WORD = '(?:while|when|if|where|the|assume|guarantee)\\b'
const OPENING = new RegExp(OPENING_WORD, 'iy')
const LABEL = new RegExp(
  `(?:\\([^()\\n]{1,60}\\)|\\[[^[\\]\\n]{1,60}\\]|(?!${OPENING_WORD})[${LETTERS}][${LETTERS}\\d /&-]{0,60}(?=:))[ \\t]{0,4}[:–—-]?\\s+`,
  'iy',
)

export function leadingId(text: string, offset = 0): LeadingId | undefined {
  ID.lastIndex = offset
  const id = ID.exec(text)?.[1]
  if (id === undefined) return undefined
  const hasDigit = /\d/.test(id)
  if (!hasDigit && !/^[A-Z]+(?:[-_][A-Z]+)+[a-z]?$/.test(id)) return undefined
  const delimited = skip(DELIMITER, text, ID.lastIndex)
  const hasDelimiter = delimited > ID.lastIndex
  const end = skipSpace(text, delimited)
  if (!hasDelimiter && (!hasDigit || (end === delimited && end < text.length))) return undefined
  const afterLabel = skip(LABEL, text, end)
  const afterLabels = [afterLabel, skip(LABEL, text, afterLabel)].find((at) => opensSentence(text, at))
  const from = afterLabels ?? end
  return { id, end: from, label: text.slice(end, from), firm: hasDelimiter || afterLabels !== undefined }
}

export function opensSentence(text: string, offset: number): boolean {
  return skip(OPENING, text, offset) > offset
}

interface IdSection {
  readonly level: number
  readonly line: number
  readonly id?: string
  /** The 2 of `Requirement 2`. */
  readonly number?: string
  lastItem: number
}

/** Follows the headings of a file, to tell what id the surroundings give to each passage. */
export class Surroundings {
  readonly #sections: IdSection[] = []

  /** Call it on every passage, in order. */
  enter(passage: Passage): GivenId | undefined {
    if (passage.kind === 'heading') this.#open(passage)
    const cellId = passage.firstCell === undefined ? undefined : wholeId(passage.firstCell)
    if (cellId !== undefined) return { id: cellId, positional: false, line: passage.line }
    const section = this.#sections.at(-1)
    if (!section) return undefined
    if (section.number !== undefined && /^\d/.test(passage.marker ?? '')) {
      // Markdown counts on where every item is typed as `1.`, and so do we.
      section.lastItem = Math.max(parseInt(passage.marker ?? ''), section.lastItem + 1)
      return { id: `R${section.number}.${section.lastItem}`, positional: true, line: passage.line }
    }
    return section.id === undefined ? undefined : { id: section.id, positional: false, line: section.line }
  }

  #open({ text, line, level = 1 }: Passage): void {
    while ((this.#sections.at(-1)?.level ?? 0) >= level) this.#sections.pop()
    const number = /^(?:requirement|req\.?|要件|需求)\s*#?(\d+(?:\.\d+)*)(?![\w-])/i.exec(text.trim())?.[1]
    const id = leadingId(text.replace(/^[^\p{L}\d[(]*/u, '').replace(/^requirement:?\s+/i, ''))?.id
    if (number !== undefined) this.#sections.push({ level, line, number, lastItem: 0 })
    else if (id !== undefined && !/^(?:\d|v\d)/.test(id)) this.#sections.push({ level, line, id, lastItem: 0 })
  }
}

function wholeId(cell: string): string | undefined {
  const found = leadingId(cell.endsWith(':') ? cell : `${cell}:`)
  return found && found.end >= cell.length ? found.id : undefined
}

/** `a` to `z`, then `aa`, for the sentences that share an id. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26))
}

/** `R` for `R12`. */
export function seriesOf(id: string): string {
  return id.replace(/\d.*/, '')
}
