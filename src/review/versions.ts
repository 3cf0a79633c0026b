import { inTime, startDeadline } from '../analysis/deadline.js'
import { readSpec, type ReadOptions } from '../binding/read.js'
import { membersOf, type Warning } from '../checks/items.js'
import { lazy } from '../common/lazy.js'
import { lintFiles } from '../lint/lint.js'
import { analysesIn, plainRulesIn, type Analysis, type FileResult } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import type { Snapshot } from './change.js'
import type { Scope } from './scope.js'

/** The plain specs that a change leaves alone. Its plain rules are held against them, and they never fail it themselves. */
export interface Neighbours {
  readonly read: readonly Spec[]
  /** The other specs that could not be read, and so may be plain too. */
  readonly unread: readonly string[]
}

/** The specs in scope, linted as they would land and as the base has them. */
export interface Versions {
  /** One for each spec in scope. */
  readonly results: readonly FileResult[]
  /** Those that could be read, and the neighbours if there is a question about one of them. */
  readonly after: readonly Analysis[]
  /** The base's version of those, where it can be read, and the specs that the change deletes. */
  readonly before: readonly Analysis[]
  /** Those of `after` that have mistakes, so that only their conflicts are known. */
  readonly partial: ReadonlySet<string>
  /** Any other spec was linted only because it may clash with one of these. */
  readonly affected: ReadonlySet<string>
  /** The base has no such file. */
  readonly added: ReadonlySet<string>
  readonly neighbours: Neighbours
}

export function lintVersions(scope: Scope): Versions {
  const { isSpec, onlyNew } = scope.policy
  const { change, limits, contents, specs, affected, deleted, basePathOf } = scope
  const { judged, base } = change
  const isInBase = (path: string): boolean => base?.entries.has(basePathOf(path)) ?? false
  const neighbours = neighboursOf(scope)
  const beside = new Set(neighbours.read.map(({ path }) => path))
  const inScope = new Set([...specs, ...specs.map(basePathOf), ...deleted])
  const analysesOf = (linted: readonly FileResult[]): Analysis[] =>
    analysesIn(linted).map((analysis) => (beside.has(analysis.spec.path) ? partAbout(inScope, analysis) : analysis))

  const lint = (snapshot: Snapshot, paths: string[], tolerates: ReadOptions['tolerates']): FileResult[] =>
    lintFiles(paths.sort(), contents.readerOf(snapshot), { ...limits, isSpec, tolerates })

  const linted = lint(judged, [...specs, ...beside], onlyNew ? toleranceOf(scope) : undefined)
  const partial = linted.flatMap((it) => (it.kind === 'unreadable' && !beside.has(it.path) && it.partial) || [])
  const current = [...analysesOf(linted), ...partial]
  // The base's neighbours serve only to tell an old question from a new one.
  const isAsked = current.some(({ warnings }) => warnings.some((warning) => isAbout(beside, warning)))
  const after = current.filter(({ spec }) => isAsked || !beside.has(spec.path))
  const basePaths = [...specs, ...(isAsked ? beside : [])].filter(isInBase).map(basePathOf)
  const earlier = base ? lint(base, [...basePaths, ...deleted], () => true) : []

  const comparable = new Set([...after.map(({ spec }) => basePathOf(spec.path)), ...deleted])
  return {
    results: linted.filter(({ path }) => !beside.has(path)),
    after,
    before: analysesOf(earlier).filter(({ spec }) => comparable.has(spec.path)),
    partial: new Set(partial.map(({ spec }) => spec.path)),
    affected: new Set(affected),
    added: new Set(specs.filter((path) => !isInBase(path))),
    neighbours,
  }
}

/** Tolerates the lines that the base has too, and does not read either. */
function toleranceOf({ change: { base }, limits, contents, specs, basePathOf }: Scope): ReadOptions['tolerates'] {
  const known = lazy(() => {
    const lines = new Set<string>()
    const tolerates = (path: string, line: string): boolean => lines.add(`${path}\n${line}`).size > 0
    if (base) lintFiles(specs.map(basePathOf), contents.readerOf(base), { ...limits, tolerates })
    return lines
  })
  return (path, line) => known().has(`${basePathOf(path)}\n${line}`)
}

function isAbout(paths: ReadonlySet<string>, warning: Warning): boolean {
  return membersOf(warning).some(({ place }) => paths.has(place.path))
}

function neighboursOf(scope: Scope): Neighbours {
  const { affected, others } = scope
  const isPlain = (spec: Spec | undefined): spec is Spec => spec !== undefined && plainRulesIn(spec).length > 0
  if (others.length === 0 || !affected.some((path) => isPlain(specAt(path, scope)))) return { read: [], unread: [] }
  const specs = others.map((path) => specAt(path, scope))
  return { read: specs.filter(isPlain), unread: others.filter((_, index) => !specs[index]) }
}

/** Of a neighbour's analysis, only what it says about a rule in one of these files. */
function partAbout(paths: ReadonlySet<string>, { spec, warnings }: Analysis): Analysis {
  return { spec, findings: [], warnings: warnings.filter((warning) => isAbout(paths, warning)) }
}

export function specAt(path: string, { contents, change, limits }: Scope): Spec | undefined {
  const content = contents.get(change.judged, path)
  if (!(content instanceof Uint8Array)) return undefined
  const options = { readFile: contents.readerOf(change.judged), checkpoint: startDeadline(limits) }
  const reading = inTime(() => readSpec(path, content, options))
  return reading !== 'time-limit' && reading.ok ? reading.spec : undefined
}
