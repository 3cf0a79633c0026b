// Two rules that can be kept together only by never doing something, which no rule forbids.

import { indexBy } from '../common/collections.js'
import { isOutput, mapSides, namesIn, subjectsOf, withNames } from '../model/expression.js'
import type { Declaration, Requirement, Spec } from '../model/spec.js'
import { and } from '../solver/formula.js'
import { conflictsAs } from './conflict/search.js'
import type { Checkpoint } from './deadline.js'
import type { Conflict, Exception } from './findings.js'
import { Problem } from './problem.js'

/** Each pair takes a solver. These are warnings, so a few of them are enough. */
const MOST_PAIRS = 2000
const MOST_FOUND = 20

export function avoidedClashesIn(spec: Spec, conflicts: readonly Conflict[], checkpoint: Checkpoint): Exception[] {
  const testedBy = ({ condition }: Requirement): Declaration[] =>
    [...namesIn(condition)].filter((of) => isOutput(of) && !of.partOf)
  const followers = spec.requirements.filter((rule) => testedBy(rule).length > 0)
  if (followers.length === 0) return []
  const setters = indexBy(spec.requirements, ({ response }) => subjectsOf(response))
  const settersOf = (names: readonly Declaration[]): Requirement[] => [
    ...new Set(names.flatMap((of) => setters.get(of) ?? [])),
  ]
  const problem = new Problem(spec, checkpoint)
  const found: Exception[] = []
  let tried = 0
  for (const rule of followers) {
    const tested = testedBy(rule)
    for (const exception of settersOf(subjectsOf(rule.response))) {
      if (++tried > MOST_PAIRS || found.length >= MOST_FOUND) return found
      if (testedBy(exception).length > 0) continue
      if (conflicts.some(({ members }) => members.includes(rule) && members.includes(exception))) continue
      const [one, other] = [problem.ruleOf(rule), problem.ruleOf(exception)]
      const both = and([one.condition, other.condition])
      if (problem.possibilityFor([one, other])(and([both, one.response, other.response]))) continue
      const deciders = settersOf(tested).flatMap((it) => (it === rule ? [] : problem.ruleOf(it)))
      if (!problem.possibilityFor([one, other, ...deciders])(and([both, ...deciders.map(({ kept }) => kept)]))) continue
      const conflict = conflictIfItHappens(spec, [rule, exception], tested, checkpoint)
      if (conflict)
        found.push({ kind: 'exception', place: conflict.place, rule, exception, reason: 'avoided', conflict })
    }
  }
  return found
}

/** Their conflict if the tested outputs were not the system's to choose. */
function conflictIfItHappens(
  spec: Spec,
  pair: readonly Requirement[],
  tested: readonly Declaration[],
  checkpoint: Checkpoint,
): Conflict | undefined {
  const declarations = spec.declarations.map((of): Declaration =>
    tested.includes(of) ? { ...of, role: 'state', default: undefined } : of,
  )
  const rename = (of: Declaration): Declaration => declarations[of.index] ?? of
  const standIns = spec.requirements
    .filter((rule) => pair.includes(rule))
    .map((rule) => [mapSides(rule, (side) => withNames(side, rename)), rule] as const)
  const conflicts = conflictsAs({ ...spec, declarations }, new Map(standIns), checkpoint)
  const conflict = conflicts.find(({ members }) => members.length === 2)
  return conflict && { ...conflict, repairs: conflict.repairs.filter(({ kind }) => kind === 'override') }
}
