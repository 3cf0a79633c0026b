// What an editor would have changed to make one list of terms from another.

import { diffArrays } from 'diff'
import type { Term } from '../../model/reading.js'
import { weightOf } from './likeness.js'

/** One stretch of each list. One of the two is empty where words were only added or dropped. */
export interface Difference {
  readonly ours: readonly Term[]
  readonly theirs: readonly Term[]
}

const LONGEST_VALUE = 4
/** The weight that a copy may add to the sentence that it otherwise shortens. */
const MOST_ADDED = 2

export function differencesBetween(ours: readonly Term[], theirs: readonly Term[], by: 'key' | 'kin'): Difference[] {
  const [ourWords = [], theirWords = []] = [ours, theirs].map((terms) => terms.map(({ word }) => word[by]))
  const differences: { ours: Term[]; theirs: Term[] }[] = []
  let [our, their, isOpen] = [0, 0, false]
  for (const { added, removed, count } of diffArrays(ourWords, theirWords)) {
    const isChange = added || removed
    if (isChange && !isOpen) differences.push({ ours: [], theirs: [] })
    if (removed) differences.at(-1)?.ours.push(...ours.slice(our, our + count))
    if (added) differences.at(-1)?.theirs.push(...theirs.slice(their, their + count))
    our += added ? 0 : count
    their += removed ? 0 : count
    isOpen = isChange
  }
  return differences
}

function isReplacement({ ours, theirs }: Difference): boolean {
  return ours.length > 0 && theirs.length > 0
}

export interface Replacement extends Difference {
  /** Nothing else differs, though one list may go on where the other ends. */
  readonly isAlone: boolean
}

/** The one value that a copy has replaced. It may have left other words out too. */
export function soleReplacement(ours: readonly Term[], theirs: readonly Term[]): Replacement | undefined {
  const differences = differencesBetween(ours, theirs, 'key')
  const [replaced, another] = differences.filter(isReplacement)
  if (!replaced || another) return undefined
  const others = differences.filter((difference) => difference !== replaced)
  const added = Math.min(weightOf(others.flatMap((it) => it.ours)), weightOf(others.flatMap((it) => it.theirs)))
  const isLast = (side: readonly Term[], all: readonly Term[]): boolean => side.at(-1) === all.at(-1)
  const isAtEnd = isLast(replaced.ours, ours) && isLast(replaced.theirs, theirs)
  const [our, their] = [replaced.ours, replaced.theirs].map((side) => (isAtEnd ? upToBreak(side) : side)) as [
    Term[],
    Term[],
  ]
  // A copy that was cut short ends with its value.
  const bothGoOn = our.length < replaced.ours.length && their.length < replaced.theirs.length
  if (added > MOST_ADDED || bothGoOn || Math.max(our.length, their.length) > LONGEST_VALUE) return undefined
  const isTail = (side: readonly Term[], all: readonly Term[]): boolean => isLast(side, all) && side[0]?.lead !== ''
  return { ours: our, theirs: their, isAlone: others.every((it) => isTail(it.ours, ours) || isTail(it.theirs, theirs)) }
}

function upToBreak(terms: readonly Term[]): readonly Term[] {
  const end = terms.findIndex(({ lead }, at) => at > 0 && lead !== '')
  return end < 0 ? terms : terms.slice(0, end)
}
