import { append } from '../common/collections.js'
import { firstIndex } from '../common/search.js'
import { boxOf } from './boxes.js'
import { not, type Formula, type LinearBound } from './formula.js'
import { isTrueIn, type Model } from './model.js'

/** Bounds by side, as `sideOf` names it. There is at most one for each. */
type Box = ReadonlyMap<string, LinearBound>

interface Item {
  readonly formula: Formula
  /** It holds wherever the formula is false. */
  readonly box: Box
}

interface Node {
  /** What all the boxes below have in common. */
  readonly hull: readonly LinearBound[]
  readonly children: readonly Node[]
  readonly formulas: readonly Formula[]
}

const SMALLEST_SPLIT = 8
/** The smaller part of a split has at least this share, which keeps the tree shallow. */
const LEAST_SHARE = 1 / 16

/** Finds the formulas that a model makes false, in a tree of boxes, so that most are never looked at. */
export class Breaches {
  private readonly root: Node

  constructor(formulas: readonly Formula[], checkpoint: () => void) {
    const items = formulas.map((formula) => ({ formula, box: tightest(boxOf(not(formula))) }))
    this.root = nodeOf(items, checkpoint)
  }

  /** Up to `most` of them, not counting those `known` to hold. Along a row of ever stricter formulas, the strictest is found from one of the two ends. */
  in(model: Model, most: number, fromEnd: boolean, known: ReadonlySet<Formula>): Formula[] {
    const found: Formula[] = []
    const pending = [this.root]
    for (let node = pending.pop(); node && found.length < most; node = pending.pop()) {
      if (!node.hull.every((bound) => isTrueIn(model, bound))) continue
      for (const formula of node.formulas)
        if (found.length < most && !known.has(formula) && !isTrueIn(model, formula)) found.push(formula)
      pending.push(...(fromEnd ? node.children : node.children.toReversed()))
    }
    return found
  }
}

function sideOf({ of, upper }: Pick<LinearBound, 'of' | 'upper'>): string {
  return `${of.key}${upper ? '<' : '>'}`
}

/** The less, the tighter. Bounds on opposite sides leave no room where their two add up to less than 0. */
function reachOf(bound: LinearBound | undefined): number {
  if (!bound) return Infinity
  return bound.upper ? bound.limit : -bound.limit - 1
}

function tightest(bounds: readonly LinearBound[]): Box {
  const box = new Map<string, LinearBound>()
  for (const bound of bounds) if (reachOf(bound) < reachOf(box.get(sideOf(bound)))) box.set(sideOf(bound), bound)
  return box
}

function nodeOf(items: readonly Item[], checkpoint: () => void): Node {
  checkpoint()
  const bySide = new Map<string, LinearBound[]>()
  for (const { box } of items) for (const [side, bound] of box) append(bySide, side, bound)
  for (const bounds of bySide.values()) bounds.sort((a, b) => reachOf(a) - reachOf(b))
  const hull = [...bySide.values()].filter(({ length }) => length === items.length).map((bounds) => bounds.at(-1)!)
  const cut = items.length < SMALLEST_SPLIT ? undefined : bestCut(bySide, items.length)
  if (!cut) return { hull, children: [], formulas: items.map(({ formula }) => formula) }
  const side = sideOf(cut)
  const isWithin = ({ box }: Item): boolean => reachOf(box.get(side)) <= reachOf(cut)
  const parts = [items.filter(isWithin), items.filter((item) => !isWithin(item))]
  return { hull, children: parts.map((part) => nodeOf(part, checkpoint)), formulas: [] }
}

/** The bound that divides the boxes most evenly into those within it and the rest, best with the rest all outside it. */
function bestCut(bySide: ReadonlyMap<string, readonly LinearBound[]>, count: number): LinearBound | undefined {
  let best: LinearBound | undefined
  let bestScore = 0
  for (const bounds of bySide.values()) {
    const { of, upper } = bounds[0]!
    const opposite = bySide.get(sideOf({ of, upper: !upper })) ?? []
    bounds.forEach((bound, i) => {
      const smaller = Math.min(i + 1, count - i - 1)
      if (smaller < count * LEAST_SHARE || reachOf(bounds[i + 1]) === reachOf(bound)) return
      const outside = firstIndex(opposite.length, (at) => reachOf(opposite[at]) + reachOf(bound) >= 0)
      const score = smaller + 4 * Math.min(i + 1, outside)
      if (score <= bestScore) return
      best = bound
      bestScore = score
    })
  }
  return best
}
