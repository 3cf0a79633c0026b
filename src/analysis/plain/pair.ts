// Puts two plain rules to the solver, over names of their own.

import { nameKeyOf } from '../../binding/inferred/lexicon.js'
import { remembered } from '../../common/collections.js'
import type { Exclusion } from '../../english/exclusion/exclusion.js'
import type { Circumstance, PlainRule } from '../../english/rules/rule.js'
import { namesOf } from '../../model/expression.js'
import { foldLogic, type Logic } from '../../model/logic.js'
import type { Bound, Demand, Fact } from '../../model/reading.js'
import { isPlainlyPossible } from '../../solver/boxes.js'
import {
  and,
  atLeast,
  atMost,
  FALSE,
  mapBounds,
  not,
  or,
  TRUE,
  variable,
  variablesIn,
  type Formula,
  type Variable,
} from '../../solver/formula.js'
import { Solver } from '../../solver/solver.js'
import { magnitudeOf } from '../../values/amount.js'
import type { Unit } from '../../values/units.js'
import type { Checkpoint } from '../deadline.js'
import { compared } from '../encode.js'
import type { Problem } from '../problem.js'

export interface Meeting {
  /** Whether each one's condition lies within the other's. */
  readonly isInside: readonly [boolean, boolean]
}

export class Pair {
  readonly #rules: readonly [PlainRule, PlainRule]
  /** That of their file, if they are in one and it declares names. */
  readonly #problem: Problem | undefined
  readonly #checkpoint: Checkpoint
  readonly #sizeOf: ((unit: Unit) => number) | undefined
  readonly #flags = new Map<string, Formula>()
  readonly #scales = new Map<string, (bound: Bound) => Formula>()
  readonly #conditions: readonly [Formula, Formula]
  readonly #world: readonly Formula[]
  #nextKey: number

  constructor(
    one: PlainRule,
    other: PlainRule,
    problem: Problem | undefined,
    checkpoint: Checkpoint,
    sizeOf?: (unit: Unit) => number,
  ) {
    this.#rules = [one, other]
    this.#problem = problem
    this.#checkpoint = checkpoint
    this.#sizeOf = sizeOf
    this.#nextKey = problem?.spec.declarations.length ?? 0
    this.#world = problem?.worldOf([{ names: namesOf([one.requirement, other.requirement]) }]) ?? []
    const conditionOf = ({ inference }: PlainRule): Formula =>
      and(inference.reading.conditions.map(({ condition }) => this.#formulaOf(condition)))
    this.#conditions = [conditionOf(one), conditionOf(other)]
  }

  canBothApply(): boolean {
    return this.#allows(this.#conditions)
  }

  /** Where the text shows that they apply together: one can hold, and then the other does by the same facts. */
  meeting(): Meeting | undefined {
    const [ours, theirs] = this.#conditions
    const [ourNames, theirNames] = [variablesIn(ours), variablesIn(theirs)]
    const [our, their] = [nearestTo(theirNames, ours), nearestTo(ourNames, theirs)]
    const bringsAbout = (one: Formula, other: Formula): boolean => this.#allows([one, keptTo(variablesIn(one), other)])
    if (!bringsAbout(our, theirs) && !bringsAbout(their, ours)) return undefined
    return { isInside: [!this.#allows([our, not(theirs)]), !this.#allows([their, not(ours)])] }
  }

  /** Whether no system could give both responses. `onlyFirm` lets every `should` go. */
  responsesClash(exclusions: readonly Exclusion[], onlyFirm = false): boolean {
    const demands = this.#rules.map(({ inference }) => inference.reading.demands)
    const responsesOf = (some: readonly Demand[]): Formula[] => some.map(({ response }) => this.#formulaOf(response))
    const responses = responsesOf(demands.flat().filter(({ strength }) => !onlyFirm || strength === 'must'))
    const given = [...this.#conditions, ...exclusions.map((it) => this.#meaningOf(it))]
    return !this.#allows([...given, ...responses]) && demands.every((own) => this.#allows(responsesOf(own)))
  }

  #meaningOf({ claims, ranges }: Exclusion): Formula {
    const unasked = claims.map(({ fact, holds }) => (holds ? not(this.#formulaOf(fact)) : this.#formulaOf(fact)))
    if (!ranges) return or(unasked)
    const scale = this.#scaleFor(ranges.flatMap(({ bounds }) => bounds))
    return and(
      ranges.map(({ bounds, isWithin }, side) => {
        const within = and(bounds.map(scale))
        return or([unasked[side] ?? TRUE, isWithin ? within : not(within)])
      }),
    )
  }

  #allows(formulas: readonly Formula[]): boolean {
    const all = and([...this.#world, ...formulas])
    return isPlainlyPossible(all) || new Solver(this.#checkpoint, [all]).solve()
  }

  #formulaOf(logic: Logic<Fact>): Formula {
    return foldLogic(logic, { not, and, or }, (fact: Fact) => {
      const { declared, quantity, role } = fact
      if (declared && this.#problem) return this.#problem.formulaOf(declared)
      if (!quantity || role === 'output')
        return remembered(this.#flags, nameKeyOf(fact, fact.key), () => atLeast(variable(this.#nextKey++, 0, 1), 1))
      const boundsOn = ({ fact: { quantity: it } }: Circumstance): readonly Bound[] =>
        it?.key === quantity.key ? it.measure.bounds : []
      const scale = remembered(this.#scales, quantity.key, () =>
        this.#scaleFor(this.#rules.flatMap(({ conditions }) => conditions.flatMap(boundsOn))),
      )
      return and(quantity.measure.bounds.map(scale))
    })
  }

  /** Only the order of the amounts matters, and whether anything lies between two of them. Between two counts it may not. */
  #scaleFor(bounds: readonly Bound[]): (bound: Bound) => Formula {
    const magnitude = ({ amount }: Bound): number => magnitudeOf(amount, this.#sizeOf)
    const isCount = bounds.every(({ amount }) => !amount.unit && amount.decimals === 0)
    const positions = new Map<number, number>()
    let position = -1
    for (const value of [...new Set(bounds.map(magnitude))].sort((a, b) => a - b))
      positions.set(value, (position += isCount && positions.has(value - 1) ? 1 : 2))
    const of = variable(this.#nextKey++, 0, position + 1)
    return (bound) => compared((limit) => atMost(of, limit), bound.relation, positions.get(magnitude(bound)) ?? 0)
  }
}

/** The formula without the alternatives that have nothing to do with these names, where some others have. */
function nearestTo(names: ReadonlySet<Variable>, formula: Formula): Formula {
  if (formula.kind === 'bound') return formula
  if (formula.kind === 'and') return and(formula.operands.map((operand) => nearestTo(names, operand)))
  const near = formula.operands.filter((operand) => [...variablesIn(operand)].some((name) => names.has(name)))
  return or((near.length > 0 ? near : formula.operands).map((operand) => nearestTo(names, operand)))
}

/** The ways in which the formula holds by these names alone. */
function keptTo(names: ReadonlySet<Variable>, formula: Formula): Formula {
  return mapBounds(formula, (bound) => ([...variablesIn(bound)].every((name) => names.has(name)) ? bound : FALSE))
}
