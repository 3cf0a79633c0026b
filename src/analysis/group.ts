import type { Declaration } from '../language/spec.js'
import { gapOf, rulesByOutput } from './checks/gaps.js'
import { openOutputs } from './checks/open.js'
import type { Diagnosis } from './conflict/diagnosis.js'
import type { Gap, Open } from './findings.js'
import { needlessRules, type NeedlessRules } from './needless.js'
import type { Problem, Rule } from './problem.js'

/** Rules that share outputs, and their conflicts. */
export interface Group {
  readonly rules: readonly Rule[]
  readonly conflicts: readonly Diagnosis[]
}

export interface CheckedGroup extends Group {
  readonly gaps: readonly Gap[]
  /** The outputs that have no gap, each with the rules that mention it. */
  readonly covered: ReadonlyMap<Declaration, readonly Rule[]>
  readonly needless: NeedlessRules
  readonly open: readonly Open[]
}

/** The checks that follow the search for conflicts. */
export function checkGroup(problem: Problem, { rules, conflicts }: Group, hasAllConflicts: boolean): CheckedGroup {
  const covered = rulesByOutput(rules)
  const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? [])
  for (const { of } of gaps) covered.delete(of)
  const inConflict = hasAllConflicts ? new Set(conflicts.flatMap(({ failure }) => failure.members)) : undefined
  const needless = needlessRules(problem, rules, inConflict)
  return { rules, conflicts, gaps, covered, needless, open: openOutputs(problem, rules, covered) }
}
