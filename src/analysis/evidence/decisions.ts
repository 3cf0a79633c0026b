import { append, remembered } from '../../common/collections.js'
import type { Statement } from '../../model/spec.js'
import type { Conflict } from '../findings.js'

const MOST_DECISIONS = 5

/** Requirements that are in exactly the same conflicts. They are one decision, since no ranking may favour one of them. */
export interface Decision {
  readonly requirements: readonly [Statement, ...Statement[]]
  readonly conflicts: readonly Conflict[]
}

/** The requirements that are in the most conflicts, where that is more than one. Ties keep the order of the conflicts. */
export function decisionsOf(conflicts: readonly Conflict[]): Decision[] {
  // Each file that reports a conflict has its own copy of the members.
  const firstCopies = new Map<string, Statement>()
  const positions = new Map<Statement, number[]>()
  conflicts.forEach(({ members }, position) => {
    for (const member of members) {
      const where = `${member.place.path}:${member.place.line}:${member.origin.start}`
      const first = remembered(firstCopies, where, () => member)
      append(positions, first, position)
    }
  })

  const decisions = new Map<string, { requirements: [Statement, ...Statement[]]; conflicts: Conflict[] }>()
  for (const [requirement, its] of positions) {
    if (its.length < 2) continue
    const known = decisions.get(its.join())
    if (known) known.requirements.push(requirement)
    else decisions.set(its.join(), { requirements: [requirement], conflicts: its.flatMap((i) => conflicts[i] ?? []) })
  }
  return [...decisions.values()].sort((a, b) => b.conflicts.length - a.conflicts.length).slice(0, MOST_DECISIONS)
}
