// The modes whose moves a change adds to or takes from, and their diagrams.

import type { LifeCycle } from '../analysis/life-cycle.js'
import { counted } from '../common/text.js'
import { arrowsOf, arrowsWithStories, comparedArrows, lifeCycleDiagram, type Arrow } from '../explain/life-cycle.js'
import { blocks, code, text } from '../explain/markdown.js'
import { nameText } from '../model/phrasing.js'
import type { Scope } from './scope.js'
import type { Versions } from './versions.js'

export interface ChangedLifeCycle {
  readonly path: string
  readonly cycle: LifeCycle
  /** The moves of both versions. */
  readonly arrows: readonly Arrow[]
}

/** A version that could not be analysed to its end has unknown moves, so nothing is said of it. */
export function changedLifeCycles({ before, after, affected, added }: Versions, scope: Scope): ChangedLifeCycle[] {
  const earlier = new Map(before.map((analysis) => [scope.currentPathOf(analysis.spec.path), analysis]))
  const changed = after.flatMap(({ spec: { path, declarations }, lifeCycles = [], findings, stopped }) => {
    const was = earlier.get(path)
    if (!affected.has(path) || stopped || was?.stopped || (!was && !added.has(path))) return []
    return declarations.flatMap((of) => {
      if (!of.lifeCycle) return []
      const cycle = lifeCycles.find((it) => it.of === of) ?? { of, moves: [], unreachable: [], deadEnds: [] }
      const old = was?.lifeCycles?.find((it) => it.of.name === of.name)
      const arrows = comparedArrows(old ? arrowsOf(old) : [], arrowsWithStories(cycle, findings))
      return arrows.some(({ change }) => change) ? { path, cycle, arrows } : []
    })
  })
  // Each file that includes a mode has its life cycle too.
  const keyOf = ({ cycle: { of }, arrows }: ChangedLifeCycle): string =>
    JSON.stringify([of.place.path, of.name, arrows.map(({ from, to, change }) => [from, to, change])])
  return [...new Map(changed.map((it) => [keyOf(it), it])).values()]
}

/** The diagrams that fit into so many bytes. */
export function lifeCyclesText(changed: readonly ChangedLifeCycle[], bytes: number): string {
  let room = bytes
  const shown = changed.map(diagramOf).filter((diagram) => (room -= Buffer.byteLength(diagram) + 2) >= 0)
  const cut = changed.length - shown.length
  return blocks(...shown, cut > 0 && `Not drawn here: ${counted(cut, 'changed life cycle')}.`)
}

function diagramOf({ path, cycle, arrows }: ChangedLifeCycle): string {
  const counts = ['added', 'removed'].flatMap((kind) => {
    const count = arrows.filter(({ change }) => change === kind).length
    return count > 0 ? `${counted(count, 'move')} ${kind}` : []
  })
  const heading = `**Life cycle of ${text(nameText(cycle.of))}** in ${code(path)}: ${counts.join(', ')}.`
  return blocks(heading, lifeCycleDiagram(cycle, arrows))
}
