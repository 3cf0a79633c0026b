// Quick answers from bounds alone, which spare the solver most of its questions.

import { operandsOf, type LinearBound, type Formula, type Quantity } from './formula.js'

/** `isPlainlyPossible` compares every pair of bounds. */
const LARGEST_BOX = 32

/** True only of formulas that can hold: taking the first way of every `or` leaves each variable a value. */
export function isPlainlyPossible(formula: Formula): boolean {
  const bounds: LinearBound[] = []
  const collect = (part: Formula | undefined): boolean => {
    if (part?.kind === 'bound') return part.of.kind === 'variable' && bounds.push(part) <= LARGEST_BOX
    return part?.kind === 'and' ? part.operands.every(collect) : part !== undefined && collect(part.operands[0])
  }
  if (!collect(formula)) return false
  return bounds.every((a) => !a.upper || bounds.every((b) => b.upper || b.of !== a.of || b.limit < a.limit))
}

/** The bounds that hold wherever the formula does. */
export function boxOf(formula: Formula): LinearBound[] {
  return operandsOf('and', formula).filter((operand) => operand.kind === 'bound')
}

/** Whether two formulas mean the same, where each is just bounds on variables that can all hold. Else undefined. */
export function areSameBox(one: Formula, other: Formula): boolean | undefined {
  const isBox = (formula: Formula): boolean =>
    operandsOf('and', formula).every(({ kind }) => kind === 'bound') && isPlainlyPossible(formula)
  if (!isBox(one) || !isBox(other)) return undefined
  const liesIn = (inner: readonly LinearBound[], outer: readonly LinearBound[]): boolean =>
    outer.every(({ of, upper, limit }) =>
      inner.some((it) => it.of.key === of.key && it.upper === upper && (upper ? it.limit <= limit : it.limit >= limit)),
    )
  return liesIn(boxOf(one), boxOf(other)) && liesIn(boxOf(other), boxOf(one))
}

/** True only of formulas that cannot both hold: a bound of one contradicts a bound of the other. */
export function arePlainlyApart(one: Formula, other: Formula): boolean {
  const others = operandsOf('and', other)
  for (const a of operandsOf('and', one))
    for (const b of others) {
      if (a.kind !== 'bound' || b.kind !== 'bound' || a.of !== b.of || a.upper === b.upper) continue
      if (a.upper ? a.limit <= b.limit : b.limit <= a.limit) return true
    }
  return false
}

/** Splits items into the sets whose boxes overlap, directly or through other items. */
export function overlapping<Item>(
  items: readonly Item[],
  boundsOf: (item: Item) => readonly LinearBound[],
  checkpoint: () => void,
): Item[][] {
  // Each quantity has two slots, for `quantity <= n` and `-quantity <= n`. A box is a flat list of slots and such limits.
  const slots = new Map<Quantity['key'], number>()
  const boxes = items.map((item) => {
    const box: number[] = []
    for (const { of, upper, limit } of boundsOf(item)) {
      if (!slots.has(of.key)) slots.set(of.key, 2 * slots.size)
      box.push(slots.get(of.key)! + (upper ? 0 : 1), upper ? limit : -limit - 1)
    }
    return box
  })
  const limits = new Array<number>(2 * slots.size).fill(Infinity)
  const meetsLimits = (box: readonly number[]): boolean => {
    for (let i = 0; i < box.length; i += 2) if (box[i + 1]! + limits[box[i]! ^ 1]! < 0) return false
    return true
  }

  const sets: Item[][] = []
  const unplaced = items.map((_, i) => i)
  while (unplaced.length > 0) {
    const set = [unplaced.pop()!]
    for (const member of set) {
      if (unplaced.length > LARGEST_BOX) checkpoint()
      const box = boxes[member]!
      for (let i = 0; i < box.length; i += 2) limits[box[i]!] = Math.min(limits[box[i]!]!, box[i + 1]!)
      for (let i = unplaced.length - 1; i >= 0; i--) {
        if (!meetsLimits(boxes[unplaced[i]!]!)) continue
        set.push(unplaced[i]!)
        unplaced[i] = unplaced[unplaced.length - 1]!
        unplaced.pop()
      }
      for (let i = 0; i < box.length; i += 2) limits[box[i]!] = Infinity
    }
    sets.push(set.map((index) => items[index]!))
  }
  return sets
}
