import { lastAtMost } from '../../common/search.js'

interface Interval {
  readonly min: number
  readonly max: number
}

/** For finding the intervals that overlap one, and that have another stance. */
export class IntervalIndex<Item extends Interval & { readonly stance: string }> {
  /** By where they start, each with the furthest that any up to it reaches, and the last before it of another stance. */
  readonly #entries: { readonly item: Item; readonly reach: number; readonly stranger: number }[] = []

  constructor(items: readonly Item[]) {
    for (const item of items.toSorted((a, b) => (a.min === b.min ? 0 : a.min - b.min))) {
      const last = this.#entries.at(-1)
      const stranger = last?.item.stance === item.stance ? last.stranger : this.#entries.length - 1
      this.#entries.push({ item, reach: Math.max(last?.reach ?? -Infinity, item.max), stranger })
    }
  }

  *overlapping({ min, max }: Interval, stance: string): Generator<Item> {
    const entries = this.#entries
    let at = lastAtMost(entries.length, (index) => entries[index]?.item.min ?? 0, max)
    for (let entry; (entry = entries[at]) && entry.reach >= min;) {
      if (entry.item.stance !== stance && entry.item.max >= min) yield entry.item
      at = entry.item.stance === stance ? entry.stranger : at - 1
    }
  }
}
