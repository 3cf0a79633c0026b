// What some requirements come to in one situation: the values left to each output, and whatever else ties them.

import { statedOf } from '../model/chains.js'
import { allOf, anyOf, compareTo, hasValue, isOutput, namesIn, namesUsedBy } from '../model/expression.js'
import type { Declaration, Expression, Statement } from '../model/spec.js'
import { conjunctsOf, isClock, soleTimedFact, timedNameOf } from '../model/times.js'
import { greatestOf, leastValues } from '../solver/extremes.js'
import { and, atLeast, not, or, type Formula } from '../solver/formula.js'
import { Solver } from '../solver/solver.js'
import type { Checkpoint } from './deadline.js'
import type { VariableOf } from './encode.js'

/** More numbers than this are told by their least and their greatest. */
const MOST_NUMBERS_LISTED = 8

/** A situation, as the solver sees it. */
export interface EncodedSituation {
  /** With the given values filled in. */
  readonly formulaOf: (expression: Expression) => Formula
  readonly variableOf: VariableOf
  readonly checkpoint: Checkpoint
}

type Meaning = Pick<Statement, 'condition' | 'response' | 'stated'>

export interface OutputDemand {
  readonly fact: Expression
  /** Present where it is up to the system whether this holds. */
  readonly condition?: Expression
  /** What its times count from, if that is not now. */
  readonly since?: Expression | undefined
}

/** The rules must be able to hold together. The demands allow the same outputs as they do. */
export function demandsOf(rules: readonly Meaning[], setting: EncodedSituation): OutputDemand[] {
  const { formulaOf, checkpoint } = setting
  const names = new Set(rules.flatMap(namesUsedBy))
  const laws = rules.map((rule) => keeping(rule, setting))
  const lawful = new Solver(checkpoint, laws)
  // An action that its opposite may follow has no one value, so its rules are told as they were written.
  const reversible = new Set([...names].map(({ partOf }) => partOf?.aspect === 'reversal' && partOf.name))
  const limits = [...names]
    .filter((of) => isOutput(of) && !isClock(of) && !reversible.has(of.name))
    .flatMap((of) => limitOn(of, lawful, setting) ?? [])

  // "Repair or replace" limits neither output by itself, so what the limits leave unsaid is told as it was written.
  const limited = new Solver(checkpoint, limits.map(formulaOf))
  const ties = rules.flatMap((rule): OutputDemand[] => {
    const [{ condition, response, since }, applies] = [statedOf(rule), formulaOf(rule.condition)]
    return conjunctsOf(response)
      .filter((fact) => limited.allows(and([applies, not(formulaOf(fact))])))
      .map((fact) => ({
        fact,
        ...(limited.allows(not(applies)) && { condition }),
        ...(since && hasDelay(fact) && { since }),
      }))
  })
  // "Retry within 24 hours" says "retry" too.
  const sureTies = ties.filter((tie) => !tie.condition)
  const timed = new Set(sureTies.flatMap(({ fact }) => soleTimedFact(fact)?.fact ?? []).map(timedNameOf))
  const unsaid = limits.filter((fact) => !timed.has(timedNameOf(fact)) || fact.kind === 'compare')
  return [...unsaid.map((fact) => ({ fact })), ...ties]
}

function hasDelay(fact: Expression): boolean {
  return [...namesIn(fact)].some(({ partOf }) => partOf?.aspect === 'delay')
}

/** Undefined if the output by itself can have any value. */
function limitOn(of: Declaration, solver: Solver, { variableOf }: EncodedSituation): Expression | undefined {
  const variable = variableOf(of)
  const most = of.type.kind === 'int' ? MOST_NUMBERS_LISTED : Infinity
  const values: number[] = []
  for (let from = variable.min; values.length <= most;) {
    const [value] = leastValues(solver, [variable], atLeast(variable, from)) ?? []
    if (value === undefined) break
    values.push(value)
    from = value + 1
  }
  const [min = variable.min, max = variable.max] = [values[0], greatestOf(solver, variable)]
  const isUnbroken = values.length === max - min + 1
  const isRange = of.type.kind === 'int' && (values.length > most || (isUnbroken && values.length > 2))
  if ((isRange || isUnbroken) && min === variable.min && max === variable.max) return undefined
  return isRange
    ? allOf([compareTo(of, '>=', min), compareTo(of, '<=', max)])
    : anyOf(values.map((it) => hasValue(of, it)))
}

export function keeping({ condition, response }: Meaning, { formulaOf }: EncodedSituation): Formula {
  return or([not(formulaOf(condition)), formulaOf(response)])
}
