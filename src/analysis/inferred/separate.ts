// A declared spec holds every two rules against each other, and inference holds only some. To keep the same conflicts,
// each other pair is parted outright, by the first means that takes nothing else away.

import { append } from '../../common/collections.js'
import type { Separations } from '../../editing/import/write.js'
import { allOf, anyOf, negate, rangeOf } from '../../model/expression.js'
import type { Declaration, Expression, Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict } from '../findings.js'
import { expressionOf, intersection, liesWithin, type Case } from './cases.js'
import { areOpposed, plainRuleOf, type PlainRule } from './judge.js'
import { opposingSides } from './pairs.js'

/** A situation that must stay possible. A name that it leaves out has its lowest value. */
type Witness = ReadonlyMap<Declaration, number>

export function separationsOf(spec: Spec, conflicts: readonly Conflict[], checkpoint: Checkpoint): Separations {
  const rules = spec.requirements.map(plainRuleOf)
  const partners = new Map<Requirement, Requirement[]>()
  const witnesses = new Map<Requirement, Witness[]>(
    rules.map(({ requirement, conditions }) => [
      requirement,
      conditions.map((box) => new Map([...box].map(([of, { min }]) => [of, min]))),
    ]),
  )
  for (const { members, situation } of conflicts) {
    for (const member of members) {
      append(witnesses, member, new Map(situation.map(({ of, value }) => [of, value])))
      for (const other of members) if (other !== member) append(partners, member, other)
    }
  }
  const isSpared = sparing([...witnesses.values()].flat())

  const assumptions = new Map<string, Expression>()
  const narrowings = new Map<Requirement, Expression[]>()
  const apart = new Map<Requirement, readonly Requirement[]>()

  const assume = (a: PlainRule, b: PlainRule, meetings: readonly Case[]): boolean => {
    if (!meetings.every(isSpared) || isInside(a, b) || isInside(b, a)) return false
    for (const box of meetings) assumptions.set(keyOf(box), negate(expressionOf(box)))
    return true
  }
  const narrow = ({ requirement, conditions }: PlainRule, other: PlainRule): boolean => {
    if (witnesses.get(requirement)?.some((witness) => other.conditions.some((box) => holdsIn(box, witness))))
      return false
    const isGiven = (of: Declaration, box: Case): boolean =>
      conditions.every((own) => liesWithin(own, new Map([...box].filter(([name]) => name === of))))
    const extras = other.conditions.map((box) => expressionOf(new Map([...box].filter(([of]) => !isGiven(of, box)))))
    append(narrowings, requirement, negate(anyOf(extras)))
    return true
  }

  for (const [a, b] of pairsAtOdds(rules, checkpoint)) {
    if (apart.has(a.requirement) || apart.has(b.requirement) || partners.get(a.requirement)?.includes(b.requirement))
      continue
    const meetings = a.conditions.flatMap((one) => b.conditions.flatMap((other) => intersection(one, other) ?? []))
    if (meetings.length === 0 || assume(a, b, meetings) || narrow(a, b) || narrow(b, a)) continue
    const [{ requirement }] = yields(a) && !yields(b) ? [a] : [b]
    apart.set(requirement, partners.get(requirement) ?? [])
  }
  return {
    assumptions: [...assumptions.values()],
    narrowings: new Map([...narrowings].map(([rule, all]) => [rule, [allOf(all)]])),
    apart,
  }
}

function* pairsAtOdds(rules: readonly PlainRule[], checkpoint: Checkpoint): Generator<readonly [PlainRule, PlainRule]> {
  const positions = new Map(rules.map((rule, position) => [rule, position]))
  const seen = new Set<number>()
  for (const [down, up] of opposingSides(rules)) {
    for (const one of down) {
      checkpoint()
      for (const other of up) {
        const [first = 0, second = 0] = [positions.get(one), positions.get(other)]
        const pair = Math.min(first, second) * rules.length + Math.max(first, second)
        // A rule with a choice of responses can be cornered by several others, each of which it could live with.
        const isAtOdds =
          one.responses.length > 1 || other.responses.length > 1 || areOpposed(one.responses, other.responses)
        if (one === other || !isAtOdds || seen.has(pair)) continue
        if (one.responses[0]?.size !== 1 || one.responses.length > 1) seen.add(pair)
        yield first < second ? [one, other] : [other, one]
      }
    }
  }
}

function isInside(inner: PlainRule, outer: PlainRule): boolean {
  return inner.conditions.some((one) => outer.conditions.some((other) => liesWithin(one, other)))
}

function yields({ requirement: { inference } }: PlainRule): boolean {
  return inference?.proviso !== undefined || inference?.firm.kind === 'constant'
}

function holdsIn(box: Case, witness: Witness): boolean {
  return [...box].every(([of, { min, max }]) => {
    const value = witness.get(of) ?? rangeOf(of).min
    return value >= min && value <= max
  })
}

/** Tells whether ruling a case out would leave every witness possible. */
function sparing(witnesses: readonly Witness[]): (box: Case) => boolean {
  const byName = new Map<Declaration, Witness[]>()
  for (const witness of witnesses) for (const of of witness.keys()) append(byName, of, witness)
  return (box) => {
    const raised = [...box].find(([of, { min }]) => min > rangeOf(of).min)?.[0]
    return !(raised ? (byName.get(raised) ?? []) : witnesses).some((witness) => holdsIn(box, witness))
  }
}

function keyOf(box: Case): string {
  return [...box]
    .map(([of, { min, max }]) => `${of.index}:${min}:${max}`)
    .sort()
    .join()
}
