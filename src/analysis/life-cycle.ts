// The moves of each mode, and what they leave out of reach.

import { append, groupBy, indicesBelow, reachable } from '../common/collections.js'
import { isOutput, rangeOf } from '../model/expression.js'
import type { Declaration, Requirement, Spec } from '../model/spec.js'
import { components } from '../solver/components.js'
import { and, equals, not } from '../solver/formula.js'
import { rulesByOutput } from './coverage/coverage.js'
import type { Checkpoint } from './deadline.js'
import { Fallback } from './defaults.js'
import type { Conflict } from './findings.js'
import { isAllDeclared } from './plain/analyse.js'
import { Problem, type Rule } from './problem.js'

export interface Move {
  readonly from: number
  readonly to: number
  /** The requirements that make it, since they would be broken if the mode stayed. */
  readonly by: readonly Requirement[]
}

export interface LifeCycle {
  /** The mode's value now. */
  readonly of: Declaration
  /** In the order of the variants. */
  readonly moves: readonly Move[]
  /** These two are empty for a mode that has no `starts`. */
  readonly unreachable: readonly number[]
  readonly deadEnds: readonly number[]
}

/** The values that are listed after `ends`, and that some move leaves. */
export function openEndsOf({ of, moves }: LifeCycle): number[] {
  return (of.lifeCycle?.ends ?? []).filter((value) => moves.some(({ from }) => from === value))
}

/**
 * One for each mode that some requirement sets. A rule in a conflict still makes its moves, and holds back no other's,
 * so that the conflict is not reported again as a missing move.
 */
export function lifeCyclesOf(spec: Spec, conflicts: readonly Conflict[], checkpoint: Checkpoint): LifeCycle[] {
  if (!spec.declarations.some(({ lifeCycle }) => lifeCycle)) return []
  const problem = new Problem(spec, checkpoint)
  const disputed = new Set(conflicts.flatMap(({ members }) => members))
  const all = problem.rulesOf(spec.requirements)
  const cycles = components(all, ({ names }) => names.filter(isOutput)).flatMap((group) => {
    const byOutput = rulesByOutput(group)
    const modes = [...byOutput.keys()].flatMap((next) => {
      const now = modeOf(spec, next)
      return now ? { now, next } : []
    })
    if (modes.length === 0) return []
    const solver = problem.solverFor([...group, { names: modes.map(({ now }) => now) }])
    for (const { statement, kept } of group) if (!disputed.has(statement) && isAllDeclared(statement)) solver.add(kept)
    for (const [output, rules] of byOutput) {
      const value = output.default ?? modeOf(spec, output)
      if (value === undefined) continue
      solver.add(new Fallback(output, value, problem.variableOf).givesWayTo(rules.map(({ kept }) => kept)))
    }
    return modes.map(({ now, next }) => {
      const staying = new Fallback(next, now, problem.variableOf)
      const [from, to] = [problem.variableOf(now), problem.variableOf(next)]
      const movesOf = ({ kept }: Rule): (readonly [number, number])[] => {
        const found: (readonly [number, number])[] = []
        const isNew = solver.newSwitch()
        solver.add(and([kept, staying.breaks(kept)]), isNew)
        while (solver.solve(isNew)) {
          const move = [solver.model(from), solver.model(to)] as const
          found.push(move)
          solver.add(not(and([equals(from, move[0]), equals(to, move[1])])), isNew)
        }
        return found
      }
      const makers = new Map<number, Requirement[]>()
      const size = from.max + 1
      for (const rule of byOutput.get(next) ?? [])
        for (const [source, target] of movesOf(rule)) append(makers, source * size + target, rule.statement)
      const moves = [...makers]
        .sort(([one], [other]) => one - other)
        .map(([key, by]) => ({ from: Math.floor(key / size), to: key % size, by }))
      return { of: now, moves, ...reachOf(now, moves) }
    })
  })
  return cycles.sort((one, other) => one.of.index - other.of.index)
}

/** The mode whose next value this is. */
function modeOf({ declarations }: Spec, { partOf }: Declaration): Declaration | undefined {
  return partOf?.aspect === 'next'
    ? declarations.find(({ name, lifeCycle }) => lifeCycle && name === partOf.name)
    : undefined
}

function reachOf(of: Declaration, moves: readonly Move[]): Pick<LifeCycle, 'unreachable' | 'deadEnds'> {
  const { starts, ends = [] } = of.lifeCycle ?? {}
  if (starts === undefined) return { unreachable: [], deadEnds: [] }
  const movesFrom = groupBy(moves, ({ from }) => from)
  const reached = reachable([starts], (value) => movesFrom.get(value)?.map(({ to }) => to))
  const values = indicesBelow(rangeOf(of).max + 1)
  return {
    unreachable: values.filter((value) => !reached.has(value)),
    deadEnds: values.filter((value) => reached.has(value) && !movesFrom.has(value) && !ends.includes(value)),
  }
}
