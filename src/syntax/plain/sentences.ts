// Cuts a passage into sentences, and takes the id and the label off each.

import { CLAUSE_START } from '../../common/modals.js'
import { skip, skipSpace } from '../../common/search.js'
import { oneLine } from '../../common/text.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import { leadingId, type LeadingId } from '../ids.js'
import { OPENS_CONDITION, STRONG_VERB, WEAK_VERB } from '../keywords.js'
import { Excerpt, unquoted } from './excerpt.js'

export interface SentenceSpan {
  /** Where it starts and ends, with its id and its full stop. */
  readonly start: number
  readonly end: number
  readonly id?: string | undefined
  /** A label that may say what it is about, as `Guest mode:` does and `Ubiquitous:` does not. */
  readonly topic?: string | undefined
  readonly words: Excerpt
}

const BOUNDARY = /(?<!\b(?:e\.g|i\.e|vs|cf|approx|incl|no|fig|mr|mrs|dr))[.!?;](?=\s)|。|\n/gi
const STRAY_MARKER = /(?:[-+*•]|\d{1,3}[.)]|\(?[a-z]\))[ \t]+|[^\p{L}\p{N}\s_[("“'~$@/<.-]{1,4}[ \t]+/uy
const ITEM_NUMBER = /\d{1,3}[.)]\s/y
const OPENER = /(?:When|While|If|Where|Given|The|WHEN|WHILE|IF|WHERE|GIVEN|THE)\s/y
const LOWER_OPENER = /(?:when|while|if|where|the|it)\s/y
const LABEL = /(?:[\p{L}][\p{L}\d /&()-]{0,48}\n?:|\[[^[\]\n]{1,48}\]:?|\([^()\n]{1,48}\):?)\s+(?=\S)/uy
export const KIND_OF_REQUIREMENT =
  /\b(?:ubiquitous|event|state|unwanted|optional|complex|ears|requirements?|statement|description|criteri\w+|behaviou?r|spec\w*|rule|note|high|medium|low|critical|must|should|mandatory|functional|\w*\d)\b/i
/** How far ahead a verb is looked for, which keeps the cutting linear. */
const LOOKAHEAD = 600

/** The text of the passage with its quotations and code blanked out. A code span around a whole sentence is only formatting. */
export function excerptOf(passage: Passage): Excerpt {
  const text = withoutOuterQuotes(passage.text)
  const isSentence = (code: string): boolean =>
    /^(?:when|while|if|where|the)\s[^]*\sshall\s/i.test(code) && !code.includes('<')
  const codeSpans = passage.codeSpans.filter(({ start, end }) => {
    const code = text.slice(start, end)
    const isDressedVerb = /^(?:SHALL|MUST)(?: NOT)?$/.test(code) && /^\s+[a-z]/.test(text.slice(end, end + 3))
    return !isSentence(code) && !isDressedVerb
  })
  return new Excerpt(text, unquoted({ text, codeSpans }, { start: 0, end: text.length }))
}

/** Quotes around a whole sentence, as in `R1 "The door shall open."`, are formatting too. */
function withoutOuterQuotes(text: string): string {
  const from = leadingId(text)?.end ?? 0
  const isQuoted = /^["“](?:when|while|if|where|the)\s[^"“”]*["”]\.?$/i.test(text.slice(from))
  if (!isQuoted) return text
  const opened = text.slice(from).replace(/["“]/, ' ')
  return text.slice(0, from) + opened.replace(/\.?["”]\.?$/, (end) => '.'.padStart(end.length))
}

export function sentencesOf(all: Excerpt, from: number, checkpoint: () => void): SentenceSpan[] {
  const sentences: SentenceSpan[] = []
  for (let start = skipSpace(all.text, from); start < all.text.length;) {
    const opening = openingAt(all, start)
    const end = endOfSentence(all, opening.from, checkpoint)
    const trimmed = start + all.text.slice(start, end).trimEnd().length
    sentences.push({ start, end: trimmed, id: opening.id, topic: opening.topic, words: all.slice(opening.from, end) })
    start = skipSpace(all.text, end)
  }
  return sentences
}

function idAt(text: string, offset: number): LeadingId | undefined {
  const id = leadingId(text, offset)
  if (!id || id.firm) return id
  return /^[A-Z\d._-]+[a-z]?$/.test(id.id) && /^\p{Lu}(?!UST|HALL)/u.test(text.slice(id.end, id.end + 5))
    ? id
    : undefined
}

function openingAt({ text }: Excerpt, start: number): { readonly from: number } & Pick<SentenceSpan, 'id' | 'topic'> {
  const afterMarker = skip(STRAY_MARKER, text, start)
  const id = idAt(text, afterMarker)
  const from = skipSpace(text, id?.end ?? afterMarker)
  const afterLabel = skip(LABEL, text, from)
  const label = text.slice(from, afterLabel)
  const rest = text.slice(afterLabel, afterLabel + 12)
  const isPartOfSentence =
    STRONG_VERB.test(label) || /^(?:when|while|if|where)\s/i.test(label) || /^(?:shall|must|should|may)\b/i.test(rest)
  if (label === '' || isPartOfSentence) return { from, id: id?.id, topic: topicOf(id?.label ?? '') }
  const labelled = id ? undefined : idAt(text, afterLabel)
  return { from: labelled?.end ?? afterLabel, id: (id ?? labelled)?.id, topic: topicOf(label) }
}

function topicOf(label: string): string | undefined {
  return KIND_OF_REQUIREMENT.test(label) || !/^[^([].*:/s.test(label)
    ? undefined
    : oneLine(label.replace(/\s*:[^]*/, ''))
}

function endOfSentence(all: Excerpt, from: number, checkpoint: () => void): number {
  const { text, bare } = all
  let hasVerb = false
  let searched = from
  BOUNDARY.lastIndex = from
  for (let match = BOUNDARY.exec(bare); match; match = BOUNDARY.exec(bare)) {
    checkpoint()
    const next = skipSpace(text, BOUNDARY.lastIndex)
    if (match[0] === ';') {
      if (saysVerb(bare.slice(Math.max(from, match.index - LOOKAHEAD), match.index)) && opensRule(bare, next))
        return match.index + 1
    } else if (match[0] === '\n') {
      hasVerb ||= saysVerb(bare.slice(searched, match.index))
      searched = match.index
      if (startsAnew(all, { start: from, end: match.index }, hasVerb, next)) return match.index
    } else if (followsAStop(text, next)) return match.index + 1
    BOUNDARY.lastIndex = next
  }
  return text.length
}

/** Whether a sentence starts here, given that a full stop stands before it. */
function followsAStop(text: string, at: number): boolean {
  const opens = [LOWER_OPENER, STRAY_MARKER].some((pattern) => skip(pattern, text, at) > at)
  return opens || !/\p{Ll}/u.test(text.charAt(at)) || idAt(text, at) !== undefined
}

/** Many writers end a line and leave out the full stop. This tells whether the line at `next` is a sentence of its own. */
function startsAnew({ text, bare }: Excerpt, soFar: Range, hasVerb: boolean, line: number): boolean {
  // Markdown leaves a blank line or a bullet inside a passage only where it sees HTML, as after a comment left open.
  if (skip(ITEM_NUMBER, text, line) > line || skip(/\n[ \t]*\n/y, text, soFar.end) > soFar.end) return true
  const next = skip(STRAY_MARKER, text, line)
  const opens = (pattern: RegExp): boolean => skip(pattern, text, next) > next
  if (/(?:\b(?:and|or|then)|,)\s*$/i.test(bare.slice(Math.max(soFar.start, soFar.end - 8), soFar.end))) return false
  const id = idAt(text, next)
  // The full stop of `R2.` ends no sentence.
  const from = id?.firm ? id.end : next
  const [ahead = ''] = bare.slice(from, from + LOOKAHEAD).split(/\.\s/, 1)
  if (id?.firm && saysVerb(ahead)) return true
  if (!hasVerb && OPENS_CONDITION.test(bare.slice(soFar.start, soFar.start + 20))) return false
  if (/\p{Lu}/u.test(text.charAt(next))) return (next === line && opens(LABEL)) || (opens(OPENER) && saysVerb(ahead))
  const isInLowerCase = skip(LOWER_OPENER, text, soFar.start) > soFar.start
  return hasVerb && isInLowerCase && opens(LOWER_OPENER) && saysVerb(ahead.split('\n', 1)[0] ?? '')
}

/** After a semicolon, a condition and a verb of its own make a second rule. */
export function opensRule(text: string, at: number): boolean {
  const [ahead = ''] = text.slice(at, at + LOOKAHEAD).split(/[.;]\s/, 1)
  return CLAUSE_START.test(ahead) && saysVerb(ahead)
}

function saysVerb(text: string): boolean {
  return STRONG_VERB.test(text) || WEAK_VERB.test(text)
}
