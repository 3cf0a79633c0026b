// Finds where the statements of a declared file start. Their sentences are parsed later, once every name is known.

import { CLAUSE_START, MODAL } from '../../common/modals.js'
import { skip, skipSpace } from '../../common/search.js'
import type { Document } from '../../markdown/document.js'
import type { Range } from '../../markdown/inline.js'
import { positionOf, type Passage } from '../../markdown/passage.js'
import type { Note } from '../../model/spec.js'
import { leadingId, opensSentence, Surroundings, type GivenId, type LeadingId } from '../ids.js'
import { BAN, LETTERS, OPENS_CONDITION, WEAK_MODAL } from '../keywords.js'
import { endOfNote, noteOf, opensNote } from '../notes.js'
import { opensRule } from '../plain/sentences.js'
import { retirementIn } from '../retirement.js'
import { certainlyDeclares, parseDeclaration, startsDeclaration, type DeclarationSyntax } from './declaration.js'

export interface PassageSpan extends Range {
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
  /** It lacks an id or a `shall`, so it is prose unless it parses. */
  readonly isTentative: boolean
  /** Lines such as `While offline:` that it is a bullet of, outermost first. */
  readonly leadIns: readonly PassageSpan[]
  readonly notes: Note[]
}

export type OutlineEntry = DeclarationEntry | SentenceEntry

const BOUNDARY = /\n|[.!?;][ \t]+/g
/** In front of a sentence whose id stands elsewhere. */
const LABEL = new RegExp(`[${LETTERS} -]{1,30}:\\s+(?=(?:while|when|if|where|the)\\b)`, 'iy')
const LEAD_IN = new RegExp(`(?:${OPENS_CONDITION.source}|^unless\\s)[^]{1,400}:\\s*$`, 'i')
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
  const retirementOf = retirementIn(passages)
  let leadIns: readonly PassageSpan[] = []
  let owner: OutlineEntry | undefined
  for (const passage of passages) {
    let given = surroundings.enter(passage)
    const { text, depth } = passage
    if (leadIns.length > 0) leadIns = leadIns.filter((leadIn) => leadIn.passage.depth < depth)
    if (passage.kind === 'heading') {
      owner = undefined
      continue
    }
    let at = skipSpace(text, 0)
    if (opensNote(passage)) {
      at = endOfNote(text)
      owner?.notes.push(noteOf(passage, at))
    } else if (owner && at < text.length && depth <= owner.passage.depth && passage.line > owner.passage.line) {
      owner = undefined
    }
    while (at < text.length) {
      const { entry, end } = entryAt(passage, at, given, leadIns, checkpoint)
      const last = at + text.slice(at, end).trimEnd().length
      const isRetired = entry && entry.kind !== 'declaration' && retirementOf(passage, { ...entry, end: last })
      if (entry && !isRetired) {
        entries.push(entry)
        if (entry.kind === 'declaration' || !entry.isTentative || !owner) owner = entry
        // The rule after a semicolon shares the id of the one before it.
        if (entry.kind === 'requirement' && !entry.isTentative && /;\s*$/.test(text.slice(at, end)))
          given = { ...entry, line: passage.line }
      } else if (!entry && end === text.length && LEAD_IN.test(text.slice(at)))
        leadIns = [...leadIns, { passage, start: at, end: text.lastIndexOf(':') }]
      at = skipSpace(text, end)
    }
  }
  return entries
}

/** With no entry, the text up to `end` is prose. */
function entryAt(
  passage: Passage,
  start: number,
  given: GivenId | undefined,
  leadIns: SentenceEntry['leadIns'],
  checkpoint: () => void,
): { readonly entry?: OutlineEntry; readonly end: number } {
  checkpoint()
  const { text } = passage
  if (startsDeclaration(text, start)) {
    const { syntax, end } = parseDeclaration(text, start)
    return { entry: { kind: 'declaration', passage, start, end, syntax, notes: [] }, end }
  }
  const own = leadingId(text, start)
  const from = own?.end ?? skip(LABEL, text, start)
  const end = nextStart(text, from, checkpoint)
  const rest = text.slice(from, end)
  const certain = own || given ? kindOf(rest, own) : undefined
  const isOffered = MODAL.test(rest) || BAN.test(rest) || /^(?:assume|guarantee)\s+that\b/i.test(rest)
  const kind =
    certain ?? (isOffered && (from === start || own || given) ? (assertionIn(rest) ?? 'requirement') : undefined)
  if (!kind) return { end }
  const { id, positional } = own
    ? { id: own.id, positional: false }
    : (given ?? { id: `L${positionOf(passage, start).line}`, positional: true })
  const standing = { borrowsId: !own || !certain, isTentative: !certain }
  return { entry: { kind, passage, start, from, end, id, positional, ...standing, leadIns, notes: [] }, end }
}

function assertionIn(rest: string): 'assumption' | 'guarantee' | undefined {
  const keyword = /^(?:assume|guarantee)\b/i.exec(rest)?.[0].toLowerCase()
  return keyword === undefined ? undefined : keyword === 'assume' ? 'assumption' : 'guarantee'
}

function kindOf(rest: string, own: LeadingId | undefined): SentenceEntry['kind'] | undefined {
  const assertion = assertionIn(rest)
  if (assertion && (own || /^\w+\s+that\b/i.test(rest))) return assertion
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
function nextStart(text: string, from: number, checkpoint: () => void): number {
  BOUNDARY.lastIndex = from
  for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
    const at = skipSpace(text, BOUNDARY.lastIndex)
    const isPause = text.slice(match.index - 1, match.index + 1).includes(';')
    if (isPause && opensRule(text, at)) return at
    const afterStop =
      (match[0] !== '\n' && !isPause) || /[.!?:]\s*$/.test(text.slice(Math.max(from, match.index - 4), match.index))
    const id = leadingId(text, at)
    if (id && (afterStop || (id.firm && opensSentence(text, id.end)))) return at
    if (afterStop && opensSentence(text, at)) return at
    if (text.slice(match.index, at).includes('\n') && startsDeclaration(text, at)) return at
    checkpoint()
    BOUNDARY.lastIndex = at
  }
  return text.length
}
