import { groupBy } from '../../common/collections.js'
import { plainRulesOf } from '../../english/rules/claims.js'
import type { PlainRule } from '../../english/rules/rule.js'
import type { Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import { isAimedAt, waiversUnder } from '../evidence/waivers.js'
import type { Question } from '../findings.js'
import { isAllDeclared, MOST_QUESTIONS } from './analyse.js'
import { rulingsAmong } from './judge.js'
import { replacementsIn } from './projects.js'

/** The questions between the plain files of one project, each under the one file that reports it. Throws `OutOfTime`. */
export function questionsAcross(specs: readonly Spec[], checkpoint: Checkpoint): Map<string, Question[]> {
  // Two files may include a third, whose rules they have both been held against already.
  const rules = specs.flatMap((spec) =>
    plainRulesOf(spec, checkpoint).filter(({ requirement }) => requirement.place.path === spec.path),
  )
  const replaces = replacementsIn(specs)
  const isReplaced = (rule: PlainRule, by: PlainRule): boolean => replaces(rule.spec, rule.inference.headings, by.spec)
  const exact = new Set(rules.filter(({ requirement, spec }) => spec.files.size > 1 && isAllDeclared(requirement)))
  const includes = (one: PlainRule, other: PlainRule): boolean => one.spec.files.has(other.spec.path)
  const mayMeet = (one: PlainRule, other: PlainRule): boolean =>
    one.spec !== other.spec &&
    !includes(one, other) &&
    !includes(other, one) &&
    !(exact.has(one) && exact.has(other)) &&
    !isReplaced(one, other) &&
    !isReplaced(other, one)

  const questions: Question[] = []
  for (const { earlier, later, ruling } of rulingsAmong(rules, mayMeet, undefined, checkpoint)) {
    if (ruling.kind !== 'question') continue
    // A waiver counts in the file that it stands in.
    const isTurned = waiversUnder(earlier.requirement).some((waiver) => isAimedAt(waiver, later.requirement))
    const [other, own] = isTurned ? [later.requirement, earlier.requirement] : [earlier.requirement, later.requirement]
    const differs = isTurned ? ([ruling.differs[1], ruling.differs[0]] as const) : ruling.differs
    const members = [{ ...other, id: `${other.place.path}#${other.id}` }, own] as const
    if (questions.push({ ...ruling, differs, place: own.place, members }) === MOST_QUESTIONS) break
  }
  return groupBy(questions, ({ place }) => place.path)
}
