// The check splits "an image is missing or fails to decode" into two names, and "fails to decode" means nothing alone.
// So the try-it panel has one box for such a clause, and none for a name that is only ever a part of one.

import { bestOf } from '../../../common/collections.js'
import { isInferred, namesIn } from '../../../model/expression.js'
import { conditionText } from '../../../model/phrasing.js'
import type { Bindings, Declaration, Expression, Spec } from '../../../model/spec.js'

export interface ClauseBox {
  readonly condition: Expression
  /** What ticking it chooses. */
  readonly given: Bindings
}

interface Boxes {
  readonly boxes: readonly ClauseBox[]
  /** The names that have no box of their own. */
  readonly parts: ReadonlySet<Declaration>
  /** A clause with a denial or a number keeps a box for each name. This has the clause, for those that never open one. */
  readonly within: ReadonlyMap<Declaration, Expression>
}

export function boxesOf({ requirements }: Spec): Boxes {
  const all = requirements.flatMap(({ clauses }) => clauses.map(({ condition }) => condition))
  const conditions = [...new Map(all.map((condition) => [conditionText(condition), condition])).values()]
  const uses = new Map<Declaration, number>()
  for (const condition of conditions) for (const of of namesIn(condition)) uses.set(of, (uses.get(of) ?? 0) + 1)
  const parts = new Set(uses.keys())
  for (const condition of conditions)
    if (!('operands' in condition && isOfFlags(condition))) for (const of of namesIn(condition)) parts.delete(of)

  // Of several ways to make a clause true, the one that other clauses share least sets off the fewest of them.
  const wayTo = (expression: Expression): Declaration[] => {
    if (expression.kind === 'and') return expression.operands.flatMap(wayTo)
    if (expression.kind !== 'or') return [...namesIn(expression)]
    return bestOf(expression.operands.map(wayTo), (way) => -Math.max(...way.map((of) => uses.get(of) ?? 0))) ?? []
  }
  const boxes = conditions
    .filter((condition) => [...namesIn(condition)].some((of) => parts.has(of)))
    .map((condition) => ({ condition, given: wayTo(condition).map((of) => ({ of, value: 1 })) }))
  const within = new Map(conditions.flatMap((it) => [...namesIn(it)].filter(isInferred).map((of) => [of, it] as const)))
  for (const [first] of conditions.map((it) => namesIn(it))) if (first) within.delete(first)
  return { boxes, parts, within }
}

function isOfFlags(expression: Expression): boolean {
  if ('operands' in expression) return expression.operands.every(isOfFlags)
  return expression.kind === 'flag' && isInferred(expression.of)
}
