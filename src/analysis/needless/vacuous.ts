import type { Problem, Rule } from '../problem.js'

/** The rules whose condition can never be true. */
export function vacuousRules(problem: Problem, rules: readonly Rule[]): Rule[] {
  const isPossible = problem.possibilityFor(rules)
  return rules.filter(({ condition }) => !isPossible(condition))
}
