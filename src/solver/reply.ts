import { append } from '../common/collections.js'
import { closedSets } from './components.js'
import { linearOf, mapBounds, substitute, type Linear, type LinearBound, type Variable } from './formula.js'
import { chosenIn, type Game, type Part } from './game.js'
import { reasonsFor, type Model } from './model.js'
import { Solver } from './solver.js'
import { witnessFor, type Witness } from './witness.js'

/** What the replier needs to know of the proposer. */
interface Opponent {
  readonly situation: Model
  crowding(variables: readonly Variable[]): number
}

/** Satisfies the parts in the opponent's situation, or returns some of them that cannot be. */
export function replyTo<Item extends { readonly part: Part }>(
  game: Game,
  opponent: Opponent,
  items: readonly Item[],
): CounterMove | Item[] {
  const { isChosen } = game
  const { situation } = opponent
  const valueOf = (variable: Variable): Linear | undefined =>
    isChosen(variable) ? undefined : linearOf(situation(variable))
  const solver = new Solver(game.checkpoint)
  const literals = items.map(({ part }) =>
    solver.literalFor(mapBounds(part.demand, (bound) => substitute(bound, valueOf))),
  )
  for (const literal of literals) solver.assume(literal)
  if (!solver.solve()) {
    const core = new Set(solver.core)
    return items.filter((_, i) => core.delete(literals[i]!))
  }
  const reply = new CounterMove(game, (variable) => (isChosen(variable) ? solver.model : situation)(variable))
  for (const { part } of items) reply.account(part, (bound) => opponent.crowding(chosenIn(game, bound)))
  return reply
}

/** Values that satisfy some parts, and which of those values each part relies on. */
export class CounterMove {
  private readonly game: Game
  private readonly model: Model
  /** For each variable, the variables that are used to satisfy the parts that touch it. */
  private readonly needs = new Map<Variable, Variable[]>()
  /** The bounds that satisfy the parts, each under its first chosen variable. */
  private readonly reasons = new Map<Variable, LinearBound[]>()

  constructor(game: Game, model: Model) {
    this.game = game
    this.model = model
  }

  /** Notes the cheapest way in which the values satisfy the part. */
  account({ demand, touches }: Part, costOf: (bound: LinearBound) => number): void {
    const used = new Set<Variable>()
    for (const bound of reasonsFor(this.model, demand, costOf)) {
      const chosen = chosenIn(this.game, bound)
      if (chosen[0]) append(this.reasons, chosen[0], bound)
      for (const variable of chosen) used.add(variable)
    }
    // The used variables form a ring, so that one edge to any of them reaches them all.
    const ring = [...used]
    for (const variable of touches) append(this.needs, variable, ring[0] ?? variable)
    ring.forEach((variable, i) => {
      append(this.needs, variable, ring[i + 1] ?? ring[0]!)
    })
  }

  /** Witnesses for the smallest sets of variables that satisfy, by themselves, every part that touches them. */
  smallestWitnesses(): Witness[] {
    return closedSets(this.needs).map((variables) => this.witnessOn(variables))
  }

  wholeWitness(): Witness {
    return this.witnessOn(new Set(this.needs.keys()))
  }

  private witnessOn(variables: ReadonlySet<Variable>): Witness {
    const bounds = [...variables].flatMap((variable) => this.reasons.get(variable) ?? [])
    return witnessFor(this.model, variables, bounds, this.game.checkpoint)
  }
}
