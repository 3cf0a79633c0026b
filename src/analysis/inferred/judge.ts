// Decides whether a careful reader would call two plain sentences a contradiction.

import { rangeOf } from '../../model/expression.js'
import type { Declaration, Expression, Requirement } from '../../model/spec.js'
import { casesOf, liesWithin, overlaps, type Case } from './cases.js'

export interface PlainRule {
  readonly requirement: Requirement
  readonly conditions: readonly Case[]
  readonly responses: readonly Case[]
  /** The responses if every `should` and `may` is let go. */
  readonly firm: readonly Case[]
}

/** One of a rule's conditions. */
export interface Occasion {
  readonly rule: PlainRule
  readonly condition: Case
}

export type Verdict =
  | { readonly kind: 'conflict' }
  | { readonly kind: 'exception'; readonly reason: 'narrower' | 'soft'; readonly exception: PlainRule }

const ANYTHING: readonly Case[] = [new Map()]

/** What is too involved to list is taken to clash with nothing. */
export function plainRuleOf(requirement: Requirement): PlainRule {
  const { condition, response, inference } = requirement
  return {
    requirement,
    conditions: casesOf(condition) ?? [],
    responses: casesOf(response) ?? ANYTHING,
    firm: casesOf(inference?.firm ?? response) ?? ANYTHING,
  }
}

export function areOpposed(ones: readonly Case[], others: readonly Case[]): boolean {
  return !ones.some((one) => others.some((other) => overlaps(one, other)))
}

/** `earlier` comes first in the file. Undefined if nothing in the text shows that the two clash. */
export function judge(earlier: Occasion, later: Occasion): Verdict | undefined {
  const [a, b] = [earlier.rule, later.rule]
  if (!holdTogether(earlier.condition, later.condition) || !areOpposed(a.responses, b.responses)) return undefined
  if (standApart(a.requirement, b.requirement) || givesWay(earlier, later) || givesWay(later, earlier)) return undefined
  const [isEarlierInside, isLaterInside] = [
    liesWithin(earlier.condition, later.condition),
    liesWithin(later.condition, earlier.condition),
  ]
  const [wider, narrower] = isEarlierInside && !isLaterInside ? [b, a] : [a, b]
  if (!areOpposed(a.firm, b.firm)) return { kind: 'exception', reason: 'soft', exception: narrower }
  // A scenario shows the plain case, and says nothing of one that adds a step, even where it forbids something.
  const areScenarios = [a, b].every(({ requirement }) => requirement.inference?.scenario)
  const isException = isEarlierInside !== isLaterInside && (areScenarios || !forbids(wider, narrower))
  return isException ? { kind: 'exception', reason: 'narrower', exception: narrower } : { kind: 'conflict' }
}

/** One condition speaks of nothing that the other does not. Unrelated triggers may never coincide. */
function holdTogether(one: Case, other: Case): boolean {
  const [fewer, more] = one.size <= other.size ? [one, other] : [other, one]
  return [...fewer.keys()].every((of) => more.has(of)) && overlaps(one, other)
}

/** They are steps of one scenario, which follow each other, or their labels say that they are about different things. */
function standApart({ inference: one }: Requirement, { inference: other }: Requirement): boolean {
  if (one?.scenario && one.scenario.line === other?.scenario?.line) return true
  return one?.topic !== undefined && other?.topic !== undefined && one.topic !== other.topic
}

/** A rule with a proviso yields, unless the other has the same proviso or forbids what it demands wherever it applies. */
function givesWay({ rule, condition }: Occasion, other: Occasion): boolean {
  const proviso = rule.requirement.inference?.proviso
  const otherProviso = other.rule.requirement.inference?.proviso
  if (!proviso || proviso.key === otherProviso?.key) return false
  const isAlternative = /^(?:otherwise|else)\b/.test(proviso.key)
  return (
    isAlternative || otherProviso !== undefined || !liesWithin(condition, other.condition) || !forbids(other.rule, rule)
  )
}

/** On some output that the two disagree about, `rule` says "not" or "at most", and `other` does not say "not". */
function forbids(rule: PlainRule, other: PlainRule): boolean {
  const [denied, otherDenied] = [deniedIn(rule.requirement.response), deniedIn(other.requirement.response)]
  return rule.responses.some((response) =>
    [...response].some(([of, { min, max }]) => {
      const disagrees = other.responses.some((box) => !overlaps(new Map([[of, { min, max }]]), box))
      const isCap = of.type.kind === 'int' && min === rangeOf(of).min && max > min
      return disagrees && (denied.has(of) || isCap) && !otherDenied.has(of)
    }),
  )
}

function deniedIn(expression: Expression, isDenied = false, found = new Set<Declaration>()): Set<Declaration> {
  if (expression.kind === 'not') deniedIn(expression.operand, !isDenied, found)
  else if ('operands' in expression) for (const operand of expression.operands) deniedIn(operand, isDenied, found)
  else if (expression.kind === 'flag' && isDenied) found.add(expression.of)
  else if (expression.kind === 'compare' && (isDenied || expression.relation === '!=')) {
    for (const { of } of expression.left.terms) found.add(of)
  }
  return found
}
