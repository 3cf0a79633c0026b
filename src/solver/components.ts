import { append } from '../common/collections.js'

/** Splits items into the groups that share a key, directly or through other items. Order is kept throughout. */
export function components<Item>(items: readonly Item[], keysOf: (item: Item) => Iterable<unknown>): Item[][] {
  const parents = items.map((_, i) => i)
  const rootOf = (start: number): number => {
    let i = start
    while (parents[i] !== i) i = parents[i] = parents[parents[i]!]!
    return i
  }
  const firstWith = new Map<unknown, number>()
  items.forEach((item, i) => {
    for (const key of keysOf(item)) {
      const first = firstWith.get(key)
      if (first === undefined) firstWith.set(key, i)
      else parents[rootOf(i)] = rootOf(first)
    }
  })
  const groups = new Map<number, Item[]>()
  items.forEach((item, i) => {
    append(groups, rootOf(i), item)
  })
  return [...groups.values()]
}

/** The smallest sets of nodes that no edge leaves: the strongly connected components without a way out. */
export function closedSets<Node>(edges: ReadonlyMap<Node, readonly Node[]>): Set<Node>[] {
  const reversed = new Map<Node, Node[]>()
  for (const [from, targets] of edges) for (const to of targets) append(reversed, to, from)
  // A search of the reversed graph that is started last, among those that reach a node, starts in a closed set.
  const seen = new Set<Node>()
  const starts: Node[] = []
  for (const node of edges.keys()) {
    if (seen.has(node)) continue
    starts.push(node)
    reach(node, reversed, seen)
  }
  const leadsToClosed = new Set<Node>()
  const closed: Set<Node>[] = []
  for (const start of starts.reverse()) {
    if (leadsToClosed.has(start)) continue
    reach(start, reversed, leadsToClosed)
    closed.push(reach(start, edges, new Set()))
  }
  return closed
}

/** Adds to `seen` whatever can be reached from `start` without passing a node that is already there. */
function reach<Node>(start: Node, edges: ReadonlyMap<Node, readonly Node[]>, seen: Set<Node>): Set<Node> {
  const pending = [start]
  seen.add(start)
  for (let node = pending.pop(); node !== undefined; node = pending.pop())
    for (const next of edges.get(node) ?? []) {
      if (!seen.has(next)) pending.push(next)
      seen.add(next)
    }
  return seen
}
