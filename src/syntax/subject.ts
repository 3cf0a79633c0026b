// The middle of a requirement: the system's name and its verb.

import { distance } from 'fastest-levenshtein'
import { capitalised, quoted } from '../common/text.js'
import type { Cursor, Language } from './cursor.js'
import { banIn } from './free-words.js'
import { banAt, CLAUSE_KEYWORDS, hedgeAt, STRONG_VERBS, WEAK_VERBS } from './keywords.js'
import type { WordSpan } from './tree.js'

const STRONG: ReadonlySet<string> = new Set([...STRONG_VERBS, 'mustn', 'shan'])
const WEAK: ReadonlySet<string> = new Set([...WEAK_VERBS, 'cannot', 'shouldn', 'couldn'])
const SHAPE = 'A requirement reads "When CONDITION, the SYSTEM shall RESPONSE."'

/** Reads as far as the verb. The system's name is free text, so a condition that strays into it must not pass. */
export function parseSubject(
  cursor: Cursor,
  hasClauses: boolean,
): { readonly subject: WordSpan; readonly verb: number } {
  const { words, language } = cursor
  const start = cursor.at
  const from = words[start] === 'the' ? start + 1 : start
  const verb = verbAfter(cursor, from)
  if (verb < 0) {
    reportMissingVerb(cursor, from)
    return { subject: cursor.stretch(start, start), verb: words.length }
  }
  const isOrder = verb === start && banAt(words, verb)?.value === 'order'
  if (isOrder) return { subject: cursor.stretch(start, start), verb }
  if (verb === from) cursor.giveUp(verb, `The system's name is missing before ${quoted(cursor.typed(verb))}. ${SHAPE}`)
  else refuseDenial(cursor, start, verb)
  let end = verb
  for (let at = from; at < end && !cursor.lost; at++) {
    cursor.at = at
    if (at > from) cursor.skipAsides()
    if (cursor.at > at) cursor.take(',')
    if (cursor.at === verb) end = at
    else if (cursor.at > at) at = cursor.at - 1
    else if (hedgeAt(words, at)) cursor.slip('hedge', at, hedgeAt(words, at)?.end)
    else if (strays(cursor, at, start) || statesFact(language, words, at, verb))
      reportStray(cursor, start, verb, hasClauses)
  }
  return { subject: cursor.stretch(start, end), verb }
}

/** Taken for part of the system's name, `No Shop shall` and `the Shop never shall` would mean their opposite. */
function refuseDenial(cursor: Cursor, start: number, verb: number): void {
  const { words } = cursor
  const opens = /^(?:no|nobody|none|nothing|neither|never)$/.test(words[start] ?? '') && words[start + 1] !== '-'
  if (!opens && !/^(?:never|not)$/.test(words[verb - 1] ?? '')) return
  const at = opens ? start : verb - 1
  cursor.giveUp(at, `${quoted(cursor.typed(at))} cannot stand before the verb. Write "the SYSTEM shall not RESPONSE".`)
}

function verbAfter(cursor: Cursor, from: number): number {
  let [weak, end] = [-1, cursor.words.length]
  for (let at = from; at < cursor.words.length; at++) {
    const word = cursor.words[at] ?? ''
    if (STRONG.has(word)) return weak >= 0 && ['and', 'or'].includes(cursor.words[at - 1] ?? '') ? weak : at
    if (weak < 0 && at > from && WEAK.has(word)) weak = at
    if (word === '.') end = Math.min(end, at)
    if (word === '.' && (weak >= 0 || cursor.startsLine(at + 1))) break
  }
  return weak >= 0 ? weak : banIn(cursor.words.slice(0, end), cursor.at)
}

function strays({ words }: Cursor, at: number, start: number): boolean {
  const word = words[at] ?? ''
  if (/^(?:while|when|if|where|unless|until|except|then|\))$/.test(word))
    return word !== ')' || !words.slice(start, at).includes('(')
  if (at === start) return word === 'and' || word === 'or'
  const joinsNames = at > start + 1 ? /^(?:of|for|in|at|on|to|with|from|by)$/ : /^(?:of|for|in|at)$/
  const before = words[at - 1] ?? ''
  return word === 'the' && (before === ',' || (words[start] !== 'the' && !joinsNames.test(before)))
}

function statesFact({ vocabulary }: Language, words: readonly string[], at: number, verb: number): boolean {
  const match = vocabulary.match(words, at)
  if (!match || match.meaning.kind === 'broken' || match.end >= verb) return false
  if (match.meaning.of.type.kind !== 'bool') return /^(?:is|[<>=!]=?)$/.test(words[match.end] ?? '')
  return words[match.end] === 'the' || words[match.end] === ','
}

function reportStray(cursor: Cursor, start: number, verb: number, hasClauses: boolean): void {
  const first = cursor.typed(start)
  const word = first.toLowerCase()
  const sorted = (letters: string): string => Array.from(letters).sort().join('')
  const keyword = CLAUSE_KEYWORDS.find(
    (candidate) => sorted(candidate) === sorted(word) || (word.startsWith('w') && distance(candidate, word) === 1),
  )
  if (keyword && keyword !== word) {
    const text = /^[A-Z]/.test(first) ? capitalised(keyword) : keyword
    const fix = { ...cursor.rangeOf(start), text }
    cursor.giveUp(start, `${quoted(first)} does not start a condition. Did you mean "${text}"?`, fix)
    return
  }
  const advice = hasClauses
    ? 'Join conditions with "and" or "or", with no comma, or start each with "while", "when", "if" or "where".'
    : 'A condition comes first, and starts with "While", "When", "If" or "Where".'
  cursor.giveUp(start, `${quoted(cursor.typed(start, verb))} is more than the name of a system. ${advice}`)
}

function reportMissingVerb(cursor: Cursor, from: number): void {
  const near = cursor.words.findIndex(
    (word, at) => at > from && /^(?:will|s+h*a+l+|shlal|sahll|shell|shalls|msut)$/.test(word),
  )
  const fix = { ...cursor.rangeOf(near), text: 'shall' }
  if (near < 0) cursor.giveUp(from, `This requirement has no "shall". ${SHAPE}`)
  else cursor.giveUp(near, `Write "shall" in place of ${quoted(cursor.typed(near))}.`, fix)
}

/** True if the verb has its `not` inside it, as `cannot` and `mustn't` do. */
export function takeVerb(cursor: Cursor, verb: number): boolean {
  const word = cursor.words[verb] ?? ''
  const ban = banAt(cursor.words, verb)
  if (ban) {
    cursor.at = ban.end
    return true
  }
  const isContracted = cursor.words[verb + 1] === "'" && cursor.words[verb + 2] === 't'
  cursor.at = verb + (isContracted ? 3 : 1)
  if (WEAK.has(word) && !cursor.infers) cursor.slip('weak-verb', verb)
  return isContracted
}
