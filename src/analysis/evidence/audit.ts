import { remembered } from '../../common/collections.js'
import { quoted } from '../../common/text.js'
import type { Place } from '../../markdown/place.js'
import type { Note, Requirement, SourceFile, Spec, Statement } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import type { Annotated, Evidence, EvidenceFault } from '../findings.js'
import { directionFaults } from './directions.js'
import { fingerprintOf } from './fingerprint.js'
import { confirmationOf, sourceOf, withKey, type Confirmation } from './notes.js'

const BLOCKERS = new Set<Evidence['status']>(['required', 'missing', 'empty', 'placeholder', 'malformed'])

export interface Signature extends Confirmation {
  readonly note: Note
  /** The statement still says what was confirmed. */
  readonly isCurrent: boolean
}

/** Everything that has notes under it. */
export function annotatedIn({ enumerations, declarations, assumptions, requirements, guarantees }: Spec): Annotated[] {
  const lists: (readonly Annotated[])[] = [enumerations, declarations, assumptions, requirements, guarantees]
  return lists.flatMap((list) => list.filter(({ notes }) => notes.length > 0))
}

export function signaturesOf(statement: Statement): Signature[] {
  const fingerprints = new Map<string, string>()
  return withKey(statement.notes, 'confirmed').flatMap((note) => {
    const confirmation = confirmationOf(note)
    if ('fault' in confirmation) return []
    const { version, fingerprint } = confirmation
    const current = remembered(fingerprints, version, () => fingerprintOf(statement, version))
    return { ...confirmation, note, isCurrent: fingerprint === current }
  })
}

/** What is missing, malformed or out of date in the notes of one file. */
export function auditOf(spec: Spec, file: SourceFile, checkpoint: Checkpoint): Evidence[] {
  const isInFile = ({ place }: Annotated): boolean => place.path === file.path
  const annotated = annotatedIn(spec).filter(isInFile)
  const { place, keys = [], unknown = [] } = requiredIn(file) ?? {}
  // People write "Source:" and "Verify:" under plain sentences without having heard of us, and that must not fail them.
  const canBlock = !spec.inferred || keys.length > 0 || annotated.some(({ notes }) => notes.some(isPlainlyOurs))
  const found: Evidence[] = []
  const add = (at: Evidence['place'], subject: Annotated | undefined, fault: EvidenceFault): void => {
    const severity = canBlock && BLOCKERS.has(fault.status) ? 'blocker' : 'warning'
    found.push({ kind: 'evidence', place: at, subject, severity, ...fault })
  }

  if (place && unknown[0] !== undefined) {
    const fault = `"require" lists ${quoted(unknown[0])}, which is none of ${REQUIRABLE_KEYS.join(', ')}.`
    add(place, undefined, { status: 'malformed', fault })
  }
  for (const requirement of keys.length > 0 ? spec.requirements.filter(isInFile) : []) {
    for (const key of lackingIn(requirement, keys)) add(requirement.place, requirement, { status: 'required', key })
  }
  for (const subject of annotated) {
    checkpoint()
    for (const [note, fault] of faultsIn(subject)) add(note.place, subject, fault)
  }
  return found
}

function isPlainlyOurs({ key, text }: Note): boolean {
  return key === 'fails when' || (key === 'confirmed' && /\bv\d+:/.test(text))
}

function lackingIn({ notes }: Requirement, keys: readonly string[]): string[] {
  return keys.filter((key) => withKey(notes, key).every(({ text }) => text === ''))
}

function faultsIn(subject: Annotated): (readonly [Note, EvidenceFault])[] {
  const malformed = subject.notes.flatMap((note) => {
    const read = note.key === 'source' ? sourceOf(note) : note.key === 'confirmed' ? confirmationOf(note) : undefined
    if (read && 'fault' in read) return [[note, { status: 'malformed', fault: read.fault }] as const]
    if (note.key !== 'confirmed' || 'sentence' in subject) return []
    const fault = 'A declaration cannot be confirmed. Confirm the requirements that use it.'
    return [[note, { status: 'malformed', fault }] as const]
  })
  const stale = ('sentence' in subject ? signaturesOf(subject) : [])
    .filter(({ isCurrent }) => !isCurrent)
    .map(({ note, who, date }) => [note, { status: 'stale', who, date }] as const)
  return [...malformed, ...stale, ...directionFaults(subject.notes)]
}

const REQUIRABLE_KEYS: readonly string[] = ['why', 'source', 'confirmed', 'verify', 'fails when', 'intent']

export interface Required {
  readonly place: Place
  readonly keys: readonly string[]
  /** What the list holds besides keys. */
  readonly unknown: readonly string[]
}

const ENTRY = /^(["']?)require\1[ \t]*:/i
/** In YAML, a line belongs to the entry above if it is blank, indented, an item, a comment or a closing bracket. */
const CONTINUATION = /^(?:$|[\s#\]]|-(?:\s|$))/

/**
 * The `require:` entry of a file's front matter. It holds a few known words, in any of YAML's ways to write a list, and
 * whatever else stands there is reported. So no lint has to load a YAML parser, or fails on another tool's entries.
 */
export function requiredIn({ frontMatter }: SourceFile): Required | undefined {
  const lines = frontMatter?.text.split('\n') ?? []
  const start = lines.findIndex((line) => ENTRY.test(line))
  if (!frontMatter || start < 0) return undefined
  const end = lines.findIndex((line, index) => index > start && !CONTINUATION.test(line) && !ENTRY.test(line))
  const items = lines
    .slice(start, end < 0 ? undefined : end)
    .map((line) => line.replace(ENTRY, '').replace(/(?:^|\s)#.*/, ''))
    .flatMap((line) => line.replace(/^\s*-(?:\s|$)/, '').split(/[[\],]/))
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((item) => item !== '')
  const line = frontMatter.place.line + start
  return {
    place: { path: frontMatter.place.path, line, endLine: line },
    keys: REQUIRABLE_KEYS.filter((key) => items.some((item) => item.toLowerCase() === key)),
    unknown: items.filter((item) => !REQUIRABLE_KEYS.includes(item.toLowerCase())),
  }
}
