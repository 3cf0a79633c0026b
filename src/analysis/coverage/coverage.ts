import { isOutput, needsNoRule } from '../../model/expression.js'
import type { Declaration } from '../../model/spec.js'
import { components } from '../../solver/components.js'
import type { Gap, Open } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { gapOf, rulesByOutput } from './gaps.js'
import { openOutputs } from './open.js'

/** How fully some rules decide their outputs. */
export interface Coverage {
  readonly gaps: readonly Gap[]
  /** The outputs that have no gap, each with the rules that mention it. */
  readonly covered: ReadonlyMap<Declaration, readonly Rule[]>
  readonly open: readonly Open[]
}

/** The coverage of each group of rules that share outputs. */
export function* coverageOf(problem: Problem, rules: readonly Rule[]): Generator<Coverage> {
  for (const group of components(rules, ({ names }) => names.filter(isOutput))) {
    const covered = rulesByOutput(group)
    for (const output of covered.keys()) if (needsNoRule(output)) covered.delete(output)
    const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? [])
    for (const { of } of gaps) covered.delete(of)
    yield { gaps, covered, open: openOutputs(problem, group, covered) }
  }
}
