// The ways in which a file says that a rule no longer holds.

import { MODAL } from '../common/modals.js'
import { skip } from '../common/search.js'
import type { Range } from '../markdown/inline.js'
import type { Passage } from '../markdown/passage.js'
import { leadingId } from './ids.js'

/** Why the sentence in a range is retired, in words that can follow "It". `from` is after its id and label. */
export type Retirement = (passage: Passage, sentence: Range & { readonly from: number }) => string | undefined

const NO_LONGER = '(?:deprecated|superseded|withdrawn|obsolete|retired|removed)'
const BY = '(?: (?:by|in|since|on) [^()[\\]\\n]{1,40})?'
const MARK = `[([]${NO_LONGER}${BY}[)\\]]`
const MARKED_IN_FRONT = new RegExp(`${MARK}|(?:^|\\W)(?:${NO_LONGER}|previously|formerly):`, 'i')
const MARKED_BEHIND = new RegExp(` *${MARK}\\.? *$`, 'imy')
const STATUS = `\\W{0,4}(?:${NO_LONGER}|rejected|dropped|cancell?ed|deleted)(?:${BY}| \\(.{1,60}\\))`
const STATUS_CELL = new RegExp(`^\\s*${STATUS}\\W*$`, 'i')
const STATUS_FIELD = new RegExp(`(?:^|[|·] )status ?: ?${STATUS}[ .]*(?:$|[|·])`, 'im')
/** OpenSpec's `REMOVED Requirements`, and the defect that Kiro's bugfix.md describes first. */
const RETIRED_HEADING = new RegExp(
  `^[\\d. ]{0,9}(?:${NO_LONGER}(?: requirements|\\W*$)|current behaviou?r(?: \\(defect\\))?\\W*$)|${MARK}\\W*$|^~~`,
  'i',
)
const HISTORY = /\b(?:background|history|context|motivation|previous(?:ly)?|prior|legacy|changelog)\b/i
const QUOTED = /^\s*>/
const MAY_RETIRE = new RegExp(
  `${NO_LONGER}|status|current behavio|previously|formerly|~~|<(?:del|s|strike)>|^\\s*>`,
  'i',
)

export function retirementIn(passages: readonly Passage[]): Retirement {
  if (!passages[0]?.lines.some((line) => MAY_RETIRE.test(line))) return () => undefined
  const reasons = reasonsOf(passages)
  return (passage, { start, from, end }) => {
    const { text, lines, line, starts } = passage
    const isTagged = starts.length === 1 && /^\W*<(?:del|s|strike)>/i.test(lines[line - 1] ?? '')
    if (isTagged || [start, from].some((at) => text.startsWith('~~', at)) || passage.firstCell?.startsWith('~~'))
      return 'is struck out'
    const front = `${passage.firstCell ?? ''} ${text.slice(start, from)}`
    const isMarked = MARKED_IN_FRONT.test(front) || skip(MARKED_BEHIND, text, end) > end
    return isMarked ? 'is marked as no longer holding' : reasons.get(passage)
  }
}

/** The passages that are retired whole, by their section, their row or a field. */
function reasonsOf(passages: readonly Passage[]): Map<Passage, string> {
  const reasons = new Map<Passage, string>()
  const headings: Passage[] = []
  // A file that quotes all its rules does so for their looks, and its `Order history` is a feature like any other.
  const quotesAll = !passages[0]?.lines.some((typed) => !QUOTED.test(typed) && MODAL.test(typed))
  const isHistory = ({ level, text }: Passage): boolean =>
    level !== 1 && HISTORY.test(text) && !(quotesAll && /\p{L}/u.test(text.replace(HISTORY, '')))
  let table = { line: -Infinity, statusColumn: -1 }
  passages.forEach((passage, index) => {
    const { kind, level = 1, text, lines, line } = passage
    if (kind === 'heading') {
      while ((headings.at(-1)?.level ?? 0) >= level) headings.pop()
      headings.push(passage)
    }
    const typed = lines[line - 1] ?? ''
    const isQuoted = QUOTED.test(typed)
    const heading = headings.find((it) => RETIRED_HEADING.test(it.text) || (isQuoted && isHistory(it)))
    if (heading) reasons.set(passage, `${isQuoted ? 'is quoted' : 'stands'} under "${heading.text.trim()}"`)
    if (kind === 'cell' && line !== table.line) {
      const isHeader = /^[-|:>\s]*-[-|:\s]*$/.test(lines[line] ?? '')
      table = {
        line,
        statusColumn: isHeader ? cellsOf(typed).findIndex((cell) => /^\W*status\W*$/i.test(cell)) : table.statusColumn,
      }
    }
    const inRow =
      kind === 'cell' && table.statusColumn >= 0 && STATUS_CELL.test(cellsOf(typed)[table.statusColumn] ?? '')
    const record = inRow ? [passage] : kind === 'text' && STATUS_FIELD.test(text) ? recordAround(passages, index) : []
    for (const member of record) reasons.set(member, 'has a status that says so')
  })
  return reasons
}

function cellsOf(row: string): string[] {
  return row.split(/(?<!\\)\|/)
}

/** What a status field speaks of: the item that it is nested in, or else its section, if that is about one rule. */
function recordAround(passages: readonly Passage[], index: number): readonly Passage[] {
  const depth = passages[index]?.depth ?? 0
  let [first, end] = [index, index + 1]
  while (first > 0 && passages[first]?.kind !== 'heading' && (depth < 2 || (passages[first]?.depth ?? 0) >= depth))
    first--
  const { kind, level = 1 } = passages[first] ?? {}
  if (kind !== 'heading' && depth > 1) return passages.slice(first, end)
  // The status under a title is the document's.
  if (kind === 'heading' && level > 1) while (end < passages.length && (passages[end]?.level ?? Infinity) > level) end++
  const section = passages.slice(first, end).filter((it) => it.kind !== 'heading')
  const holdsSeveral = [(text: string) => leadingId(text), (text: string) => /^status ?:/im.test(text)].some(
    (marksOne) => section.filter(({ text }) => marksOne(text)).length > 1,
  )
  return holdsSeveral || level === 1 ? passages.slice(index, index + 1) : section
}
