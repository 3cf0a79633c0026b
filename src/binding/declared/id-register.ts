import { remembered, tally } from '../../common/collections.js'
import { fileName } from '../../common/paths.js'
import { positionOf } from '../../markdown/passage.js'
import type { Mistake } from '../../markdown/place.js'
import type { OutlineEntry, SentenceEntry } from '../../syntax/declared/outline.js'
import { letterOf } from '../../syntax/ids.js'
import { mistakeOf } from '../../syntax/mistakes.js'

interface Use {
  /** The first statement that has the id written on it. */
  readonly owner?: SentenceEntry
  readonly statements: { readonly entry: SentenceEntry; readonly statement: { id: string } }[]
}

/** Keeps the ids of each file unique. Sentences that take one id from their heading or row get a letter each. */
export class IdRegister {
  readonly #files = new Map<string, Map<string, Use>>()
  readonly #repeats: Mistake[] = []
  readonly #home: string

  constructor(entries: readonly OutlineEntry[], home: string) {
    this.#home = home
    for (const entry of entries) {
      const uses = this.#usesIn(entry)
      if (entry.kind === 'declaration' || entry.borrowsId) continue
      const owner = uses.get(entry.id)?.owner
      if (!owner) uses.set(entry.id, { owner: entry, statements: [] })
      else {
        const message = `The id ${entry.id} is taken, on line ${positionOf(owner.passage, owner.start).line}. Give each statement its own.`
        this.#repeats.push(mistakeOf(entry.passage, { offset: entry.start, message }))
      }
    }
  }

  has(entry: SentenceEntry): boolean {
    return this.#usesIn(entry).has(entry.id)
  }

  add(entry: SentenceEntry, statement: { id: string }): void {
    const uses = this.#usesIn(entry)
    if (!uses.get(entry.id)?.statements.push({ entry, statement }))
      uses.set(entry.id, { statements: [{ entry, statement }] })
  }

  /** Gives every statement the id that people see, and returns a mistake for each id that was written twice. */
  settle(): Mistake[] {
    const prefixes = prefixesOf(new Set(this.#files.keys()), this.#home)
    for (const [path, uses] of this.#files) {
      const prefix = prefixes.get(path) ?? ''
      for (const { statements } of uses.values()) {
        let letters = 0
        for (const { entry, statement } of statements) {
          let { id } = entry
          while (statements.length > 1 && entry.borrowsId && uses.has(id)) id = entry.id + letterOf(letters++)
          statement.id = prefix + id
        }
      }
    }
    return this.#repeats
  }

  #usesIn({ passage: { path } }: OutlineEntry): Map<string, Use> {
    return remembered(this.#files, path, () => new Map<string, Use>())
  }
}

/** A file goes by its name alone, unless another file has the same name. */
export function prefixesOf(paths: ReadonlySet<string>, home?: string): Map<string, string> {
  const uses = tally([...paths].map(fileName))
  const shortest = (path: string): string => (uses.get(fileName(path)) === 1 ? fileName(path) : path)
  return new Map([...paths].map((path) => [path, path === home ? '' : `${shortest(path)}#`]))
}
