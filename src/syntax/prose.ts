import { MODAL } from '../common/modals.js'
import { lastAtMost, skipSpace } from '../common/search.js'
import { oneLine } from '../common/text.js'
import type { Document } from '../markdown/document.js'
import type { Range } from '../markdown/inline.js'
import { placeOf, type Passage } from '../markdown/passage.js'
import type { Remark } from '../model/spec.js'
import { withoutQuotations } from './keywords.js'

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?](?=\s|$)/gi

/** A guarantee that lacks its id or its exact opening. Passed over in silence, it would seem to hold. */
const STRAY_GUARANTEE = /^(?:guarantee|(?=\S{0,60}\d)\S{1,60}\s+(?:we\s+)?guarantees?)\s+that\b/i

/** The text of a range with its code and quotations blanked out. Offsets count from the start of the range. */
export function unquoted({ text, codeSpans }: Pick<Passage, 'text' | 'codeSpans'>, { start, end }: Range): string {
  let result = ''
  let from = start
  const first = lastAtMost(codeSpans.length, (index) => codeSpans[index]?.end ?? 0, start) + 1
  for (let index = first, span; (span = codeSpans[index]) && span.start < end; index++) {
    const [open, close] = [Math.max(span.start, from), Math.min(span.end, end)]
    result += text.slice(from, open) + '_'.repeat(close - open)
    from = close
  }
  return withoutQuotations(result + text.slice(from, end))
}

/** A remark for each sentence of some prose that says `shall` or `must`, or starts like a guarantee. */
export function unreadIn(passage: Passage, range: Range, checkpoint: () => void): Remark[] {
  if (!/shall|must|guarantee/i.test(passage.text.slice(range.start, range.end))) return []
  const text = unquoted(passage, range)
  const remarks: Remark[] = []
  for (let from = skipSpace(text, 0); from < text.length;) {
    checkpoint()
    SENTENCE_END.lastIndex = from
    const to = SENTENCE_END.test(text) ? SENTENCE_END.lastIndex : text.trimEnd().length
    const sentence = text.slice(from, to)
    if (MODAL.test(sentence) || STRAY_GUARANTEE.test(sentence))
      remarks.push(unread(passage, { start: range.start + from, end: range.start + to }))
    from = skipSpace(text, to)
  }
  return remarks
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
