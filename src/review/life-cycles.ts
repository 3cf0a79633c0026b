import type { LifeCycle } from '../analysis/life-cycle.js'
import { arrowsOf, comparedArrows, withStories, type Arrow } from '../explain/life-cycle.js'
import type { Versions } from './versions.js'

/** A mode whose moves the change adds to or takes from. */
export interface ChangedLifeCycle {
  readonly path: string
  readonly cycle: LifeCycle
  /** The moves of both versions. */
  readonly arrows: readonly Arrow[]
}

/** A version that could not be analysed to its end has unknown moves, so nothing is said of it. */
export function changedLifeCycles(
  { before, after, affected, added }: Versions,
  currentPathOf: (path: string) => string,
): ChangedLifeCycle[] {
  const earlier = new Map(before.map((analysis) => [currentPathOf(analysis.spec.path), analysis]))
  const changed = after.flatMap(({ spec: { path, declarations }, lifeCycles = [], findings, stopped }) => {
    const was = earlier.get(path)
    if (!affected.has(path) || stopped || was?.stopped || (!was && !added.has(path))) return []
    return declarations.flatMap((of) => {
      if (!of.lifeCycle) return []
      const cycle = lifeCycles.find((it) => it.of === of) ?? { of, moves: [], unreachable: [], deadEnds: [] }
      const old = was?.lifeCycles?.find((it) => it.of.name === of.name)
      const arrows = comparedArrows(old ? arrowsOf(old) : [], withStories(arrowsOf(cycle), cycle, findings))
      return arrows.some(({ change }) => change) ? { path, cycle, arrows } : []
    })
  })
  // Each file that includes a mode has its life cycle too.
  const keyOf = ({ cycle: { of }, arrows }: ChangedLifeCycle): string =>
    JSON.stringify([of.place.path, of.name, arrows.map(({ from, to, change }) => [from, to, change])])
  return [...new Map(changed.map((it) => [keyOf(it), it])).values()]
}
