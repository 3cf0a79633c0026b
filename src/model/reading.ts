// What a plain sentence says, as far as it can be told without declarations: who does what, to what, with which values.

import type { Amount } from '../values/amount.js'
import type { Relation } from '../values/comparison.js'
import { leavesOf, type Logic } from './logic.js'
import type { Expression, Keyword, Role } from './names.js'

export type Strength = 'must' | 'should' | 'may'

export interface Bound {
  readonly relation: Relation
  readonly amount: Amount
}

/** A number in a sentence, with what it is compared by. */
export interface Measure {
  /** All of them hold. A bare number is one equality. */
  readonly bounds: readonly Bound[]
  /** The words that compare, in lower case. Empty for a bare number. */
  readonly comparison: string
  /** It numbers the word before it, as in `step 2`. */
  readonly isLabel?: boolean
  /** What a time is the time of: until the thing is done, for which it lasts, or between two of them. */
  readonly timing: 'delay' | 'duration' | 'period' | undefined
}

export interface Word {
  readonly text: string
  /** Words with one key surely mean the same, and words with one kin probably do. */
  readonly key: string
  readonly kin: string
  /** A `literal` is quoted, or is code or a path. A `name` is spelled like none of the language's own words. */
  readonly kind: 'grammar' | 'word' | 'name' | 'literal' | 'amount'
  /** How much it tells about the subject matter, from 0 to 1. */
  readonly weight: number
  readonly measure?: Measure | undefined
}

/** The preposition or conjunction that opens a phrase. Each stands for its synonyms too. */
export type Opener =
  | 'to'
  | 'in'
  | 'from'
  | 'with'
  | 'without'
  | 'for'
  | 'by'
  | 'as'
  | 'per'
  | 'about'
  | 'before'
  | 'after'
  | 'until'
  | 'during'
  | 'between'
  | 'under'
  | 'over'
  | 'outside'
  | 'against'
  | 'than'
  | 'when'
  | 'that'
  | 'including'
  | 'regardless'

/** A `value` follows `be`, an `aside` is in brackets, and a `moment` is the `before` of `before it is sent`. */
export type TermRole =
  'actor' | 'verb' | 'object' | 'value' | 'moment' | 'aside' | 'purpose' | Opener | NonNullable<Measure['timing']>

/** A word that carries meaning, in its place in the sentence. */
export interface Term {
  readonly word: Word
  readonly role: TermRole
  /** It stands after `not`, `no`, `without` or `rather than`. */
  readonly isDenied: boolean
  /** The grammar words straight before it, in lower case. */
  readonly lead: string
}

/** A predicate frame: the meaning of one condition or response, whatever its voice and tense. */
export interface Frame {
  /** Undefined where something just is so, or no verb can be told. */
  readonly verb: Word | undefined
  /** Those that share the first one's object, as in `create, edit and delete files`. */
  readonly otherVerbs: readonly Term[]
  /** It is about letting someone do it, or keeping them from it. */
  readonly permission: 'granted' | 'withheld' | undefined
  /** It says `only`, of the terms from this index on that have the same role. */
  readonly only: number | undefined
  readonly terms: readonly Term[]
}

/** The smallest thing that a sentence tests or demands. */
export interface Fact {
  readonly kind: 'fact'
  readonly role: Role
  /** Facts with one key are the same fact. */
  readonly key: string
  /** In the positive. For a response it is what follows `shall`, or a whole statement where `subject` is empty. */
  readonly text: string
  /** The author's own words, where they deny it. */
  readonly denial?: string | undefined
  readonly subject: string
  readonly frame: Frame
  /** Where it bounds one quantity. Facts with one `key` here bound the same. */
  readonly quantity?: { readonly key: string; readonly word: Word; readonly measure: Measure } | undefined
  /** What it means, where it is a declared wording. */
  readonly declared?: Expression | undefined
  /** What a declared wording would be if nobody had declared it. */
  readonly inWords?: Fact
}

export interface Demand {
  readonly strength: Strength
  readonly response: Logic<Fact>
}

export interface Reading {
  readonly conditions: readonly { readonly keyword: Keyword; readonly condition: Logic<Fact> }[]
  readonly demands: readonly Demand[]
}

export function factsOf({ conditions, demands }: Reading): Fact[] {
  const operands = [...conditions.map(({ condition }) => condition), ...demands.map(({ response }) => response)]
  return leavesOf<Fact>({ kind: 'and', operands }).map(({ leaf }) => leaf)
}

export function hasRole(term: Pick<Term, 'role'> | undefined, ...roles: readonly TermRole[]): boolean {
  return term !== undefined && roles.includes(term.role)
}
