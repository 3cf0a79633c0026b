/** A whole number within bounds. A yes-or-no value is a variable from 0 to 1. */
export interface Variable {
  readonly kind: 'variable'
  /** Unique among the variables that meet in one solver. */
  readonly key: number
  readonly min: number
  readonly max: number
}

/** `dividend / divisor`, rounded down. Only projection makes these. */
export interface Quotient {
  readonly kind: 'quotient'
  readonly key: number
  readonly min: number
  readonly max: number
  readonly dividend: Linear
  readonly divisor: number
}

export interface Monomial {
  readonly coefficient: number
  readonly of: Variable | Quotient
}

export interface Linear {
  readonly terms: readonly Monomial[]
  readonly constant: number
}

/** Two or more terms in key order, with no common factor and the first one positive, so equal sums have equal keys. */
export interface LinearSum {
  readonly kind: 'sum'
  readonly key: string
  readonly min: number
  readonly max: number
  readonly terms: readonly Monomial[]
}

export type Quantity = Variable | Quotient | LinearSum

export function linearOf(value: number | Variable): Linear {
  return typeof value === 'number'
    ? { terms: [], constant: value }
    : { terms: [{ coefficient: 1, of: value }], constant: 0 }
}

/** `of <= limit` when `upper`, else its opposite, `of > limit`. The range of `of` allows both. */
export interface LinearBound {
  readonly kind: 'bound'
  readonly of: Quantity
  readonly upper: boolean
  readonly limit: number
}

export interface Junction {
  readonly kind: 'and' | 'or'
  readonly operands: readonly Formula[]
}

/** There is no negation node: `not` flips the bounds, so making a bound true never makes a formula false. */
export type Formula = LinearBound | Junction

export const TRUE: Formula = { kind: 'and', operands: [] }
export const FALSE: Formula = { kind: 'or', operands: [] }

export function variable(key: number, min: number, max: number): Variable {
  return { kind: 'variable', key, min, max }
}

let nextQuotientKey = 2 ** 29

export function quotient(dividend: Linear, divisor: number): Quotient {
  const { min, max } = rangeOfTerms(dividend.terms)
  const divided = (value: number): number => floorDivide(value + dividend.constant, divisor)
  return { kind: 'quotient', key: nextQuotientKey++, min: divided(min), max: divided(max), dividend, divisor }
}

export function atMost(of: Quantity, limit: number): Formula {
  if (limit >= of.max) return TRUE
  return limit < of.min ? FALSE : { kind: 'bound', of, upper: true, limit }
}

export function atLeast(of: Quantity, least: number): Formula {
  if (least <= of.min) return TRUE
  return least > of.max ? FALSE : { kind: 'bound', of, upper: false, limit: least - 1 }
}

export function equals(of: Quantity, value: number): Formula {
  return and([atLeast(of, value), atMost(of, value)])
}

/** The sum of the terms is at most `limit`. A variable may occur in several terms. */
export function sumAtMost(terms: readonly Monomial[], limit: number): Formula {
  const merged = mergeTerms(terms)
  const first = merged[0]
  if (!first) return limit >= 0 ? TRUE : FALSE
  const factor = merged.reduce((common, { coefficient }) => gcd(common, Math.abs(coefficient)), 0)
  const sign = Math.sign(first.coefficient)
  const of = merged.length === 1 ? first.of : sumOf(scaled(merged, sign, factor))
  const tightened = floorDivide(limit, factor)
  return sign > 0 ? atMost(of, tightened) : atLeast(of, 0 - tightened)
}

export function scaled(terms: readonly Monomial[], times: number, over = 1): Monomial[] {
  return terms.map(({ coefficient, of }) => ({ coefficient: (coefficient * times) / over, of }))
}

export function termsOf(quantity: Quantity): readonly Monomial[] {
  return quantity.kind === 'sum' ? quantity.terms : [{ coefficient: 1, of: quantity }]
}

export function and(operands: readonly Formula[]): Formula {
  return junction('and', operands)
}

export function or(operands: readonly Formula[]): Formula {
  return junction('or', operands)
}

export function not(formula: Formula): Formula {
  if (formula.kind === 'bound') return { kind: 'bound', of: formula.of, upper: !formula.upper, limit: formula.limit }
  return junction(formula.kind === 'and' ? 'or' : 'and', formula.operands.map(not))
}

