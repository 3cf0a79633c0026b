// What one file leaves unsaid, another of its family may say.

import type { Judgement } from '../analysis/findings.js'
import { isAboutStories } from '../analysis/stories/stories.js'
import type { Study } from '../analysis/study.js'
import { membersOf, type Finding, type Warning } from '../checks/items.js'
import { normalPath } from '../common/paths.js'
import type { Declaration, Enumeration, Requirement } from '../model/spec.js'
import { whereaboutsOf } from './merge.js'
import type { Analysis } from './result.js'
import { withWaivers } from './waive.js'

type Lack = Extract<Finding | Warning, { kind: 'gap' | 'unused' | 'open' }>

/** Another file's rule can also open a story, so no verdict on stories is final in one file. */
export function lacksSomething({ findings, warnings, guarantees = [] }: Analysis): boolean {
  if (guarantees.some(({ guarantee }) => isAboutStories(guarantee))) return true
  return findings.some((item) => isLack(item) || item.kind === 'guarantee') || warnings.some(isLack)
}

/**
 * Takes out the gaps, unused names and open guarantees that the family as a `whole` does not have, and adds the stories
 * that only the whole opens. `isShared` says whether another file of the family includes a path, and `local` gives a rule
 * the id that it has in this file.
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

  const verdicts = new Map(whole.guarantees.map((it) => [whereaboutsOf(it.guarantee), it]))
  const rejudged = (alone: Judgement): Judgement => {
    const { place, guarantee, status } = alone
    const together = verdicts.get(whereaboutsOf(guarantee))
    const isFilled = status === 'open' && together?.status === 'proven'
    if (!together || !(isFilled || (isAboutStories(guarantee) && together.status !== status))) return alone
    if (together.status === 'proven') return { ...together, place, guarantee, by: together.by.map(local) }
    if (together.status !== 'open' || !together.story) return { ...together, place, guarantee }
    const steps = together.story.steps.map((step) => ({
      ...step,
      responses: step.responses.map((it) => ({ ...it, by: it.by.map(local) })),
    }))
    return { ...together, place, guarantee, story: { ...together.story, steps } }
  }
  const alone = analysis.guarantees ?? []
  const guarantees = alone.map(rejudged)
  const changed = guarantees.filter((it) => !alone.includes(it))
  const findings = changed.filter((it) => it.status === 'open')
  const warnings = changed.filter((it) => it.status === 'vacuous')
  // A waiver that matched nothing in the file alone may match now.
  const news = { ...analysis, findings, warnings }
  const added = findings.length + warnings.length > 0 ? withWaivers(news, []) : news
  const isWaivedNow = (subject: unknown): boolean =>
    added.warnings.some((it) => it.kind === 'waived' && membersOf(it)[0] === subject)
  const stands = (item: Finding | Warning): boolean => {
    if (item.kind === 'evidence') return item.status !== 'unmatched' || !isWaivedNow(item.subject)
    return item.kind !== 'guarantee' || guarantees.includes(item)
  }
  return {
    ...analysis,
    findings: [...analysis.findings.flatMap(remains).filter(stands), ...added.findings],
    warnings: [...analysis.warnings.flatMap(remains).filter(stands), ...added.warnings],
    guarantees,
  }
}

function isLack(item: Finding | Warning): item is Lack {
  return item.kind === 'gap' || item.kind === 'unused' || item.kind === 'open'
}

function subjectOf(lack: Lack): string {
  const { name, place }: Declaration | Enumeration = 'of' in lack ? lack.of : lack.enumeration
  return JSON.stringify([normalPath(place.path), name, 'variant' in lack && lack.variant])
}
