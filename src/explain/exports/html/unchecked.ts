// What a file says that the check does not read, and that a reader of its requirements needs. Other prose stays behind.

import { append } from '../../../common/collections.js'
import { oneLine } from '../../../common/text.js'
import type { Passage } from '../../../markdown/passage.js'
import { isInferred } from '../../../model/expression.js'
import type { Origin, Requirement, Spec, Statement } from '../../../model/spec.js'
import { opensNote } from '../../../syntax/notes.js'
import { passagesOf } from '../headings.js'

export interface Unchecked {
  /** The rest of a statement's item or paragraph: its other sentences, and each bullet or row under it. */
  readonly rests: ReadonlyMap<Statement, readonly string[]>
  /** Each user story, by the first statement after it. */
  readonly stories: ReadonlyMap<Statement, readonly string[]>
  readonly glossary: readonly string[]
}

type Part = Origin & { readonly statement: Statement }

const GLOSSARY = /^(?:[\d.]+\s+)?(?:glossary|definitions|terminology)\b/i
const STORY = /^(?:user story\b.{0,20}:\s*\S|as an? .{1,200}\bI (?:want|need|can|would)\b)/i

export function uncheckedIn(spec: Spec): Unchecked {
  const [rests, stories] = [new Map<Statement, string[]>(), new Map<Statement, string[]>()]
  const glossary: string[] = []
  const read = partsByPassage(spec)
  const names = [...spec.declarations.filter((of) => !isInferred(of)), ...spec.enumerations]
  const declared = new Set(names.map(({ place }) => `${place.path} ${place.line}`))
  for (const file of spec.files.values()) {
    const owners: { readonly passage: Passage; readonly statement: Statement }[] = []
    const waiting: string[] = []
    let [level, storyLevel, glossaryLevel] = [0, 0, Infinity]
    const passages = passagesOf(file)
    for (const [index, passage] of passages.entries()) {
      owners.length = owners.findLastIndex((owner) => isUnder(owner.passage, passage)) + 1
      if (passage.level !== undefined) {
        level = passage.level
        if (level <= glossaryLevel) glossaryLevel = GLOSSARY.test(passage.text) ? level : Infinity
        if (level <= storyLevel) waiting.length = 0
      }
      if (passage.starts.some((_, row) => declared.has(`${file.path} ${passage.line + row}`))) continue
      const parts = read.get(keyOf(passage))?.toSorted((a, b) => a.start - b.start) ?? []
      for (const [at, { statement, start, end }] of parts.entries()) {
        const around = [at === 0 ? passage.text.slice(0, start) : '', passage.text.slice(end, parts[at + 1]?.start)]
        for (const text of around.map((it) => oneLine(it.replace(/^[\s.;,]+/, ''))))
          if (/[\p{L}\p{N}]/u.test(text)) append(rests, statement, text)
        if (waiting.length > 0) stories.set(statement, waiting.splice(0))
        owners.push({ passage, statement })
      }
      const text = parts.length > 0 || opensNote(passage) ? '' : textAt(passages, index)
      const owner = owners.at(-1)
      if (text === '') continue
      if (owner) append(rests, owner.statement, text)
      else if (level >= glossaryLevel && passage.level !== glossaryLevel) glossary.push(text)
      else if (STORY.test(text)) {
        waiting.push(text)
        storyLevel = level
      }
    }
  }
  return { rests, stories, glossary }
}

function partsByPassage({ requirements, guarantees, assumptions }: Spec): Map<string, Part[]> {
  const read = new Map<string, Part[]>()
  for (const statement of [...requirements, ...guarantees, ...assumptions]) {
    const parts = (statement as Partial<Requirement>).inference?.provenance.parts ?? [statement.origin]
    for (const part of parts) append(read, keyOf(part.passage), { ...part, statement })
  }
  return read
}

function keyOf({ path, line, margins }: Passage): string {
  return `${path} ${line} ${margins[0] ?? 0}`
}

/** After a colon, a list belongs to the sentence even if it is indented too little for Markdown. */
function isUnder(owner: Passage, { kind, depth, marker }: Passage): boolean {
  if (owner.kind !== 'text' || kind === 'heading') return false
  if (owner.depth > 0 && depth + Number(marker === undefined) > owner.depth) return true
  const isOtherList = marker !== undefined && depth >= owner.depth && marker.at(-1) !== owner.marker?.at(-1)
  return /:\s*$/.test(owner.text.slice(-9)) && (isOtherList || kind === 'cell')
}

/** A table's row is told whole at its first cell. */
function textAt(passages: readonly Passage[], index: number): string {
  const { text = '', line, firstCell } = passages[index] ?? {}
  if (firstCell !== undefined) return ''
  const cells: string[] = []
  for (let next; (next = passages[index + 1 + cells.length]) && next.line === line;) cells.push(next.text)
  return oneLine(cells.length > 0 ? `${text}: ${cells.join('; ')}` : text)
}
