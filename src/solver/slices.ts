import { append, remembered } from '../common/collections.js'
import { boxOf } from './boxes.js'
import { Breaches } from './breaches.js'
import { components } from './components.js'
import { and, equals, FALSE, TRUE, variablesIn, type Formula, type Variable } from './formula.js'
import type { Game } from './game.js'
import { byWitnesses } from './projection.js'
import { Solver } from './solver.js'

/**
 * Finds the best solution by some order, and leaves it as the solver's model. Undefined if there is none. It may be asked
 * again once the solver knows more.
 */
export type Search<Result> = (solver: Solver) => Result | undefined

/** Formulas that are linked through variables that are not shared. */
interface Group {
  readonly formulas: readonly Formula[]
  /** The values of the shared variables for which they can all hold. */
  readonly demand: Formula
}

interface Slice {
  readonly solver: Solver
  readonly size: number
  /** The demands of its own groups. */
  readonly met: ReadonlySet<Formula>
  /** How many more searches and formulas it may take in before they slow it more than a new solver costs. */
  life: number
}

/** A variable in more formulas than this is shared. */
const CROWD = 48
const MOST_WITNESSES = 64
const MOST_ROUNDS = 12
const BREACHES_IN_A_ROUND = 8
const SHORTEST_LIFE = 32

/**
 * Answers many small questions about one large set of formulas. A solver of them all would pass, for each question, over
 * every limit that any formula puts on a shared variable.
 *
 * So a question goes to a solver of just the groups that it is about. All that the other groups mean to it is what they
 * ask of the shared variables, and each of those demands is added only once an answer breaks it. The best solution of some
 * of the formulas, if it breaks no demand, is the best solution of them all.
 */
export class Slices {
  private readonly formulas: readonly Formula[]
  private readonly checkpoint: () => void
  private readonly crowd: number
  private readonly groups: Group[] = []
  /** For each variable that is not shared, the index of its group. */
  private readonly homes = new Map<Variable, number>()
  private readonly uses = new Map<Variable, Formula[]>()
  private readonly slices = new Map<string, Slice>()
  /** Undefined if what some group asks cannot be put briefly. */
  private readonly demands: Breaches | undefined
  private whole: Solver | undefined

  constructor(checkpoint: () => void, formulas: readonly Formula[], crowd = CROWD) {
    this.formulas = formulas
    this.checkpoint = checkpoint
    this.crowd = crowd
    const mentions = formulas.map((formula) => ({ formula, variables: [...variablesIn(formula)] }))
    for (const { formula, variables } of mentions) for (const it of variables) append(this.uses, it, formula)
    const isOwn = (variable: Variable): boolean => this.uses.get(variable)!.length <= crowd
    for (const linked of components(mentions, ({ variables }) => variables.filter(isOwn))) {
      const members = linked.map(({ formula }) => formula)
      const variables = linked.flatMap((it) => it.variables)
      const demand = demandOf({ isChosen: isOwn, checkpoint }, members, variables)
      if (!demand) return
      for (const variable of variables) if (isOwn(variable)) this.homes.set(variable, this.groups.length)
      this.groups.push({ formulas: members, demand })
    }
    const demands = this.groups.map(({ demand }) => demand).filter((demand) => demand !== TRUE)
    this.demands = new Breaches(demands, checkpoint)
  }

  /** What the search would find in a solver of all the formulas. It must speak of no variables but these. */
  find<Result>(variables: readonly Variable[], search: Search<Result>): Result | undefined {
    const { demands } = this
    if (demands) {
      const homes = new Set(variables.map((variable) => this.homes.get(variable)))
      const slice = this.sliceOf([...homes].filter((home) => home !== undefined))
      const { solver, met } = slice
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const result = this.searchIn(slice, variables, search)
        const broken = result === undefined ? [] : demands.in(solver.model, BREACHES_IN_A_ROUND, round % 2 === 1, met)
        slice.life -= 1 + broken.length
        if (broken.length === 0) return result
        for (const demand of broken) solver.add(demand)
      }
    }
    return search((this.whole ??= new Solver(this.checkpoint, this.formulas)))
  }

  /**
   * In a long chain, what one question assumes has consequences to the very end. So the answer is sought among the nearest
   * formulas, and the slice only confirms it, on top of the answers before it, whose consequences it has drawn already.
   */
  private searchIn<Result>(
    { solver, size }: Slice,
    variables: readonly Variable[],
    search: Search<Result>,
  ): Result | undefined {
    if (size <= 2 * this.crowd) return search(solver)
    const nearest = new Set(variables.flatMap((it) => (this.homes.has(it) ? this.uses.get(it)! : [])))
    if (2 * nearest.size <= size) {
      const near = new Solver(this.checkpoint, [...nearest])
      const result = search(near)
      if (result === undefined) return undefined
      const pins = boxOf(and(variables.map((it) => equals(it, near.model(it)))))
      const confirms = (): boolean => {
        for (const pin of pins) solver.assume(solver.literalFor(pin))
        if (solver.solve()) return true
        solver.retract()
        return false
      }
      // The first failure may be the fault of an earlier answer.
      if (confirms() || confirms()) return result
    }
    solver.retract()
    return search(solver)
  }

  private sliceOf(indices: readonly number[]): Slice {
    const key = indices.join()
    if ((this.slices.get(key)?.life ?? 0) <= 0) this.slices.delete(key)
    return remembered(this.slices, key, () => {
      const groups = indices.map((index) => this.groups[index]!)
      const formulas = groups.flatMap((group) => group.formulas)
      return {
        solver: new Solver(this.checkpoint, formulas),
        size: formulas.length,
        met: new Set(groups.map(({ demand }) => demand)),
        life: SHORTEST_LIFE + 4 * formulas.length,
      }
    })
  }
}

function demandOf(game: Game, formulas: readonly Formula[], variables: readonly Variable[]): Formula | undefined {
  if (!variables.some(game.isChosen)) return and(formulas)
  if (variables.every(game.isChosen)) return new Solver(game.checkpoint, formulas).solve() ? TRUE : FALSE
  return byWitnesses(game, and(formulas), MOST_WITNESSES)
}
