import { isPlainlyPossible } from './boxes.js'
import { components } from './components.js'
import { and, not, or, TRUE, type Formula } from './formula.js'
import { chosenIn, hasChosen, isChosenOnly, type Game } from './game.js'
import { reasonsFor } from './model.js'
import { Solver } from './solver.js'
import { staysInRange, underWitness, witnessFor } from './witness.js'

/** The situations in which some reply makes the formula true, as a formula without chosen variables. */
export function project(game: Game, formula: Formula): Formula {
  if (!hasChosen(game, formula)) return formula
  if (formula.kind === 'bound') return formula.of.kind === 'variable' ? TRUE : byWitnesses(game, formula)!
  if (formula.kind === 'or') return or(formula.operands.map((operand) => project(game, operand)))
  const independent = components(formula.operands, (operand) => chosenIn(game, operand))
  if (independent.length > 1) return and(independent.map((operands) => project(game, and(operands))))
  return isChosenOnly(game, formula) && isPlainlyPossible(formula) ? TRUE : byWitnesses(game, formula)!
}

/** Collects witnesses until they answer every situation that can be answered. Undefined if that takes more than `most`. */
export function byWitnesses(game: Game, formula: Formula, most = Infinity): Formula | undefined {
  const solver = new Solver(game.checkpoint, [formula])
  const chosen = new Set(chosenIn(game, formula))
  const answered: Formula[] = []
  while (solver.solve()) {
    if (answered.length === most) return undefined
    const bounds = reasonsFor(solver.model, formula, (bound) => (hasChosen(game, bound) ? 0 : 1))
    const witness = witnessFor(solver.model, chosen, bounds, game.checkpoint)
    const region = and([staysInRange(witness), underWitness(formula, witness, game.isChosen)])
    answered.push(region)
    solver.add(not(region))
  }
  return or(answered)
}
