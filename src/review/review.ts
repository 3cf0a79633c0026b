import type { Limits } from '../analysis/deadline.js'
import type { ModelReading } from '../assist/opinions/read.js'
import { lintFiles } from '../lint/lint.js'
import type { RelatedRules } from '../lint/relations.js'
import { analysesIn, isExactSpec, plainRulesIn, specsOf, type FileResult } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import type { ChangeSet } from './change.js'
import { compare, type VersionComparison } from './comparison.js'
import { byName, nameOf } from './identity.js'
import { changedLifeCycles, type ChangedLifeCycle } from './life-cycles.js'
import { LineMap } from './line-map.js'
import type { Policy } from './policy.js'
import { facingAuthor } from './questions.js'
import { writtenIn } from './revisions.js'
import { filesAround, scopeOfChange, specsIn, specsUnfetched, type Scope } from './scope.js'
import type { SettingsRemarks } from './settings-choice.js'
import { lintVersions, type Neighbours, type Versions } from './versions.js'

/** Bounds the work that a pull request can ask for. Nobody reads a longer list. */
const MOST_RULES_RELATED = 500

/** Everything that is known about a change. What is said and written about it follows from this alone. */
export interface Review extends Scope, VersionComparison {
  readonly settingsRemarks: SettingsRemarks
  readonly lines: LineMap
  /** The specs that the change affects, and any sibling that could not be checked against them. */
  readonly results: readonly FileResult[]
  /** The base's version of those specs, where it has one that can be read. */
  readonly earlier: readonly Spec[]
  /** How many more specs were searched for a clash with those. */
  readonly siblings: number
  /** The plain specs that the changed plain rules were held against. */
  readonly neighbours: Neighbours
  readonly related: readonly RelatedRules[]
  /** Present if a language model is to read the changed plain text. */
  readonly modelReading?: ModelReading
  readonly lifeCycles: readonly ChangedLifeCycle[]
  /** Files that were not checked in full, and those tied to them by includes. Their earlier findings may still stand. */
  readonly unsure: ReadonlySet<string>
  /** Files of which some version could not be fetched, so that another run may place their comments differently. */
  readonly unfetched: ReadonlySet<string>
}

const NOTHING_TO_COMPARE = { loosenings: [], guarantees: [], revisions: [], lifeCycles: [] }

export async function reviewChange(
  given: ChangeSet,
  policy: Policy,
  limits: Limits = {},
  settingsRemarks: SettingsRemarks = { loosenings: [] },
): Promise<Review> {
  const scope = await scopeOfChange(given, policy, limits)
  const versions = lintVersions(scope)
  const comparison = compare(versions, scope)

  const lines = new LineMap(scope)
  const unchecked = versions.results.filter((result) => !isComplete(result)).map(({ path }) => path)
  const unsure = filesAround(unchecked, scope)
  const results = versions.results.filter((result) => versions.affected.has(result.path) || !isComplete(result))
  return {
    ...scope,
    ...comparison,
    fixed: comparison.fixed.filter(({ spec }) => !unsure.has(scope.currentPathOf(spec.path))),
    warnings: comparison.warnings.map((warning) => facingAuthor(warning, lines)),
    related: scope.change.base ? await relatedRules(versions, comparison) : [],
    lifeCycles: changedLifeCycles(versions, scope),
    ...(!scope.change.base && NOTHING_TO_COMPARE),
    settingsRemarks,
    lines,
    results,
    earlier: specsOf(versions.before),
    siblings: versions.results.length - results.length,
    neighbours: versions.neighbours,
    unsure,
    unfetched: filesAround(specsUnfetched(scope), scope),
  }
}

/** The result of every spec in the judged commit, whether the change affects it or not. Throws if a read fails. */
export async function lintEverySpec({ change, policy, limits, contents, results }: Review): Promise<FileResult[]> {
  const specs = specsIn(change.judged, policy)
  await contents.load([change.judged, specs])
  const unread = specs.find((path) => contents.hasFailedRead(change.judged, path))
  if (unread !== undefined) throw new Error(`${unread} could not be fetched.`)
  return results.length === specs.length ? [...results] : lintFiles(specs, contents.readerOf(change.judged), limits)
}

export function isComplete(result: FileResult): boolean {
  return result.kind === 'analysed' && !result.analysis.stopped
}

/** False when the change has nothing to do with any spec. */
export function concernsSpecs({ results, loosenings, unseen }: Review): boolean {
  return results.length > 0 || loosenings.length > 0 || unseen.length > 0
}

/** Whether some affected rule rests on inferred names, so that a clash can have been missed. */
export function readsPlainEnglish({ results }: Review): boolean {
  return analysesIn(results).some(({ spec }) => !isExactSpec(spec))
}

/** The rules that are like those plain rules which the change adds or alters. */
async function relatedRules({ after, neighbours }: Versions, comparison: VersionComparison): Promise<RelatedRules[]> {
  const written = byName(comparison.revisions.flatMap(writtenIn))
  const specs = [...new Map([...neighbours.read, ...specsOf(after)].map((it) => [it.path, it])).values()]
  const rules = after.flatMap(({ spec }) => plainRulesIn(spec)).filter((rule) => written.has(nameOf(rule)))
  if (rules.length === 0) return []
  const { relationsOf } = await import('../lint/relations.js')
  const reported = [...comparison.findings, ...comparison.warnings].map(({ item }) => item)
  return relationsOf(rules.slice(0, MOST_RULES_RELATED), specs, reported)
}
