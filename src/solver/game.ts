import { components } from './components.js'
import {
  and,
  operandsOf,
  or,
  termsOf,
  TRUE,
  variablesIn,
  type Formula,
  type Quantity,
  type Variable,
} from './formula.js'

/** The world sets its variables first, to a situation. Then the chosen variables are set in reply. */
export interface Game {
  readonly isChosen: (variable: Variable) => boolean
  readonly checkpoint: () => void
}

export function chosenIn(game: Game, node: Formula | Quantity): Variable[] {
  if (node.kind === 'bound' && node.of.kind === 'variable') return game.isChosen(node.of) ? [node.of] : []
  const chosen: Variable[] = []
  for (const variable of variablesIn(node)) if (game.isChosen(variable)) chosen.push(variable)
  return chosen
}

export function hasChosen(game: Game, node: Formula | Quantity): boolean {
  switch (node.kind) {
    case 'variable':
      return game.isChosen(node)
    case 'quotient':
      return false
    case 'bound':
      return hasChosen(game, node.of)
    case 'sum':
      return node.terms.some((term) => hasChosen(game, term.of))
    case 'and':
    case 'or':
      return node.operands.some((operand) => hasChosen(game, operand))
  }
}

export function isChosenOnly(game: Game, formula: Formula): boolean {
  if (formula.kind !== 'bound') return formula.operands.every((operand) => isChosenOnly(game, operand))
  return termsOf(formula.of).every(({ of }) => hasChosen(game, of))
}

export interface GuardedFormula {
  readonly parts: readonly Part[]
  /** The chosen variables that it works out, as against those that it works them out from. It only guides the search. */
  readonly sets: ReadonlySet<Variable>
  /** True only if it has a reply in every situation, taken by itself. */
  readonly isPlainlyMet: boolean
}

/** One piece of a rule, which holds when all its parts do. It means `excuse or demand`. */
export interface Part {
  /** Has no chosen variable. */
  readonly excuse: Formula
  readonly demand: Formula
  /** The chosen variables of the demand. */
  readonly touches: readonly Variable[]
}

/** Multiplying out two or more conjunctions stops at this many parts. Larger parts are slower, but no less right. */
const MOST_PRODUCTS = 16

/** Splits a rule so that demands on unrelated variables are apart: `a -> x and y` becomes `a -> x` and `a -> y`. */
export function partsOf(game: Game, rule: Formula): Part[] {
  return split(game, rule).map((formula) => {
    const excuses: Formula[] = []
    const demands: Formula[] = []
    for (const operand of operandsOf('or', formula)) (hasChosen(game, operand) ? demands : excuses).push(operand)
    const demand = or(demands)
    return { excuse: or(excuses), demand, touches: chosenIn(game, demand) }
  })
}

function split(game: Game, formula: Formula): Formula[] {
  if (formula === TRUE) return []
  const isClause = operandsOf('or', formula).every(({ kind }) => kind === 'bound')
  if (isClause || !hasChosen(game, formula)) return [formula]
  if (formula.kind === 'and')
    return components(formula.operands, (operand) => chosenIn(game, operand)).flatMap((related) =>
      related.length === 1 ? split(game, and(related)) : [and(related)],
    )
  let products: Formula[][] = [[]]
  for (const operand of operandsOf('or', formula)) {
    const pieces = split(game, operand)
    const isTooMany = products.length > 1 && products.length * pieces.length > MOST_PRODUCTS
    if (pieces.length === 1 || isTooMany) for (const product of products) product.push(operand)
    else products = products.flatMap((product) => pieces.map((piece) => [...product, piece]))
  }
  return products.map(or)
}
