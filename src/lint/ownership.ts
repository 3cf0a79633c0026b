// A spec is analysed with all that it includes. Each finding is then reported once, by the file that can act on it.

import type { Repair } from '../analysis/findings.js'
import { membersOf, type Finding, type Warning } from '../checks/items.js'
import { reachable } from '../common/collections.js'
import { namesOf, statementsIn } from '../model/expression.js'
import type { Spec, Statement } from '../model/spec.js'
import type { Analysis } from './result.js'

/** Whether a file reports its own findings. */
export type IsChecked = (path: string) => boolean

/** The spec's own file, and those that it includes and that no checked file among them answers for. */
export function filesAnsweredFor(spec: Spec, isChecked: IsChecked): Set<string> {
  const covered = checkedBranchesOf(spec, isChecked)
  return new Set([...spec.files.keys()].filter((path) => !covered.some((paths) => paths.has(path))))
}

function checkedBranchesOf(spec: Spec, isChecked: IsChecked): Set<string>[] {
  return [...spec.files.keys()]
    .filter((path) => path !== spec.path && isChecked(path))
    .map((path) => reachedFrom(spec, path))
}

export function ownedPartOf(analysis: Analysis, isChecked: IsChecked): Analysis {
  const { spec, findings, warnings } = analysis
  if (spec.files.size === 1 && spec.requirements.length > 0) return analysis
  const owns = ownershipIn(spec, isChecked)
  const withOwnEffects = (finding: Finding): Finding => {
    if (finding.kind !== 'conflict') return finding
    const owned = ({ effects }: Repair): Repair['effects'] => ({ ...effects, adds: effects.adds.filter(owns) })
    return { ...finding, repairs: finding.repairs.map((repair) => ({ ...repair, effects: owned(repair) })) }
  }
  return { ...analysis, findings: findings.filter(owns).map(withOwnEffects), warnings: warnings.filter(owns) }
}

function ownershipIn(spec: Spec, isChecked: IsChecked): (item: Finding | Warning) => boolean {
  const isOwn = ({ place }: Pick<Statement, 'place'>): boolean => place.path === spec.path
  const onlyDeclares = !spec.requirements.some(isOwn)
  const mentioned = new Set(namesOf(statementsIn(spec).filter(isOwn)))
  const branches = spec.files.get(spec.path)?.includes.map((path) => reachedFrom(spec, path)) ?? []
  const checked = checkedBranchesOf(spec, isChecked)
  const liesWithin = (some: readonly Set<string>[], parts: readonly Pick<Statement, 'place'>[]): boolean =>
    some.some((paths) => parts.every(({ place }) => paths.has(place.path)))

  return (item) => {
    const members = membersOf(item)
    // These must not go unseen just because nothing checks the file that they stand in.
    if (item.kind === 'conflict' || item.kind === 'guarantee' || item.kind === 'unread')
      return !liesWithin(checked, members.length > 0 ? members : [item])
    if (members.length > 0) return !liesWithin(branches, members)
    if ('of' in item) return !onlyDeclares && (isOwn(item) || mentioned.has(item.of))
    return isOwn(item) && !(onlyDeclares && 'enumeration' in item)
  }
}

/** The file, and every file that it includes at any depth. */
function reachedFrom({ files }: Spec, path: string): Set<string> {
  return reachable([path], (next) => files.get(next)?.includes)
}
