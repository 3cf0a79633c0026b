// A plain file as a model reads it: sections of blocks, all as typed.

import { groupBy } from '../../common/collections.js'
import { digestOf } from '../../common/digest.js'
import { NO_LIMIT } from '../../common/limits.js'
import { fold, oneLine } from '../../common/text.js'
import { documentOf, type Document } from '../../markdown/document.js'
import type { Passage } from '../../markdown/passage.js'
import type { Place } from '../../markdown/place.js'
import type { Note, Requirement, Spec } from '../../model/spec.js'
import { endOfNote, noteOf, opensNote } from '../../syntax/notes.js'
import { retirementIn } from '../../syntax/retirement.js'

/** A scenario, a list item, a paragraph, a table row, a heading or a piece of code. An opinion is about two or three. */
export interface Block {
  readonly kind: 'heading' | 'row' | 'text' | 'note'
  readonly place: Place
  readonly lines: readonly string[]
  /** Its words, whatever their wrapping, dress and list number. */
  readonly words: string
  /** The same in any version of its file in which it has these words under this heading. It is stored in comments. */
  readonly key: string
  /** The headings that it stands under, outermost first. */
  readonly headings: readonly Block[]
  readonly requirements: readonly Requirement[]
  /** Those that follow it. The notes after a table go for each of its rows. */
  readonly notes: Note[]
}

/** What is sent whole or not at all. In Kiro and OpenSpec it is one requirement with its criteria or scenarios. */
export interface TextSection {
  readonly spec: Spec
  readonly blocks: readonly [Block, ...Block[]]
}

const DEEPEST_SECTION_HEADING = 3
/** In characters. A longer section is cut between two blocks. */
const LONGEST_SECTION = 8000

/** What no longer holds is left out. A file that declares every name has no sections, since the solver reads it exactly. */
export function sectionsOf(spec: Spec, path = spec.path): TextSection[] {
  const lines = spec.files.get(path)?.lines
  if (!spec.inferred || !lines) return []
  const sections: [Block, ...Block[]][] = []
  let length = 0
  for (const block of blocksOf(documentOf(path, lines, NO_LIMIT), spec)) {
    const last = sections.at(-1)
    const isTitle = block.kind === 'heading' && levelOf(block) <= DEEPEST_SECTION_HEADING
    length += block.kind === 'note' ? 0 : block.words.length
    if (last && !isTitle && (length <= LONGEST_SECTION || block.kind === 'note')) last.push(block)
    else {
      sections.push([block])
      length = block.words.length
    }
  }
  return sections.filter((blocks) => blocks.some(({ kind }) => kind !== 'heading')).map((blocks) => ({ spec, blocks }))
}

/** For finding a quotation, and for telling whether a block has changed. */
export function wordsOf(typed: string): string {
  const undressed = typed.replace(/[*_`\\]/g, '')
  return fold(undressed.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'))
}

export function titleOf({ lines }: Block): string {
  return oneLine((lines[0] ?? '').replace(/^\s*#+|[*`]/g, ''))
}

function levelOf({ lines }: Pick<Block, 'lines'>): number {
  return /^\s*(#+)/.exec(lines[0] ?? '')?.[1]?.length ?? 1
}

function blocksOf(document: Document, spec: Spec): Block[] {
  const { path, lines, passages } = document
  const requirements = spec.requirements.filter(({ place }) => place.path === path)
  const rulesAt = groupBy(requirements, ({ place }) => place.line)
  const passageAt = new Map(passages.toReversed().map((passage) => [passage.line, passage]))
  const isRetired = retiredLinesOf(document, spec)
  const blocks: Block[] = []
  let [headings, owners]: [Block[], Block[]] = [[], []]
  for (const { line, endLine } of rangesOf(document, requirements)) {
    const [passage, typed] = [passageAt.get(line), lines.slice(line - 1, endLine)]
    const kind = kindOf(passage)
    const words = wordsOf(typed.map((text) => text.replace(/^[\s>]*(?:[-+*]|\d+[.)])\s/, '')).join(' '))
    const own = { kind, place: { path, line, endLine }, lines: typed, words, notes: [] }
    if (kind === 'heading') headings = headings.filter((open) => levelOf(open) < levelOf(own))
    const key = digestOf(headings.at(-1)?.words ?? '', words)
    const block: Block = { ...own, key, headings, requirements: typed.flatMap((_, at) => rulesAt.get(line + at) ?? []) }
    if (kind === 'heading') headings = [...headings, block]
    if (passage && kind === 'note')
      for (const owner of owners) owner.notes.push(noteOf(passage, endOfNote(passage.text)))
    else if (kind === 'row' && owners.at(-1)?.kind === 'row') owners.push(block)
    else owners = [block]
    if (block.requirements.length > 0 || !isRetired(line)) blocks.push(block)
  }
  return blocks
}

function kindOf(passage: Passage | undefined): Block['kind'] {
  if (!passage) return 'text'
  return passage.kind === 'cell' ? 'row' : opensNote(passage) ? 'note' : passage.kind
}

type LineRange = Record<'line' | 'endLine', number>

/** Each line that is not blank and not front matter lies in one range. */
function rangesOf({ lines, passages, frontMatter }: Document, requirements: readonly Requirement[]): LineRange[] {
  const isBlank = (line: number): boolean => (lines[line - 1] ?? '').trim() === ''
  const starts = new Set<number>()
  for (const { line, starts: rows } of passages) starts.add(line).add(line + rows.length)
  // Rules with ids may follow each other in one paragraph, and a scenario runs over several items.
  for (const { place, origin } of requirements) if (origin.from > origin.start) starts.add(place.line)
  for (const { place } of requirements)
    for (let line = place.line + 1; line <= place.endLine; line++) starts.delete(line)
  const ranges: LineRange[] = []
  for (let line = frontMatter ? frontMatter.place.endLine + 2 : 1, isOpen = false; line <= lines.length; line++) {
    isOpen &&= !starts.has(line)
    if (isBlank(line)) continue
    const last = ranges.at(-1)
    if (last && isOpen) last.endLine = line
    else ranges.push({ line, endLine: line })
    isOpen = true
  }
  return ranges
}

function retiredLinesOf({ path, passages }: Document, { remarks }: Spec): (line: number) => boolean {
  const retirementOf = retirementIn(passages)
  const whole = passages.filter((it) => retirementOf(it, { start: 0, from: 0, end: it.text.length }) !== undefined)
  const sentences = remarks.flatMap(({ kind, place }) => (kind === 'retired' && place.path === path ? place : []))
  const retired = new Set([...whole, ...sentences].map(({ line }) => line))
  return (line) => retired.has(line)
}
