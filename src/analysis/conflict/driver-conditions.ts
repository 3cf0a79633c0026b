import { append } from '../../common/collections.js'
import { allOf, anyOf, hasValue, negate } from '../../model/expression.js'
import type { Declaration, Expression, Sum } from '../../model/spec.js'
import { termsOf, type LinearBound, type Quantity, type Variable } from '../../solver/formula.js'
import type { Relation } from '../../values/comparison.js'
import type { Problem } from '../problem.js'

/** A bound on a Bool, an Int or a sum, or one variant that an enum does not have. */
export type Constraint = LinearBound | { readonly kind: 'exclusion'; readonly of: Variable; readonly variant: number }

/** All that is said of one driver or one sum. Limits that say the same have the same key. */
export interface DriverCondition {
  readonly key: string
  readonly expression: Expression
}

/** Turns constraints back into the language, in declaration order, with sums last. */
export function limitsOf(problem: Problem, constraints: readonly Constraint[]): DriverCondition[] {
  const bySubject = new Map<Quantity['key'], Constraint[]>()
  for (const constraint of constraints) append(bySubject, constraint.of.key, constraint)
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
export function oneOf(of: Declaration, allowed: readonly number[], excluded: readonly number[]): Expression {
  return allowed.length <= excluded.length
    ? anyOf(allowed.map((variant) => hasValue(of, variant)))
    : allOf(excluded.map((variant) => negate(hasValue(of, variant))))
}

function expressionOf(problem: Problem, group: readonly Constraint[]): Expression {
  const [first] = group
  if (first?.kind === 'exclusion') {
    const excluded = new Set(group.flatMap((item) => (item.kind === 'exclusion' ? [item.variant] : [])))
    const allowed = Array.from({ length: first.of.max + 1 }, (_, variant) => variant).filter((v) => !excluded.has(v))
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
