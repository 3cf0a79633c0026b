import { indicesBelow } from '../../common/collections.js'
import { allOf, anyOf } from '../../model/expression.js'
import type { Expression } from '../../model/spec.js'
import { greatestOf, leastOf } from '../../solver/extremes.js'
import {
  and,
  atLeast,
  atMost,
  equals,
  not,
  operandsOf,
  termsOf,
  TRUE,
  variablesIn,
  type Formula,
  type LinearBound,
  type Variable,
} from '../../solver/formula.js'
import { leaveOneOut } from '../../solver/leave-one-out.js'
import { reasonsFor, type Model } from '../../solver/model.js'
import type { Literal } from '../../solver/solver.js'
import { limitsOf, type Constraint, type DriverCondition } from './driver-conditions.js'
import type { Failure } from './failure.js'

/** More alternatives than this make a sentence that nobody reads. */
const MOST_ALTERNATIVES = 6

export interface Region {
  readonly facts: readonly Expression[]
  readonly isWhole: boolean
}

/** Where the set fails, in the fewest and widest facts: all of it if that is short, else the part round its least situation. */
export function regionOf(failure: Failure): Region {
  const { problem, solver, fails, drivers } = failure
  const alternatives: DriverCondition[][] = []
  let rest = fails
  for (let model = failure.inSituation; alternatives.length < MOST_ALTERNATIVES;) {
    const constraints = widen(failure, needed(failure, constraintsAt(failure, model)))
    alternatives.push(limitsOf(problem, constraints))
    rest = and([rest, not(and(constraints.map(formulaOf)))])
    const next = problem.least(solver, drivers, rest)
    if (!next) return { facts: factored(alternatives), isWhole: true }
    model = problem.modelOf(next)
  }
  return { facts: factored(alternatives.slice(0, 1)), isWhole: false }
}

function formulaOf(constraint: Constraint): Formula {
  return constraint.kind === 'bound' ? constraint : not(equals(constraint.of, constraint.variant))
}

/** Constraints that the language can state, that hold in the model, and that are enough to make the set fail. */
function constraintsAt({ problem, fails }: Failure, model: Model): Constraint[] {
  const bounds = new Map<string, LinearBound>()
  const enums = new Set<Variable>()
  const keepTightest = (bound: LinearBound): void => {
    const key = `${bound.of.key} ${String(bound.upper)}`
    const known = bounds.get(key)
    if (!known || bound.limit < known.limit === bound.upper) bounds.set(key, bound)
  }
  for (const bound of reasonsFor(model, fails, (reason) => (isSayable(reason) ? termsOf(reason.of).length : 100))) {
    if (bound.of.kind === 'variable' && problem.declarationOf(bound.of).type.kind === 'enum') enums.add(bound.of)
    else if (isSayable(bound)) keepTightest(bound)
    else
      for (const variable of variablesIn(bound))
        for (const side of operandsOf('and', equals(variable, model(variable))))
          if (side.kind === 'bound') keepTightest(side)
  }
  const exclusions = [...enums].flatMap((of) =>
    indicesBelow(of.max + 1).flatMap((variant): Constraint[] =>
      variant === model(of) ? [] : [{ kind: 'exclusion', of, variant }],
    ),
  )
  return [...bounds.values(), ...exclusions]
}

function isSayable({ of }: LinearBound): boolean {
  return termsOf(of).every((term) => term.of.kind === 'variable')
}

function needed({ solver, works }: Failure, constraints: readonly Constraint[]): Constraint[] {
  return solver.scoped(() => {
    solver.assume(solver.literalFor(works))
    const literalOf = (constraint: Constraint): Literal => solver.literalFor(formulaOf(constraint))
    return leaveOneOut(solver, constraints, literalOf, () => solver.solve())
  })
}

/** Moves each bound out to just before the nearest situation in which the set works. */
function widen({ solver, works }: Failure, constraints: readonly Constraint[]): Constraint[] {
  const widened = [...constraints]
  constraints.forEach((bound, i) => {
    if (bound.kind !== 'bound' || bound.of.max - bound.of.min === 1) return
    const wider = solver.scoped(() => {
      for (const formula of [works, not(bound), ...widened.toSpliced(i, 1).map(formulaOf)])
        solver.assume(solver.literalFor(formula))
      const nearest = (bound.upper ? leastOf : greatestOf)(solver, bound.of)
      if (nearest === undefined) return TRUE
      return bound.upper ? atMost(bound.of, nearest - 1) : atLeast(bound.of, nearest + 1)
    })
    if (wider.kind === 'bound') widened[i] = wider
  })
  return widened
}

/** States the facts that all alternatives share once: `a and (b or c)`. */
function factored(alternatives: readonly (readonly DriverCondition[])[]): Expression[] {
  const isShared = ({ key }: DriverCondition): boolean =>
    alternatives.every((facts) => facts.some((fact) => fact.key === key))
  const expressionsOf = (facts: readonly DriverCondition[]): Expression[] => facts.map(({ expression }) => expression)
  const [first = []] = alternatives
  if (alternatives.length === 1) return expressionsOf(first)
  const rests = alternatives.map((facts) => allOf(expressionsOf(facts.filter((fact) => !isShared(fact)))))
  return [...expressionsOf(first.filter(isShared)), anyOf(rests)]
}
