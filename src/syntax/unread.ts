import { MODAL } from '../common/modals.js'
import { skip, skipSpace } from '../common/search.js'
import { oneLine } from '../common/text.js'
import type { Document } from '../markdown/document.js'
import type { Range } from '../markdown/inline.js'
import { placeOf, type Passage } from '../markdown/passage.js'
import type { Remark, Statement } from '../model/spec.js'
import { leadingId, seriesOf } from './ids.js'
import { Excerpt, unquoted } from './plain/excerpt.js'
import { sentencesOf } from './plain/sentences.js'

/** A guarantee that lacks its id or its exact opening. Passed over in silence, it would seem to hold. */
const STRAY_GUARANTEE = /^(?:guarantee|(?=\S{0,60}\d)\S{1,60}\s+(?:we\s+)?guarantees?)\s+that\b/i

/** A remark for each sentence of some prose that says `shall` or `must`, or starts like a guarantee. */
export function unreadIn(passage: Passage, range: Range, checkpoint: () => void): Remark[] {
  if (!/shall|must|guarantee/i.test(passage.text.slice(range.start, range.end))) return []
  const text = unquoted(passage, range)
  return sentencesOf(new Excerpt(passage.text.slice(range.start, range.end), text), 0, checkpoint)
    .filter(({ start, end }) => [MODAL, STRAY_GUARANTEE].some((pattern) => pattern.test(text.slice(start, end))))
    .map(({ start, end }) => unread(passage, { start: range.start + start, end: range.start + end }))
}

/** Code gets no remark, but what follows a fence that was left open was not meant as code. */
export function unreadAfterOpenFence({ path, lines, openFence }: Document): Remark[] {
  if (openFence === undefined) return []
  return lines.slice(openFence).flatMap((text, index): Remark[] => {
    const line = openFence + index + 1
    const isRule =
      /\bshall\b/i.test(text) || /\bMUST\b/.test(text) || (MODAL.test(text) && /^\W{0,9}[A-Z][A-Z-]{0,30}\d/.test(text))
    return isRule ? [{ kind: 'unread', place: { path, line, endLine: line }, sentence: oneLine(text) }] : []
  })
}

export function unread(passage: Passage, range: Range): Remark {
  return {
    kind: 'unread',
    place: placeOf(passage, range),
    sentence: oneLine(passage.text.slice(range.start, range.end)),
  }
}

export interface ProseSpan extends Range {
  readonly passage: Passage
  /** The statement that comes straight before it. */
  readonly after: Statement | undefined
}

const GOES_ON = /(?:and|or|but|unless|except|until|provided|only|when|while|if)\s/iy
const QUALIFIES = /(?:unless|except (?:when|while|if)|only (?:when|while|if))\s/iy
const STATES = /(?:the|we assume|assuming|assumes)\s/iy

/** A remark for the rest of a sentence that was cut off, and for a numbered statement that lacks its verb. */
export function straysIn(prose: readonly ProseSpan[], statements: readonly Statement[]): Remark[] {
  const ids = new Set(statements.map(({ id }) => id.slice(id.lastIndexOf('#') + 1)))
  const series = new Set([...ids].map(seriesOf).concat('A'))
  return prose.flatMap(({ passage, end, after, ...range }) => {
    const { text } = passage
    const start = skipSpace(text, range.start)
    // With such a verb, it has a remark already.
    if (start >= end || passage.kind !== 'text' || MODAL.test(text.slice(start, end))) return []
    const has = (opening: RegExp, at = start): boolean => skip(opening, text, at) > at
    const id = leadingId(text, start)
    const isNumbered = id && !/^\d/.test(id.id) && !ids.has(id.id) && series.has(seriesOf(id.id))
    const isStray =
      (after !== undefined && has(after.sentence.endsWith('.') ? QUALIFIES : GOES_ON)) ||
      (isNumbered === true && has(STATES, id.end))
    return isStray ? [unread(passage, { start, end: start + text.slice(start, end).trimEnd().length })] : []
  })
}
