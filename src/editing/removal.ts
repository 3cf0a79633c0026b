import { MODAL } from '../common/modals.js'
import { skipSpace } from '../common/search.js'
import { editOf, placeOf, positionOf, typedBetween, type Position } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import type { Origin, Requirement } from '../model/spec.js'
import { joinedEdits, unpairedMarksIn } from './markup.js'
import { nextOf, standInAfter } from './pronouns.js'

/** Lines this far in are code, once the bullet above them is gone. */
const CODE_INDENT = /^[> ]*(?: {4}|\t)/
const HEADER_RULE = /^(?=.*\|)(?=.*-)[-|:> \t]+$/
const PRIORITY_CELL = /\|[\s*]*must(?:[ -]have)?[\s*]*(?=\||$)/gi

/** Something to take out. With `heir`, its id stays for the sentence after it. */
interface Removed extends Pick<Requirement, 'origin' | 'place' | 'notes' | 'inference'> {
  readonly heir?: boolean
}

/** The edit that takes a requirement and its notes out, and leaves every other one as it was meant. */
export function removalOf(requirement: Requirement): Edit {
  const { origin, inference } = requirement
  const { lines } = origin.passage
  const next = inference && nextOf(inference.provenance)
  const heir = next?.origin.passage === origin.passage && next.origin.start === next.origin.from
  const removal = editRemoving({ ...requirement, heir })
  const standIn = inference && standInAfter(inference.provenance, 'removed')
  if (!standIn) return removal
  // The pronoun comes after all that is removed, so changing it first moves nothing that the removal goes by.
  const spelled = editOf(standIn.passage, placeOf(standIn.passage, standIn.splice), [standIn.splice])
  if (spelled.line > removal.endLine) return joinedEdits(lines, [removal, spelled])
  const passage = { ...origin.passage, lines: lines.with(spelled.line - 1, spelled.text) }
  return editRemoving({ ...requirement, origin: { ...origin, passage }, heir })
}

/** The edit that takes out some of the bullets that complete a sentence. The last one left ends as the list did. */
export function removalOfBullets(bullets: readonly Origin[], gone: readonly Origin[]): Edit {
  const [last, lastKept] = [bullets.at(-1), bullets.findLast((bullet) => !gone.includes(bullet))]
  const edits = bullets.flatMap((origin) => {
    const { passage, end } = origin
    const place = placeOf(passage, origin)
    if (gone.includes(origin)) return editRemoving({ origin, place, notes: [] })
    const link = origin === lastKept && origin !== last ? /[,;](?: (?:and|or))?$/.exec(passage.text) : null
    const stop = last?.passage.text.endsWith('.') ? '.' : ''
    return link ? editOf(passage, place, [{ start: link.index, end, text: stop }]) : []
  })
  return joinedEdits(last?.passage.lines ?? [], edits)
}

function editRemoving(removed: Removed): Edit {
  const { origin, place, notes, inference } = removed
  const { lines, marker } = origin.passage
  const line = inference?.scenario?.isWhole ? inference.scenario.line : place.line
  const { kept, endLine } = remainsOf(removed)
  const noted = new Set(notes.flatMap((note) => range(note.place.line, note.place.endLine)))
  const losesBullet = marker !== undefined && kept.length === 0
  const bulletIndent = /^[> \t]*/.exec(lines[place.line - 1] ?? '')?.[0] ?? ''
  const lastChild = losesBullet ? lastLineUnder(lines, endLine, bulletIndent) : endLine
  const isLeft = (number: number): boolean => !noted.has(number)
  const firstChild = range(endLine + 1, lastChild)
    .filter(isLeft)
    .map((number) => lines[number - 1] ?? '')
    .find((text) => /[^>\s]/.test(text))
  const excess =
    firstChild && CODE_INDENT.test(firstChild) ? (/^\s*/.exec(firstChild.slice(bulletIndent.length))?.[0] ?? '') : ''

  const last = Math.max(excess ? lastChild : endLine, notes.at(-1)?.place.endLine ?? 0)
  const between = range(endLine + 1, last)
    .filter(isLeft)
    .map((number) => lines[number - 1]?.replace(bulletIndent + excess, bulletIndent) ?? '')
  const text = between.some((left) => left.trim() !== '') ? [...kept, ...between].join('\n') : kept.join('\n')
  // Empty text would delete the line, so the blank one has a space.
  const blank = bulletIndent.trimEnd() || ' '
  return { line, endLine: last, text: text === '' && holdsListApart(lines, line, last) ? blank : text }
}

