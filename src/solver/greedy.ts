import { append } from '../common/collections.js'
import {
  and,
  atLeast,
  atMost,
  not,
  operandsOf,
  or,
  termsOf,
  variablesIn,
  type Formula,
  type LinearBound,
  type Variable,
} from './formula.js'
import type { GuardedFormula, Part } from './game.js'
import type { Literal, Solver } from './solver.js'

/**
 * Makes the solver's chosen variables follow the obvious reply: one after the other, each takes the least value that the
 * selected parts leave it, given the earlier ones. That reply always exists, so this rules out no selection and no situation.
 * Where outputs are worked out from each other, as in a score, it answers all the cases that witnesses would take one by one.
 */
export function requireGreedyReply(
  solver: Solver,
  rules: readonly GuardedFormula[],
  selections: Iterable<{ readonly part: Part; readonly selected: Literal }>,
): void {
  const ranks = ranksOf(rules)
  const excusesToRise = new Map<Variable, Literal[]>()
  for (const { part, selected } of selections) {
    if (part.touches.length === 0) continue
    const last = part.touches.reduce((a, b) => (ranks.get(b)! > ranks.get(a)! ? b : a))
    const ways = operandsOf('or', part.demand)
    const own = ways.filter((way) => variablesIn(way).has(last))
    const otherwise = or(ways.filter((way) => !variablesIn(way).has(last)))
    for (const bound of operandsOf('and', or(own))) {
      const tight = bound.kind === 'bound' ? brokenOneLower(bound, last) : undefined
      if (!tight) continue
      solver.add(or([otherwise, bound, atLeast(last, last.max)]), selected)
      const excuse = solver.newSwitch()
      solver.addClause([excuse ^ 1, selected])
      solver.add(and([not(otherwise), tight]), excuse)
      append(excusesToRise, last, excuse)
    }
  }
  for (const variable of ranks.keys())
    solver.addClause([solver.literalFor(atMost(variable, variable.min)), ...(excusesToRise.get(variable) ?? [])])
}

/** If the bound holds the variable up: that it would be false with the variable one lower. */
function brokenOneLower({ of, upper, limit }: LinearBound, variable: Variable): Formula | undefined {
  const coefficient = termsOf(of).find((term) => term.of === variable)?.coefficient ?? 0
  if (upper ? coefficient >= 0 : coefficient <= 0) return undefined
  return upper ? atLeast(of, limit + coefficient + 1) : atMost(of, limit + coefficient)
}

/** An order in which, as far as cycles allow, a variable comes after those that it is worked out from. */
function ranksOf(rules: readonly GuardedFormula[]): Map<Variable, number> {
  const sources = new Map<Variable, Variable[]>()
  for (const { parts, sets } of rules)
    for (const { touches } of parts)
      for (const variable of touches) {
        if (!sources.has(variable)) sources.set(variable, [])
        if (sets.has(variable)) for (const other of touches) if (!sets.has(other)) append(sources, variable, other)
      }
  const ranks = new Map<Variable, number>()
  const entered = new Set<Variable>()
  for (const root of sources.keys()) {
    const path = entered.has(root) ? [] : [root]
    for (let variable = path.at(-1); variable; variable = path.at(-1)) {
      entered.add(variable)
      const source = sources.get(variable)!.pop()
      if (!source) ranks.set(path.pop()!, ranks.size)
      else if (!entered.has(source)) path.push(source)
    }
  }
  return ranks
}
