// The repairs that only plain rules have. Each is proved by judging the pair again, as its new words are read.

import { oneLine } from '../../common/text.js'
import type { WordChange } from '../../editing/markup.js'
import { expressionIn, type PlainRequirement } from '../../editing/reread.js'
import { bulletsOf, keepingBullets, withoutBullets, withValue } from '../../editing/responses.js'
import { plainRulesOf } from '../../english/rules/claims.js'
import type { PlainRule } from '../../english/rules/rule.js'
import { allOf, negate } from '../../model/expression.js'
import type { Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict, Duplicate, Repair } from '../findings.js'
import { duplicatesAmong } from '../needless/duplicate.js'
import { rulingsAmong, type Ruled, type Ruling } from '../plain/judge.js'
import type { Problem } from '../problem.js'
import { NO_EFFECTS } from './repairs.js'
import { conflictsAmong } from './search.js'

/** The rules of a file, and what judging any two of them takes. */
export interface Judging {
  readonly rules: readonly PlainRule[]
  readonly problem: Problem | undefined
  readonly checkpoint: Checkpoint
}

/** How many other rules a changed value is held against. */
const MOST_BYSTANDERS = 20

/** Cuts each drop down to the bullets that clash, and lets either of two values win. */
export function withPlainRepairs(repairs: readonly Repair[], ruled: Ruled, judging: Judging): Repair[] {
  const { earlier, later, ruling } = ruled
  const cutDown = repairs.map((repair) => {
    if (repair.kind !== 'drop') return repair
    const [rule, other] = repair.member === earlier.requirement ? [earlier, later] : [later, earlier]
    return dropOfBullets(rule, other, judging) ?? repair
  })
  const exclusion = ruling.kind === 'conflict' ? ruling.exclusion : undefined
  if (exclusion?.ground !== 'values' || exclusion.claims[0].isFor !== exclusion.claims[1].isFor) return cutDown
  const [first, second] = exclusion.differs
  return [
    ...cutDown,
    ...changeOf(earlier, later, { was: first, now: second }, judging),
    ...changeOf(later, earlier, { was: second, now: first }, judging),
  ]
}

function verdictOn(version: Requirement, other: PlainRule, judging: Judging): Ruling['kind'] | undefined {
  const { problem, checkpoint } = judging
  const rules = plainRulesOf({ ...other.spec, requirements: inReadingOrder(version, other.requirement) }, checkpoint)
  const [ruled] = rulingsAmong(rules, () => true, problem, checkpoint)
  return ruled?.ruling.kind
}

function inReadingOrder(one: Requirement, other: Requirement): [Requirement, Requirement] {
  return one.place.line <= other.place.line ? [one, other] : [other, one]
}

function changeOf(rule: PlainRule, other: PlainRule, wording: WordChange, judging: Judging): Repair[] {
  const { spec, requirement: member } = rule
  for (const { requirement, edit } of withValue(spec, plainOf(rule), wording, other.requirement)) {
    if (verdictOn(requirement, other, judging)) continue
    const bystanders = judging.rules.filter((it) => it !== rule && it !== other && haveMuchInCommon(rule, it))
    const conflicts = bystanders
      .slice(0, MOST_BYSTANDERS)
      .filter(
        (it) => verdictOn(requirement, it, judging) === 'conflict' && verdictOn(member, it, judging) !== 'conflict',
      )
      .flatMap((it) => conflictBetween(spec, inReadingOrder(member, it.requirement), judging))
    const adds = [...conflicts, ...duplicatesOf(spec, requirement, other.requirement)]
    const effects = { ...NO_EFFECTS, adds, complete: bystanders.length <= MOST_BYSTANDERS }
    return [{ kind: 'change', path: member.place.path, edit, effects, member, sentence: requirement.sentence, wording }]
  }
  return []
}

/** A sure clash over a value needs two responses in much the same words. */
function haveMuchInCommon({ claims }: PlainRule, { kins }: PlainRule): boolean {
  return claims.some(({ verb, actor, terms }) => {
    const words = [...(verb ? [verb] : []), ...[...actor, ...terms].map(({ word }) => word)].filter((it) => !it.measure)
    return words.filter(({ kin }) => kins().has(kin)).length >= (words.length * 2) / 3
  })
}

/** Says where two rules meet, given that their responses exclude each other. */
function conflictBetween(spec: Spec, members: [Requirement, Requirement], { checkpoint }: Judging): Conflict[] {
  const [one, other] = members
  const conflicts = conflictsAmong(spec, [one, { ...other, response: negate(one.response) }], checkpoint)
  return conflicts.map((conflict) => ({ ...conflict, members, repairs: [] }))
}

/** With one value between them, the two rules may be the same. */
function duplicatesOf(spec: Spec, changed: PlainRequirement, other: Requirement): Duplicate[] {
  const responses = changed.inference.reading.demands.flatMap(({ response }) => expressionIn(spec, response) ?? [])
  const isKnown = responses.length === changed.inference.reading.demands.length
  return isKnown ? duplicatesAmong([other, { ...changed, response: allOf(responses) }]) : []
}

function dropOfBullets(rule: PlainRule, other: PlainRule, judging: Judging): Repair | undefined {
  const { spec } = rule
  const clashes = (version: Requirement): boolean => verdictOn(version, other, judging) !== undefined
  const gone = bulletsOf(plainOf(rule)).filter((bullet) => {
    const alone = keepingBullets(spec, plainOf(rule), [bullet])
    return alone !== undefined && clashes(alone)
  })
  const revised = withoutBullets(spec, plainOf(rule), gone)
  if (!revised || clashes(revised.requirement)) return undefined
  const member = rule.requirement
  const bullets = gone.map(({ passage }) => oneLine(passage.text).replace(/[,;.]?(?: (?:and|or))?$/, ''))
  const partly = { bullets, sentence: revised.requirement.sentence }
  return { kind: 'drop', path: member.place.path, edit: revised.edit, effects: NO_EFFECTS, member, partly }
}

function plainOf({ requirement, inference }: PlainRule): PlainRequirement {
  return { ...requirement, inference }
}
