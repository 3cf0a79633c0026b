import type { Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict } from '../findings.js'
import { conflictsAmong } from './search.js'

/** The conflicts among some stand-ins, told of the requirements that they stand for. */
export function conflictsAs(
  spec: Spec,
  originals: ReadonlyMap<Requirement, Requirement>,
  checkpoint: Checkpoint,
): Conflict[] {
  return conflictsAmong(spec, [...originals.keys()], checkpoint).map((conflict) =>
    toldOf(conflict, (member) => originals.get(member) ?? member),
  )
}

export function toldOf(conflict: Conflict, original: (member: Requirement) => Requirement): Conflict {
  const repairs = conflict.repairs.map((repair) => {
    if (repair.kind === 'assume') return repair
    return {
      ...repair,
      member: original(repair.member),
      ...(repair.kind === 'override' && { loser: original(repair.loser) }),
    }
  })
  return { ...conflict, members: conflict.members.map(original), repairs }
}
