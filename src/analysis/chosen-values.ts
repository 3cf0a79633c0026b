// A reader of the exported page chooses values for a few names. Every other driver has its least value.

import { evaluate, hasValue, isDriver, isOutput, namesIn, rangeOf } from '../model/expression.js'
import type { Bindings, Declaration, Expression } from '../model/spec.js'
import type { Checkpoint } from './deadline.js'
import { situationWhere, type Obligation, type Rulebook } from './try-out.js'

/** A value for every driver, and the chosen outputs. */
export function scenarioOf({ declarations }: Rulebook, chosen: Bindings): Bindings {
  const values = new Map(chosen.map(({ of, value }) => [of, value]))
  return declarations
    .filter((of) => isDriver(of) || values.has(of))
    .map((of) => ({ of, value: values.get(of) ?? rangeOf(of).min }))
}

/** A choice that the assumptions allow, that has the given values, and in which the rules apply. */
export function choiceFor(
  rulebook: Rulebook,
  given: Bindings,
  rules: readonly Obligation[],
  checkpoint: Checkpoint,
): Bindings | undefined {
  const conditions = rules.map(({ condition }) => condition)
  const facts = given.map(({ of, value }) => hasValue(of, value))
  const situation = situationWhere(rulebook, [...facts, ...conditions], checkpoint)
  if (!situation) return undefined
  const values = new Map(situation.map(({ of, value }) => [of, value]))
  // That something is not the case is worth showing only if a rule needs it.
  const needs = (condition: Expression, name: Declaration): boolean =>
    name.type.kind !== 'bool' || !evaluate(condition, (of) => (of === name ? 1 : (values.get(of) ?? 0)))
  const isNeeded = (name: Declaration): boolean => conditions.some((it) => namesIn(it).has(name) && needs(it, name))
  const named = new Set(given.map(({ of }) => of))
  const drivers = situation.filter(({ of, value }) => named.has(of) || value !== rangeOf(of).min || isNeeded(of))
  return [...drivers, ...given.filter(({ of }) => isOutput(of))]
}
