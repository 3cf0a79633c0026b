import type { Limits } from '../analysis/deadline.js'
import type { ReadOptions } from '../binding/read.js'
import { membersOf, type Warning } from '../checks/items.js'
import { lazy } from '../common/lazy.js'
import { lintFiles } from '../lint/lint.js'
import { analysesIn, type Analysis, type FileResult } from '../lint/result.js'
import { neighboursOf, partAbout, type Neighbours } from './neighbours.js'
import type { Policy } from './policy.js'
import type { Scope } from './scope.js'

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

export function lintVersions(scope: Scope, { isSpec, onlyNew }: Policy, limits: Limits): Versions {
  const { change, contents, specs, affected, deleted, basePathOf } = scope
  const { judged, base } = change
  const isInBase = (path: string): boolean => base?.entries.has(basePathOf(path)) ?? false
  const neighbours = neighboursOf(scope, limits)
  const beside = new Set(neighbours.read.map(({ path }) => path))
  const inScope = new Set([...specs, ...specs.map(basePathOf), ...deleted])
  const analysesOf = (linted: readonly FileResult[]): Analysis[] =>
    analysesIn(linted).map((analysis) => (beside.has(analysis.spec.path) ? partAbout(inScope, analysis) : analysis))

  const tolerates = onlyNew ? toleranceOf(scope, limits) : undefined
  const linted = lintFiles([...specs, ...beside].sort(), contents.readerOf(judged), { ...limits, isSpec, tolerates })
  const partial = linted.flatMap((it) => (it.kind === 'unreadable' && !beside.has(it.path) && it.partial) || [])
  const current = [...analysesOf(linted), ...partial]
  // The base's neighbours serve only to tell an old question from a new one.
  const isAsked = current.some(({ warnings }) => warnings.some((warning) => isAcross(warning, beside)))
  const after = current.filter(({ spec }) => isAsked || !beside.has(spec.path))
  const basePaths = [...specs, ...(isAsked ? beside : [])].filter(isInBase).map(basePathOf)
  const earlier = base
    ? lintFiles([...basePaths, ...deleted].sort(), contents.readerOf(base), {
        ...limits,
        isSpec,
        tolerates: () => true,
      })
    : []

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
function toleranceOf(
  { change: { base }, contents, specs, basePathOf }: Scope,
  limits: Limits,
): ReadOptions['tolerates'] {
  const known = lazy(() => {
    const lines = new Set<string>()
    const tolerates = (path: string, line: string): boolean => lines.add(`${path}\n${line}`).size > 0
    if (base) lintFiles(specs.map(basePathOf), contents.readerOf(base), { ...limits, tolerates })
    return lines
  })
  return (path, line) => known().has(`${basePathOf(path)}\n${line}`)
}

function isAcross(warning: Warning, beside: ReadonlySet<string>): boolean {
  return membersOf(warning).some(({ place }) => beside.has(place.path))
}
