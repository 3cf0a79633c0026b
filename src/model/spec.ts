import type { Passage } from '../markdown/passage.js'
import type { FrontMatter, Place } from '../markdown/place.js'
import type { Declaration, Enumeration, Expression, Keyword, Note } from './names.js'
import type { Reading, Strength } from './reading.js'

export type * from './names.js'

/** Where a statement stands in the plain text of its passage: `start` is at its id, and `from` at its sentence. */
export interface Origin {
  readonly passage: Passage
  readonly start: number
  readonly from: number
  readonly end: number
}

/** The offsets, in the same text, of the parts of a requirement. */
export interface Layout {
  /** Each range is a condition without its keyword. */
  readonly clauses: readonly {
    readonly keyword: Keyword
    readonly start: number
    readonly end: number
    /** It has an `or` outside any parentheses. */
    readonly hasOr: boolean
  }[]
  readonly hasThen: boolean
  readonly subject: number
  readonly verb: number
}

/** A condition and a response as a sentence has them. `since` is what its times count from, if that is not now. */
export interface Wording {
  readonly condition: Expression
  readonly response: Expression
  readonly since?: Expression | undefined
}

/**
 * How a guarantee spans the steps of a story, and what its condition and response then are.
 * - `before`: in a step with the condition, the response is true or has been.
 * - `after`: from the step after the condition on. The response of "never C until E" has the two operands `E or not C`.
 * - `possible`: the response can always come about.
 */
export type StoryForm = 'before' | 'after' | 'possible'

/** Every statement means "the condition implies the response". With no condition written, it is the constant true. */
export interface Statement {
  /** As shown to people: `R4`, or `billing.ears.md#R4` when it comes from an included file. */
  readonly id: string
  /** The id comes from where the statement stands (`L12`, `R2.1`), so it changes when the statement moves. */
  readonly positional: boolean
  readonly place: Place
  /** Plain text on one line, without the id. */
  readonly sentence: string
  readonly condition: Expression
  readonly response: Expression
  /** Present where the meaning above compares times that the sentence does not name. See `chains.ts`. */
  readonly stated?: Wording | undefined
  readonly form?: StoryForm | undefined
  /** All that it says is that its events happen one at a time, which the analysis has a short way for. */
  readonly isExclusion?: boolean
  readonly notes: readonly Note[]
  readonly origin: Origin
}

export interface Clause {
  readonly keyword: Keyword
  readonly condition: Expression
}

/** Wording that parses and is worth a remark. `words` are the author's own. */
export interface Slip {
  readonly kind:
    | 'statement-as-response'
    | 'action-as-condition'
    | 'not-before-phrase'
    | 'negated-trigger'
    | 'weak-verb'
    | 'escape'
    | 'hedge'
  readonly words: string
}

/** Some conditions as typed, with their keywords. `bare` has their quotations, code and asides blanked out. */
export interface TypedConditions {
  readonly text: string
  readonly bare: string
  /** Where they follow the verb: the words between it and them. */
  readonly between?: string
}

/** Where a plain sentence and its conditions come from, as typed. Fingerprints and edits are made from this. */
export interface Provenance extends Pick<Requirement, 'origin' | 'layout'> {
  /** The sentence and the bullets that complete it, or a scenario's steps, of which those in `said` come first. */
  readonly parts: readonly Origin[]
  /** Who shall act, with `it` resolved. */
  readonly subject: string
  readonly leadIns: readonly TypedConditions[]
  readonly said: readonly TypedConditions[]
  /** The sentence before it, if it starts with `It`. */
  readonly follows: Provenance | undefined
  /** That of every requirement of its file, in order. */
  readonly file: readonly Provenance[]
}

/** What a plain sentence says besides its condition and response. It decides which clashes a reader would accept. */
export interface Inference {
  /** The response without the parts that say `should`, `may` or `if possible`. */
  readonly firm: Expression
  /** The words by which it gives way to other rules, such as `by default` or `unless …`, and their folded form. */
  readonly proviso?: { readonly text: string; readonly key: string }
  readonly reading: Reading
  /** That of its strongest verb. */
  readonly strength: Strength
  /** A label in front of it, such as `Guest mode`, or a cell of its row that says whom or what it is about. */
  readonly topic?: string | undefined
  /** The topic stands after its id, where it may only be a title. */
  readonly isTitled: boolean
  /** Those that it stands under, outermost first. */
  readonly headings: readonly string[]
  /** The conditions that it takes from a lead-in or from the sentence before it, as typed. */
  readonly borrowed: readonly string[]
  readonly provenance: Provenance
  /** What a reader needs besides its sentence: its topic and the conditions that it borrows. */
  readonly context: readonly string[]
  /** For a step of a scenario: the scenario's first line, and whether nothing else stands under its title. */
  readonly scenario?: { readonly line: number; readonly isWhole: boolean }
}

export type Implication = Pick<Statement, 'condition' | 'response'>

/** A rule that overrides another, as it was written. */
export type Winner = Implication & Pick<Statement, 'id' | 'place' | 'stated'>

export interface Requirement extends Statement {
  /** In the order written. `condition` is their conjunction. */
  readonly clauses: readonly Clause[]
  readonly system: string
  /** The words of the sentence that belong to no declared wording and to no keyword, such as the system's name. */
  readonly freeText: string
  readonly slips: readonly Slip[]
  readonly layout: Layout
  /** In a declared spec: the lines above it, such as `While offline:`, whose conditions are the first of its clauses. */
  readonly leadIns?: readonly { readonly text: string; readonly clauses: readonly Clause[] }[]
  /** Present where other rules override it. Its `condition` and `response` are then what is left of the written ones. */
  readonly overridden?:
    | { readonly written: Pick<Statement, 'condition' | 'response' | 'stated'>; readonly by: readonly Winner[] }
    | undefined
  /** Present where names may be inferred. */
  readonly inference?: Inference
}

/** What the reader wants known about a file that it could read. */
export type Remark =
  | {
      readonly kind: 'unread'
      readonly place: Place
      readonly sentence: string
      /** Where it is more than prose with a `shall` in it: what kept it from being read, as a sentence. */
      readonly cause?: string | undefined
    }
  /** `reason` can follow "It", as in "is struck out". */
  | { readonly kind: 'retired'; readonly place: Place; readonly sentence: string; readonly reason: string }
  | { readonly kind: 'idle-override'; readonly place: Place; readonly reference: string }
  | { readonly kind: 'empty'; readonly place: Place }
  | { readonly kind: 'repeated-id'; readonly place: Place; readonly id: string; readonly first: Place }

export interface SourceFile {
  readonly path: string
  /** Decoded, without line endings or a byte-order mark. */
  readonly lines: readonly string[]
  /** The paths that it includes directly. */
  readonly includes: readonly string[]
  readonly frontMatter?: FrontMatter
}

/** One file with everything that it includes. Lists are in reading order. */
export interface Spec {
  readonly path: string
  readonly files: ReadonlyMap<string, SourceFile>
  /** It declares nothing, or says `infer undeclared`, so its sentences may have names that nobody declared. */
  readonly inferred: boolean
  readonly enumerations: readonly Enumeration[]
  readonly declarations: readonly Declaration[]
  readonly assumptions: readonly Statement[]
  readonly requirements: readonly Requirement[]
  readonly guarantees: readonly Statement[]
  readonly remarks: readonly Remark[]
}
