// The steps of a spec, as transitions between the states of its modes. The solver finds each class of drivers once, for
// all the states that it serves, so a wide number costs no more than a Bool.

import { remembered } from '../../common/collections.js'
import { and, not, operandsOf, or, TRUE, type Formula } from '../../solver/formula.js'
import type { Solver } from '../../solver/solver.js'
import { StateBatch, statesOf, stateFormula, type State } from './states.js'
import type { Steps, Way } from './steps.js'

/** What a step does to the modes. Equal ones are one object. */
interface Transition {
  /** The position of each mode that moves, and its new value. */
  readonly changes: readonly (readonly [number, string])[]
  /** This with one way more. */
  readonly extended: Map<Way, Transition>
}

type Choices = readonly (readonly Way[])[]

/**
 * The solver is asked for a step that the known choices lack. That is hard where several modes move at once, so there it
 * is asked for another class of drivers, but only up to this many, since twenty flags make a million classes.
 */
const MOST_CLASSES = 600
/** Past this many, most may serve states that no story reaches, so the rest are looked for state by state. */
const MOST_FOUND_AHEAD = 2000
/** Where the modes have no more states than this, all are worked out at once, however long their stories are. */
const MOST_STATES_AHEAD = 50_000
const BATCH = 4096

export class Transitions {
  /** What is true in each of these steps. */
  readonly given: Formula
  readonly #steps: Steps
  readonly #solver: Solver
  readonly #isFollowed: boolean
  readonly #found: Choices[] = []
  readonly #transitions = new Map<string, Transition>()
  #isComplete: boolean | undefined
  #outOfAll: ReadonlyMap<State, readonly State[]> | undefined

  /** Where the steps end a story, it does not matter where they lead, and far fewer of them differ. */
  constructor(steps: Steps, given: Formula, use: 'followed' | 'final') {
    this.given = given
    this.#steps = steps
    this.#solver = steps.solverFor(given)
    this.#isFollowed = use === 'followed'
  }

  /** Some state in which the formula holds and from which there is such a step, whether a story reaches it or not. */
  sourceWhere(formula: Formula): State | undefined {
    const [solver, { modes }] = [this.#steps.solverFor(and([formula, this.given])), this.#steps]
    while (solver.solve()) {
      const state = String.fromCharCode(...modes.map(({ now }) => solver.model(now)))
      if (this.#steps.settle(solver, solver.model, stateFormula(modes, state))) return state
    }
    return undefined
  }

  /** Where each of these states leads, and perhaps others too. A step that moves fewer modes comes first. */
  outOf(states: readonly State[]): ReadonlyMap<State, readonly State[]> {
    if (states.length === 0) return new Map()
    const { modes } = this.#steps
    this.#isComplete ??= this.#find([], MOST_FOUND_AHEAD)
    if (this.#isComplete && modes.reduce((count, { now }) => count * (now.max + 1), 1) <= MOST_STATES_AHEAD)
      return (this.#outOfAll ??= this.#workOut(statesOf(modes, () => undefined)))
    for (const state of this.#isComplete ? [] : states) this.#find(operandsOf('and', stateFormula(modes, state)))
    return this.#workOut(states)
  }

  /** Adds the choices that the known ones lack, within some bounds. False if it stopped at `most`. */
  #find(bounds: readonly Formula[], most = Infinity): boolean {
    const [solver, steps] = [this.#solver, this.#steps]
    const literals = bounds.map((bound) => solver.literalFor(bound))
    while (solver.solve(...literals)) {
      if (this.#found.length >= most) return false
      const choices = steps.choicesAt(solver.model, this.given)
      if (!steps.settle(solver, solver.model, choices[0][0].guard)) continue
      const taken = ({ guard, effect }: Way): Formula => (this.#isFollowed ? and([guard, effect]) : guard)
      const covered = and(choices.map((ways) => or(ways.map(taken))))
      this.#found.push(this.#isFollowed ? choices : [[{ guard: covered, effect: TRUE, moves: [] }]])
      const isProduct = choices.filter((ways) => ways.some(({ moves }) => moves.length > 0)).length > 1
      const isByClass = this.#isFollowed && isProduct && this.#found.length <= MOST_CLASSES
      solver.add(not(isByClass ? and([steps.classOf(solver.model, this.given), choices[0][0].effect]) : covered))
    }
    return true
  }

  #workOut(states: readonly State[]): Map<State, State[]> {
    const outOf = new Map(states.map((state) => [state, [] as State[]]))
    // One string for each state saves memory, and makes it quick to look up.
    const strings = new Map(states.map((state) => [state, state]))
    for (let start = 0; start < states.length; start += BATCH) {
      const batch = new StateBatch(this.#steps.modes, states.slice(start, start + BATCH))
      const [open, taken] = [new Map<Way, bigint>(), new Map<Transition, bigint>()]
      const choose = (choices: Choices, at: number, among: bigint, sofar: Transition): void => {
        if (at === choices.length) taken.set(sofar, among | (taken.get(sofar) ?? 0n))
        for (const way of choices[at] ?? []) {
          const bits = among & remembered(open, way, () => batch.where(way.guard))
          if (bits !== 0n) choose(choices, at + 1, bits, this.#extended(sofar, way))
        }
      }
      for (const choices of this.#found) {
        this.#steps.checkpoint()
        choose(choices, 0, batch.all, this.#transitionOf([]))
      }
      const lists = batch.states.map((state) => outOf.get(state))
      for (const [transition, bits] of [...taken].sort(([a], [b]) => a.changes.length - b.changes.length))
        for (const at of batch.positionsIn(bits)) {
          const after = stateAfter(batch.states[at] ?? '', transition)
          lists[at]?.push(strings.get(after) ?? after)
        }
    }
    return outOf
  }

  #extended(transition: Transition, way: Way): Transition {
    if (way.moves.length === 0) return transition
    return remembered(transition.extended, way, () => {
      const more = way.moves.map(({ mode, to }) => [this.#steps.modes.indexOf(mode), String.fromCharCode(to)] as const)
      return this.#transitionOf([...transition.changes, ...more])
    })
  }

  #transitionOf(changes: Transition['changes']): Transition {
    return remembered(this.#transitions, changes.join(), () => {
      this.#steps.checkpoint()
      return { changes, extended: new Map() }
    })
  }
}

function stateAfter(state: State, { changes }: Transition): State {
  let after = state
  for (const [at, value] of changes) after = after.slice(0, at) + value + after.slice(at + 1)
  return after
}
