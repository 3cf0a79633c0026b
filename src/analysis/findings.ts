import type { WordChange } from '../editing/markup.js'
import type { Edit, Place } from '../markdown/place.js'
import type { Bindings, Declaration, Enumeration, Expression, Requirement, Statement } from '../model/spec.js'
import type { Story } from './stories/story.js'

/** What a repair does besides clearing its conflict. */
export interface Effects {
  readonly adds: readonly SideEffect[]
  /** How many other conflicts it clears, and the members of the first few. */
  readonly clears: { readonly count: number; readonly first: readonly (readonly Requirement[])[] }
  /** False if a limit cut the search for effects short, so that there may be more. */
  readonly complete: boolean
}

interface RepairBase {
  /** The file that `edit` changes. */
  readonly path: string
  readonly edit: Edit
  readonly effects: Effects
  /** Present if it also lifts a rule where there was no clash: the least such situation. */
  readonly overreach?: Bindings | undefined
}

export type Repair =
  | (RepairBase & {
      readonly kind: 'drop'
      readonly member: Requirement
      /** Where only some of its bullets go: those, and the sentence that is left. */
      readonly partly?: { readonly bullets: readonly string[]; readonly sentence: string }
    })
  | (RepairBase & {
      readonly kind: 'strengthen'
      readonly member: Requirement
      readonly added: Expression
      readonly sentence: string
      readonly wording: WordChange
    })
  | (RepairBase & {
      /** The member takes the other one's value. */
      readonly kind: 'change'
      readonly member: Requirement
      readonly sentence: string
      readonly wording: WordChange
    })
  | (RepairBase & {
      /** A note under the member says that the loser gives way to it. */
      readonly kind: 'override'
      readonly member: Requirement
      readonly loser: Requirement
      readonly note: string
    })
  | (RepairBase & { readonly kind: 'assume'; readonly id: string; readonly sentence: string })

/** A minimal set of requirements that no choice of outputs satisfies in some situation. */
export interface Conflict {
  readonly kind: 'conflict'
  /** The place of the last member that stands in the linted file, else of the last member. */
  readonly place: Place
  /** In reading order. */
  readonly members: readonly Requirement[]
  readonly everySituation: boolean
  /** The least situation in which the set fails, over the drivers that it mentions. */
  readonly situation: Bindings
  /** That situation, with the least outputs that keep every member but the last. */
  readonly example: Bindings
  /** Facts about drivers, all true in `situation`, that together make the set fail. None can be left out or widened. */
  readonly clash: readonly Expression[]
  /** The set fails nowhere but where `clash` holds. */
  readonly clashIsWhole: boolean
  readonly repairs: readonly Repair[]
  /** Where two plain rules give one thing two values: those, as typed, in the order of the members. */
  readonly differs?: readonly [string, string] | undefined
  /** Where it names a mode: a shortest story that leads to it. Absent if the search for one reached its limit. */
  readonly story?: Story | 'none'
}

/** An output on which the requirements are silent in `situation`, or a name that none of them mentions. */
export interface Gap {
  readonly kind: 'gap'
  readonly place: Place
  readonly of: Declaration
  readonly mentioned: boolean
  readonly situation: Bindings
}

export interface AboutRequirement {
  readonly place: Place
  readonly requirement: Requirement
}

export interface Vacuous extends AboutRequirement {
  readonly kind: 'vacuous'
}

export interface Duplicate extends AboutRequirement {
  readonly kind: 'duplicate'
  readonly sameAs: Requirement
}

export interface Redundant extends AboutRequirement {
  readonly kind: 'redundant'
}

export type Unused =
  | { readonly kind: 'unused'; readonly place: Place; readonly of: Declaration }
  | { readonly kind: 'unused'; readonly place: Place; readonly enumeration: Enumeration; readonly variant: string }

interface AboutGuarantee {
  readonly kind: 'guarantee'
  readonly place: Place
  readonly guarantee: Statement
}

export interface ProvenGuarantee extends AboutGuarantee {
  readonly status: 'proven'
  /** A minimal set that proves it, and that does not conflict where the guarantee is at stake. */
  readonly by: readonly Requirement[]
  /** It took a search of all stories, so `by` is all the requirements that the search depended on. */
  readonly isOverStories?: true
}

export interface OpenGuarantee extends AboutGuarantee {
  readonly status: 'open'
  /** The least scenario that keeps every requirement and breaks the guarantee. */
  readonly counterexample: Bindings
  /** For a guarantee about stories: a shortest one that breaks it. The counterexample is where that ends. */
  readonly story?: Story
}

export interface VacuousGuarantee extends AboutGuarantee {
  readonly status: 'vacuous'
  /** The conflict that it rests on. With none, its condition never arises. */
  readonly conflict: Conflict | undefined
}

export type Judgement = ProvenGuarantee | OpenGuarantee | VacuousGuarantee

/** Whatever can have notes under it. */
export type Annotated = Statement | Declaration | Enumeration

export type EvidenceFault =
  | { readonly status: 'required'; readonly key: string }
  | { readonly status: 'stale'; readonly who: string; readonly date: string }
  | { readonly status: 'malformed'; readonly fault: string }
  | { readonly status: 'missing'; readonly command: string }
  | { readonly status: 'empty' | 'placeholder' | 'vacuous'; readonly command: string; readonly statement: string }
  | { readonly status: 'orphan' }
  | { readonly status: 'unmatched'; readonly waives: string; readonly waivable: readonly string[] }

/** A note that is missing, malformed or out of date. A blocker is a finding. */
export type Evidence = EvidenceFault & {
  readonly kind: 'evidence'
  readonly place: Place
  /** Undefined for the front matter. */
  readonly subject: Annotated | undefined
  readonly severity: 'blocker' | 'warning'
}

/** An output with no gap that `situation` still leaves free. */
export interface Open {
  readonly kind: 'open'
  readonly place: Place
  readonly of: Declaration
  readonly situation: Bindings
}

/** Two plain rules that are near copies, or whose clash is proved but can be disputed. */
export interface Question {
  readonly kind: 'question'
  /** That of the second member. The first may be in another file, and then has its path in its id. */
  readonly place: Place
  readonly members: readonly [Requirement, Requirement]
  /** The two pieces of text that differ, in the order of the members. */
  readonly differs: readonly [string, string]
  /** What keeps a proved clash from being a conflict, or `copy` where nothing is proved. */
  readonly reason: 'files' | 'headings' | 'states' | 'units' | 'context' | 'copy'
}

/** A clash that reads as a rule and its exception. */
export interface Exception {
  readonly kind: 'exception'
  /** The place of `exception`. */
  readonly place: Place
  readonly rule: Requirement
  readonly exception: Requirement
  /**
   * `narrower`: the exception's condition lies within the rule's. `soft`: one of them says `should` or the like.
   * `avoided`: the rule's condition tests an output, so the system could keep both by never bringing it about.
   */
  readonly reason: 'narrower' | 'soft' | 'avoided'
  readonly conflict: Conflict
}

/** A finding that a repair can bring about. */
export type SideEffect = Conflict | Gap | Unused | Vacuous | Duplicate | Redundant

/** Why a search ended early. */
export type Stop = 'time-limit' | 'conflict-limit' | 'state-limit'
