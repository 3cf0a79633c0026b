// Goes between the plain text that is read and the Markdown that is typed. The text of a splice is Markdown.

import { lastAtMost } from '../common/search.js'
import { oneLine } from '../common/text.js'
import { undress, type PlainText, type Range } from '../markdown/inline.js'
import {
  editOf,
  placeOf,
  positionOf,
  typedBetween,
  type Passage,
  type Position,
  type Splice,
} from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'

/** Plain text, and where it is code. */
export type Words = Pick<PlainText, 'text' | 'codeSpans'>

/** The words that an edit brings in, and those that they replace. */
export interface WordChange {
  readonly now: string
  readonly was?: string | undefined
}

const MARK = /<!--[^]*?-->|<\/?([a-z][a-z\d]*)\b[^<>]*>|(?<!\\)(?:\*+|_+|`+|\[|\](?:\([^]*\)|\[[^\]]*\])?)/gi

export function wordsOf(typed: string): Words {
  // The space keeps it from being taken for the start of a line.
  const { text, codeSpans } = undress(` ${typed}`)
  return { text: text.slice(1), codeSpans: codeSpans.map((span) => shifted(span, -1)) }
}

export function shifted<Item extends Range>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by }
}

/** The words of a range, with the splices made. */
export function wordsIn(source: Words, range: Range, splices: readonly Splice[] = []): Words {
  let text = ''
  const codeSpans: Range[] = []
  const copy = (words: Words, start: number, end: number): void => {
    for (const span of words.codeSpans) {
      const within = { start: Math.max(span.start, start), end: Math.min(span.end, end) }
      if (span.start < end && span.end > start) codeSpans.push(shifted(within, text.length - start))
    }
    text += words.text.slice(start, end)
  }
  let at = range.start
  for (const splice of splices) {
    const words = wordsOf(splice.text)
    copy(source, at, splice.start)
    copy(words, 0, words.text.length)
    at = splice.end
  }
  copy(source, at, range.end)
  return { text, codeSpans }
}

/** Markdown on one line that reads as these words. */
export function typedOf({ text, codeSpans }: Words): string {
  let [typed, at] = ['', 0]
  for (const { start, end } of codeSpans) {
    const code = text.slice(start, end)
    typed += escaped(text.slice(at, start)) + (code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``)
    at = end
  }
  return oneLine(typed + escaped(text.slice(at)))
}

function escaped(text: string): string {
  return wordsOf(text).text === text ? text : text.replace(/[*_`<[\]&]/g, '\\$&')
}

/** Markdown for words that come from these passages, with as code whatever is code there. */
export function typedLike(text: string, sources: readonly Passage[]): string {
  const spans = sources
    .flatMap((source) => source.codeSpans.map(({ start, end }) => source.text.slice(start, end)))
    .flatMap((code) => rangesOf(code, text))
    .sort((a, b) => a.start - b.start || b.end - a.end)
  const codeSpans: Range[] = []
  for (const span of spans) if (span.start >= (codeSpans.at(-1)?.end ?? 0)) codeSpans.push(span)
  return typedOf({ text, codeSpans })
}

/** Where the words stand whole in the text, however they are spaced. */
export function rangesOf(words: string, text: string): Range[] {
  const pattern = oneLine(words)
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replaceAll(' ', '\\s+')
  const matches = pattern === '' ? [] : text.matchAll(new RegExp(`(?<!\\w|\\d[.,])${pattern}(?!\\w|[.,]\\d)`, 'g'))
  return Array.from(matches, ({ 0: match, index }) => ({ start: index, end: index + match.length }))
}

/** The tags and marks of a range whose partners stand outside it, and its comments. They must outlive its words. */
export function unpairedMarksIn(passage: Passage, from: Position, to: Position): string {
  if (passage.seams.length === 0) return ''
  const open: { readonly mark: string; readonly name: string }[] = []
  const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) < 0
  const { seams, lines } = passage
  const endOf = (index: number): Position => positionOf(passage, seams[index]?.at ?? 0)
  const pieces: string[] = []
  // A passage may be a whole file, so the search starts at the range's own line.
  const first = lastAtMost(seams.length, (index) => endOf(index).line, from.line - 1) + 1
  for (let index = first; index < seams.length && !isBefore(to, endOf(index)); index++) {
    const start = positionOf(passage, seams[index]?.at ?? 0, 'before')
    if (!isBefore(start, from)) pieces.push(typedBetween(lines, start, endOf(index)))
  }
  for (const [mark, tag] of pieces.flatMap((piece) => [...piece.matchAll(MARK)])) {
    const name = tag?.toLowerCase() ?? (mark.startsWith(']') ? '[' : mark)
    const opens = tag === undefined ? mark === '[' || mark.startsWith('<') : !mark.startsWith('</')
    if (!opens && open.at(-1)?.name === name) open.pop()
    else if (!/^(?:br|img)$/.test(name)) open.push({ mark, name })
  }
  return open.map(({ mark }) => mark).join('')
}

/** The edit that makes the splices within a range. Undefined if one would take half of a pair of marks with it. */
export function editWithin(passage: Passage, range: Range, splices: readonly Splice[]): Edit | undefined {
  const cutsMarks = ({ start, end }: Range): boolean =>
    end > start && unpairedMarksIn(passage, positionOf(passage, start), positionOf(passage, end, 'before')) !== ''
  if (splices.some(cutsMarks)) return undefined
  const suited = splices.map((splice) => suitedTo(passage, splice))
  return editOf(passage, placeOf(passage, range), suited)
}

export function suitedTo({ kind }: Passage, splice: Splice): Splice {
  return kind === 'cell' ? { ...splice, text: splice.text.replace(/(?<!\\)\|/g, '\\|') } : splice
}

/** One edit for several, which are in order. */
export function joinedEdits(lines: readonly string[], edits: readonly Edit[]): Edit {
  const line = edits[0]?.line ?? 1
  const texts: string[] = []
  let endLine = line - 1
  for (const edit of edits) {
    texts.push(...lines.slice(endLine, edit.line - 1), ...(edit.text === '' ? [] : [edit.text]))
    endLine = edit.endLine
  }
  return { line, endLine, text: texts.join('\n') }
}
