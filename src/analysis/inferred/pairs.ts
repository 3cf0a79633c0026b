// Finds the pairs of rules that are worth judging, without looking at every pair.

import { append } from '../../common/collections.js'
import { lastAtMost } from '../../common/search.js'
import { rangeOf } from '../../model/expression.js'
import type { Declaration } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Case, Interval } from './cases.js'
import type { Occasion, PlainRule } from './judge.js'

/** For each output, the rules that keep it from its top, and those that keep it from its bottom. Only these can clash. */
export function opposingSides(rules: readonly PlainRule[]): (readonly [PlainRule[], PlainRule[]])[] {
  const [holdDown, holdUp] = [new Map<Declaration, PlainRule[]>(), new Map<Declaration, PlainRule[]>()]
  for (const rule of rules) {
    for (const [of, { min, max }] of rule.responses.flatMap((response) => [...response])) {
      if (max < rangeOf(of).max && holdDown.get(of)?.at(-1) !== rule) append(holdDown, of, rule)
      if (min > rangeOf(of).min && holdUp.get(of)?.at(-1) !== rule) append(holdUp, of, rule)
    }
  }
  return [...holdDown].flatMap(([of, down]) => (holdUp.has(of) ? [[down, holdUp.get(of) ?? []] as const] : []))
}

/** Occasions from opposite sides where one condition is part of the other. A pair may come more than once. */
export function* candidatePairs(
  rules: readonly PlainRule[],
  checkpoint: Checkpoint,
): Generator<readonly [Occasion, Occasion]> {
  for (const sides of opposingSides(rules)) {
    const [down = [], up = []] = sides.map((side) =>
      side.flatMap((rule) => rule.conditions.map((condition) => ({ rule, condition }))),
    )
    for (const [indexed, asking] of [
      [down, up],
      [up, down],
    ] as const) {
      const root = trieOf(indexed)
      for (const occasion of asking) {
        for (const other of partsOf(root, occasion.condition, stepsOf(occasion.condition), 0)) {
          checkpoint()
          if (other.rule !== occasion.rule) yield [other, occasion]
        }
      }
    }
  }
}

/** A trie of conditions by their facts, in declaration order. */
interface Node {
  readonly next: Map<number, Node>
  readonly occasions: Occasion[]
  shelf?: Shelf
}

/** Occasions sorted by where their interval for one Int starts, each with the furthest that any up to it reaches. */
interface Shelf {
  readonly of: Declaration
  readonly entries: readonly { readonly occasion: Occasion; readonly min: number; readonly reach: number }[]
}

/** A Bool's step tells its value. An Int's does not, since intervals match by overlap. */
function stepsOf(condition: Case): number[] {
  return [...condition].map(([of, { min }]) => 2 * of.index + (of.type.kind === 'bool' ? min : 0)).sort((a, b) => a - b)
}

function trieOf(occasions: readonly Occasion[]): Node {
  const root: Node = { next: new Map(), occasions: [] }
  for (const occasion of occasions) {
    let node = root
    for (const step of stepsOf(occasion.condition)) {
      const child = node.next.get(step) ?? { next: new Map(), occasions: [] }
      node.next.set(step, child)
      node = child
    }
    node.occasions.push(occasion)
  }
  return root
}

function* partsOf(node: Node, condition: Case, steps: readonly number[], from: number): Generator<Occasion> {
  const number = [...(node.occasions[0]?.condition.keys() ?? [])].find(({ type }) => type.kind === 'int')
  const interval = number && condition.get(number)
  if (number && interval) yield* overlapping((node.shelf ??= shelfOf(node.occasions, number)), interval)
  else yield* node.occasions
  for (let index = from; index < steps.length; index++) {
    const child = node.next.get(steps[index] ?? -1)
    if (child) yield* partsOf(child, condition, steps, index + 1)
  }
}

function shelfOf(occasions: readonly Occasion[], of: Declaration): Shelf {
  let reach = -Infinity
  const sorted = occasions
    .map((occasion) => ({ occasion, ...(occasion.condition.get(of) ?? rangeOf(of)) }))
    .sort((a, b) => a.min - b.min)
  return {
    of,
    entries: sorted.map(({ occasion, min, max }) => ({ occasion, min, reach: (reach = Math.max(reach, max)) })),
  }
}

function* overlapping({ entries }: Shelf, { min, max }: Interval): Generator<Occasion> {
  const last = lastAtMost(entries.length, (index) => entries[index]?.min ?? 0, max)
  for (let index = last, entry; (entry = entries[index]) && entry.reach >= min; index--) yield entry.occasion
}
