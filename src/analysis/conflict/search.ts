import type { Requirement, Spec } from '../../model/spec.js'
import { minimalFailingSets, type Known } from '../../solver/failing-sets.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict } from '../findings.js'
import { Problem, type Rule } from '../problem.js'
import { conflictOf, diagnose } from './diagnosis.js'
import { Repairer } from './repairs.js'

export const MOST_CONFLICTS = 1000

/** Every minimal set of the rules that, in some situation, no choice of outputs satisfies, other than the known ones. */
export function conflictingSets(problem: Problem, rules: readonly Rule[], known?: Known<Rule>): Iterable<Rule[]> {
  return minimalFailingSets(problem, rules, problem.worldOf, known)
}

/** The conflicts within a few requirements, taken apart from the rest of their spec. So their repairs have no effects. */
export function conflictsAmong(spec: Spec, requirements: readonly Requirement[], checkpoint: Checkpoint): Conflict[] {
  const problem = new Problem(spec, checkpoint)
  const repairer = new Repairer(problem)
  const rules = problem.rulesOf(requirements)
  return Array.from(conflictingSets(problem, rules), (members) => conflictOf(diagnose(problem, members, repairer)))
}

/** By size, and then by the positions of the members in `requirements`. */
export function inReportOrder(conflicts: readonly Conflict[], requirements: readonly Requirement[]): Conflict[] {
  const positions = new Map(requirements.map((requirement, i) => [requirement, i]))
  const ranked = conflicts.map((conflict) => ({
    conflict,
    ranks: [conflict.members.length, ...conflict.members.map((member) => positions.get(member) ?? 0)],
  }))
  ranked.sort((a, b) => {
    const at = a.ranks.findIndex((rank, i) => rank !== b.ranks[i])
    return (a.ranks[at] ?? 0) - (b.ranks[at] ?? 0)
  })
  return ranked.map(({ conflict }) => conflict)
}

/** The conflicts among some stand-ins, told of the requirements that they stand for. */
export function conflictsAs(
  spec: Spec,
  originals: ReadonlyMap<Requirement, Requirement>,
  checkpoint: Checkpoint,
): Conflict[] {
  const conflicts = conflictsAmong(spec, [...originals.keys()], checkpoint)
  return conflicts.map((conflict) => toldOf(conflict, (member) => originals.get(member) ?? member))
}

export function toldOf(conflict: Conflict, original: (member: Requirement) => Requirement): Conflict {
  const repairs = conflict.repairs.map((repair) => {
    if (repair.kind === 'assume') return repair
    const member = original(repair.member)
    return repair.kind === 'override' ? { ...repair, member, loser: original(repair.loser) } : { ...repair, member }
  })
  return { ...conflict, members: conflict.members.map(original), repairs }
}
