import { plainRulesOf } from '../../english/rules/claims.js'
import { hasCue } from '../../english/rules/cues.js'
import type { PlainRule } from '../../english/rules/rule.js'
import { allOf, isExact, isInferred, negate } from '../../model/expression.js'
import type { Requirement, Spec, Statement } from '../../model/spec.js'
import { withPlainRepairs } from '../conflict/plain-repairs.js'
import { conflictsAs, MOST_CONFLICTS } from '../conflict/search.js'
import { inTime, type Checkpoint } from '../deadline.js'
import type { Conflict, Exception, Question, Stop } from '../findings.js'
import { Problem } from '../problem.js'
import { rulingsAmong, type Ruled, type Ruling } from './judge.js'

export interface InferredResults {
  readonly conflicts: readonly Conflict[]
  readonly exceptions: readonly Exception[]
  readonly questions: readonly Question[]
  readonly stopped: Stop | undefined
}

export const MOST_QUESTIONS = MOST_CONFLICTS

/** A proviso that was left unread is no declared wording either. */
export function isAllDeclared(statement: Statement & Pick<Requirement, 'inference'>): boolean {
  return !statement.inference?.proviso && isExact(statement)
}

/** Holds each rule that has an inferred name against every other, two at a time. */
export function analyseInferred(spec: Spec, checkpoint: Checkpoint): InferredResults {
  const [conflicts, exceptions, questions]: [Conflict[], Exception[], Question[]] = [[], [], []]
  const stopped = inTime((): Stop | undefined => {
    const rules = plainRulesOf(spec, checkpoint)
    const exact = new Set(rules.filter(({ requirement }) => isAllDeclared(requirement)))
    for (const rule of rules)
      if (!exact.has(rule) && mayDefeatItself(rule)) conflicts.push(...ownConflicts(rule, checkpoint))
    const problem = spec.declarations.every(isInferred) ? undefined : new Problem(spec, checkpoint)
    const mayMeet = (one: PlainRule, other: PlainRule): boolean => !exact.has(one) || !exact.has(other)
    for (const ruled of rulingsAmong(rules, mayMeet, problem, checkpoint)) {
      const { earlier, later, ruling } = ruled
      if (ruling.kind !== 'conflict' && exceptions.length + questions.length >= MOST_QUESTIONS) continue
      if (ruling.kind === 'question')
        questions.push({ ...ruling, place: later.requirement.place, members: [earlier.requirement, later.requirement] })
      else if (ruling.kind === 'exception') exceptions.push(...exceptionsOf(ruled, ruling, checkpoint))
      else
        for (const conflict of described(ruled, checkpoint)) {
          const repairs = withPlainRepairs(conflict.repairs, ruled, { rules, problem, checkpoint })
          const differs = ruling.exclusion?.ground === 'values' ? ruling.exclusion.differs : undefined
          conflicts.push({ ...conflict, repairs, differs })
        }
      if (conflicts.length > MOST_CONFLICTS) break
    }
    return conflicts.length > MOST_CONFLICTS ? 'conflict-limit' : undefined
  })
  return { conflicts: conflicts.slice(0, MOST_CONFLICTS), exceptions, questions, stopped }
}

/** It speaks of one thing twice, and not as steps in a row. */
function mayDefeatItself(rule: PlainRule): boolean {
  const keys = rule.claims
    .filter(({ isImplied }) => !isImplied)
    .map(({ fact }) => (fact.declared ? '' : (fact.quantity?.key ?? fact.key)))
  return (new Set(keys).size < keys.length || keys.includes('')) && !hasCue(rule, 'stepwise')
}

function ownConflicts({ spec, requirement, inference }: PlainRule, checkpoint: Checkpoint): Conflict[] {
  return conflictsAs(spec, new Map([[{ ...requirement, response: inference.firm }, requirement]]), checkpoint)
}

/** The pair's own solver has shown that the responses exclude each other. This says where, and finds the repairs. */
function described({ earlier, later }: Ruled, checkpoint: Checkpoint): Conflict[] {
  const [one, other] = [earlier.requirement, later.requirement]
  const excluding = { ...other, response: allOf([other.response, negate(one.response)]) }
  const originals = new Map([[one, one]]).set(excluding, other)
  return conflictsAs(earlier.spec, originals, checkpoint).filter(({ members }) => members.length === 2)
}

function exceptionsOf(ruled: Ruled, ruling: Ruling & { kind: 'exception' }, checkpoint: Checkpoint): Exception[] {
  const { requirement: rule } = ruling.exception === ruled.later ? ruled.earlier : ruled.later
  const { requirement: exception } = ruling.exception
  const { kind, reason } = ruling
  const { place } = exception
  return described(ruled, checkpoint).map((conflict) => ({ kind, reason, place, rule, exception, conflict }))
}
