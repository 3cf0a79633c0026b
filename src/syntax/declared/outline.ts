// Finds where the statements of a declared file start. Their sentences are parsed later, once every name is known.

import { CLAUSE_START, MODAL } from '../../common/modals.js'
import { skip, skipSpace } from '../../common/search.js'
import type { Document } from '../../markdown/document.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import type { Note } from '../../model/spec.js'
import { leadingId, opensSentence, Surroundings, type GivenId, type LeadingId } from '../ids.js'
import { LETTERS, WEAK_MODAL } from '../keywords.js'
import { endOfNote, noteOf, opensNote } from '../notes.js'
import { certainlyDeclares, parseDeclaration, startsDeclaration, type DeclarationSyntax } from './declaration.js'

interface PassageSpan extends Range {
  readonly passage: Passage
}

export interface DeclarationEntry extends PassageSpan {
  readonly kind: 'declaration'
  readonly syntax: DeclarationSyntax
  readonly notes: Note[]
}

/** It runs up to the next entry, so prose may follow its sentence. */
export interface SentenceEntry extends PassageSpan, Omit<GivenId, 'line'> {
  readonly kind: 'requirement' | 'assumption' | 'guarantee'
  /** Where the sentence starts, after the id. */
  readonly from: number
  /** The id is a heading's or a row's, which other sentences may share. */
  readonly borrowsId: boolean
  readonly notes: Note[]
}

export type OutlineEntry = DeclarationEntry | SentenceEntry | (PassageSpan & { readonly kind: 'prose' })

const BOUNDARY = /\n|[.!?][ \t]+/g
/** In front of a sentence whose id stands elsewhere. */
const LABEL = new RegExp(`[${LETTERS} -]{1,30}:\\s+(?=(?:while|when|if|where|the)\\b)`, 'iy')
const CLAIM = /^(?:assume|guarantee)\b/i
const MISTYPED_VERB = /\b(?:will|shal|shalll|sahll|shlal|mustn|shan|shouldn)\b/i
/** `R1 and R2 must agree`, or `S3 must be on`: the id is what the sentence is about. */
const ABOUT_THE_ID = /^(?:and|or|to|is|was|has|shall|must)\b/i

/** Whether the file declares or includes anything. */
export function declaresNames({ passages }: Document, checkpoint: () => void): boolean {
  return passages.some(({ kind, text }) => {
    if (kind === 'heading') return false
    for (let at = skipSpace(text, 0); at < text.length; at = skip(/[^\n]*\s*/y, text, at)) {
      checkpoint()
      if (certainlyDeclares(text, at)) return true
    }
    return false
  })
}

export function entriesOf({ passages }: Document, checkpoint: () => void): OutlineEntry[] {
  const entries: OutlineEntry[] = []
  const surroundings = new Surroundings()
  let owner: DeclarationEntry | SentenceEntry | undefined
  for (const passage of passages) {
    const given = surroundings.enter(passage)
    const { text } = passage
    if (passage.kind === 'heading') {
      owner = undefined
      const id = leadingId(text)
      const from = id?.end ?? skip(/requirement[ \d.]*:\s*/iy, text, 0)
      if (id ? opensSentence(text, from) : CLAUSE_START.test(text.slice(from)) && /\bshall\b/i.test(text))
        entries.push({ kind: 'prose', passage, start: 0, end: text.length })
      continue
    }
    let at = skipSpace(text, 0)
    if (opensNote(passage)) {
      at = endOfNote(text)
      owner?.notes.push(noteOf(passage, at))
    } else if (owner && at < text.length && passage.depth <= owner.passage.depth && passage.line > owner.passage.line) {
      owner = undefined
    }
    while (at < text.length) {
      const entry = entryAt(passage, at, given, checkpoint)
      entries.push(entry)
      if (entry.kind !== 'prose') owner = entry
      at = skipSpace(text, entry.end)
    }
  }
  return entries
}

function entryAt(passage: Passage, start: number, given: GivenId | undefined, checkpoint: () => void): OutlineEntry {
  checkpoint()
  const { text } = passage
  if (startsDeclaration(text, start)) {
    const { syntax, end } = parseDeclaration(text, start)
    return { kind: 'declaration', passage, start, end, syntax, notes: [] }
  }
  const own = leadingId(text, start)
  const from = own?.end ?? (given ? skip(LABEL, text, start) : start)
  const end = nextStart(text, from, given !== undefined, checkpoint)
  const id = own ? { id: own.id, positional: false } : given
  const kind = id && kindOf(text.slice(from, end), own)
  if (!kind) return { kind: 'prose', passage, start, end }
  return { kind, passage, start, from, end, id: id.id, positional: id.positional, borrowsId: !own, notes: [] }
}

function kindOf(rest: string, own: LeadingId | undefined): SentenceEntry['kind'] | undefined {
  const claim = CLAIM.exec(rest)?.[0].toLowerCase()
  if (claim && (own || /^\w+\s+that\b/i.test(rest))) return claim === 'assume' ? 'assumption' : 'guarantee'
  const opens = opensSentence(rest, 0)
  if (!own) return opens && (MODAL.test(rest) || WEAK_MODAL.test(rest)) ? 'requirement' : undefined
  const isNumbered = /^\d/.test(own.id)
  if (CLAUSE_START.test(rest) && !isNumbered) return 'requirement'
  if (opens)
    return MODAL.test(rest) || (!isNumbered && (WEAK_MODAL.test(rest) || MISTYPED_VERB.test(rest)))
      ? 'requirement'
      : undefined
  const isWord = !own.firm && (ABOUT_THE_ID.test(rest) || /[a-z].*[A-Z]|[A-Z].*[a-z]\d/.test(own.id))
  return !isWord && !isNumbered && MODAL.test(rest.split(/\.\s/, 1)[0] ?? '') ? 'requirement' : undefined
}

/** The next line or sentence that starts like a statement, or the end of the text. */
function nextStart(text: string, from: number, idIsGiven: boolean, checkpoint: () => void): number {
  BOUNDARY.lastIndex = from
  for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
    const at = skipSpace(text, BOUNDARY.lastIndex)
    const afterStop = match[0] !== '\n' || /[.!?:]\s*$/.test(text.slice(Math.max(from, match.index - 4), match.index))
    const id = leadingId(text, at)
    if (id && (afterStop || (id.firm && opensSentence(text, id.end)))) return at
    if (idIsGiven && afterStop && opensSentence(text, at)) return at
    if (text.slice(match.index, at).includes('\n') && startsDeclaration(text, at)) return at
    checkpoint()
    BOUNDARY.lastIndex = at
  }
  return text.length
}
