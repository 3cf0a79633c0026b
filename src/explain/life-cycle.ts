// A mode's moves as a Mermaid state diagram.

import type { LifeCycle } from '../analysis/life-cycle.js'
import type { Finding } from '../checks/items.js'
import { append } from '../common/collections.js'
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
  /** The broken guarantees whose stories take it, as in "step 2 against G1". */
  readonly steps?: readonly string[]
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
  const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))]
  return [
    ...after.map((arrow): Arrow => (old.has(keyOf(arrow)) ? arrow : { ...arrow, change: 'added' })),
    ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow): Arrow => ({ ...arrow, change: 'removed' })),
  ]
}

/** Marks the arrows that the stories of broken guarantees take, each with the first step that does. */
export function withStories(arrows: readonly Arrow[], { of }: LifeCycle, findings: readonly Finding[]): Arrow[] {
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
  return arrows.map((arrow) => ({ ...arrow, steps: marks.get(keyOf(arrow)) }))
}

function keyOf({ from, to }: Pick<Arrow, 'from' | 'to'>): string {
  return `${from}\n${to}`
}

export function lifeCycleDiagram(cycle: LifeCycle, arrows: readonly Arrow[] = arrowsOf(cycle)): string {
  const { of } = cycle
  const { starts, ends = [] } = of.lifeCycle ?? {}
  const isCut = arrows.length > MOST_ARROWS
  const shown = isCut
    ? arrows.toSorted((a, b) => Number(!a.change && !a.steps) - Number(!b.change && !b.steps)).slice(0, MOST_ARROWS)
    : arrows
  const variants = of.type.kind === 'enum' ? of.type.enumeration.variants.slice(0, MOST_ARROWS) : []
  const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])]
  const stateOf = (value: string): string => `s${values.indexOf(value)}`
  const drawn = (value: number | undefined): value is number => value !== undefined && value < variants.length
  const lines = [
    'stateDiagram-v2',
    ...values.map((value) => `state "${diagramLabel(value)}" as ${stateOf(value)}`),
    ...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
    ...shown.map(
      ({ from, to, ids, change, steps = [] }) =>
        `${stateOf(from)} --> ${stateOf(to)}: ${diagramLabel(ids)}${[change ?? [], steps]
          .flat()
          .map((it) => ` (${diagramLabel(it)})`)
          .join('')}`,
    ),
    ...ends.filter(drawn).map((value) => `s${value} --> [*]`),
  ]
  return (
    fence(lines.join('\n  '), 'mermaid') + (isCut ? `\n\nNot drawn: ${arrows.length - MOST_ARROWS} more moves.` : '')
  )
}
