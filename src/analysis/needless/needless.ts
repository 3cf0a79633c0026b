import { leaveOneOut } from '../../solver/leave-one-out.js'
import type { Duplicate, Redundant, Vacuous } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { duplicatesAmong } from './duplicate.js'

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
  const isPossible = problem.possibilityFor(rules)
  if (rules.length === 1 && rules.every(({ broken }) => isPossible(broken))) return NONE
  const vacuous = new Set(rules.filter(({ condition }) => !isPossible(condition)))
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

interface Redundancy {
  readonly redundant: readonly Rule[]
  /** The rules that all the others together imply. No other rule can be redundant, whichever of them are judged. */
  readonly implied: ReadonlySet<Rule>
}

/** Judges the rules that are in no conflict among themselves, from the last to the first, leaving out each one found. */
function redundancyOf(problem: Problem, rules: readonly Rule[], inConflict: ReadonlySet<Rule>): Redundancy {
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
