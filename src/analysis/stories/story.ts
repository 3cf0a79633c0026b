import type { Bindings, Requirement } from '../../model/spec.js'

/** A run of the spec from its start. The search builds it, and everything else only prints it. */
export interface Story {
  readonly steps: readonly StoryStep[]
  /** Where it shows that something can no longer come about: the modes that it leaves so. */
  readonly trap?: Bindings
}

export interface StoryStep {
  /** A value for every name, as `check` takes it. A step that runs into a conflict has no outputs. */
  readonly scenario: Bindings
  /** The drivers that matter to the story. */
  readonly facts: Bindings
  /** The outputs that matter to it, each after those that brought it about. */
  readonly responses: readonly StoryResponse[]
}

export interface StoryResponse {
  /** One output or one mode's next value, and then its times. */
  readonly bindings: Bindings
  /** The requirements that ask for it. With none, the system was free to choose it. */
  readonly by: readonly Requirement[]
}
