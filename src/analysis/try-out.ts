// What the requirements make of one situation. This runs in the browser too, behind the exported page's try-it panel.

import { evaluate, isDriver, isOutput, namesIn } from '../model/expression.js'
import type { Bindings, Declaration, Statement } from '../model/spec.js'
import { components } from '../solver/components.js'
import { greatestOf, leastOf, leastValues } from '../solver/extremes.js'
import { minimalFailingSets } from '../solver/failing-sets.js'
import {
  and,
  equals,
  FALSE,
  mapBounds,
  not,
  or,
  substitute,
  TRUE,
  variablesIn,
  type Formula,
  type Variable,
} from '../solver/formula.js'
import type { Game } from '../solver/game.js'
import { partsOf, type Rule } from '../solver/parts.js'
import { Solver } from '../solver/solver.js'
import type { Checkpoint } from './deadline.js'
import { encode, variablesFrom, type VariableOf } from './encode.js'

export const MOST_CLASHES = 20

/** A statement's meaning, with nothing of the file that it stands in. */
export type Claim = Pick<Statement, 'id' | 'sentence' | 'condition' | 'response'>

export interface Rulebook {
  readonly declarations: readonly Declaration[]
  readonly assumptions: readonly Claim[]
  readonly requirements: readonly Claim[]
}

/** The least and the greatest value that the requirements leave an output, and for an enum each variant. */
export interface Leeway {
  readonly of: Declaration
  readonly min: number
  readonly max: number
  readonly variants?: readonly number[]
}

export interface Trial {
  /** The assumptions that rule the situation out. If there are any, the other lists are empty. */
  readonly ruledOutBy: readonly Claim[]
  /** Minimal sets that cannot be kept here, up to `MOST_CLASHES`. */
  readonly clashes: readonly (readonly Claim[])[]
  /** In reading order. One that is not certain applies or not, depending on the outputs that the system picks. */
  readonly applying: readonly { readonly requirement: Claim; readonly isCertain: boolean }[]
  /** Every output that is not caught up in a clash. */
  readonly outputs: readonly Leeway[]
}

/** A requirement with the drivers filled in. */
interface LiveRule extends Rule {
  readonly claim: Claim
  readonly condition: Formula
  readonly kept: Formula
}

/** The least situation that the assumptions allow and that has the given values. */
export function situationWith(
  { declarations, assumptions }: Rulebook,
  given: Bindings,
  checkpoint: Checkpoint,
): Bindings | undefined {
  const variableOf = variablesFrom(0)
  const solver = new Solver(checkpoint, [
    ...assumptions.map(({ condition, response }) =>
      or([not(encode(condition, variableOf)), encode(response, variableOf)]),
    ),
    ...given.map(({ of, value }) => equals(variableOf(of), value)),
  ])
  const drivers = declarations.filter(isDriver)
  const values = leastValues(solver, drivers.map(variableOf))
  return values && drivers.map((of, i) => ({ of, value: values[i] ?? 0 }))
}

/** The situation gives every driver a value. */
export function tryOut(rulebook: Rulebook, situation: Bindings, checkpoint: Checkpoint): Trial {
  const values = new Map(situation.map(({ of, value }) => [of.index, value]))
  const isTrue = (expression: Claim['condition']): boolean =>
    evaluate(expression, ({ index }) => values.get(index) ?? 0)
  const ruledOutBy = rulebook.assumptions.filter(({ condition, response }) => isTrue(condition) && !isTrue(response))
  if (ruledOutBy.length > 0) return { ruledOutBy, clashes: [], applying: [], outputs: [] }

  const variableOf = variablesFrom(0)
  const game: Game = { isChosen: () => true, checkpoint }
  const rules = rulebook.requirements.flatMap((claim) => liveRule(claim, values, variableOf, game) ?? [])
  const clashes: Claim[][] = []
  const certainty = new Map<Claim, boolean>()
  /** For each output that a live rule mentions, what is known of it. Nothing is, where the rules clash. */
  const solvers = new Map<Variable, Solver | undefined>()
  for (const group of components(rules, variablesOf)) {
    const solver = new Solver(checkpoint, [and(group.map(({ kept }) => kept))])
    const works = solver.solve()
    for (const set of works || clashes.length === MOST_CLASHES ? [] : minimalFailingSets(game, group, () => []))
      if (clashes.push(set.map(({ claim }) => claim)) === MOST_CLASHES) break
    for (const rule of group) {
      const { claim, condition } = rule
      for (const variable of variablesOf(rule)) solvers.set(variable, works ? solver : undefined)
      if (!works) certainty.set(claim, condition === TRUE)
      else if (solver.allows(condition)) certainty.set(claim, !solver.allows(not(condition)))
    }
  }

  const applying = rules.flatMap(({ claim }) => {
    const isCertain = certainty.get(claim)
    return isCertain === undefined ? [] : { requirement: claim, isCertain }
  })
  const unbound = new Solver(checkpoint)
  const outputs = rulebook.declarations.filter(isOutput).flatMap((of) => {
    const variable = variableOf(of)
    const solver = solvers.has(variable) ? solvers.get(variable) : unbound
    return solver ? leewayOf(of, variable, solver) : []
  })
  return { ruledOutBy, clashes, applying, outputs }
}

function liveRule(
  claim: Claim,
  values: ReadonlyMap<number, number>,
  variableOf: VariableOf,
  game: Game,
): LiveRule | undefined {
  const filledIn = (expression: Claim['condition']): Formula =>
    mapBounds(encode(expression, variableOf), (bound) =>
      substitute(bound, ({ key }) => {
        const constant = values.get(key)
        return constant === undefined ? undefined : { terms: [], constant }
      }),
    )
  const condition = filledIn(claim.condition)
  if (condition === FALSE) return undefined
  const kept = or([not(condition), filledIn(claim.response)])
  const sets = new Set([...namesIn(claim.response)].filter(isOutput).map(variableOf))
  return { claim, condition, kept, isPlainlyMet: false, sets, parts: partsOf(game, kept) }
}

function variablesOf({ condition, kept }: LiveRule): Set<Variable> {
  return variablesIn(kept, variablesIn(condition))
}

function leewayOf(of: Declaration, variable: Variable, solver: Solver): Leeway {
  const [min = variable.min, max = variable.max] = [leastOf(solver, variable), greatestOf(solver, variable)]
  if (of.type.kind !== 'enum') return { of, min, max }
  const variants = [...of.type.enumeration.variants.keys()].filter((value) => solver.allows(equals(variable, value)))
  return { of, min, max, variants }
}
