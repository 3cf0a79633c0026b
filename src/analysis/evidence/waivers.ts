import { namesIn } from '../../language/expression.js'
import type { Mistake, Note, Spec } from '../../language/spec.js'
import { append } from '../../solver/components.js'
import type { Annotated, Finding, Waivable, Waiver, Warning } from '../findings.js'
import { annotatedIn } from './audit.js'
import { kindAndRest, withKey } from './notes.js'

export const WAIVABLE_KINDS: readonly Waivable['kind'][] = [
  ...(['gap', 'misuse', 'wording', 'vacuous', 'duplicate', 'redundant', 'unused'] as const),
  ...(['evidence', 'guarantee', 'open', 'testability'] as const),
]

/** Some waiver gives no reason. */
export class BadWaivers extends Error {
  readonly mistakes: readonly Mistake[]

  constructor(notes: readonly Note[]) {
    super('A waiver needs a reason. Write it as "waive: KIND, REASON".')
    this.mistakes = notes.map(({ place: { path, line }, column }) => ({ path, line, column, message: this.message }))
  }
}

export function waiversIn(spec: Spec): Waiver[] {
  return annotatedIn(spec).flatMap((subject) =>
    withKey(subject.notes, 'waive').map((note) => {
      const [written, reason] = kindAndRest(note)
      const singular = written.replace(/s$/, '')
      const isKnown = singular === 'conflict' || WAIVABLE_KINDS.some((kind) => kind === singular)
      return { subject, note, waives: isKnown ? singular : written, reason }
    }),
  )
}

export function requireReasons(waivers: readonly Waiver[]): void {
  const unexplained = waivers.filter(({ reason }) => !/[\p{L}\p{N}]/u.test(reason))
  if (unexplained.length > 0) throw new BadWaivers(unexplained.map(({ note }) => note))
}

/** Gives the waivers that cover an item. */
export function coverOf(waivers: readonly Waiver[]): (item: Waivable) => Waiver[] {
  const bySubject = new Map<Annotated, Waiver[]>()
  for (const waiver of waivers) for (const subject of reachOf(waiver)) append(bySubject, subject, waiver)
  return (item) =>
    subjectsOf(item)
      .flatMap((subject) => bySubject.get(subject) ?? [])
      .filter(({ waives }) => waives === item.kind)
}

export function isWaivable(item: Finding | Warning): item is Waivable {
  return WAIVABLE_KINDS.some((kind) => kind === item.kind)
}

/** A gap can be waived under a requirement that sets its output, since the declaration may be in someone else's file. */
function reachOf({ subject, waives }: Waiver): Annotated[] {
  if ('sentence' in subject) return waives === 'gap' || waives === 'open' ? [...namesIn(subject.response)] : [subject]
  return 'type' in subject && subject.type.kind === 'enum' ? [subject, subject.type.enumeration] : [subject]
}

/** What an item is about. */
export function subjectsOf(item: Waivable): Annotated[] {
  switch (item.kind) {
    case 'gap':
    case 'open':
      return [item.of]
    case 'unused':
      return ['of' in item ? item.of : item.enumeration]
    case 'duplicate':
      return [item.requirement, item.sameAs]
    case 'misuse':
    case 'vacuous':
    case 'redundant':
    case 'testability':
      return [item.requirement]
    case 'wording':
    case 'evidence':
      return item.subject ? [item.subject] : []
    case 'guarantee':
      return [item.guarantee]
  }
}
