// What the notes under a statement say. The reader only splits them into keys and text.

import { quoted } from '../../common/text.js'
import type { Note } from '../../model/spec.js'
import { FINGERPRINT_DIGITS, isFingerprintVersion, type FingerprintVersion } from './fingerprint.js'

const SOURCE_KINDS = [
  ...['standard', 'regulation', 'document', 'interview'],
  ...['ticket', 'code', 'assumption', 'model'],
] as const

export interface Source {
  readonly kind: (typeof SOURCE_KINDS)[number]
  readonly reference: string
}

export interface Confirmation {
  readonly who: string
  readonly date: string
  readonly version: FingerprintVersion
  readonly fingerprint: string
}

/** A `verify` note, and the first `fails when` between it and the next. */
export interface Verification {
  readonly verify: Note
  readonly failsWhen?: Note
}

export interface Malformed {
  /** Sentences that say what is wrong and how to write it. */
  readonly fault: string
}

export function withKey(notes: readonly Note[], wanted: string): Note[] {
  return notes.filter(({ key }) => key === wanted)
}

/** The text without the code span or emphasis that may surround all of it. */
export function undressed(text: string): string {
  const opening = /^(?:`+|[*_]{1,3})/.exec(text)?.[0]
  const inner = opening !== undefined && text.endsWith(opening) ? text.slice(opening.length, -opening.length) : ''
  return inner === '' || inner.includes(opening ?? '') ? text : inner.trim()
}

/** Splits `KIND, REST`. The kind is in lower case. */
export function kindAndRest({ text }: Note): readonly [string, string] {
  const [kind = '', ...rest] = text.split(',')
  return [undressed(kind.trim()).toLowerCase(), rest.join(',').trim()]
}

export function sourceOf(note: Note): Source | Malformed {
  const [given, reference] = kindAndRest(note)
  const kind = SOURCE_KINDS.find((known) => known === given)
  if (!kind) {
    const form = `Write "source: KIND, REFERENCE", where KIND is one of ${SOURCE_KINDS.join(', ')}.`
    const slip = given === '' ? 'The source has no kind.' : `${quoted(given)} is no kind of source.`
    return { fault: `${slip} ${form}` }
  }
  if (reference === '') return { fault: `The source does not say which ${kind}. Add a comma and a reference.` }
  return { kind, reference }
}

/** It is read from the end, since a name may hold commas. */
export function confirmationOf({ text }: Note): Confirmation | Malformed {
  const fields = text.split(',')
  const [date = '', fingerprint = ''] = fields.slice(-2).map((field) => undressed(field.trim()).toLowerCase())
  const who = fields.slice(0, -2).join(',').trim()
  const [, version, digits] = /^(v\d+):(.*)$/.exec(fingerprint) ?? []
  if (who === '' || version === undefined)
    return { fault: 'A confirmation reads "confirmed: WHO, DATE, FINGERPRINT". Let "ears-review confirm" write it.' }
  if (!isDate(date)) return { fault: `${quoted(date)} is not a date. Write it as YYYY-MM-DD.` }
  if (!isFingerprintVersion(version))
    return { fault: `The fingerprint has the unknown version ${quoted(version)}. A newer ears-review may know it.` }
  if (digits?.length !== FINGERPRINT_DIGITS || /[^\da-f]/.test(digits))
    return { fault: `The fingerprint ${quoted(fingerprint)} is damaged. Let "ears-review confirm" write it again.` }
  return { who, date, version, fingerprint }
}

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN
  // A day past the end of its month parses, as a day of the next.
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text)
}

/** The checks, and the `fails when` notes that come before any. */
export function checksOf(notes: readonly Note[]): { readonly checks: Verification[]; readonly orphans: Note[] } {
  const checks: { verify: Note; failsWhen?: Note }[] = []
  const orphans: Note[] = []
  for (const note of notes) {
    const current = checks.at(-1)
    if (note.key === 'verify') checks.push({ verify: note })
    else if (note.key === 'fails when' && current) current.failsWhen ??= note
    else if (note.key === 'fails when') orphans.push(note)
  }
  return { checks, orphans }
}
