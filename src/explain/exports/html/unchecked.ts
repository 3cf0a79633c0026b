// What a file says that the check does not read, and that a reader of its requirements needs. Other prose stays behind.

import { append } from '../../../common/collections.js'
import { oneLine } from '../../../common/text.js'
import type { Passage } from '../../../markdown/passage.js'
import type { Origin, Spec, Statement } from '../../../model/spec.js'
import { opensNote } from '../../../syntax/notes.js'
import { passagesOf } from '../headings.js'

export interface Unchecked {
  /** The rest of a statement's item or paragraph: its other sentences, and each bullet or row under it. */
  readonly rests: ReadonlyMap<Statement, readonly string[]>
  /** Each user story, by the first statement after it. */
  readonly stories: ReadonlyMap<Statement, readonly string[]>
  readonly glossary: readonly string[]
}

const GLOSSARY = /^(?:[\d.]+\s+)?(?:glossary|definitions|terminology)\b/i
const STORY = /^(?:user story\b.{0,20}:\s*\S|as an? .{1,200}\bI (?:want|need|can|would)\b)/i

export function uncheckedIn(spec: Spec): Unchecked {
  const found = {
    rests: new Map<Statement, string[]>(),
    stories: new Map<Statement, string[]>(),
    glossary: [] as string[],
  }
  const read = new Map<string, (Origin & { readonly statement: Statement })[]>()
  const partsOf = new Map<Statement, readonly Origin[] | undefined>(
    spec.requirements.map((it) => [it, it.inference?.provenance.parts]),
  )
  for (const statement of [...spec.requirements, ...spec.guarantees, ...spec.assumptions])
    for (const part of partsOf.get(statement) ?? [statement.origin])
      append(read, keyOf(part.passage), { ...part, statement })
  const declared = new Set(
    [...spec.declarations, ...spec.enumerations].flatMap((of) =>
      'inferredFrom' in of ? [] : `${of.place.path} ${of.place.line}`,
    ),
  )

  for (const file of spec.files.values()) {
    const owners: { readonly passage: Passage; readonly statement: Statement }[] = []
    let stories: string[] = []
    let [level, storyLevel, glossaryLevel] = [0, 0, Infinity]
    const passages = passagesOf(file)
    for (const [index, passage] of passages.entries()) {
      owners.length = owners.findLastIndex((owner) => isUnder(owner.passage, passage)) + 1
      if (passage.level !== undefined) {
        level = passage.level
        if (level <= glossaryLevel) glossaryLevel = GLOSSARY.test(passage.text) ? level : Infinity
        if (level <= storyLevel) stories = []
      }
      if (passage.starts.some((_, row) => declared.has(`${file.path} ${passage.line + row}`))) continue
      const parts = read.get(keyOf(passage))?.toSorted((a, b) => a.start - b.start) ?? []
      for (const [at, { statement, start, end }] of parts.entries()) {
        const around = [at === 0 ? passage.text.slice(0, start) : '', passage.text.slice(end, parts[at + 1]?.start)]
        for (const text of around)
          if (/\p{L}.*\s.*\p{L}|\p{L}.*[.!?]/su.test(text))
            append(found.rests, statement, oneLine(text.replace(/^[\s.;,]+/, '')))
        if (stories.length > 0) found.stories.set(statement, stories.splice(0))
        owners.push({ passage, statement })
      }
      const text = parts.length > 0 || opensNote(passage) ? '' : textAt(passages, index)
      const owner = owners.at(-1)
      if (text === '') continue
      if (owner) append(found.rests, owner.statement, text)
      else if (level >= glossaryLevel && passage.level !== glossaryLevel) found.glossary.push(text)
      else if (STORY.test(text)) [stories, storyLevel] = [[...stories, text], level]
    }
  }
  return found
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
  const cells: string[] = []
  for (let next; (next = passages[index + 1 + cells.length]) && next.line === line;) cells.push(next.text)
  return firstCell === undefined ? oneLine(cells.length > 0 ? `${text}: ${cells.join('; ')}` : text) : ''
}
