import type { Mistake } from '../../markdown/place.js'
import { refersTo } from '../../model/references.js'
import type { Note, Requirement, Spec, Statement } from '../../model/spec.js'
import type { Annotated } from '../findings.js'
import { annotatedIn } from './audit.js'
import { kindAndRest, withKey } from './notes.js'

export interface Waiver {
  readonly subject: Annotated
  readonly note: Note
  /** The kind that it names, in lower case, which may be none of ours. */
  readonly waives: string
  /** The other requirement, in `conflict with R2` and `question with billing.md#R2`. */
  readonly other: string | undefined
  readonly reason: string
}

/** Some waiver gives no reason. */
export class BadWaivers extends Error {
  readonly mistakes: readonly Mistake[]

  constructor(notes: readonly Note[]) {
    super('A waiver needs a reason. Write it as "waive: KIND, REASON", with your own words for REASON.')
    this.mistakes = notes.map(({ place: { path, line }, column }) => ({ path, line, column, message: this.message }))
  }
}

/** `isExcused` may let a placeholder pass, such as the `REASON` of a line that was copied as it stood. */
export function requireReasons(waivers: readonly Waiver[], isExcused: (note: Note) => boolean): void {
  const unexplained = waivers.filter(({ reason, note }) => !isReason(reason, () => isExcused(note)))
  if (unexplained.length > 0) throw new BadWaivers(unexplained.map(({ note }) => note))
}

export function isReason(text: string, mayBePlaceholder = (): boolean => false): boolean {
  const placeholder = /^\W*(?:(?:your |the )?reason(?: here)?|tb[acd]|todo|fixme|n\/a|x+)\W*$/i
  return /[\p{L}\p{N}]/u.test(text) && (!placeholder.test(text) || mayBePlaceholder())
}

export function waiversIn(spec: Spec): Waiver[] {
  return annotatedIn(spec).flatMap(waiversUnder)
}

export function waiversUnder(subject: Annotated): Waiver[] {
  return waiversAmong(subject.notes).map((waiver) => ({ ...waiver, subject }))
}

export function waiversAmong(notes: readonly Note[]): Omit<Waiver, 'subject'>[] {
  return withKey(notes, 'waive').map((note) => {
    const [written, reason] = kindAndRest(note)
    const [, waives = written, other] = /^(conflict|question)s? with (.+)/.exec(written) ?? []
    return { note, waives, other: other?.replace(/[`"“”]/g, ''), reason }
  })
}

/** Whether the waiver says `with` that requirement. */
export function isAimedAt({ other, note }: Waiver, statement: Statement | Requirement): boolean {
  return other !== undefined && refersTo(other, note.place.path, statement)
}
