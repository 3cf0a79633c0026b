export interface NamedValue {
    readonly name: string;
    readonly value: string;
}
export interface ErrorEntry {
    readonly path: string;
    readonly line: number;
    readonly column: number;
    readonly message: string;
    /** Present on the first unknown phrase of a rule that can be mended. */
    readonly mends?: readonly {
        readonly name: string;
        readonly edit: RepairEntry['edit'];
    }[];
}
export interface ErrorReport {
    readonly ok: false;
    /** Present when the error is about one spec of a lint. */
    readonly spec?: string;
    /** The first error, as `path:line: message`. */
    readonly error: string;
    readonly errors: readonly ErrorEntry[];
    /** Present if the rules that could be read have any. */
    readonly conflicts?: readonly ConflictEntry[];
}
export interface Located {
    /** Present only when the line is in another file than the spec. */
    readonly path?: string;
    readonly line: number;
}
export interface RequirementEntry extends Located {
    readonly id: string;
    readonly sentence: string;
}
export interface EffectEntry {
    /** The kind of finding that the repair adds, or `clears`, or `unchecked`. */
    readonly kind: string;
    /** The requirements or the name that an added finding is about. */
    readonly subject: readonly string[];
    readonly text: string;
}
export interface RepairEntry {
    readonly kind: 'drop' | 'strengthen' | 'assume' | 'change' | 'override';
    readonly id: string;
    readonly text: string;
    readonly sentence: string;
    readonly edit: Located & {
        readonly endLine: number;
        readonly text: string;
    };
    readonly effects: readonly EffectEntry[];
    /** Present if it also lifts a rule where there was no clash. */
    readonly overreach?: string;
}
/** One step of a story. */
export interface StoryEntry {
    readonly text: string;
    /** The requirements that make what the text tells. */
    readonly by: readonly string[];
    readonly scenario: readonly NamedValue[];
}
export interface ConflictEntry {
    readonly ids: readonly string[];
    readonly minimal: true;
    readonly everySituation: boolean;
    readonly summary: string;
    readonly clash: string;
    readonly requirements: readonly RequirementEntry[];
    readonly situation: readonly NamedValue[];
    readonly requires: readonly {
        readonly id: string;
        readonly text: string;
    }[];
    readonly example: readonly NamedValue[];
    readonly keeps: readonly string[];
    readonly breaks: string;
    readonly fix: string;
    readonly repairs: readonly RepairEntry[];
    /** Present if it names a mode: a shortest story that leads to it, or null if none does. */
    readonly story?: readonly StoryEntry[] | null;
}
export interface NeedlessEntry extends RequirementEntry {
    readonly text: string;
    readonly fix: string;
}
export interface EvidenceEntry extends Located {
    /** The statement's id or the declared name that the note stands under. Empty for the front matter. */
    readonly id: string;
    readonly status: 'required' | 'stale' | 'malformed' | 'missing' | 'empty' | 'placeholder' | 'orphan' | 'vacuous' | 'unmatched';
    readonly severity: 'blocker' | 'warning';
    readonly text: string;
}
export interface GuaranteeEntry extends RequirementEntry {
    readonly status: 'proven' | 'open' | 'vacuous';
    /** A minimal set of requirements that proves it. Empty unless it is proven. */
    readonly by: readonly string[];
    /** The least allowed scenario that breaks it. Empty unless it is open. */
    readonly counterexample: readonly NamedValue[];
    /** Present if it is about stories and open: a shortest one that breaks it. */
    readonly story?: readonly StoryEntry[];
    readonly text: string;
}
export interface WarningEntry extends Located {
    readonly kind: string;
    readonly text: string;
    /** For a `question` and an `exception`: the requirements that disagree. */
    readonly requirements?: readonly RequirementEntry[];
}
export interface LintReport {
    readonly ok: boolean;
    readonly spec: string;
    readonly conflicts: readonly ConflictEntry[];
    readonly gaps: readonly (Located & {
        readonly output: string;
        readonly situation: readonly NamedValue[];
        readonly text: string;
    })[];
    readonly misuse: readonly (RequirementEntry & {
        readonly symbols: readonly string[];
        readonly text: string;
    })[];
    readonly wording: readonly (Located & {
        readonly word: string;
        readonly kind: 'vague' | 'solution' | 'form' | 'negation';
        readonly text: string;
        readonly context: string;
    })[];
    readonly redundant: readonly NeedlessEntry[];
    readonly duplicate: readonly (NeedlessEntry & {
        readonly sameAs: string;
    })[];
    readonly vacuous: readonly NeedlessEntry[];
    readonly unused: readonly (Located & {
        readonly name: string;
        readonly kind: string;
        readonly text: string;
        readonly fix: string;
    })[];
    readonly evidence: readonly EvidenceEntry[];
    readonly guarantees: readonly GuaranteeEntry[];
    readonly warnings: readonly WarningEntry[];
    readonly complete: boolean;
    readonly read: {
        readonly requirements: number;
        readonly unread: number;
        readonly inferred: boolean;
    };
}
export interface Violation extends RequirementEntry {
    readonly because: string;
}
export interface CheckReport {
    readonly ok: boolean;
    readonly spec: string;
    readonly violations: readonly Violation[];
    /** Present if there are any: the ids of statements that depend on a time which the scenario leaves out. */
    readonly undecided?: readonly string[];
}
export interface ChangeEntry extends Located {
    readonly id: string;
    readonly scenario: readonly NamedValue[];
    readonly text: string;
}
export interface DiffReport {
    readonly ok: boolean;
    /** The new version. */
    readonly spec: string;
    readonly old: string;
    readonly equivalent: boolean;
    readonly added: readonly string[];
    readonly removed: readonly string[];
    readonly changed: readonly string[];
    readonly reworded: readonly string[];
    readonly nowForbidden: readonly ChangeEntry[];
    readonly nowAllowed: readonly ChangeEntry[];
}
