import type { Bindings, Declaration, Statement } from '../../model/spec.js'

/** A scenario that one version of a spec allows and the other forbids. */
export interface BehaviourChange {
  /** What forbids it, in the version that does. A declaration forbids the values outside its range. */
  readonly by: Statement | Declaration
  /** Values for the names that `by` mentions and those tied to them, each with a declaration that admits the value. */
  readonly scenario: Bindings
  /** The declaration forbids it by its `default`, where no requirement speaks. */
  readonly isByDefault?: true
}

export interface Revision {
  readonly before: Statement
  readonly after: Statement
}

/** What changed between two versions of a spec. It covers requirements and assumptions. */
export interface SpecDiff {
  readonly equivalent: boolean
  readonly added: readonly Statement[]
  readonly removed: readonly Statement[]
  readonly changed: readonly Revision[]
  readonly reworded: readonly Revision[]
  readonly nowForbidden: readonly BehaviourChange[]
  readonly nowAllowed: readonly BehaviourChange[]
}
