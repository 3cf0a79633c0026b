import { append } from '../common/collections.js'
import { boxOf, overlapping } from '../solver/boxes.js'
import { components } from '../solver/components.js'
import type { LinearBound } from '../solver/formula.js'
import { hasChosen } from '../solver/game.js'
import type { Diagnosis } from './conflict/diagnosis.js'
import { rulesByOutput } from './coverage/coverage.js'
import type { NeedlessRules } from './needless/needless.js'
import type { Problem, Rule } from './problem.js'

/** Rules that may speak of the same output in the same situation, directly or through each other, and their conflicts. */
export interface Cluster {
  readonly rules: readonly Rule[]
  readonly conflicts: readonly Diagnosis[]
}

export interface JudgedCluster extends Cluster {
  readonly needless: NeedlessRules
}

/**
 * Rules of different clusters cannot conflict, nor imply each other, so each cluster is analysed by itself.
 * The rows of a decision table all set one output, and still most of them are a cluster of one.
 */
export function clustersOf(problem: Problem, rules: readonly Rule[]): Rule[][] {
  const situationsOf = ({ condition }: Rule): LinearBound[] => boxOf(condition).filter((it) => !hasChosen(problem, it))
  const boxes = new Map(rules.map((rule) => [rule, situationsOf(rule)]))
  const ties = new Map<Rule, unknown[]>()
  for (const mentioning of rulesByOutput(rules).values())
    for (const set of overlapping(mentioning, (rule) => boxes.get(rule) ?? [], problem.checkpoint))
      for (const rule of set) append(ties, rule, set)
  // Rules with no output form one cluster, since they can still be duplicates of each other.
  return components(rules, (rule) => ties.get(rule) ?? ['no output'])
}
