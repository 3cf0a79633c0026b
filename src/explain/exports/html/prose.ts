// How the page sets the sentences that the product writes: an id is a link, and a long number has separators.

import type { Claim } from '../../../analysis/try-out.js'
import type { Declaration } from '../../../model/spec.js'

export type Named = Pick<Claim, 'id' | 'line'>

export interface Run {
  readonly text: string
  readonly anchor?: string
}

/** A quotation, which stays as its author wrote it, or else a word. */
const TOKEN = /("[^"]*"|“[^”]*”|[\p{L}\p{N}](?:[\p{L}\p{N}_.#/-]*[\p{L}\p{N}])?)/u
/** Four digits are left alone, as they may be a year. */
const LONG_NUMBER = /^\d{5,}(?=(?:\.\d+)?$)/

/** An id alone will not do, since plain sentences may repeat one. */
export function anchorOf({ id, line }: Named): string {
  return `${id.replace(/[^\w.-]/g, '-')}-${line}`
}

export class Prose {
  readonly #byId: ReadonlyMap<string, Named>
  /** Digits that are part of a name, as in "ISO 27001". */
  readonly #labels: ReadonlySet<string>

  constructor(statements: readonly Named[], declarations: readonly Declaration[]) {
    this.#byId = new Map(statements.toReversed().map((statement) => [statement.id, statement]))
    this.#labels = new Set(
      declarations.flatMap(
        (of) =>
          wordingsOf(of)
            .join(' ')
            .match(/\d{5,}/g) ?? [],
      ),
    )
  }

  /** Where several statements have one id, it is taken for the one that the text is `about`. */
  runsOf(text: string, about: readonly Named[] = []): Run[] {
    const unlinked = [...about]
    const runs: Run[] = []
    let words = ''
    for (const token of text.split(TOKEN)) {
      const first = this.#byId.get(token)
      if (!first) {
        words += token.replace(LONG_NUMBER, (digits) => (this.#labels.has(digits) ? digits : withSeparators(digits)))
        continue
      }
      const position = unlinked.findIndex(({ id }) => id === token)
      const [meant = about.find(({ id }) => id === token) ?? first] = position < 0 ? [] : unlinked.splice(position, 1)
      runs.push({ text: words }, { text: token, anchor: anchorOf(meant) })
      words = ''
    }
    return [...runs, { text: words }]
  }
}

function wordingsOf({ phrase, action, outcome, as, says, type }: Declaration): (string | undefined)[] {
  const variants = type.kind === 'enum' ? type.enumeration.variants : []
  return [phrase, action, outcome?.whenTrue, outcome?.whenFalse, as, says, ...variants]
}

function withSeparators(digits: string): string {
  return digits.replace(/\B(?=(?:\d{3})+$)/g, ',')
}
