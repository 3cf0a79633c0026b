import type { Literal, Solver } from './solver.js'

/**
 * Visits the items from the last to the first, each with the literals of all the others assumed. An item for which
 * `keeps` returns false is left out from then on. Halving shares the assumptions, so n visits assume n log n literals.
 */
export function leaveOneOut<Item>(
  solver: Solver,
  items: readonly Item[],
  literalOf: (item: Item) => Literal,
  keeps: (item: Item) => boolean,
): Item[] {
  const literals = items.map(literalOf)
  const kept = items.map(() => true)
  const visitWith = (from: number, to: number, othersFrom: number, othersTo: number): void => {
    solver.scoped(() => {
      for (let i = othersFrom; i < othersTo; i++) if (kept[i]) solver.assume(literals[i]!)
      visit(from, to)
    })
  }
  const visit = (from: number, to: number): void => {
    if (to - from === 1) {
      kept[from] = keeps(items[from]!)
      return
    }
    const middle = (from + to) >> 1
    visitWith(middle, to, from, middle)
    visitWith(from, middle, middle, to)
  }
  if (items.length > 0) visit(0, items.length)
  return items.filter((_, i) => kept[i])
}

/** A minimal set of the items whose literals cannot all hold, or nothing if all of them can. */
export function minimalCore<Item>(
  solver: Solver,
  items: readonly Item[],
  literalOf: (item: Item) => Literal,
): Item[] | undefined {
  const literals = new Map(items.map((item) => [item, literalOf(item)]))
  const satisfiable = solver.scoped(() => {
    for (const literal of literals.values()) solver.assume(literal)
    return solver.solve()
  })
  if (satisfiable) return undefined
  const core = new Set(solver.core)
  const suspects = items.filter((item) => core.has(literals.get(item)!))
  return leaveOneOut(solver, suspects, literalOf, () => solver.solve())
}
