// What one file leaves unsaid, another of its family may say.

import type { Judgement } from '../analysis/findings.js'
import type { Study } from '../analysis/study.js'
import type { Finding, Warning } from '../checks/items.js'
import { normalPath } from '../common/paths.js'
import type { Declaration, Enumeration, Requirement } from '../model/spec.js'
import { whereaboutsOf } from './merge.js'
import type { Analysis } from './result.js'

type Lack = Extract<Finding | Warning, { kind: 'gap' | 'unused' | 'open' }>

export function lacksSomething({ findings, warnings }: Analysis): boolean {
  return findings.some((item) => isLack(item) || item.kind === 'guarantee') || warnings.some(isLack)
}

/**
 * Takes out the gaps, unused names and open guarantees that the family as a `whole` does not have. `isShared` says
 * whether another file of the family includes a path, and `local` gives a rule the id that it has in this file.
 */
export function filledBy(
  whole: Study,
  analysis: Analysis,
  isShared: (path: string) => boolean,
  local: (rule: Requirement) => Requirement,
): Analysis {
  const lacking = new Map([...whole.gaps, ...whole.unused, ...whole.open].map((lack) => [subjectOf(lack), lack]))
  const remains = <Kind extends Finding | Warning>(item: Kind): Kind[] => {
    if (!isLack(item) || !isShared(normalPath(item.place.path))) return [item]
    const lack = lacking.get(subjectOf(item))
    if (lack?.kind !== 'gap' || item.kind !== 'gap') return lack ? [item] : []
    // The file's own example may be one that a sibling decides.
    return [{ ...item, mentioned: lack.mentioned, situation: lack.situation }]
  }

  const proofs = new Map(
    whole.guarantees.flatMap((it) => (it.status === 'proven' ? [[whereaboutsOf(it.guarantee), it.by] as const] : [])),
  )
  const rejudged = (judgement: Judgement): Judgement => {
    const { kind, place, guarantee, status } = judgement
    const by = status === 'open' ? proofs.get(whereaboutsOf(guarantee)) : undefined
    return by ? { kind, place, guarantee, status: 'proven', by: by.map(local) } : judgement
  }
  return {
    ...analysis,
    findings: analysis.findings.flatMap(remains).filter((it) => it.kind !== 'guarantee' || rejudged(it) === it),
    warnings: analysis.warnings.flatMap(remains),
    guarantees: analysis.guarantees?.map(rejudged),
  }
}

function isLack(item: Finding | Warning): item is Lack {
  return item.kind === 'gap' || item.kind === 'unused' || item.kind === 'open'
}

function subjectOf(lack: Lack): string {
  const { name, place }: Declaration | Enumeration = 'of' in lack ? lack.of : lack.enumeration
  return JSON.stringify([normalPath(place.path), name, 'variant' in lack && lack.variant])
}
