import type { Bound, Term } from '../../model/reading.js'
import type { Claim } from '../rules/rule.js'

/** Two claims that nobody would say can both be met. Whether their rules ever apply together is for the solver. */
export interface Exclusion {
  readonly claims: readonly [Claim, Claim]
  /** One does what the other rules out, or they give one thing two values. */
  readonly ground: 'opposed' | 'values'
  /** What each claim says of one quantity, where they exclude each other only if these do. */
  readonly ranges?: readonly [ClaimedRange, ClaimedRange]
  /** The two pieces of text that differ. */
  readonly differs: readonly [string, string]
  /** The two values, as terms. */
  readonly contested: readonly Term[]
}

export interface ClaimedRange {
  readonly bounds: readonly Bound[]
  /** The quantity lies within the bounds, and not outside them. */
  readonly isWithin: boolean
}