/** Only item 1 can start a list straight under a paragraph. Without it or a blank line, the rest become that paragraph. */
function holdsListApart(lines: readonly string[], line: number, endLine: number): boolean {
  const [above = '', first = '', below = ''] = [lines[line - 2], lines[line - 1], lines[endLine]]
  return /^[>\s]*[^>\s#]/.test(above) && /^[>\s]*1[.)]\s/.test(first) && /^[>\s]*(?!1\D)\d+[.)]\s/.test(below)
}

/** What is left of the requirement's own lines, and the last line that this stands for. */
function remainsOf({ origin, place, inference, heir = false }: Removed): { kept: string[]; endLine: number } {
  const { passage, end } = origin
  const { text, lines } = passage
  const start = heir ? origin.from : origin.start
  const nothing = { kept: [], endLine: place.endLine }
  if (inference?.scenario) return nothing
  if (passage.kind !== 'text' && !heir) return { ...nothing, kept: keptOfRow(origin) }
  const from = positionOf(passage, start, 'before')
  const next = skipSpace(text, end)
  const isFirstOnLine = from.column <= (passage.margins[from.line - passage.line] ?? 0) + 1
  // What follows in the same list item moves up, to keep the item's marker.
  const handsOnMarker = start > origin.start || (passage.marker !== undefined && start === 0)
  const isFollowed = next < text.length && (handsOnMarker || !text.slice(end, next).includes('\n'))
  const to = isFollowed ? positionOf(passage, next, 'before') : positionOf(passage, end)
  const [head, rest] = [typedBetween(lines, { line: place.line, column: 1 }, from), restOfLine(lines, to)]
  const marks = unpairedMarksIn(passage, from, to)
  if (isFirstOnLine && !isFollowed && marks === '' && !rest.includes('<')) return nothing
  const closes = !isFollowed || (marks !== '' && unpairedMarksIn(passage, { ...from, column: 1 }, from) !== '')
  const kept = closes && !isFirstOnLine ? head.trimEnd() + marks + (isFollowed ? ' ' : '') : head + marks
  return { kept: [kept + rest], endLine: Math.max(place.endLine, to.line) }
}

/** A table's row, or a heading, goes with its requirement unless it holds another, or is the header that makes the table. */
function keptOfRow({ passage, start, end }: Origin): string[] {
  const { lines } = passage
  const rest = startOfLine(lines, positionOf(passage, start, 'before')) + restOfLine(lines, positionOf(passage, end))
  const isHeader = passage.kind === 'cell' && HEADER_RULE.test(lines[passage.line] ?? '')
  return isHeader || MODAL.test(rest.replace(PRIORITY_CELL, '')) ? [rest] : []
}

/** The last of the lines after `line` that are indented further than `indent`. */
function lastLineUnder(lines: readonly string[], line: number, indent: string): number {
  let last = line
  for (let index = line, text; (text = lines[index]) !== undefined; index++) {
    if (!/[^>\s]/.test(text)) continue
    if (!text.startsWith(indent) || !/^(?:\t| {2})/.test(text.slice(indent.length))) break
    last = index + 1
  }
  return last
}

function startOfLine(lines: readonly string[], position: Position): string {
  return typedBetween(lines, { line: position.line, column: 1 }, position)
}

function restOfLine(lines: readonly string[], { line, column }: Position): string {
  return lines[line - 1]?.slice(column - 1) ?? ''
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}
