// The values of some modes, taken together.

import { indicesBelow, remembered } from '../../common/collections.js'
import { and, equals, type Formula } from '../../solver/formula.js'
import type { Mode } from './slice.js'

/** One character for each mode, whose code is its value. */
export type State = string

export const MOST_STATES = 500_000

export class TooManyStates extends Error {}

/** Undefined if a search within the work reaches `MOST_STATES`. */
export function unlessTooLarge<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof TooManyStates) return undefined
    throw error
  }
}

/** Every state in which the modes have the values that are given for them. */
export function statesOf(modes: readonly Mode[], valueOf: (mode: Mode) => number | undefined): State[] {
  let states = ['']
  for (const mode of modes) {
    const given = valueOf(mode)
    const values = given === undefined ? indicesBelow(mode.now.max + 1) : [given]
    if (states.length * values.length > MOST_STATES) throw new TooManyStates()
    states = states.flatMap((state) => values.map((value) => state + String.fromCharCode(value)))
  }
  return states
}

/** That the modes have these values now, or next. */
export function stateFormula(modes: readonly Mode[], state: State, when: 'now' | 'next' = 'now'): Formula {
  return and(modes.map((mode, at) => equals(mode[when], state.charCodeAt(at))))
}

/** Some states, on which a formula is tried all at once. A set of them is a number with one binary digit for each. */
export class StateBatch {
  readonly states: readonly State[]
  readonly all: bigint
  /** For each mode's value now: its position, and for each limit the states in which it is at most that. */
  readonly #columns: ReadonlyMap<unknown, { readonly at: number; readonly atMost: Map<number, bigint> }>

  constructor(modes: readonly Mode[], states: readonly State[]) {
    this.states = states
    this.all = (1n << BigInt(states.length)) - 1n
    this.#columns = new Map(modes.map(({ now }, at) => [now, { at, atMost: new Map() }]))
  }

  where(formula: Formula, among = this.all): bigint {
    if (formula.kind === 'bound') {
      const column = this.#columns.get(formula.of)
      if (!column) throw new RangeError('a formula over states names something that is no mode')
      const bits = remembered(column.atMost, formula.limit, () =>
        BigInt(`0b${this.states.map((state) => Number(state.charCodeAt(column.at) <= formula.limit)).join('')}`),
      )
      return formula.upper ? among & bits : among ^ (among & bits)
    }
    let undecided = among
    for (const operand of formula.operands) {
      if (undecided === 0n) break
      const holds = this.where(operand, undecided)
      undecided = formula.kind === 'and' ? holds : undecided ^ holds
    }
    return formula.kind === 'and' ? undecided : among ^ undecided
  }

  positionsIn(bits: bigint): number[] {
    const digits = bits.toString(2)
    const positions: number[] = []
    for (let at = digits.indexOf('1'); at >= 0; at = digits.indexOf('1', at + 1))
      positions.push(at + this.states.length - digits.length)
    return positions
  }
}
