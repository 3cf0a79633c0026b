import type { Limits } from '../analysis/deadline.js'
import { lintFiles } from '../lint/lint.js'
import type { FileResult } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import { fileChangesOf, type Change } from './change.js'
import { compare, type Comparison, type Versions } from './comparison.js'
import { Contents } from './contents.js'
import { Lines } from './lines.js'
import { specsLost } from './loosening.js'
import type { Policy } from './policy.js'
import { withEditedRenames } from './renames.js'
import { mayBeIncluded, relatedFiles, selectSpecs, specsIn, specsUnseen } from './selection.js'

/** Everything that is known about a change. What is said and written about it follows from this alone. */
export interface Review extends Comparison {
  readonly change: Change
  readonly policy: Policy
  readonly contents: Contents
  readonly lines: Lines
  /** The specs that the change affects, and any sibling that could not be checked against them. */
  readonly results: readonly FileResult[]
  /** The base's version of those specs, where it has one that can be read. */
  readonly earlier: readonly Spec[]
  /** How many more specs were searched for a clash with those. */
  readonly siblings: number
  /** Files in which a finding that was not seen may still stand. */
  readonly unsure: ReadonlySet<string>
  /** Files of which some version could not be fetched, so that another run may place their comments differently. */
  readonly unfetched: ReadonlySet<string>
  /** Specs that the base branch has changed, and that the change was not held against for want of a merge. */
  readonly unseen: readonly string[]
}

export async function reviewChange(change: Change, policy: Policy, limits: Limits = {}): Promise<Review> {
  const { judged, head, base } = change
  const listed = fileChangesOf(change)
  const contents = new Contents(change, mayBeIncluded(policy))
  const selection = await selectSpecs(change, listed, contents, policy)
  const changes = withEditedRenames(listed, change, contents)
  const { affected, siblings } = selection
  const paths = [...affected, ...siblings]
  const filesOf = (specs: readonly string[]): Set<string> =>
    new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]))

  const basePathOf = (path: string): string => changes.renames.get(path) ?? path
  const basePaths = paths.map(basePathOf).filter((path) => base?.entries.has(path))
  const files = [...filesOf(paths)]
  await contents.load([head, files], ...(base ? [[base, files.map(basePathOf)] as const] : []))

  const results = lintFiles(paths, contents.readerOf(judged), limits)
  const earlier = base ? lintFiles(basePaths, contents.readerOf(base), limits) : []
  const earlierByPath = new Map(earlier.map((result) => [result.path, result]))
  const isSibling = new Set(siblings)
  const versions = results.flatMap((result): Versions[] => {
    if (result.kind === 'unreadable') return []
    const before = earlierByPath.get(basePathOf(result.path))
    return [
      {
        before: before?.kind === 'analysed' ? before.analysis : undefined,
        after: result.analysis,
        isAdded: !before,
        isSibling: isSibling.has(result.path),
      },
    ]
  })
  const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]))
  const comparison = compare(versions, (path) => movedTo.get(path) ?? path, limits)

  const around = (specs: readonly string[]): Set<string> => relatedFiles(specs, paths, (path) => filesOf([path]))
  const unchecked = results.filter((result) => !isComplete(result)).map(({ path }) => path)
  const unsure = around(unchecked)
  const failedRead = (path: string): boolean =>
    contents.hasFailedRead(judged, path) ||
    contents.hasFailedRead(head, path) ||
    (base !== undefined && contents.hasFailedRead(base, basePathOf(path)))
  const reported = results.filter((result) => !isSibling.has(result.path) || !isComplete(result))

  return {
    ...comparison,
    fixed: comparison.fixed.filter(({ spec }) => !unsure.has(movedTo.get(spec.path) ?? spec.path)),
    loosenings: base ? [...specsLost(change, changes, policy), ...comparison.loosenings] : [],
    guarantees: base ? comparison.guarantees : [],
    behaviours: base ? comparison.behaviours : [],
    change,
    policy,
    contents,
    lines: new Lines(change, changes, contents),
    results: reported,
    earlier: versions.flatMap(({ before }) => before?.spec ?? []),
    siblings: results.length - reported.length,
    unsure,
    unfetched: around(paths.filter(failedRead)),
    unseen: await specsUnseen(change, changes, selection, contents, policy),
  }
}

/** The result of every spec in the judged commit, whether the change affects it or not. Throws if a read fails. */
export async function lintEverySpec(review: Review, limits: Limits): Promise<readonly FileResult[]> {
  const { change, policy, contents, results } = review
  const specs = specsIn(change.judged, policy)
  await contents.load([change.judged, specs])
  const unread = specs.find((path) => contents.hasFailedRead(change.judged, path))
  if (unread !== undefined) throw new Error(`${unread} could not be fetched.`)
  return results.length === specs.length ? results : lintFiles(specs, contents.readerOf(change.judged), limits)
}

export function isComplete(result: FileResult): boolean {
  return result.kind === 'analysed' && !result.analysis.stopped
}

/** False when the change has nothing to do with any spec. */
export function concernsSpecs({ results, loosenings, unseen }: Review): boolean {
  return results.length > 0 || loosenings.length > 0 || unseen.length > 0
}
