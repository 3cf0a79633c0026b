import type { Requirement, Slip } from '../model/spec.js'

/** Each finding quotes its sentence, so a report of every slip in a long one would grow with its square. */
const MOST_OF_A_KIND = 10

/** The slips of a sentence that are worth reporting. */
export function slipsOf({ slips }: Requirement): readonly Slip[] {
  if (slips.length <= MOST_OF_A_KIND) return slips
  const counts = new Map<Slip['kind'], number>()
  return slips.filter(({ kind }) => {
    const count = (counts.get(kind) ?? 0) + 1
    counts.set(kind, count)
    return count <= MOST_OF_A_KIND
  })
}

/** A slip by which a sentence promises less than "shall". */
export type Softening = 'weak-verb' | 'escape' | 'hedge'

export function isSoftening(kind: Slip['kind']): kind is Softening {
  return kind === 'weak-verb' || kind === 'escape' || kind === 'hedge'
}
