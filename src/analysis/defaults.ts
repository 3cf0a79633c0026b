// What an output is where no requirement speaks: its `default`, or for a mode the value that it has now.

import type { Binding, Bindings, Declaration } from '../model/spec.js'
import {
  and,
  equals,
  linearOf,
  mapBounds,
  not,
  or,
  substitute,
  sumAtMost,
  type Formula,
  type Linear,
} from '../solver/formula.js'
import { compared, type VariableOf } from './encode.js'

/** The value of each output among `names` that has one by default, in a situation. */
export function defaultsIn(names: readonly Declaration[], situation: Bindings): Binding[] {
  const values = new Map(situation.map(({ of, value }) => [of.name, value]))
  return names.flatMap((of) => {
    const value = of.partOf?.aspect === 'next' ? values.get(of.partOf.name) : of.default
    return value === undefined ? [] : { of, value }
  })
}

/** An output's default in any situation, as the solver sees it. */
export class Fallback {
  readonly #variableOf: VariableOf
  readonly #output: Declaration
  readonly #value: Linear

  /** `value` is a constant, or the name whose value the output keeps. */
  constructor(output: Declaration, value: number | Declaration, variableOf: VariableOf) {
    this.#variableOf = variableOf
    this.#output = output
    this.#value = linearOf(typeof value === 'number' ? value : variableOf(value))
  }

  get applies(): Formula {
    const { terms, constant } = this.#value
    const output = this.#variableOf(this.#output)
    if (terms.length === 0) return equals(output, constant)
    const difference = [{ coefficient: -1, of: output }, ...terms]
    return compared((limit) => sumAtMost(difference, limit), '=', 0)
  }

  /** That the default would break a rule, with every other name as it is. */
  breaks(kept: Formula): Formula {
    const output = this.#variableOf(this.#output)
    return not(mapBounds(kept, (bound) => substitute(bound, (it) => (it === output ? this.#value : undefined))))
  }

  /** The output has its default, unless one of these rules excludes that. */
  givesWayTo(rules: readonly Formula[]): Formula {
    return or([this.applies, this.breaks(and(rules))])
  }
}
