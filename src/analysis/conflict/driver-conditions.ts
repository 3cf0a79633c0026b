import { groupBy, indicesBelow } from '../../common/collections.js'
import { allOf, anyOf, compareTo, hasValue, negate } from '../../model/expression.js'
import type { Declaration, Expression, Sum } from '../../model/spec.js'
import { greatestOf, leastOf } from '../../solver/extremes.js'
import { equals, termsOf, type LinearBound, type Quantity, type Variable } from '../../solver/formula.js'
import type { Relation } from '../../values/comparison.js'
import type { Problem } from '../problem.js'
import type { Failure } from './failure.js'

/** A bound on a Bool, an Int or a sum, or one variant that an enum does not have. */
export type Constraint = LinearBound | { readonly kind: 'exclusion'; readonly of: Variable; readonly variant: number }

/** All that is said of one driver or one sum. Limits that say the same have the same key. */
export interface DriverCondition {
  readonly key: string
  readonly expression: Expression
}

/** Turns constraints back into the language, in declaration order, with sums last. */
export function limitsOf(problem: Problem, constraints: readonly Constraint[]): DriverCondition[] {
  const bySubject = groupBy(constraints, ({ of }) => of.key)
  const position = (key: Quantity['key']): number => (typeof key === 'number' ? key : Number.MAX_SAFE_INTEGER)
  return [...bySubject]
    .sort(([a], [b]) => position(a) - position(b))
    .map(([subject, group]) => {
      const limits = group.map((item) =>
        item.kind === 'bound' ? `${item.upper ? '<=' : '>'}${item.limit}` : item.variant,
      )
      return { key: `${subject} ${limits.sort().join()}`, expression: expressionOf(problem, group) }
    })
}

/** The shortest way to say that an enum has one of these variants. */
function oneOf(of: Declaration, allowed: readonly number[], excluded: readonly number[]): Expression {
  return allowed.length <= excluded.length
    ? anyOf(allowed.map((variant) => hasValue(of, variant)))
    : allOf(excluded.map((variant) => negate(hasValue(of, variant))))
}

function expressionOf(problem: Problem, group: readonly Constraint[]): Expression {
  const [first] = group
  if (first?.kind === 'exclusion') {
    const excluded = new Set(group.flatMap((item) => (item.kind === 'exclusion' ? [item.variant] : [])))
    const allowed = indicesBelow(first.of.max + 1).filter((v) => !excluded.has(v))
    return oneOf(problem.declarationOf(first.of), allowed, [...excluded])
  }
  if (first?.of.kind === 'variable' && problem.declarationOf(first.of).type.kind === 'bool')
    return hasValue(problem.declarationOf(first.of), first.upper ? 0 : 1)
  const bounds = group.filter((item) => item.kind === 'bound')
  const [lower, upper] = [bounds.find((bound) => !bound.upper), bounds.find((bound) => bound.upper)]
  if (upper && upper.limit === (lower ? lower.limit + 1 : upper.of.min) && (lower ?? upper.of.kind === 'variable'))
    return comparison(problem, upper.of, '=', upper.limit)
  return allOf([
    ...(lower ? [comparison(problem, lower.of, '>=', lower.limit + 1)] : []),
    ...(upper ? [comparison(problem, upper.of, '<=', upper.limit)] : []),
  ])
}

/** Negative terms go to the right, so that `paid - fee <= -1` reads "paid is less than fee". */
function comparison(problem: Problem, quantity: Quantity, relation: Relation, constant: number): Expression {
  const side = (sign: number): Sum['terms'] =>
    termsOf(quantity).flatMap(({ coefficient, of }) =>
      of.kind === 'variable' && coefficient * sign > 0
        ? { coefficient: coefficient * sign, of: problem.declarationOf(of) }
        : [],
    )
  const [left, terms] = [{ terms: side(1), constant: 0 }, side(-1)]
  const strict = relation === '<=' && constant === -1 ? '<' : relation === '>=' && constant === 1 ? '>' : undefined
  return strict && terms.length > 0
    ? { kind: 'compare', left, relation: strict, right: { terms, constant: 0 } }
    : { kind: 'compare', left, relation, right: { terms, constant } }
}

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
  const safe = indicesBelow(variable.max + 1).filter(
    (value) => value !== failing && !solver.allows(equals(variable, value)),
  )
  if (safe.length > 1 && safe.length === variable.max)
    return [{ key: `${driver.index}!=${failing}`, added: oneOf(driver, safe, [failing]) }]
  return safe.map((value) => ({ key: `${driver.index}=${value}`, added: hasValue(driver, value) }))
}
