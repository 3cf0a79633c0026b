import type { Limits } from '../analysis/deadline.js'
import { lintFiles } from '../lint/lint.js'
import type { Analysis, FileResult } from '../lint/result.js'
import type { Scope } from './scope.js'

/** The specs in scope, linted as they would land and as the base has them. */
export interface Versions {
  /** One for each spec in scope. */
  readonly results: readonly FileResult[]
  /** Those that could be read. */
  readonly after: readonly Analysis[]
  /** The base's version of those, where it can be read, and the specs that the change deletes. */
  readonly before: readonly Analysis[]
  /** Any other spec was linted only because it may clash with one of these. */
  readonly affected: ReadonlySet<string>
  /** The base has no such file. */
  readonly added: ReadonlySet<string>
}

export function lintVersions(scope: Scope, limits: Limits): Versions {
  const { change, contents, specs, affected, deleted, basePathOf } = scope
  const { judged, base } = change
  const isInBase = (path: string): boolean => base?.entries.has(basePathOf(path)) ?? false
  const results = lintFiles(specs, contents.readerOf(judged), limits)
  const basePaths = [...specs.filter(isInBase).map(basePathOf), ...deleted].sort()
  const earlier = base ? lintFiles(basePaths, contents.readerOf(base), limits) : []

  const after = analysesIn(results)
  const comparable = new Set([...after.map(({ spec }) => basePathOf(spec.path)), ...deleted])
  return {
    results,
    after,
    before: analysesIn(earlier).filter(({ spec }) => comparable.has(spec.path)),
    affected: new Set(affected),
    added: new Set(specs.filter((path) => !isInBase(path))),
  }
}

export function analysesIn(results: readonly FileResult[]): Analysis[] {
  return results.flatMap((result) => (result.kind === 'analysed' ? result.analysis : []))
}
