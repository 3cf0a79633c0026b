// Finds the part of a spec on which a question about stories depends, so that the other modes are never searched.

import { append, remembered } from '../../common/collections.js'
import { eventsApart, namesOf } from '../../model/expression.js'
import type { Bindings, Declaration, Requirement, Statement } from '../../model/spec.js'
import {
  and,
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
import type { Part } from '../../solver/game.js'
import { isTrueIn } from '../../solver/model.js'
import { Solver } from '../../solver/solver.js'
import type { Conflict } from '../findings.js'
import type { Problem } from '../problem.js'

export interface Mode {
  readonly of: Declaration
  readonly now: Variable
  readonly next: Variable
  /** 1 where the two differ. It is no name of the spec. */
  readonly moved: Variable
}

/** One part of a requirement. "Lock the account and send a mail" has two, and a story may depend on only one. */
export interface RulePart extends Part {
  readonly rule: Requirement
  readonly kept: Formula
}

/** A conflict, with the situations in which it leaves the system no reply. */
export interface Impasse {
  readonly conflict: Conflict
  readonly fails: Formula
}

/** A slice has the same stories as its whole spec, as far as its own names go. */
export interface Slice {
  /** In declaration order. */
  readonly modes: readonly Mode[]
  /** The outputs that have a default. */
  readonly defaults: Bindings
  readonly parts: readonly RulePart[]
  readonly assumptions: readonly Formula[]
  readonly impasses: readonly Impasse[]
}

/** What limits the situations in which a story can go on: an assumption, or a conflict. */
interface Restriction {
  readonly allows: Formula
  readonly impasse?: Impasse
}

export class Slicer {
  readonly whole: Slice
  readonly #problem: Problem
  readonly #modeOf = new Map<Variable, Mode>()
  readonly #partsOn = new Map<Variable, RulePart[]>()
  readonly #restrictions: readonly Restriction[]
  readonly #restrictionsOn = new Map<Variable, Restriction[]>()
  /** Those that can stop a story although nothing happens that they name. They bear on every question. */
  readonly #pressing: readonly Restriction[]
  readonly #exclusions: readonly Statement[]
  readonly #slices = new Map<string, Slice>()

  constructor(problem: Problem, conflicts: readonly Conflict[]) {
    const { declarations, requirements, assumptions } = problem.spec
    this.#problem = problem
    const modes = declarations.flatMap((of): Mode[] => {
      const next = of.lifeCycle && declarations[of.index + 1]
      const moved = variable(declarations.length + of.index, 0, 1)
      return next ? [{ of, now: problem.variableOf(of), next: problem.variableOf(next), moved }] : []
    })
    for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode)
    const parts = requirements.flatMap((rule) =>
      problem.ruleOf(rule).parts.map((part) => ({ ...part, rule, kept: or([part.excuse, part.demand]) })),
    )
    for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part)

    const keptOf = (statement: Statement): Formula => problem.ruleOf(statement).kept
    const impasses = conflicts.map((conflict) => ({
      conflict,
      fails: not(problem.whereKept(problem.rulesOf(conflict.members))),
    }))
    this.#exclusions = assumptions.filter(({ isExclusion }) => isExclusion)
    this.#restrictions = [
      ...assumptions.filter(({ isExclusion }) => !isExclusion).map((it) => ({ allows: keptOf(it) })),
      ...impasses.map((impasse) => ({ allows: not(impasse.fails), impasse })),
    ]
    for (const it of this.#restrictions)
      for (const driver of variablesIn(it.allows))
        if (!this.#modeOf.has(driver)) append(this.#restrictionsOn, driver, it)
    this.#pressing = this.#restrictions.filter(({ allows }) => !this.#allowsRest(allows))
    const defaults = declarations.flatMap((of) => (of.default === undefined ? [] : { of, value: of.default }))
    this.whole = { modes, defaults, parts, assumptions: assumptions.map(keptOf), impasses }
  }

  /** Equal slices are one object. */
  sliceFor(formulas: readonly Formula[]): Slice {
    const reached = variablesIn(and(this.#pressing.map(({ allows }) => allows)))
    for (const formula of formulas) variablesIn(formula, reached)
    const taken = new Set<RulePart | Restriction | Mode>(this.#pressing)
    for (const variable of reached) {
      const mode = this.#modeOf.get(variable)
      if (mode) taken.add(mode)
      if (mode) reached.add(mode.now).add(mode.next)
      for (const it of [...(this.#partsOn.get(variable) ?? []), ...(this.#restrictionsOn.get(variable) ?? [])]) {
        if (!taken.has(it)) variablesIn('kept' in it ? it.kept : it.allows, reached)
        taken.add(it)
      }
    }
    const key = Array.from(reached, (it) => it.key).sort((a, b) => a - b)
    return remembered(this.#slices, key.join(), () => {
      const restrictions = this.#restrictions.filter((it) => taken.has(it))
      const { variableOf } = this.#problem
      const apart = this.#exclusions.map((it) => eventsApart(namesOf([it]).filter((of) => reached.has(variableOf(of)))))
      return {
        modes: this.whole.modes.filter((it) => taken.has(it)),
        defaults: this.whole.defaults.filter(({ of }) => reached.has(variableOf(of))),
        parts: this.whole.parts.filter((it) => taken.has(it)),
        assumptions: [
          ...apart.map((it) => this.#problem.formulaOf(it)),
          ...restrictions.flatMap(({ allows, impasse }) => (impasse ? [] : allows)),
        ],
        impasses: restrictions.flatMap(({ impasse }) => impasse ?? []),
      }
    })
  }

  /** Whether the formula holds, whatever the modes are, while every other driver has its least value. */
  #allowsRest(formula: Formula): boolean {
    const atRest = mapBounds(formula, (bound) => {
      if (bound.of.kind === 'variable' && this.#modeOf.has(bound.of)) return bound
      return isTrueIn(({ min }) => min, bound) ? TRUE : FALSE
    })
    return atRest === TRUE || !new Solver(this.#problem.checkpoint, [not(atRest)]).solve()
  }
}
