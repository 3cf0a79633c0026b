// Breadth-first searches over the states of some modes, so the first path that they find is a shortest one.

import { append } from '../../common/collections.js'
import { and, equals, TRUE, type Formula } from '../../solver/formula.js'
import type { Mode } from './slice.js'
import { MOST_STATES, statesOf, TooManyStates, type State } from './states.js'
import type { Transitions } from './transitions.js'

/** A state, and the way to it. */
export interface Path {
  readonly state: State
  readonly last?: { readonly from: Path; readonly by: Transitions }
}

/** A stretch of a story: any number of `repeated` steps, and then one that is `closing`. */
export interface Leg {
  readonly repeated: Transitions
  readonly closing: Transitions
}

/** A shortest path through all the legs, up to the step that closes the last one. */
export function shortestPath(modes: readonly Mode[], legs: readonly Leg[]): Path | undefined {
  const goal = legs.at(-1)?.closing
  // Two answers need no list of states, which matters where many modes may start anywhere.
  if (goal?.sourceWhere(TRUE) === undefined) return undefined
  const first = legs.length === 1 ? goal.sourceWhere(startFormula(modes)) : undefined
  if (first !== undefined) return { state: first }
  for (const layer of layersOf(modes, legs)) {
    const outOf = goal.outOf(layer.map(({ state }) => state))
    const found = layer.find(({ state }) => outOf.get(state)?.length)
    if (found) return found
  }
  return undefined
}

/** A shortest path to each state from which no `onward` steps lead to one that closes the leg, the nearest first. */
export function pathsToTraps(modes: readonly Mode[], leg: Leg, onward: Transitions): Path[] {
  const reached = [...layersOf(modes, [leg])].flat()
  const states = reached.map(({ state }) => state)
  const closing = leg.closing.outOf(states)
  const hopeful = new Set(states.filter((state) => closing.get(state)?.length))
  const others = states.filter((state) => !hopeful.has(state))
  const [outOf, sources] = [onward.outOf(others), new Map<State, State[]>()]
  for (const state of others) for (const it of outOf.get(state) ?? []) append(sources, it, state)
  for (const state of hopeful) for (const source of sources.get(state) ?? []) hopeful.add(source)
  return reached.filter(({ state }) => !hopeful.has(state))
}

/** The states that are first reached within the last leg after no step, one step, two steps and so on. */
function* layersOf(modes: readonly Mode[], legs: readonly Leg[]): Generator<readonly Path[]> {
  const starts = statesOf(modes, ({ of }) => of.lifeCycle?.starts)
  const fronts = legs.map((leg, at) => ({
    ...leg,
    seen: new Set(at === 0 ? starts : []),
    layer: at === 0 ? starts.map((state): Path => ({ state })) : [],
  }))
  while (fronts.some(({ layer }) => layer.length > 0)) {
    yield fronts.at(-1)?.layer ?? []
    const layers = fronts.map(({ repeated, seen, layer }, at) => {
      const next: Path[] = []
      const follow = (sources: readonly Path[], by: Transitions): void => {
        const outOf = by.outOf(sources.map(({ state }) => state))
        for (const from of sources)
          for (const state of outOf.get(from.state) ?? []) {
            if (seen.has(state)) continue
            if (seen.add(state).size > MOST_STATES) throw new TooManyStates()
            next.push({ state, last: { from, by } })
          }
      }
      const earlier = fronts[at - 1]
      if (earlier) follow(earlier.layer, earlier.closing)
      follow(layer, repeated)
      return next
    })
    fronts.forEach((front, at) => (front.layer = layers[at] ?? []))
  }
}

function startFormula(modes: readonly Mode[]): Formula {
  return and(
    modes.flatMap(({ of, now }) => (of.lifeCycle?.starts === undefined ? [] : equals(now, of.lifeCycle.starts))),
  )
}

/** The states of a path from its start, each with the kind of step that leaves it. The last has none. */
export function stationsOf(path: Path): { readonly state: State; readonly by?: Transitions }[] {
  const stations: ReturnType<typeof stationsOf> = [{ state: path.state }]
  for (let { last } = path; last; { last } = last.from) stations.push({ state: last.from.state, by: last.by })
  return stations.reverse()
}
