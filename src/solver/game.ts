import { termsOf, variablesIn, type Formula, type Quantity, type Variable } from './formula.js'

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
