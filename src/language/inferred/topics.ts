// A rule often has its circumstances beside it and not in it: in the bullet above it, or in another cell of its row.

import { leadingId } from '../ids.js'
import type { Passage } from '../markdown/passage.js'
import { MODAL } from '../words.js'
import { OPENS_CONDITION } from './conditions.js'
import { KIND_OF_REQUIREMENT } from './pieces.js'

const LONGEST_LABEL = 48
const CIRCUMSTANCE =
  /\b(?:(?:pre-?)?conditions?|triggers?|events?|states?|modes?|roles?|actors?|plans?|tiers?|scenarios?|situations?|cases?|inputs?|given|when|while|if)\b/i
/** Past this column, a cell is not looked at, which keeps a wide table linear. */
const LONGEST_ROW = 2000

export class Topics {
  /** Outermost first. */
  readonly #labels: { readonly depth: number; readonly text: string }[] = []
  #table: { readonly header: number; readonly columns: Set<number>; line: number; cells: string[] } | undefined

  /** Call it on every passage, in order. Returns what the surroundings say that it is about. */
  enter(passage: Passage): string | undefined {
    const { kind, depth, marker } = passage
    while ((this.#labels.at(-1)?.depth ?? -1) >= depth) this.#labels.pop()
    if (kind === 'cell') return this.#enterCell(passage)
    const topic = this.#labels.map((label) => label.text).join(' ')
    const text = passage.text.trim()
    const leads = kind === 'text' && text.length <= LONGEST_LABEL && (marker !== undefined || text.endsWith(':'))
    if (leads && isLabel(text)) this.#labels.push({ depth, text })
    return topic || undefined
  }

  #enterCell({ lines, line, margins: [margin = 0], text }: Passage): string | undefined {
    if (margin > LONGEST_ROW) return undefined
    // The rule under the header is a line too.
    if (!this.#table || line > Math.max(this.#table.line, this.#table.header + 1) + 1)
      this.#table = { header: line, columns: new Set(), line, cells: [] }
    const table = this.#table
    if (line > table.line) Object.assign(table, { line, cells: [] })
    const column = (lines[line - 1] ?? '').slice(0, margin).split(/(?<!\\)\|/).length
    if (line === table.header) {
      if (CIRCUMSTANCE.test(text)) table.columns.add(column)
    } else if (table.columns.has(column) && !MODAL.test(text)) table.cells.push(text)
    return table.cells.join(' ') || undefined
  }
}

function isLabel(text: string): boolean {
  return ![MODAL, OPENS_CONDITION, KIND_OF_REQUIREMENT].some((pattern) => pattern.test(text)) && !leadingId(text)
}
