// What the requirements make of one situation. This runs in the browser too, behind the exported page's try-it panel.

import { statedOf } from '../model/chains.js'
import { isDriver, isInferred, isOutput, namesIn, namesUsedBy, needsNoRule, rangeOf } from '../model/expression.js'
import type { Strength } from '../model/reading.js'
import type { Binding, Bindings, Declaration, Expression, Statement } from '../model/spec.js'
import { scaleOf } from '../model/sums.js'
import { components } from '../solver/components.js'
import { leastValues } from '../solver/extremes.js'
import { minimalFailingSets } from '../solver/failing-sets.js'
import {
  and,
  equals,
  FALSE,
  linearOf,
  mapBounds,
  not,
  substitute,
  TRUE,
  variablesIn,
  type Formula,
  type Variable,
} from '../solver/formula.js'
import { partsOf, type Game, type GuardedFormula } from '../solver/game.js'
import { Solver } from '../solver/solver.js'
import { nearestStep } from '../values/quantity.js'
import type { Checkpoint } from './deadline.js'
import { defaultsIn } from './defaults.js'
import { demandsOf, keeping, type EncodedSituation, type OutputDemand } from './demands.js'
import { encode, variablesFrom, type VariableOf } from './encode.js'

export const MOST_CLASHES = 20

/** A statement's meaning and its words, with nothing else of the file that it stands in. */
export interface Obligation extends Pick<Statement, 'id' | 'sentence' | 'condition' | 'response' | 'stated'> {
  readonly line: number
  /** The labels, cells and lead-ins that the sentence is read under. */
  readonly context: readonly string[]
  /** What else its item says, which the check does not read. */
  readonly unchecked?: readonly string[] | undefined
  /** For a plain sentence, the heading that sets it apart from others, such as "Free plan". */
  readonly heading?: string
  readonly strength: Strength
  /** All its names are declared, so the solver judges it. What any other clashes with is in `Rulebook.disputes`. */
  readonly isExact: boolean
}

/** A clash or a question that `lint` found by the meaning of plain sentences, which their names do not show. */
export interface Dispute {
  readonly isConflict: boolean
  /** Those in this spec. */
  readonly members: readonly Obligation[]
  /** What `lint` says of it. */
  readonly text: string
}

export interface Rulebook {
  readonly declarations: readonly Declaration[]
  readonly assumptions: readonly Obligation[]
  readonly requirements: readonly Obligation[]
  readonly disputes: readonly Dispute[]
  /** The guarantees about single situations that `lint` could not prove. */
  readonly openGuarantees: readonly Obligation[]
  /** The outputs in which `lint` found a gap. */
  readonly gaps: readonly { readonly of: Declaration }[]
  /** False if `lint` stopped early, so that there may be more of those three. */
  readonly isComplete: boolean
}

export interface Trial {
  /** The assumptions that rule the situation out. If there are any, the other lists are empty. */
  readonly ruledOutBy: readonly Obligation[]
  /** The requirements that the given outputs break, whatever the other outputs are. */
  readonly broken: readonly Obligation[]
  /** Minimal sets of exact requirements that cannot be kept here, up to `MOST_CLASHES`. */
  readonly clashes: readonly (readonly Obligation[])[]
  /** Those whose members all apply. */
  readonly disputes: readonly Dispute[]
  /** Guarantees that can fail here although every requirement is kept, each with the values of its names that do it. */
  readonly breaches: readonly { readonly guarantee: Obligation; readonly scenario: Bindings }[]
  /** In reading order. One that is not certain applies or not, depending on the outputs that the system picks. */
  readonly applying: readonly { readonly requirement: Obligation; readonly isCertain: boolean }[]
  /** Together they say exactly what the exact requirements with `must` allow, of the outputs that are in no clash. */
  readonly demands: readonly OutputDemand[]
  /** The outputs of which no requirement says anything here: those that have a default, and the others. */
  readonly defaults: Bindings
  readonly open: readonly Declaration[]
}

/** A requirement with the drivers filled in. */
interface LiveRule extends GuardedFormula {
  readonly claim: Obligation
  readonly condition: Formula
  readonly kept: Formula
}

const NOTHING: Trial = {
  ruledOutBy: [],
  broken: [],
  clashes: [],
  disputes: [],
  breaches: [],
  applying: [],
  demands: [],
  defaults: [],
  open: [],
}

/** The least situation that the assumptions allow and in which the facts can hold. */
export function situationWhere(
  { declarations, assumptions }: Rulebook,
  facts: readonly Expression[],
  checkpoint: Checkpoint,
): Bindings | undefined {
  const setting = settingOf([], variablesFrom(0), checkpoint)
  const world = assumptions.map((assumption) => keeping(assumption, setting))
  const solver = new Solver(checkpoint, [...world, ...facts.map(setting.formulaOf)])
  return leastBindings(solver, declarations.filter(isDriver), setting)
}

/**
 * A value of the name that every rule treats as it would the given one, which may lie between two steps or out of range.
 * An inferred name is compared only with the amounts that were written, so any neighbour but those will do.
 */
export function standInFor({ of, value }: Binding): number | undefined {
  const { min, max } = rangeOf(of)
  const written = of.inferredFrom?.quantity?.written
  if (!written) return nearestStep(scaleOf(of), value, max)
  const neighbours = [Math.floor(value), Math.ceil(value)].map((step) => Math.min(Math.max(step, min), max))
  return neighbours.find((step) => step === value || !written.includes(step))
}

