import { isAimedAt, requireReasons, waiversIn, type Waiver } from '../analysis/evidence/waivers.js'
import type { Annotated, Evidence } from '../analysis/findings.js'
import { inReadingOrder, standsIn } from '../analysis/study.js'
import type { ReadOptions } from '../binding/read.js'
import { checkOf, isDisagreement, KINDS, membersOf, subjectsOf, type Item, type Waived } from '../checks/items.js'
import { indexBy } from '../common/collections.js'
import { oneLine } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { namesIn } from '../model/expression.js'
import { refersToSection } from '../model/references.js'
import type { SourceFile, Spec } from '../model/spec.js'
import type { Analysis } from './result.js'

export type Tolerates = ReadOptions['tolerates']

/** An exception is a question, and is waived as one. */
const WAIVABLE = KINDS.filter((kind) => checkOf(kind).waivedUnder && kind !== 'exception')

/** Turns what is waived into warnings, and reports each waiver in `files` that matches nothing. Throws `BadWaivers`. */
export function withWaivers(analysis: Analysis, files: readonly SourceFile[], tolerates?: Tolerates): Analysis {
  const { spec, stopped } = analysis
  const waivers = waiversIn(spec)
  if (waivers.length === 0) return analysis
  const textAt = ({ path, line }: Place): string => oneLine(spec.files.get(path)?.lines[line - 1] ?? '')
  requireReasons(waivers, ({ place }) => tolerates?.(place.path, textAt(place)) === true)
  const bySubject = indexBy(waivers, reachOf)

  const idle = new Set(waivers.filter(({ note }) => standsIn(files)(note)))
  const waived: Waived[] = []
  const stands = (item: Item): boolean => {
    const cover = subjectsOf(item)
      .flatMap((subject) => bySubject.get(subject) ?? [])
      .filter((waiver) => covers(waiver, item))
    for (const waiver of cover) idle.delete(waiver)
    if (cover[0] && item.kind !== 'waived') waived.push({ kind: 'waived', place: item.place, item, waiver: cover[0] })
    return cover.length === 0
  }
  const [findings, warnings] = [analysis.findings.filter(stands), analysis.warnings.filter(stands)]

  // A file that only declares has no findings. Its waivers are there for the files that include it.
  const onlyDeclares = !spec.requirements.some(standsIn(files))
  // The other file that a waiver names need not be part of this run.
  const unmatched = [...idle]
    .filter(({ subject, other }) => !stopped && ('sentence' in subject || !onlyDeclares) && !other?.includes('.md#'))
    .filter((waiver) => !mayAnswerAQuestion(waiver, spec, findings))
    .map(unmatchedEvidence)
  return { ...analysis, findings, warnings: inReadingOrder(spec, [...warnings, ...waived, ...unmatched]) }
}

/** A model may ask about two plain rules, and an earlier release may have, where this lint has nothing to say. */
function mayAnswerAQuestion(waiver: Waiver, { inferred, requirements, files }: Spec, findings: Item[]): boolean {
  const { subject, other, note } = waiver
  const isInConflict = findings.some((item) => isDisagreement(item) && membersOf(item).some((it) => it === subject))
  if (!inferred || isInConflict || other === undefined) return false
  return (
    requirements.some((rule) => rule !== subject && isAimedAt(waiver, rule)) ||
    [...files.values()].some((file) => refersToSection(other, note.place.path, file))
  )
}

function kindOf({ waives }: Waiver): string {
  return WAIVABLE.find((kind) => `${kind}s` === waives) ?? waives
}

function covers(waiver: Waiver, item: Item): boolean {
  const kind = kindOf(waiver)
  if (!isDisagreement(item)) return kind === item.kind && waiver.other === undefined
  if (kind !== 'conflict' && (kind !== 'question' || item.kind === 'conflict')) return false
  return membersOf(item).some((member) => member !== waiver.subject && isAimedAt(waiver, member))
}

/** A gap can be waived under a requirement that sets its output, since the declaration may be in someone else's file. */
function reachOf(waiver: Waiver): Annotated[] {
  const { subject } = waiver
  if ('sentence' in subject)
    return ['gap', 'open'].includes(kindOf(waiver)) ? [...namesIn(subject.response)] : [subject]
  return 'type' in subject && subject.type.kind === 'enum' ? [subject, subject.type.enumeration] : [subject]
}

function unmatchedEvidence(waiver: Waiver): Evidence {
  const { subject, note, other } = waiver
  const waives = kindOf(waiver) + (other === undefined ? '' : ` with ${other}`)
  const about = { kind: 'evidence', place: note.place, subject } as const
  return { ...about, severity: 'warning', status: 'unmatched', waives, waivable: WAIVABLE }
}
