import { allOf } from '../../model/expression.js'
import type { Requirement, Spec } from '../../model/spec.js'
import { conflictsAmong, inReportOrder, MOST_CONFLICTS } from '../conflict/search.js'
import { OutOfTime, type Checkpoint } from '../deadline.js'
import type { Conflict, Exception, Repair, Stop } from '../findings.js'
import type { Study } from '../study.js'
import { casesOf, expressionOf } from './cases.js'
import { judge, plainRuleOf, type Occasion, type PlainRule, type Verdict } from './judge.js'
import { candidatePairs } from './pairs.js'

interface Clash {
  readonly earlier: Occasion
  readonly later: Occasion
  readonly verdict: Verdict
}

const MOST_EXCEPTIONS = MOST_CONFLICTS

/** Checks a spec whose vocabulary was inferred. Only conflicts are findings; the rest would drown the file. */
export function analyseInferred(
  spec: Spec,
  checkpoint: Checkpoint,
): Pick<Study, 'conflicts' | 'exceptions' | 'stopped'> {
  const conflicts: Conflict[] = []
  const exceptions: Exception[] = []
  let stopped: Stop | undefined
  try {
    const rules = spec.requirements.map((requirement) => {
      checkpoint()
      return plainRuleOf(requirement)
    })
    const impossible = rules.filter(({ firm, conditions }) => firm.length === 0 && conditions.length > 0)
    for (const { requirement } of impossible.slice(0, MOST_CONFLICTS))
      conflicts.push(...conflictsAmong(spec, [requirement], checkpoint))
    const clashes = clashesAmong(
      rules.filter(({ responses }) => responses.length > 0),
      checkpoint,
    )
    for (const clash of clashes) {
      const { verdict, earlier, later } = clash
      if (verdict.kind === 'conflict' && conflicts.length === MOST_CONFLICTS) stopped = 'conflict-limit'
      const conflict = stopped ? undefined : conflictOf(spec, clash, checkpoint)
      if (conflict && verdict.kind === 'conflict') conflicts.push(conflict)
      if (conflict && verdict.kind === 'exception') {
        const exception = verdict.exception.requirement
        const rule = (verdict.exception === later.rule ? earlier : later).rule.requirement
        exceptions.push({
          kind: 'exception',
          place: exception.place,
          rule,
          exception,
          reason: verdict.reason,
          conflict,
        })
      }
    }
    if (impossible.length > MOST_CONFLICTS) stopped = 'conflict-limit'
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error
    stopped = 'time-limit'
  }
  return { conflicts: inReportOrder(conflicts, spec.requirements), exceptions, stopped }
}

/** One clash for a pair of rules, the conflicts first. It stops at one conflict more than can be reported. */
function clashesAmong(rules: readonly PlainRule[], checkpoint: Checkpoint): Clash[] {
  const positions = new Map(rules.map((rule, position) => [rule, position]))
  const positionOf = ({ rule }: Occasion): number => positions.get(rule) ?? 0
  const found = { conflict: new Map<number, Clash>(), exception: new Map<number, Clash>() }
  for (const [one, other] of candidatePairs(rules, checkpoint)) {
    const [earlier, later] = positionOf(one) < positionOf(other) ? [one, other] : [other, one]
    const pair = positionOf(earlier) * rules.length + positionOf(later)
    const verdict = found.conflict.has(pair) ? undefined : judge(earlier, later)
    if (!verdict || (verdict.kind === 'exception' && found.exception.size === MOST_EXCEPTIONS)) continue
    found.exception.delete(pair)
    found[verdict.kind].set(pair, { earlier, later, verdict })
    if (found.conflict.size > MOST_CONFLICTS) break
  }
  return [...found.conflict.values(), ...found.exception.values()]
}

/** The solver describes the clash. It sees only the two conditions that meet, so its situation is one that the text shows. */
function conflictOf(spec: Spec, { earlier, later }: Clash, checkpoint: Checkpoint): Conflict | undefined {
  const originals = new Map<Requirement, Requirement>()
  for (const { rule, condition } of [earlier, later]) {
    const { requirement } = rule
    originals.set(
      rule.conditions.length > 1 ? { ...requirement, condition: expressionOf(condition) } : requirement,
      requirement,
    )
  }
  const original = (member: Requirement): Requirement => originals.get(member) ?? member
  const [conflict] = conflictsAmong(spec, [...originals.keys()], checkpoint)
  if (!conflict) return undefined
  const repairs = conflict.repairs
    .map((repair) => (repair.kind === 'assume' ? repair : { ...repair, member: original(repair.member) }))
    .filter((repair) => clears(repair, earlier.rule, later.rule))
  const isWhole = earlier.rule.conditions.length === 1 && later.rule.conditions.length === 1
  return {
    ...conflict,
    members: conflict.members.map(original),
    repairs,
    clashIsWhole: conflict.clashIsWhole && isWhole,
  }
}

function clears(repair: Repair, earlier: PlainRule, later: PlainRule): boolean {
  if (repair.kind !== 'strengthen') return true
  const [firsts = [], seconds = []] = [earlier, later].map((rule) => {
    const { requirement } = rule
    const conditions =
      requirement === repair.member ? casesOf(allOf([requirement.condition, repair.added])) : rule.conditions
    return conditions?.map((condition) => ({ rule, condition }))
  })
  return firsts.every((first) => seconds.every((second) => !judge(first, second)))
}