/** `chosen` has a value for every driver. Any outputs in it are an outcome to hold against the requirements. */
export function tryOut(rulebook: Rulebook, chosen: Bindings, checkpoint: Checkpoint): Trial {
  const given = chosen.map((binding) => ({ ...binding, value: standInFor(binding) ?? binding.value }))
  const variableOf = variablesFrom(0)
  const situation = given.filter(({ of }) => isDriver(of))
  const setting = settingOf(situation, variableOf, checkpoint)
  const ruledOutBy = brokenIn(setting, rulebook.assumptions)
  if (ruledOutBy.length > 0) return { ...NOTHING, ruledOutBy }

  const game: Game = { isChosen: () => true, checkpoint }
  const rules = rulebook.requirements.flatMap((claim) => liveRule(claim, setting, game) ?? [])
  const exact = rules.filter(({ claim }) => claim.isExact)
  const certainty = new Map(rules.map(({ claim, condition }) => [claim, condition === TRUE]))
  const clashes: Obligation[][] = []
  const demands: OutputDemand[] = []
  for (const group of components(exact, variablesOf)) {
    const solver = new Solver(checkpoint, [and(group.map(({ kept }) => kept))])
    if (!solver.solve()) {
      for (const set of clashes.length === MOST_CLASHES ? [] : minimalFailingSets(game, group, () => []))
        if (clashes.push(set.map(({ claim }) => claim)) === MOST_CLASHES) break
      continue
    }
    for (const { claim, condition } of group) {
      if (solver.allows(condition)) certainty.set(claim, !solver.allows(not(condition)))
      else certainty.delete(claim)
    }
    const firm = group.map(({ claim }) => claim).filter(({ strength }) => strength === 'must')
    demands.push(...demandsOf(firm, setting))
  }

  const applying = [...certainty].map(([requirement, isCertain]) => ({ requirement, isCertain }))
  const spokenOf = new Set<Declaration>()
  for (const { fact } of demands) namesIn(fact, spokenOf)
  for (const { response } of [...certainty.keys(), ...clashes.flat()].map(statedOf)) namesIn(response, spokenOf)
  const unsaid = rulebook.declarations.filter((of) => isOutput(of) && !isInferred(of) && !spokenOf.has(of))
  const isTried = situation.length < given.length
  const exactClaims = exact.map(({ claim }) => claim)
  return {
    ruledOutBy,
    broken: isTried ? brokenIn(settingOf(given, variableOf, checkpoint), exactClaims) : [],
    clashes,
    disputes: rulebook.disputes.filter(({ members }) => members.every((member) => certainty.has(member))),
    breaches: breachesOf(rulebook.openGuarantees, exact, situation, setting),
    applying,
    demands,
    defaults: defaultsIn(unsaid, situation),
    open: unsaid.filter((of) => !needsNoRule(of)),
  }
}

function settingOf(bindings: Bindings, variableOf: VariableOf, checkpoint: Checkpoint): EncodedSituation {
  const values = new Map(bindings.map(({ of, value }) => [of.index, value]))
  const formulaOf = (expression: Expression): Formula =>
    mapBounds(encode(expression, variableOf), (bound) =>
      substitute(bound, ({ key }) => {
        const constant = values.get(key)
        return constant === undefined ? undefined : linearOf(constant)
      }),
    )
  return { formulaOf, variableOf, checkpoint }
}

function brokenIn(setting: EncodedSituation, claims: readonly Obligation[]): Obligation[] {
  return claims.filter((claim) => keeping(claim, setting) === FALSE)
}

function liveRule(claim: Obligation, setting: EncodedSituation, game: Game): LiveRule | undefined {
  const condition = setting.formulaOf(claim.condition)
  if (condition === FALSE) return undefined
  const kept = keeping(claim, setting)
  const sets = new Set([...namesIn(claim.response)].filter(isOutput).map(setting.variableOf))
  return { claim, condition, kept, isPlainlyMet: false, sets, parts: partsOf(game, kept) }
}

function variablesOf({ condition, kept }: LiveRule): Set<Variable> {
  return variablesIn(kept, variablesIn(condition))
}

function breachesOf(
  guarantees: readonly Obligation[],
  rules: readonly LiveRule[],
  situation: Bindings,
  setting: EncodedSituation,
): Trial['breaches'] {
  if (guarantees.length === 0) return []
  const lawful = new Solver(setting.checkpoint, [
    ...rules.map(({ kept }) => kept),
    ...situation.map(({ of, value }) => equals(setting.variableOf(of), value)),
  ])
  return guarantees.flatMap((guarantee) => {
    const scenario = leastBindings(lawful, namesUsedBy(guarantee), setting, not(keeping(guarantee, setting)))
    return scenario ? { guarantee, scenario } : []
  })
}

function leastBindings(
  solver: Solver,
  names: readonly Declaration[],
  { variableOf }: EncodedSituation,
  given?: Formula,
): Bindings | undefined {
  const values = leastValues(solver, names.map(variableOf), given)
  return values && names.map((of, i) => ({ of, value: values[i] ?? 0 }))
}
