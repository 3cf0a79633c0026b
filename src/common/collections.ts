export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

/** Undefined for the empty list. The first of several that are equally good wins. */
export function bestOf<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: { item: Item; score: number } | undefined
  for (const item of items) {
    const score = scoreOf(item)
    if (!best || score > best.score) best = { item, score }
  }
  return best?.item
}

/** What the map has for the key. The first time, that is made and put there. */
export function remembered<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set: (key: Key, value: Value) => unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = map.get(key)
  if (known !== undefined || map.has(key)) return known as Value
  const made = make()
  map.set(key, made)
  return made
}

/** The items that have each key, in the order given. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) append(groups, keyOf(item), item)
  return groups
}

/** Each item under each of its keys, in the order given. */
export function indexBy<Key, Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>()
  for (const item of items) for (const key of keysOf(item)) append(index, key, item)
  return index
}

/** How often each item occurs. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

/** The starts, and all that any number of steps lead to. */
export function reachable<Node>(starts: Iterable<Node>, step: (from: Node) => Iterable<Node> | undefined): Set<Node> {
  const reached = new Set(starts)
  for (const node of reached) for (const next of step(node) ?? []) reached.add(next)
  return reached
}

/** The whole numbers from 0 up to `length`, without it. */
export function indicesBelow(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}
