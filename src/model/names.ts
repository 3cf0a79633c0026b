// What a spec declares, and the expressions over it.

import type { Place } from '../markdown/place.js'
import type { Relation } from '../values/comparison.js'
import type { QuantityType } from '../values/quantity.js'

/** A nested bullet of the form `key: text`. The key is in lower case, and code spans keep their backticks. */
export interface Note {
  readonly key: string
  readonly text: string
  readonly place: Place
  readonly column: number
}

export interface Enumeration {
  readonly name: string
  readonly variants: readonly string[]
  readonly place: Place
  readonly notes: readonly Note[]
}

export type ValueType =
  { readonly kind: 'bool' } | QuantityType | { readonly kind: 'enum'; readonly enumeration: Enumeration }

/** The world chooses events, states and inputs, the drivers. The system chooses outputs. */
export type Role = 'event' | 'state' | 'input' | 'output'

/**
 * The time until an output takes its value, the time for which it keeps it, the time until its opposite follows it, and
 * the time for which a state has held.
 */
export type Timing = 'delay' | 'duration' | 'reversal' | 'held'

export interface Declaration {
  /** Its position in `Spec.declarations`, which is the order that "least" refers to. */
  readonly index: number
  readonly name: string
  readonly role: Role
  readonly unwanted: boolean
  readonly type: ValueType
  readonly description: string
  readonly phrase?: string
  readonly action?: string
  /** A wording for a Bool being false. */
  readonly opposite?: string
  /** Its further wordings, which sentences may use and reports do not. */
  readonly synonyms?: readonly { readonly kind: 'phrase' | 'action' | 'opposite' | 'as'; readonly wording: string }[]
  readonly outcome?: { readonly whenTrue: string; readonly whenFalse?: string }
  /** `as` and `says` always spell the value's hole `{value}`. */
  readonly as?: string
  readonly says?: string
  /** An output's value where no requirement speaks. */
  readonly default?: number
  /** Present for the value that a mode has now. The declaration after it is the mode's next value. */
  readonly lifeCycle?: { readonly starts?: number; readonly ends: readonly number[] }
  /** Present for what a declared name brings with it, such as `retry.delay`. `fact` is the wording of that name. */
  readonly partOf?: { readonly name: string; readonly aspect: 'next' | Timing; readonly fact: string }
  /** Present for a name that nobody declared. */
  readonly inferredFrom?: {
    /** The same for the same fact, in any file and in any version of it. */
    readonly key: string
    /** The system whose response it is. */
    readonly subject: string
    /** The words around a quantity's number, and the values that the sentences give it. */
    readonly quantity?: { readonly before: string; readonly after: string; readonly written: readonly number[] }
  }
  readonly place: Place
  readonly notes: readonly Note[]
}

/** In whole numbers of steps. See `sums.ts`. */
export interface Sum {
  readonly terms: readonly { readonly coefficient: number; readonly of: Declaration }[]
  readonly constant: number
  /** More than 1, where the terms and the constant together are a fraction's numerator. */
  readonly divisor?: number
}

/** A condition or a response. */
export type Expression =
  | { readonly kind: 'constant'; readonly value: boolean }
  /** `isOpposite` tells "turn off the lamp" from "not turn on the lamp", which differ only once they are timed. */
  | { readonly kind: 'flag'; readonly of: Declaration; readonly isOpposite?: true }
  | { readonly kind: 'variant'; readonly of: Declaration; readonly variant: number }
  | { readonly kind: 'compare'; readonly left: Sum; readonly relation: Relation; readonly right: Sum }
  | { readonly kind: 'not'; readonly operand: Expression }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] }

/** The word that opens a condition in EARS. */
export type Keyword = 'while' | 'when' | 'if' | 'where'

export interface Binding {
  readonly of: Declaration
  readonly value: number
}

/** Values for some names, in declaration order. */
export type Bindings = readonly Binding[]
