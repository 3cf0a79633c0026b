import { floorDivide, type LinearBound, type Formula, type Quantity, type Monomial, type Variable } from './formula.js'

export type Model = (variable: Variable) => number

export function valueIn(model: Model, quantity: Quantity): number {
  switch (quantity.kind) {
    case 'variable':
      return model(quantity)
    case 'sum':
      return total(model, quantity.terms)
    case 'quotient':
      return floorDivide(total(model, quantity.dividend.terms) + quantity.dividend.constant, quantity.divisor)
  }
}

export function isTrueIn(model: Model, formula: Formula): boolean {
  if (formula.kind === 'bound') return valueIn(model, formula.of) <= formula.limit === formula.upper
  const decisive = formula.kind === 'or'
  for (const operand of formula.operands) if (isTrueIn(model, operand) === decisive) return decisive
  return !decisive
}

/**
 * Bounds that the model makes true and that are enough to make the formula true. The formula must be true in the
 * model. Where an `or` leaves a choice, the operand whose bounds cost least is taken.
 */
export function reasonsFor(model: Model, formula: Formula, costOf: (bound: LinearBound) => number): LinearBound[] {
  if (formula.kind === 'bound') return [formula]
  if (formula.kind === 'and') return formula.operands.flatMap((operand) => reasonsFor(model, operand, costOf))
  let best: LinearBound[] = []
  let bestCost = Infinity
  for (const operand of formula.operands) {
    if (!isTrueIn(model, operand)) continue
    const reasons = reasonsFor(model, operand, costOf)
    const cost = reasons.reduce((sum, bound) => sum + costOf(bound), 0)
    if (cost < bestCost) [best, bestCost] = [reasons, cost]
  }
  return best
}

function total(model: Model, terms: readonly Monomial[]): number {
  return terms.reduce((sum, { coefficient, of }) => sum + coefficient * valueIn(model, of), 0)
}