/** The operands if the formula is of that kind, else the formula alone. */
export function operandsOf(kind: Junction['kind'], formula: Formula): readonly Formula[] {
  return formula.kind === kind ? formula.operands : [formula]
}

/** Whether two formulas are built alike. Formulas that are not may still mean the same. */
export function isSameFormula(a: Formula, b: Formula): boolean {
  if (a.kind === 'bound')
    return b.kind === 'bound' && a.of.key === b.of.key && a.upper === b.upper && a.limit === b.limit
  if (b.kind !== a.kind || a.operands.length !== b.operands.length) return false
  return a.operands.every((operand, i) => isSameFormula(operand, b.operands[i]!))
}

export function mapBounds(formula: Formula, replace: (bound: LinearBound) => Formula): Formula {
  if (formula.kind === 'bound') return replace(formula)
  const decisive = formula.kind === 'and' ? FALSE : TRUE
  const operands: Formula[] = []
  for (const operand of formula.operands) {
    const replaced = mapBounds(operand, replace)
    if (replaced === decisive) return decisive
    operands.push(replaced)
  }
  return junction(formula.kind, operands)
}

/** The bound, with each variable for which `termFor` has a term replaced by that term. */
export function substitute(bound: LinearBound, termFor: (variable: Variable) => Linear | undefined): Formula {
  if (bound.of.kind === 'variable') {
    const replacement = termFor(bound.of)
    if (!replacement) return bound
    if (replacement.terms.length === 0) return replacement.constant <= bound.limit === bound.upper ? TRUE : FALSE
  }
  const terms: Monomial[] = []
  let limit = bound.limit
  for (const term of termsOf(bound.of)) {
    const replacement = term.of.kind === 'variable' ? termFor(term.of) : undefined
    if (replacement) {
      terms.push(...scaled(replacement.terms, term.coefficient))
      limit -= term.coefficient * replacement.constant
    } else terms.push(term)
  }
  const replaced = sumAtMost(terms, limit)
  return bound.upper ? replaced : not(replaced)
}

/** Adds the variables of a formula or a quantity to `found`. */
export function variablesIn(node: Formula | Quantity, found = new Set<Variable>()): Set<Variable> {
  switch (node.kind) {
    case 'variable':
      return found.add(node)
    case 'bound':
      return variablesIn(node.of, found)
    case 'quotient':
      for (const term of node.dividend.terms) variablesIn(term.of, found)
      return found
    case 'sum':
      for (const term of node.terms) variablesIn(term.of, found)
      return found
    case 'and':
    case 'or':
      for (const operand of node.operands) variablesIn(operand, found)
      return found
  }
}

function rangeOfTerms(terms: readonly Monomial[]): { min: number; max: number } {
  let min = 0
  let max = 0
  for (const { coefficient, of } of terms) {
    min += coefficient * (coefficient > 0 ? of.min : of.max)
    max += coefficient * (coefficient > 0 ? of.max : of.min)
  }
  return { min, max }
}

/** Exact for all safe integers, which `Math.floor(a / b)` is not. The divisor is positive. */
export function floorDivide(dividend: number, divisor: number): number {
  const remainder = ((dividend % divisor) + divisor) % divisor
  return (dividend - remainder) / divisor
}

function junction(kind: Junction['kind'], operands: readonly Formula[]): Formula {
  const decisive = kind === 'and' ? FALSE : TRUE
  const flat: Formula[] = []
  for (const operand of operands) {
    if (operand === decisive) return decisive
    if (operand.kind !== kind) flat.push(operand)
    else for (const inner of operand.operands) flat.push(inner)
  }
  if (flat.length > 1) return { kind, operands: flat }
  return flat[0] ?? (kind === 'and' ? TRUE : FALSE)
}

function sumOf(terms: readonly Monomial[]): LinearSum {
  const { min, max } = rangeOfTerms(terms)
  return { kind: 'sum', key: terms.map(({ coefficient, of }) => `${coefficient}*${of.key}`).join(), min, max, terms }
}

function mergeTerms(terms: readonly Monomial[]): Monomial[] {
  const merged: Monomial[] = []
  for (const term of terms.length > 1 ? terms.toSorted((a, b) => a.of.key - b.of.key) : terms) {
    const coefficient = term.coefficient + (merged.at(-1)?.of === term.of ? merged.pop()!.coefficient : 0)
    if (coefficient !== 0) merged.push({ coefficient, of: term.of })
  }
  return merged
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b)
}
