// A spec is analysed with all that it includes. Each finding is then reported once, by the file that can act on it.

import { namesOf } from '../../language/expression.js'
import type { Spec, Statement } from '../../language/spec.js'
import type { Analysis, Finding, Warning } from '../findings.js'

export function ownedPartOf(analysis: Analysis): Analysis {
  const { spec, findings, warnings } = analysis
  if (spec.files.size === 1 && spec.requirements.length > 0) return analysis
  const owns = ownershipIn(spec)
  const withOwnEffects = (finding: Finding): Finding => {
    if (finding.kind !== 'conflict') return finding
    const repairs = finding.repairs.map((repair) => ({
      ...repair,
      effects: { ...repair.effects, adds: repair.effects.adds.filter(owns) },
    }))
    return { ...finding, repairs }
  }
  return { ...analysis, findings: findings.filter(owns).map(withOwnEffects), warnings: warnings.filter(owns) }
}

function ownershipIn(spec: Spec): (item: Finding | Warning) => boolean {
  const isOwn = ({ place }: Pick<Statement, 'place'>): boolean => place.path === spec.path
  const onlyDeclares = !spec.requirements.some(isOwn)
  const mentioned = new Set(namesOf([...spec.assumptions, ...spec.requirements, ...spec.guarantees].filter(isOwn)))
  const branches = spec.files.get(spec.path)?.includes.map((path) => reachedFrom(spec, path)) ?? []
  const firstMeetHere = (members: readonly Statement[]): boolean =>
    !branches.some((paths) => members.every(({ place }) => paths.has(place.path)))

  return (item) => {
    switch (item.kind) {
      case 'conflict':
        return firstMeetHere(item.members)
      case 'duplicate':
        return firstMeetHere([item.requirement, item.sameAs])
      case 'gap':
      case 'open':
      case 'unused':
        return !onlyDeclares && (isOwn(item) || ('of' in item && mentioned.has(item.of)))
      default:
        return isOwn(item)
    }
  }
}

/** The file, and every file that it includes at any depth. */
function reachedFrom({ files }: Spec, path: string): Set<string> {
  const reached = new Set([path])
  for (const next of reached) for (const included of files.get(next)?.includes ?? []) reached.add(included)
  return reached
}
