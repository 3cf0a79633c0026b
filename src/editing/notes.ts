// Writes a bullet under a rule.

import { remembered } from '../common/collections.js'
import type { Edit } from '../markdown/place.js'
import { chainsIn, overridesAmong } from '../model/overrides.js'
import { referenceTo } from '../model/references.js'
import type { Requirement, Spec, Statement } from '../model/spec.js'
import { STRONG_VERB } from '../syntax/keywords.js'
import { endOfNote } from '../syntax/notes.js'

/** Block quotes, list markers and indentation. */
export const MARGIN = /^(?:\s*(?:>|(?:[-*+]|\d+[.)])(?=\s)))*\s*/

function marginAt({ origin }: Statement, line: number): string {
  return MARGIN.exec(origin.passage.lines[line - 1] ?? '')?.[0] ?? ''
}

/** How a line starts that belongs to the statement's item, and how a bullet under it does. */
export function marginsUnder(statement: Statement): { readonly indent: string; readonly bullet: string } {
  const indent = marginAt(statement, statement.place.line).replace(/[^\s>]/g, ' ')
  const last = statement.notes.at(-1)
  return { indent, bullet: last ? marginAt(statement, last.place.line) : `${indent}- ` }
}

/** Undefined where no bullet can stand, or it would be a note on another sentence: in a fence, HTML, a table or a run of rules. */
export function noteUnder(rule: Requirement, note: string): Edit | undefined {
  const { passage, end } = rule.inference?.provenance.parts.at(-1) ?? rule.origin
  const { lines, kind, text } = passage
  const line = rule.place.endLine
  const after = text.slice(end, end + 1000)
  const [sameLine = '', nextLine] = after.split('\n', 2)
  const isFenced =
    /^[\s>]*(?:(?:```|~~~)\s*ears|<\w)/i.test(lines[passage.line - 2] ?? '') ||
    /^\s*<(?!!)|<\/(?:details|div|p|li|td)>/.test(lines[line - 1] ?? '')
  const isInTable = kind === 'cell' && lines[line]?.includes('|')
  if (isFenced || isInTable || STRONG_VERB.test(sameLine) || /^\s*it\s/i.test(nextLine ?? '')) return undefined
  const { indent, bullet } = marginsUnder(rule)
  // Without a blank line, the rest of the paragraph would become part of the note.
  const runsOn = nextLine !== undefined && endOfNote(after) > sameLine.length + 1
  const gap = runsOn ? `\n${indent.trimEnd()}` : ''
  return { line, endLine: line, text: `${lines[line - 1] ?? ''}\n${bullet}${note}${gap}` }
}

const chains = new WeakMap<Spec, ReturnType<typeof chainsIn>>()

/** Undefined if the note cannot be written, or would make a cycle. */
export function overridingEdit(
  spec: Spec,
  winner: Requirement,
  loser: Requirement,
): { readonly note: string; readonly edit: Edit } | undefined {
  const reference = referenceTo(loser, winner)
  const leadsTo = remembered(chains, spec, () => chainsIn(overridesAmong(spec.requirements)))
  const note = `overrides: ${reference ?? ''}`
  const edit = reference === undefined || leadsTo(loser, winner) ? undefined : noteUnder(winner, note)
  return edit && { note, edit }
}
