// A mode's moves as a Mermaid state diagram.

import type { LifeCycle } from '../analysis/life-cycle.js'
import { idsText, valueText } from '../model/clauses.js'
import { diagramLabel, fence } from './markdown.js'

/** Mermaid draws no more edges than 500, and nobody reads that many. */
const MOST_ARROWS = 100

/** A move, by the names of its values, which is what two versions of a spec have in common. */
export interface Arrow {
  readonly from: string
  readonly to: string
  readonly ids: string
  readonly change?: 'added' | 'removed'
}

export function arrowsOf({ of, moves }: LifeCycle): Arrow[] {
  return moves.map(({ from, to, by }) => ({
    from: valueText({ of, value: from }),
    to: valueText({ of, value: to }),
    ids: idsText(by),
  }))
}

/** The arrows of both versions, with those marked that only one of them has. */
export function comparedArrows(before: readonly Arrow[], after: readonly Arrow[]): Arrow[] {
  const keyOf = ({ from, to }: Arrow): string => `${from}\n${to}`
  const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))]
  return [
    ...after.map((arrow): Arrow => (old.has(keyOf(arrow)) ? arrow : { ...arrow, change: 'added' })),
    ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow): Arrow => ({ ...arrow, change: 'removed' })),
  ]
}

export function lifeCycleDiagram(cycle: LifeCycle, arrows: readonly Arrow[] = arrowsOf(cycle)): string {
  const { of } = cycle
  const { starts, ends = [] } = of.lifeCycle ?? {}
  const isCut = arrows.length > MOST_ARROWS
  const shown = isCut ? arrows.toSorted((a, b) => Number(!a.change) - Number(!b.change)).slice(0, MOST_ARROWS) : arrows
  const variants = of.type.kind === 'enum' ? of.type.enumeration.variants.slice(0, MOST_ARROWS) : []
  const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])]
  const stateOf = (value: string): string => `s${values.indexOf(value)}`
  const drawn = (value: number | undefined): value is number => value !== undefined && value < variants.length
  const lines = [
    'stateDiagram-v2',
    ...values.map((value) => `state "${diagramLabel(value)}" as ${stateOf(value)}`),
    ...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
    ...shown.map(
      ({ from, to, ids, change }) =>
        `${stateOf(from)} --> ${stateOf(to)}: ${diagramLabel(ids)}${change ? ` (${change})` : ''}`,
    ),
    ...ends.filter(drawn).map((value) => `s${value} --> [*]`),
  ]
  return (
    fence(lines.join('\n  '), 'mermaid') + (isCut ? `\n\nNot drawn: ${arrows.length - MOST_ARROWS} more moves.` : '')
  )
}
