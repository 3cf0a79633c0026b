import type {
  Declaration,
  Edit,
  Enumeration,
  Expression,
  Mistake,
  Note,
  Place,
  Remark,
  Requirement,
  Slip,
  Spec,
  Statement,
} from '../language/spec.js'

export interface Binding {
  readonly of: Declaration
  readonly value: number
}

/** Values for some names, in declaration order. */
export type Bindings = readonly Binding[]

/** What a repair does besides clearing its conflict. */
export interface Effects {
  readonly adds: readonly Finding[]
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
}

export type Repair =
  | (RepairBase & { readonly kind: 'drop'; readonly member: Requirement })
  | (RepairBase & {
      readonly kind: 'strengthen'
      readonly member: Requirement
      readonly added: Expression
      readonly sentence: string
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
}

/** An output on which the requirements are silent in `situation`, or a name that none of them mentions. */
export interface Gap {
  readonly kind: 'gap'
  readonly place: Place
  readonly of: Declaration
  readonly mentioned: boolean
  readonly situation: Bindings
}

interface AboutRequirement {
  readonly place: Place
  readonly requirement: Requirement
}

export interface Misuse extends AboutRequirement {
  readonly kind: 'misuse'
  readonly events: readonly Declaration[]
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

export interface Wording {
  readonly kind: 'wording'
  readonly place: Place
  readonly subject: Requirement | Declaration
  readonly fault: 'vague' | 'solution' | Exclude<Slip['kind'], 'weak-verb' | 'escape' | 'hedge'>
  readonly word: string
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
}

export interface OpenGuarantee extends AboutGuarantee {
  readonly status: 'open'
  /** The least scenario that keeps every requirement and breaks the guarantee. */
  readonly counterexample: Bindings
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
  | { readonly status: 'unmatched'; readonly waives: string }

/** A note that is missing, malformed or out of date. A blocker is a finding. */
export type Evidence = EvidenceFault & {
  readonly kind: 'evidence'
  readonly place: Place
  /** Undefined for the front matter. */
  readonly subject: Annotated | undefined
  readonly severity: 'blocker' | 'warning'
}

export type Finding =
  Conflict | Gap | Misuse | Wording | Vacuous | Duplicate | Redundant | Unused | OpenGuarantee | Evidence

/** An output with no gap that `situation` still leaves free. */
export interface Open {
  readonly kind: 'open'
  readonly place: Place
  readonly of: Declaration
  readonly situation: Bindings
}

export interface Testability extends AboutRequirement {
  readonly kind: 'testability'
  readonly fault: 'weak-verb' | 'escape' | 'hedge' | 'several-outputs'
  readonly words: string
}

/** In an inferred spec, a clash that reads as a rule and its exception. */
export interface Exception {
  readonly kind: 'exception'
  /** The place of `exception`. */
  readonly place: Place
  readonly rule: Requirement
  readonly exception: Requirement
  /** `narrower`: the exception's condition lies within the rule's. `soft`: one of them says `should` or the like. */
  readonly reason: 'narrower' | 'soft'
  readonly conflict: Conflict
}

export interface Waiver {
  readonly subject: Annotated
  readonly note: Note
  /** The kind that it names, which may be none of ours. */
  readonly waives: string
  readonly reason: string
}

export type Waivable = Exclude<Finding, Conflict> | Open | Testability | VacuousGuarantee

export interface Waived {
  readonly kind: 'waived'
  readonly place: Place
  readonly item: Waivable
  readonly waiver: Waiver
}

export type Warning = Remark | Open | Testability | Exception | Duplicate | VacuousGuarantee | Evidence | Waived

export interface Analysis {
  readonly spec: Spec
  /** Conflicts first, by size and then by line. The other kinds follow, each in reading order. */
  readonly findings: readonly Finding[]
  readonly warnings: readonly Warning[]
  /** Every guarantee that was judged. The open ones are also findings, and the vacuous ones warnings. */
  readonly guarantees?: readonly Judgement[]
  /** Why the search ended early, if it did. Such an analysis is never clean. */
  readonly stopped?: 'time-limit' | 'conflict-limit'
}

export type FileResult =
  | { readonly kind: 'analysed'; readonly path: string; readonly analysis: Analysis }
  | { readonly kind: 'unreadable'; readonly path: string; readonly mistakes: readonly Mistake[] }

/** 0 is clean, 1 is a finding, and 2 is "could not look". */
export type ExitCode = 0 | 1 | 2

export function exitCodeOf(result: FileResult): ExitCode {
  if (result.kind === 'unreadable') return 2
  const { findings, stopped } = result.analysis
  if (stopped) return findings.some(({ kind }) => kind === 'conflict') ? 1 : 2
  return findings.length > 0 ? 1 : 0
}

/** A scenario that one version of a spec allows and the other forbids. */
export interface BehaviourChange {
  /** What forbids it, in the version that does. A declaration forbids the values outside its range. */
  readonly by: Statement | Declaration
  /** Values for the names that `by` mentions and those tied to them, each with a declaration that admits the value. */
  readonly scenario: Bindings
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
