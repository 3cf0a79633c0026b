import { readScenario } from './analysis/check.js'
import { diffSpecs } from './analysis/diff/diff.js'
import { readSpec } from './binding/read.js'
import { checkReport, diffReport, errorReport, lintReport } from './explain/json.js'
import { lintSpec } from './lint/lint.js'
import { mistakesIn } from './lint/result.js'
import { mistakeAbout } from './markdown/place.js'
import type { CheckReport, DiffReport, ErrorEntry, LintReport } from './model/reports.js'
import type { Spec as ParsedSpec } from './model/spec.js'

export type { CheckReport, DiffReport, LintReport }

/** A spec that `parse` has read. What it holds is private, and it can be used any number of times. */
export interface Spec {
  readonly path: string
}

export interface ParseOptions {
  /** The name that reports use, and that includes are relative to. The default is `spec.ears.md`. */
  readonly path?: string
  /** Gives the content of an included file, or `undefined` if there is none. The library reads nothing by itself. */
  readonly readFile?: (path: string) => string | Uint8Array | undefined
}

export interface LimitOptions {
  /** In seconds. The default is 60. */
  readonly timeLimit?: number
}

/** A spec or a scenario is wrong. `errors` has every mistake, and the message is the first. */
export class EarsError extends Error {
  override readonly name = 'EarsError'
  readonly errors: readonly ErrorEntry[]

  constructor(mistakes: readonly ErrorEntry[]) {
    const { error, errors } = errorReport(mistakes)
    super(error)
    this.errors = errors
  }
}

const parsed = new WeakMap<Spec, ParsedSpec>()

/** Reads a spec from its text. Throws an `EarsError`. */
export function parse(text: string | Uint8Array, { path = 'spec.ears.md', readFile }: ParseOptions = {}): Spec {
  const reading = readSpec(path, text, { readFile })
  if (!reading.ok) throw new EarsError(reading.mistakes)
  const spec = Object.freeze({ path })
  parsed.set(spec, reading.spec)
  return spec
}

/** What `lint --json` prints. Throws an `EarsError` if the assumptions allow no situation, or a waiver has no reason. */
export function lint(spec: Spec, options: LimitOptions = {}): LintReport {
  try {
    return lintReport(lintSpec(contentOf(spec), { timeLimitSeconds: timeLimitOf(options) }))
  } catch (error) {
    const mistakes = mistakesIn(error)
    throw mistakes ? new EarsError(mistakes) : error
  }
}

/** Which requirements a scenario breaks. Throws an `EarsError` if it lacks a right value for every declared name. */
export function check(spec: Spec, scenario: Readonly<Record<string, boolean | number | string>>): CheckReport {
  const reading = readScenario(contentOf(spec), scenario)
  if (reading.ok) return checkReport(contentOf(spec), reading.scenario)
  throw new EarsError(reading.faults.map(({ message }) => mistakeAbout('scenario', message)))
}

/** What `diff --json` prints. Throws an `Error` at the time limit. */
export function diff(before: Spec, after: Spec, options: LimitOptions = {}): DiffReport {
  const changes = diffSpecs(contentOf(before), contentOf(after), { timeLimitSeconds: timeLimitOf(options) })
  return diffReport(changes, before.path, after.path)
}

function contentOf(spec: Spec): ParsedSpec {
  const content = parsed.get(spec)
  if (!content) throw new TypeError('Expected a spec that parse() returned.')
  return content
}

function timeLimitOf({ timeLimit }: LimitOptions): number | undefined {
  if (timeLimit === undefined || timeLimit > 0) return timeLimit
  throw new RangeError('timeLimit must be a number of seconds above 0.')
}
