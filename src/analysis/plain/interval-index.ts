import { lastAtMost } from '../../common/search.js'

interface Interval {
  readonly min: number
  readonly max: number
}

/** Intervals in groups, for finding those of the other groups that overlap one. */
export class IntervalIndex<Item extends Interval> {
  /** By where they start, each with the furthest that any up to it reaches, and the last before it of another group. */
  readonly #entries: {
    readonly item: Item
    readonly group: string
    readonly reach: number
    readonly stranger: number
  }[] = []

  constructor(items: readonly Item[], groupOf: (item: Item) => string) {
    for (const item of items.toSorted((a, b) => (a.min === b.min ? 0 : a.min - b.min))) {
      const [last, group] = [this.#entries.at(-1), groupOf(item)]
      const stranger = last?.group === group ? last.stranger : this.#entries.length - 1
      this.#entries.push({ item, group, reach: Math.max(last?.reach ?? -Infinity, item.max), stranger })
    }
  }

  *overlapping({ min, max }: Interval, ownGroup: string): Generator<Item> {
    const entries = this.#entries
    let at = lastAtMost(entries.length, (index) => entries[index]?.item.min ?? 0, max)
    for (
      let entry;
      (entry = entries[at]) && entry.reach >= min;
      at = entry.group === ownGroup ? entry.stranger : at - 1
    )
      if (entry.group !== ownGroup && entry.item.max >= min) yield entry.item
  }
}
