import { atLeast, atMost, TRUE, type Formula, type Quantity, type Variable } from './formula.js'
import { valueIn } from './model.js'
import type { Solver } from './solver.js'

/** The least value that the quantity can take, if anything can hold at all. */
export function leastOf(solver: Solver, quantity: Quantity): number | undefined {
  return solver.solve() ? improve(solver, quantity, -1) : undefined
}

export function greatestOf(solver: Solver, quantity: Quantity): number | undefined {
  return solver.solve() ? improve(solver, quantity, 1) : undefined
}

/** The first solution in dictionary order, over these variables, which is left as the model. `given` must hold too. */
export function leastValues(solver: Solver, variables: readonly Variable[], given = TRUE): number[] | undefined {
  return solver.scoped(() => {
    if (given !== TRUE) solver.assume(solver.literalFor(given))
    if (!solver.solve()) return undefined
    return variables.map((variable) => {
      const isLeastAlready = solver.model(variable) === variable.min
      const value = isLeastAlready ? variable.min : improve(solver, variable, -1)
      const pin = atMost(variable, solver.stepAround(variable, value).end)
      if (pin !== TRUE) solver.assume(solver.literalFor(pin))
      if (!isLeastAlready) solver.solve()
      return value
    })
  })
}

/** Starts from the model, and goes as far in the direction as the solver allows. It may leave no model behind. */
function improve(solver: Solver, quantity: Quantity, direction: 1 | -1): number {
  const edge = (value: number, side: number): number => solver.stepAround(quantity, value)[side > 0 ? 'end' : 'start']
  const reaches = (value: number): Formula => (direction > 0 ? atLeast : atMost)(quantity, edge(value, -direction))
  // The answer lies from `reached` to `hope`.
  let reached = edge(valueIn(solver.model, quantity), direction)
  let hope = direction > 0 ? quantity.max : quantity.min
  for (let attempt = 0; reached !== hope; attempt++) {
    // Most answers are the end of the range or the value in hand, so those two are tried before halving.
    const halfway = reached + direction * Math.ceil(Math.abs(hope - reached) / 2)
    const target = attempt === 0 ? hope : attempt % 4 === 1 ? reached + direction : halfway
    if (solver.allows(reaches(target))) reached = edge(valueIn(solver.model, quantity), direction)
    else hope = edge(target, -direction) - direction
  }
  return reached
}
