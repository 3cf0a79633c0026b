import type { Duplicate, Redundant, Vacuous } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { duplicatesAmong } from './duplicate.js'
import { redundancyOf, vacuousRules } from './redundant.js'

export type Needless = Vacuous | Duplicate | Redundant

export interface NeedlessRules {
  readonly findings: readonly Needless[]
  /** How many rules follow from the others, not counting vacuous ones and duplicates. The redundant are among them. */
  readonly impliedCount: number
}

const NONE: NeedlessRules = { findings: [], impliedCount: 0 }

/**
 * The rules of one cluster that add nothing. Each gets the first that fits of vacuous, duplicate and redundant.
 * Redundancy depends on which rules are in a conflict, so it is not judged where that is unknown.
 */
export function needlessRules(
  problem: Problem,
  rules: readonly Rule[],
  inConflict: ReadonlySet<Rule> | undefined,
): NeedlessRules {
  const only = rules.length === 1 ? rules[0] : undefined
  if (only && problem.possibilityFor(rules)(only.broken)) return NONE
  const vacuous = new Set(vacuousRules(problem, rules))
  const live = rules.filter((rule) => !vacuous.has(rule))
  const duplicates = duplicatesAmong(live.map(({ statement }) => statement))
  const repeats = new Set(duplicates.map(({ requirement }) => requirement))
  const distinct = live.filter(({ statement }) => !repeats.has(statement))
  const redundancy = inConflict && redundancyOf(problem, distinct, inConflict)
  return {
    findings: [
      ...[...vacuous].map((rule) => about('vacuous', rule)),
      ...duplicates,
      ...(redundancy?.redundant ?? []).map((rule) => about('redundant', rule)),
    ],
    impliedCount: redundancy?.implied.size ?? 0,
  }
}

function about(kind: 'vacuous' | 'redundant', { statement }: Rule): Needless {
  return { kind, place: statement.place, requirement: statement }
}
