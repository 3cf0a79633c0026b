// How the page sets the sentences that the product writes: an id is a link.

import type { Obligation } from '../../../analysis/try-out.js'

export type Named = Pick<Obligation, 'id' | 'line'>

export interface Run {
  readonly text: string
  readonly anchor?: string
}

/** A quotation, which stays as its author wrote it, or else a word. */
const TOKEN = /("[^"]*"|“[^”]*”|[\p{L}\p{N}](?:[\p{L}\p{N}_.#/-]*[\p{L}\p{N}])?)/u

/** An id alone will not do, since plain sentences may repeat one. */
export function anchorOf({ id, line }: Named): string {
  return `${id.replace(/[^\w.-]/g, '-')}-${line}`
}

export class Prose {
  readonly #byId: ReadonlyMap<string, Named>

  constructor(statements: readonly Named[]) {
    this.#byId = new Map(statements.toReversed().map((statement) => [statement.id, statement]))
  }

  /** Where several statements have one id, it is taken for the one that the text is `about`. */
  runsOf(text: string, about: readonly Named[] = []): Run[] {
    const unlinked = [...about]
    const runs: Run[] = []
    let words = ''
    for (const token of text.split(TOKEN)) {
      const first = this.#byId.get(token)
      if (!first) {
        words += token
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
