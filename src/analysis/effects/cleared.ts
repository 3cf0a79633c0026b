import { indexBy } from '../../common/collections.js'
import type { Declaration } from '../../model/spec.js'
import { variablesIn, type Formula } from '../../solver/formula.js'
import type { Failure } from '../conflict/failure.js'
import type { ProvedRepair } from '../conflict/repairs.js'
import type { Problem, Rule } from '../problem.js'

/** Items filed under the drivers that have a say in them. */
export class ByDriver<Item> {
  private readonly problem: Problem
  private readonly items: Map<Declaration, Item[]>

  constructor(problem: Problem, items: readonly Item[], scopeOf: (item: Item) => Iterable<Declaration>) {
    this.problem = problem
    this.items = indexBy(items, scopeOf)
  }

  /**
   * The items for which it may matter whether all of the facts are true. For any other item, some fact can be made
   * false without touching its drivers.
   */
  concernedWith(facts: readonly Formula[]): readonly Item[] {
    const lists = facts.map((fact) =>
      [...variablesIn(fact)].map((variable) => this.items.get(this.problem.declarationOf(variable)) ?? []),
    )
    const sizeOf = (parts: readonly Item[][]): number => parts.reduce((sum, { length }) => sum + length, 0)
    const [first = [], ...more] = lists.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a))
    return more.length > 0 ? [...new Set(first.concat(...more))] : first
  }
}

/** Tells which conflicts a change clears. */
export function clearedBy(problem: Problem, failures: readonly Failure[]): (change: ProvedRepair) => Failure[] {
  const byDriver = new ByDriver(problem, failures, ({ scope }) => scope)
  const byMember = new Map<Rule, Set<Failure>>()
  for (const failure of failures)
    for (const member of failure.members)
      byMember.set(member, (byMember.get(member) ?? new Set<Failure>()).add(failure))

  return (change) => {
    if (change.kind === 'assume')
      return byDriver.concernedWith(change.facts).filter((failure) => !failure.failsWhere(change.remaining))
    const own = byMember.get(change.member) ?? new Set<Failure>()
    const isTotal = change.kind === 'override' && !problem.possibilityFor([change.winner])(change.remaining)
    if (change.kind === 'drop' || isTotal) return [...own]
    const candidates = own.size === 1 ? [...own] : byDriver.concernedWith([change.remaining])
    return candidates.filter((failure) => own.has(failure) && !failure.failsWhere(change.remaining))
  }
}
