import { readSpec, type ReadOptions } from '../../binding/read.js'
import { applyEdit } from '../../editing/apply.js'
import { marginsUnder } from '../../editing/notes.js'
import type { Edit } from '../../markdown/place.js'
import { statementsIn } from '../../model/expression.js'
import type { Note, Spec, Statement } from '../../model/spec.js'
import { signaturesOf } from './audit.js'
import { fingerprintOf } from './fingerprint.js'
import { withKey } from './notes.js'

export interface Signer {
  readonly who: string
  readonly date: string
}

export interface Confirmed {
  readonly content: Uint8Array
  readonly line: number
  readonly fingerprint: string
}

/**
 * The spec's own file with a confirmation under the statement, in place of an earlier one by the same person.
 * Undefined if no bullet can stand there without changing how the file is read.
 */
export function confirm(
  spec: Spec,
  content: Uint8Array,
  statement: Statement,
  signer: Signer,
  options: ReadOptions,
): Confirmed | undefined {
  const fingerprint = fingerprintOf(statement)
  const text = `${signer.who}, ${signer.date}, ${fingerprint}`
  const earlier = withKey(statement.notes, 'confirmed').find((note) => isBy(signer.who, note))
  const others = (notes: readonly Note[]): readonly Note[] => notes.filter((note) => note !== earlier)
  const position = statementsIn(spec).indexOf(statement)

  for (const edit of earlier ? [renewal(statement, earlier, text)] : insertions(statement, text)) {
    const edited = applyEdit(content, edit)
    const reading = readSpec(spec.path, edited, options)
    const now = reading.ok ? statementsIn(reading.spec)[position] : undefined
    const written = now && signaturesOf(now).find(({ note, isCurrent }) => isCurrent && note.text === text)?.note
    if (!reading.ok || !written) continue
    if (frameOf(reading.spec, (notes) => notes.filter((note) => note !== written)) === frameOf(spec, others))
      return { content: edited, line: written.place.line, fingerprint }
  }
  return undefined
}

/** It also knows a note that lacks its date or fingerprint, which someone began by hand. */
function isBy(who: string, { text }: Note): boolean {
  const name = text.replace(/(?:,\s*[`*_]*(?:\d|v\d+:)[^,]*){1,2}$/i, '')
  return name.trim().toLowerCase() === who.toLowerCase()
}

function renewal({ origin }: Statement, { place: { line, endLine }, column }: Note, text: string): Edit {
  const margin = origin.passage.lines[line - 1]?.slice(0, column - 1) ?? ''
  return { line, endLine, text: `${margin}confirmed: ${text}` }
}

/** One new line, or else that and a blank one, which keeps what follows out of the bullet. */
function insertions(statement: Statement, text: string): Edit[] {
  const { place, notes, origin } = statement
  const { passage } = origin
  const lineAt = (line: number): string => passage.lines[line - 1] ?? ''
  const { indent, bullet: margin } = marginsUnder(statement)
  const bullet = `${margin}confirmed: ${text}`
  const { endLine } = notes.at(-1)?.place ?? place
  if (passage.kind === 'cell' && lineAt(endLine + 1).includes('|')) return []
  const passageEnd = passage.line + passage.starts.length - 1
  return [
    [endLine, bullet] as const,
    [Math.max(endLine, passageEnd), bullet] as const,
    [endLine, `${bullet}\n${indent.trimEnd()}`] as const,
  ].map(([line, added]) => ({ line, endLine: line, text: `${lineAt(line)}\n${added}` }))
}

/** All that was read from a spec, apart from where it stands. */
function frameOf(spec: Spec, counted: (notes: readonly Note[]) => readonly Note[]): string {
  const notesOf = (notes: readonly Note[]): string[] => counted(notes).map(({ key, text }) => `${key}: ${text}`)
  return JSON.stringify([
    statementsIn(spec).map(({ id, positional, sentence, notes }) => [positional || id, sentence, notesOf(notes)]),
    spec.declarations.map(({ name, notes }) => [name, notesOf(notes)]),
    spec.remarks.length,
  ])
}
