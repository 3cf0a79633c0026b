import { leaveOneOut } from '../../solver/leave-one-out.js'
import type { Problem, Rule } from '../problem.js'

export interface Redundancy {
  readonly redundant: readonly Rule[]
  /** The rules that all the others together imply. No other rule can be redundant, whichever of them are judged. */
  readonly implied: ReadonlySet<Rule>
}

/** Judges the rules that are in no conflict among themselves, from the last to the first, leaving out each one found. */
export function redundancyOf(problem: Problem, rules: readonly Rule[], inConflict: ReadonlySet<Rule>): Redundancy {
  const solver = problem.solverFor(rules)
  const keptLiteral = ({ kept }: Rule): number => solver.literalFor(kept)
  // Encoded now, since a new clause would undo the assumptions that the visits share.
  for (const { broken } of rules) solver.literalFor(broken)

  const implied = new Set<Rule>()
  leaveOneOut(solver, rules, keptLiteral, (rule) => {
    if (!solver.allows(rule.broken)) implied.add(rule)
    return true
  })

  const judged = rules.filter((rule) => !inConflict.has(rule))
  const suspects = judged.filter((rule) => implied.has(rule))
  if (suspects.length === 0) return { redundant: [], implied }
  for (const rule of judged) if (!implied.has(rule)) solver.assume(keptLiteral(rule))
  const needed = new Set(leaveOneOut(solver, suspects, keptLiteral, ({ broken }) => solver.allows(broken)))
  return { redundant: suspects.filter((rule) => !needed.has(rule)), implied }
}

/** The rules whose condition can never be true. */
export function vacuousRules(problem: Problem, rules: readonly Rule[]): Rule[] {
  const isPossible = problem.possibilityFor(rules)
  return rules.filter(({ condition }) => !isPossible(condition))
}
