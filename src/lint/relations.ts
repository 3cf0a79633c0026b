// The pairs of plain rules that deserve a second look, by a reviewer or a model, though no check has a word against them.

import { isAimedAt, waiversUnder } from '../analysis/evidence/waivers.js'
import { projectsOf } from '../analysis/plain/projects.js'
import { indexOfRules } from '../analysis/related.js'
import { isDisagreement, membersOf, type Item } from '../checks/items.js'
import { remembered } from '../common/collections.js'
import { fold } from '../common/text.js'
import { inContext } from '../model/clauses.js'
import type { Requirement, Spec, Statement } from '../model/spec.js'
import { whereaboutsOf } from './merge.js'
import { ownRulesOf } from './result.js'

const MOST_RELATED = 3
const LEAST_LIKENESS = 0.4

export interface RelatedRules {
  readonly rule: Requirement
  /** At least one, best first. */
  readonly related: readonly Requirement[]
}

/** For each of the `rules`, those like it in its project. A pair comes once, and not if it is `reported` or waived. */
export function relationsOf(
  rules: readonly Requirement[],
  specs: readonly Spec[],
  reported: readonly Item[],
): RelatedRules[] {
  const projects = new Map(specs.map((spec) => [spec.path, [spec]]))
  for (const project of projectsOf(specs)) for (const { path } of project) projects.set(path, project)
  const indexes = new Map<readonly Spec[], ReturnType<typeof indexOfRules>>()
  const told = new Set(reported.filter(isDisagreement).map((item) => pairOf(membersOf(item))))

  return rules.flatMap((rule) => {
    const project = projects.get(rule.place.path) ?? []
    const find = remembered(indexes, project, () => indexOfRules(project.flatMap(ownRulesOf)))
    const related = find(rule, MOST_RELATED)
      .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
      .map((match) => match.rule)
      .filter((other) => fold(inContext(other)) !== fold(inContext(rule)))
      .filter((other) => !told.has(pairOf([rule, other])) && !waives(rule, other) && !waives(other, rule))
    for (const other of related) told.add(pairOf([rule, other]))
    return related.length > 0 ? { rule, related } : []
  })
}

function pairOf(members: readonly Statement[]): string {
  return members.map(whereaboutsOf).sort().join('\n')
}

function waives(rule: Requirement, other: Requirement): boolean {
  return waiversUnder(rule).some((waiver) => isAimedAt(waiver, other))
}
