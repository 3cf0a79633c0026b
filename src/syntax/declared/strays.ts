// Prose that has no `shall` or `must`, and that its author would still expect to count.

import { MODAL } from '../../common/modals.js'
import { skip, skipSpace } from '../../common/search.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import type { Remark, Statement } from '../../model/spec.js'
import { leadingId } from '../ids.js'
import { unread } from '../prose.js'

export interface Prose extends Range {
  readonly passage: Passage
  /** The statement that comes straight before it. */
  readonly after: Statement | undefined
}

const GOES_ON = /(?:and|or|but|unless|except|until|provided|only|when|while|if)\s/iy
const QUALIFIES = /(?:unless|except (?:when|while|if)|only (?:when|while|if))\s/iy
const STATES = /(?:the|we assume|assuming|assumes)\s/iy

/** A remark for the rest of a sentence that was cut off, and for a numbered statement that lacks its verb. */
export function straysIn(prose: readonly Prose[], statements: readonly Statement[]): Remark[] {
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

export function seriesOf(id: string): string {
  return id.replace(/\d.*/, '')
}
