import type { AboutRequirement, Annotated, Judgement } from '../analysis/findings.js'
import type { Study } from '../analysis/study.js'
import type { Place } from '../markdown/place.js'
import type { LintReport } from '../model/reports.js'
import type { Spec, Statement } from '../model/spec.js'

/** What every finding and warning has. */
export interface Reported {
  readonly kind: string
  readonly place: Place
}

/** All that the product knows of one kind of result. Sentences are plain text, with nothing escaped. */
export interface Check<Item extends Reported> {
  /** For a list of them. */
  readonly heading: string
  /** What one means. */
  readonly meaning: string
  readonly describe: (item: Item) => string
  /** The statements that take part. With `details` they tell it in another commit, so stored keys rest on both. */
  readonly members?: (item: Item) => readonly Statement[]
  readonly details?: (item: Item) => readonly string[]
  /** What a waiver of it can stand under. Without this, it cannot be waived. */
  readonly waivedUnder?: (item: Item) => readonly Annotated[]
}

/** A kind that fails no lint. In JSON it is one of the `warnings`. */
export interface WarningCheck<Warning extends Reported> extends Check<Warning> {
  readonly warnings: (study: Study) => readonly Warning[]
}

/** A kind that fails a lint. Some have a milder form too, which only warns. */
export interface BlockingCheck<Finding extends Reported, Warning extends Reported = never> extends Check<
  Finding | Warning
> {
  readonly findings: (study: Study) => readonly Finding[]
  readonly warnings?: (study: Study) => readonly Warning[]
  /** How `fail-on` spells it. */
  readonly failOn: string
  /** What to do about it. */
  readonly advise: (finding: Finding) => string
  /** Its key of the JSON report. */
  readonly json: (results: Results<Finding, Warning>) => Partial<LintReport>
  /** Its warnings are under that key too, and not among the `warnings`. */
  readonly ownsWarnings?: true
}

/** The results of one kind, for the spec at `spec.path`. */
export interface Results<Finding, Warning> {
  readonly spec: Spec
  readonly findings: readonly Finding[]
  readonly warnings: readonly Warning[]
  readonly guarantees: readonly Judgement[]
}

export const itsRequirement = ({ requirement }: AboutRequirement): readonly Statement[] => [requirement]
