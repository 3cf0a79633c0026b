import { compareTo, hasValue } from '../../model/expression.js'
import type { Declaration, Expression } from '../../model/spec.js'
import { greatestOf, leastOf } from '../../solver/extremes.js'
import { equals } from '../../solver/formula.js'
import type { Failure } from './failure.js'
import { oneOf } from './driver-conditions.js'

/** One more condition on a driver. Narrowings that say the same have the same key. */
export interface Narrowing {
  readonly key: string
  readonly added: Expression
}

/** The weakest facts about one driver that are false wherever the set fails. A member that needs one no longer clashes. */
export function narrowingsOf(failure: Failure): Narrowing[] {
  const { solver, fails, drivers } = failure
  return solver.scoped(() => {
    solver.assume(solver.literalFor(fails))
    return drivers.flatMap((driver) => (driver.type.kind === 'int' ? beyondTheEnds : otherValues)(failure, driver))
  })
}

function beyondTheEnds({ problem, solver }: Failure, driver: Declaration): Narrowing[] {
  const variable = problem.variableOf(driver)
  const least = leastOf(solver, variable) ?? variable.min
  const greatest = greatestOf(solver, variable) ?? variable.max
  const bounded = (relation: '<=' | '>=', limit: number): Narrowing[] =>
    limit < variable.min || limit > variable.max
      ? []
      : [{ key: `${driver.index}${relation}${limit}`, added: compareTo(driver, relation, limit) }]
  return [...bounded('<=', least - 1), ...bounded('>=', greatest + 1)]
}

function otherValues({ problem, solver, inSituation }: Failure, driver: Declaration): Narrowing[] {
  const variable = problem.variableOf(driver)
  const failing = inSituation(variable)
  const safe = Array.from({ length: variable.max + 1 }, (_, value) => value).filter(
    (value) => value !== failing && !solver.allows(equals(variable, value)),
  )
  if (safe.length > 1 && safe.length === variable.max)
    return [{ key: `${driver.index}!=${failing}`, added: oneOf(driver, safe, [failing]) }]
  return safe.map((value) => ({ key: `${driver.index}=${value}`, added: hasValue(driver, value) }))
}
