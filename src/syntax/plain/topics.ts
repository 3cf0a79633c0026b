// A rule often has its circumstances beside it and not in it: in the bullet above it, or in another cell of its row.

import { MODAL } from '../../common/modals.js'
import type { Passage } from '../../markdown/passage.js'
import { leadingId } from '../ids.js'
import { OPENS_CONDITION } from '../keywords.js'
import { KIND_OF_REQUIREMENT } from './sentences.js'

const LONGEST_LABEL = 48
const CIRCUMSTANCE =
  /\b(?:(?:pre-?)?conditions?|triggers?|events?|states?|modes?|roles?|actors?|plans?|tiers?|scenarios?|situations?|cases?|inputs?|endpoints?|routes?|methods?|platforms?|devices?|environments?|screens?|pages?|given|when|while|if)\b/i
const LONGEST_TOPIC = 200

export class Topics {
  /** Outermost first. */
  readonly #labels: { readonly depth: number; readonly text: string }[] = []
  /** The columns are those that hold circumstances. */
  #header = { line: -Infinity, columns: new Set<number>() }
  #row = { line: -Infinity, margin: 0, column: 0, topic: '' }

  /** Call it on every passage, in order. Returns what the surroundings say that it is about. */
  enter(passage: Passage): string | undefined {
    const { kind, depth, marker } = passage
    while ((this.#labels.at(-1)?.depth ?? -1) >= depth) this.#labels.pop()
    if (kind === 'cell') return this.#enterCell(passage)
    const topic = this.#labels
      .map((label) => label.text)
      .join(' ')
      .slice(-LONGEST_TOPIC)
    const text = passage.text.trim()
    const leads = kind === 'text' && text.length <= LONGEST_LABEL && (marker !== undefined || text.endsWith(':'))
    if (leads && isLabel(text)) this.#labels.push({ depth, text: text.replace(/:$/, '') })
    return topic || undefined
  }

  #enterCell({ lines, line, margins: [margin = 0], text }: Passage): string | undefined {
    // The rule under the header is a line too.
    const isNewTable = line > Math.max(this.#row.line, this.#header.line + 1) + 1
    if (isNewTable) this.#header = { line, columns: new Set() }
    if (line > this.#row.line) this.#row = { line, margin: 0, column: 0, topic: '' }
    const [header, row] = [this.#header, this.#row]
    row.column += (lines[line - 1] ?? '').slice(row.margin, margin).match(/(?<!\\)\|/g)?.length ?? 0
    row.margin = margin
    if (line === header.line) {
      if (CIRCUMSTANCE.test(text)) header.columns.add(row.column)
    } else if (header.columns.has(row.column) && !MODAL.test(text)) {
      row.topic = `${row.topic} ${text}`.slice(0, LONGEST_TOPIC)
    }
    return row.topic.trim() || undefined
  }
}

function isLabel(text: string): boolean {
  return ![MODAL, OPENS_CONDITION, KIND_OF_REQUIREMENT].some((pattern) => pattern.test(text)) && !leadingId(text)
}
