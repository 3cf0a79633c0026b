import { append } from '../../common/collections.js'
import { isDriver } from '../../model/expression.js'
import { not, TRUE } from '../../solver/formula.js'
import { leaveOneOut } from '../../solver/leave-one-out.js'
import type { ProvedRepair } from '../conflict/repairs.js'
import type { Coverage } from '../coverage/coverage.js'
import type { Gap } from '../findings.js'
import type { Problem, Rule } from '../problem.js'

/** The gaps that each change to a member would open: situations in which only that member speaks of an output. */
export function newGaps(
  problem: Problem,
  coverage: readonly Coverage[],
  changesOf: ReadonlyMap<Rule, readonly ProvedRepair[]>,
): Map<ProvedRepair, Gap[]> {
  const gaps = new Map<ProvedRepair, Gap[]>()
  for (const [of, mentioning] of coverage.flatMap(({ covered }) => [...covered])) {
    const changed = mentioning.filter((rule) => changesOf.has(rule))
    if (changed.length === 0 || mentioning.filter(({ canFire }) => canFire === TRUE).length > 1) continue
    const narrowed = changed
      .flatMap((rule) => changesOf.get(rule) ?? [])
      .flatMap((change) => ('narrowed' in change ? change.narrowed : []))
    const solver = problem.solverFor([...mentioning, ...narrowed])
    for (const rule of mentioning) if (!changesOf.has(rule)) solver.add(not(rule.canFire))
    // Encoded now, since a new clause would undo the assumptions that the visits share.
    const questions = new Map(
      changed.map((rule) => {
        const lost = (changesOf.get(rule) ?? []).map((change) => ({
          change,
          literal: solver.literalFor(change.kind === 'drop' ? TRUE : not(change.remaining)),
        }))
        return [rule, { fires: solver.literalFor(rule.canFire), lost }]
      }),
    )
    leaveOneOut(
      solver,
      [...questions],
      ([rule]) => solver.literalFor(not(rule.canFire)),
      ([rule, { fires, lost }]) =>
        solver.scoped(() => {
          // With no gap today this follows from the silence of the others, but saying it saves the search.
          solver.assume(fires)
          for (const { change, literal } of lost) {
            if (!solver.solve(literal)) continue
            const names = ('narrowed' in change ? change.narrowed : rule).names.filter(isDriver)
            const situation = problem.bindingsIn(solver.model, names)
            append(gaps, change, { kind: 'gap', place: of.place, of, mentioned: true, situation })
          }
          return true
        }),
    )
  }
  return gaps
}
