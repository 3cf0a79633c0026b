import { append } from '../../common/collections.js'
import { isDriver, isOutput } from '../../model/expression.js'
import type { Declaration } from '../../model/spec.js'
import { not, TRUE } from '../../solver/formula.js'
import type { Gap } from '../findings.js'
import { namesOfRules, type Problem, type Rule } from '../problem.js'

/** For each output that the rules mention, the rules that do. */
export function rulesByOutput(rules: readonly Rule[]): Map<Declaration, Rule[]> {
  const byOutput = new Map<Declaration, Rule[]>()
  for (const rule of rules) for (const name of rule.names) if (isOutput(name)) append(byOutput, name, rule)
  return byOutput
}

/** The least situation in which none of the rules that mention the output can fire. */
export function gapOf(problem: Problem, output: Declaration, mentioning: readonly Rule[]): Gap | undefined {
  if (mentioning.some(({ canFire }) => canFire === TRUE)) return undefined
  const solver = problem.solverFor(mentioning)
  for (const { canFire } of mentioning) solver.add(not(canFire))
  const situation = problem.least(solver, namesOfRules(mentioning).filter(isDriver))
  return situation && { kind: 'gap', place: output.place, of: output, mentioned: true, situation }
}
