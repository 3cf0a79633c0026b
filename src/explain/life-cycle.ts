// A mode's moves as a Mermaid state diagram.

import type { LifeCycle } from '../analysis/life-cycle.js'
import type { Finding } from '../checks/items.js'
import { append } from '../common/collections.js'
import { idsText, valueText } from '../model/clauses.js'
import { variantsOf } from '../model/expression.js'
import { blocks, diagramLabel, fence } from './markdown.js'

/** Mermaid draws no more edges than 500, and nobody reads that many. */
const MOST_ARROWS = 100

/** A move, by the names of its values, which is what two versions of a spec have in common. */
export interface Arrow {
  readonly from: string
  readonly to: string
  readonly ids: string
  readonly change?: 'added' | 'removed'
  /** The broken guarantees whose stories take it, as in "step 2 against G1". */
  readonly steps?: readonly string[]
}

export function arrowsOf({ of, moves }: LifeCycle): Arrow[] {
  const nameOf = (value: number): string => valueText({ of, value })
  return moves.map(({ from, to, by }) => ({ from: nameOf(from), to: nameOf(to), ids: idsText(by) }))
}

/** The arrows of both versions, with those marked that only one of them has. */
export function comparedArrows(before: readonly Arrow[], after: readonly Arrow[]): Arrow[] {
  const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))]
  return [
    ...after.map((arrow): Arrow => (old.has(keyOf(arrow)) ? arrow : { ...arrow, change: 'added' })),
    ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow): Arrow => ({ ...arrow, change: 'removed' })),
  ]
}

/** Marks the arrows that the stories of broken guarantees take, each with the first step that does. */
export function arrowsWithStories(cycle: LifeCycle, findings: readonly Finding[]): Arrow[] {
  const { of } = cycle
  const marks = new Map<string, string[]>()
  for (const finding of findings) {
    if (finding.kind !== 'guarantee') continue
    const moves = (finding.story?.steps ?? []).map(({ scenario, responses }) => {
      const from = scenario.find((it) => it.of.name === of.name)
      const to = responses.flatMap(({ bindings }) => bindings).find((it) => it.of.name === `${of.name}.next`)
      return from && to && keyOf({ from: valueText(from), to: valueText(to) })
    })
    for (const move of new Set(moves))
      if (move) append(marks, move, `step ${moves.indexOf(move) + 1} against ${finding.guarantee.id}`)
  }
  return arrowsOf(cycle).map((arrow) => ({ ...arrow, steps: marks.get(keyOf(arrow)) }))
}

function keyOf({ from, to }: Pick<Arrow, 'from' | 'to'>): string {
  return `${from}\n${to}`
}

export function lifeCycleDiagram({ of }: LifeCycle, arrows: readonly Arrow[]): string {
  const { starts, ends = [] } = of.lifeCycle ?? {}
  const isCut = arrows.length > MOST_ARROWS
  const rankOf = ({ change, steps }: Arrow): number => Number(!change && !steps)
  const shown = isCut ? arrows.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_ARROWS) : arrows
  const variants = variantsOf(of).slice(0, MOST_ARROWS)
  const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])]
  const stateOf = (value: string): string => `s${values.indexOf(value)}`
  const drawn = (value: number | undefined): value is number => value !== undefined && value < variants.length
  const lines = [
    'stateDiagram-v2',
    ...values.map((value) => `state "${diagramLabel(value)}" as ${stateOf(value)}`),
    ...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
    ...shown.map((arrow) => `${stateOf(arrow.from)} --> ${stateOf(arrow.to)}: ${labelOf(arrow)}`),
    ...ends.filter(drawn).map((value) => `s${value} --> [*]`),
  ]
  const diagram = fence(lines.join('\n  '), 'mermaid')
  return blocks(diagram, isCut && `Not drawn: ${arrows.length - MOST_ARROWS} more moves.`)
}

function labelOf({ ids, change, steps = [] }: Arrow): string {
  const marks = [change ?? [], steps].flat().map((mark) => `(${diagramLabel(mark)})`)
  return [diagramLabel(ids), ...marks].join(' ')
}
