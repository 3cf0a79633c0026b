// The repairs that only plain rules have. Each is proved by judging the pair again, as its new words are read.

import { oneLine } from '../../common/text.js'
import { expressionIn, type PlainRequirement } from '../../editing/reread.js'
import { bulletsOf, keepingBullets, withoutBullets, withValue } from '../../editing/responses.js'
import { allOf } from '../../model/expression.js'
import type { Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Duplicate, Repair } from '../findings.js'
import { plainRulesOf, type PlainRule } from '../inferred/rule.js'
import { rulingsAmong, type Ruled } from '../inferred/rulings.js'
import { duplicatesAmong } from '../needless/duplicate.js'
import type { Problem } from '../problem.js'
import { NO_EFFECTS } from './search.js'

/** Whether the other rule is still at odds with this version of one. */
type Test = (version: PlainRequirement) => boolean

/** Cuts each drop down to the bullets that clash, and lets either of two values win. */
export function withPlainRepairs(
  repairs: readonly Repair[],
  { earlier, later, ruling }: Ruled,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Repair[] {
  const { spec } = earlier
  const sides = [earlier, later].map((rule) => {
    const other = rule === earlier ? later : earlier
    const clashes: Test = (version) => {
      const requirements = rule === earlier ? [version, later.requirement] : [earlier.requirement, version]
      return !rulingsAmong(plainRulesOf({ ...spec, requirements }, checkpoint), () => true, problem, checkpoint).next()
        .done
    }
    return { rule, other, clashes }
  })
  const cutDown = repairs.map((repair) => {
    const side = sides.find(({ rule }) => repair.kind === 'drop' && repair.member === rule.requirement)
    return (side && dropOfBullets(spec, side.rule, side.clashes)) ?? repair
  })
  const link = ruling.kind === 'conflict' ? ruling.link : undefined
  if (!link || link.ground === 'opposed' || link.claims[0].isFor !== link.claims[1].isFor) return cutDown
  const changes = sides.flatMap(({ rule, other, clashes }): Repair[] => {
    const [was, now] = link.claims[0].rule === rule ? link.differs : [link.differs[1], link.differs[0]]
    const member = rule.requirement
    for (const { requirement, edit } of withValue(spec, plainOf(rule), { was, now }, other.requirement)) {
      if (clashes(requirement)) continue
      const { sentence } = requirement
      const effects = { ...NO_EFFECTS, adds: duplicatesOf(spec, requirement, other.requirement) }
      return [{ kind: 'change', path: member.place.path, edit, effects, member, sentence, wording: { was, now } }]
    }
    return []
  })
  return [...cutDown, ...changes]
}

/** With one value between them, the two rules may be the same. */
function duplicatesOf(spec: Spec, changed: PlainRequirement, other: Requirement): Duplicate[] {
  const responses = changed.inference.reading.demands.flatMap(({ response }) => expressionIn(spec, response) ?? [])
  const isKnown = responses.length === changed.inference.reading.demands.length
  return isKnown ? duplicatesAmong([other, { ...changed, response: allOf(responses) }]) : []
}

function dropOfBullets(spec: Spec, rule: PlainRule, clashes: Test): Repair | undefined {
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
