import { allOf, ALWAYS, negate } from '../expression.js'
import type { Range } from '../markdown/inline.js'
import type { Clause, Expression, Layout, Requirement, Statement } from '../spec.js'
import { CLAUSE_KEYWORDS, oneLine, quoted, STRONG_VERBS, WEAK_VERBS } from '../words.js'
import { suggestionsAmong } from './closest.js'
import { parseExpression, startsProse } from './conditions.js'
import { Cursor, hedgeAt, type Fault, type Language } from './cursor.js'

type Meaning = Pick<Statement, 'sentence' | 'condition' | 'response'>

export type ParsedRequirement = Meaning &
  Pick<Requirement, 'clauses' | 'system' | 'freeText' | 'slips'> & { readonly layout: Layout }

/** `end` is the offset after the sentence. A failure has no faults when a broken declaration is to blame. */
export type Parsed<Value> =
  | { readonly ok: true; readonly value: Value; readonly end: number }
  | { readonly ok: false; readonly faults: readonly Fault[]; readonly end: number }

const STRONG: ReadonlySet<string> = new Set([...STRONG_VERBS, 'mustn', 'shan'])
const WEAK: ReadonlySet<string> = new Set([...WEAK_VERBS, 'cannot', 'shouldn', 'couldn'])
const SHAPE = 'A requirement reads "When CONDITION, the SYSTEM shall RESPONSE."'

/** Parses the requirement that starts the range. */
export function parseRequirement(language: Language, text: string, range: Range): Parsed<ParsedRequirement> {
  const cursor = new Cursor(language, text, range)
  const clauses: Clause[] = []
  const spans: Layout['clauses'][number][] = []
  for (let keyword = takeKeyword(cursor); keyword && !cursor.lost; keyword = takeKeyword(cursor)) {
    const from = cursor.at
    const negated = cursor.peek() === 'not' && !language.vocabulary.match(cursor.words, from)
    const condition = parseExpression(cursor, 'condition')
    if (keyword === 'when' && negated) cursor.slip('negated-trigger', from)
    clauses.push({ keyword, condition })
    const { start, end } = cursor.rangeOf(from, cursor.at)
    spans.push({ keyword, start, end, hasOr: condition.kind === 'or' && !isGroup(cursor, from) })
  }
  const hasThen = parseThen(cursor, clauses)
  const subject = cursor.rangeOf(cursor.at).start
  const { system, verb } = parseSubject(cursor, clauses.length > 0)
  const negated = takeVerb(cursor, verb)
  const response = cursor.lost ? ALWAYS : parseExpression(cursor, 'response')
  if (negated && (response.kind === 'and' || response.kind === 'or')) {
    cursor.giveUp(verb, 'It is not clear how much of the response is ruled out. Write "shall not", with parentheses.')
  }
  return finish(cursor, range, (sentence) => ({
    sentence,
    condition: allOf(clauses.map(({ condition }) => condition)),
    response: negated ? negate(response) : response,
    clauses,
    system,
    freeText: system,
    slips: cursor.slips,
    layout: { clauses: spans, hasThen, subject, verb: cursor.rangeOf(verb).start },
  }))
}

/** Parses `Assume that …` or `Guarantee that …`. */
export function parseClaim(language: Language, text: string, range: Range): Parsed<Meaning> {
  const cursor = new Cursor(language, text, range)
  cursor.at = 1
  cursor.take('that')
  let condition = ALWAYS
  if (!language.vocabulary.match(cursor.words, cursor.at) && cursor.take('if')) {
    condition = parseExpression(cursor, 'condition')
    cursor.take(',')
    parseThen(cursor, [{ keyword: 'if', condition }])
  }
  const response = cursor.lost ? ALWAYS : parseExpression(cursor, 'claim')
  return finish(cursor, range, (sentence) => ({ sentence, condition, response }))
}

/** Parses a condition or a response on its own. */
export function parseFragment(language: Language, text: string, part: 'claim' | 'response'): Expression | undefined {
  const range = { start: 0, end: text.length }
  const cursor = new Cursor(language, text, range)
  const expression = parseExpression(cursor, part)
  return finish(cursor, range, () => expression).ok ? expression : undefined
}

function takeKeyword(cursor: Cursor): Clause['keyword'] | undefined {
  cursor.skipAsides()
  cursor.take(',')
  const ahead = cursor.peek() === 'and' ? 1 : 0
  const keyword = CLAUSE_KEYWORDS.find((word) => word === cursor.peek(ahead))
  if (keyword) cursor.at += ahead + 1
  return keyword
}

/** One pair of parentheses encloses everything from `from` to the cursor. */
function isGroup({ words, at }: Cursor, from: number): boolean {
  let open = 0
  for (let index = from; index < at - 1; index++) {
    if (words[index] === '(') open++
    if (words[index] === ')') open--
    if (open === 0) return false
  }
  return true
}

function parseThen(cursor: Cursor, clauses: readonly Clause[]): boolean {
  const has = (keyword: Clause['keyword']): boolean => clauses.some((clause) => clause.keyword === keyword)
  const { start } = cursor.rangeOf(cursor.at)
  if (cursor.take('then')) {
    const fix = { start, end: cursor.rangeOf(cursor.at).start, text: '' }
    if (!has('if') && !has('when')) cursor.report(cursor.at - 1, '"then" goes with "if". Leave it out here.', fix)
    cursor.take(',')
    return true
  }
  if (has('if') && !cursor.words.includes('then', cursor.at)) {
    const text = /^[A-Z]{2}/.test(cursor.typed(cursor.at)) ? 'THEN ' : 'then '
    cursor.report(cursor.at, '"if" needs a "then" after its condition.', { start, end: start, text, leads: true })
  }
  return false
}

/** Reads as far as the verb. The system's name is free text, so a condition that strays into it must not pass. */
function parseSubject(cursor: Cursor, hasClauses: boolean): { readonly system: string; readonly verb: number } {
  const { words, language } = cursor
  const start = cursor.at
  const from = words[start] === 'the' ? start + 1 : start
  const verb = verbAfter(cursor, from)
  if (verb < 0) {
    reportMissingVerb(cursor, from)
    return { system: '', verb: words.length }
  }
  if (verb === from) cursor.giveUp(verb, `The system's name is missing before ${quoted(cursor.typed(verb))}. ${SHAPE}`)
  let end = verb
  for (let at = from; at < end && !cursor.lost; at++) {
    cursor.at = at
    if (at > from) cursor.skipAsides()
    if (cursor.at > at) cursor.take(',')
    if (cursor.at === verb) end = at
    else if (cursor.at > at) at = cursor.at - 1
    else if (hedgeAt(words, at) > 0) cursor.slip('hedge', at, at + hedgeAt(words, at))
    else if (strays(cursor, at, start) || statesFact(language, words, at, verb))
      reportStray(cursor, start, verb, hasClauses)
  }
  return { system: cursor.typed(from, end), verb }
}

function verbAfter(cursor: Cursor, from: number): number {
  let weak = -1
  for (let at = from; at < cursor.words.length; at++) {
    const word = cursor.words[at] ?? ''
    if (STRONG.has(word)) return weak >= 0 && ['and', 'or'].includes(cursor.words[at - 1] ?? '') ? weak : at
    if (weak < 0 && at > from && WEAK.has(word)) weak = at
    if (word === '.' && (weak >= 0 || cursor.startsLine(at + 1))) break
  }
  return weak
}

function strays({ words }: Cursor, at: number, start: number): boolean {
  const word = words[at] ?? ''
  if (/^(?:while|when|if|where|unless|until|except|then|\))$/.test(word))
    return word !== ')' || !words.slice(start, at).includes('(')
  if (at === start) return word === 'and' || word === 'or'
  return (
    word === 'the' &&
    (words[at - 1] === ',' || (words[start] !== 'the' && !/^(?:of|for|in|at)$/.test(words[at - 1] ?? '')))
  )
}

function statesFact({ vocabulary }: Language, words: readonly string[], at: number, verb: number): boolean {
  const match = vocabulary.match(words, at)
  if (!match || match.meaning.kind === 'broken' || match.end >= verb) return false
  if (match.meaning.of.type.kind !== 'bool') return /^(?:is|[<>=!]=?)$/.test(words[match.end] ?? '')
  return words[match.end] === 'the' || words[match.end] === ','
}

function reportStray(cursor: Cursor, start: number, verb: number, hasClauses: boolean): void {
  const first = cursor.typed(start)
  const [keyword] = suggestionsAmong(first, CLAUSE_KEYWORDS).closest
  const sorted = (word = ''): string => Array.from(word.toLowerCase()).sort().join('')
  const isTypo =
    sorted(first) === sorted(keyword) || suggestionsAmong(first, ['when', 'while', 'where']).certain === keyword
  if (keyword && isTypo && first.toLowerCase() !== keyword) {
    const text = /^[A-Z]/.test(first) ? keyword.charAt(0).toUpperCase() + keyword.slice(1) : keyword
    cursor.giveUp(start, `${quoted(first)} does not start a condition. Did you mean "${text}"?`, {
      ...cursor.rangeOf(start),
      text,
    })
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
  if (near < 0) cursor.giveUp(from, `This requirement has no "shall". ${SHAPE}`)
  else
    cursor.giveUp(near, `Write "shall" in place of ${quoted(cursor.typed(near))}.`, {
      ...cursor.rangeOf(near),
      text: 'shall',
    })
}

/** True if the verb has its `not` inside it, as `cannot` and `mustn't` do. */
function takeVerb(cursor: Cursor, verb: number): boolean {
  const word = cursor.words[verb] ?? ''
  const isContracted = cursor.words[verb + 1] === "'" && cursor.words[verb + 2] === 't'
  cursor.at = verb + (isContracted ? 3 : 1)
  if (WEAK.has(word)) cursor.slip('weak-verb', verb)
  return isContracted || word === 'cannot'
}

function finish<Value>(cursor: Cursor, range: Range, build: (sentence: string) => Value): Parsed<Value> {
  const endsWithMark = cursor.peek(1) === '' || cursor.startsLine(cursor.at + 1)
  const isStop = cursor.peek() === '.' || (endsWithMark && (cursor.peek() === ';' || cursor.peek() === ','))
  if (!isStop && cursor.peek() !== '' && !startsProse(cursor)) reportLeftover(cursor)
  if (cursor.lost) {
    const stop = cursor.words.indexOf('.', Math.min(cursor.at, cursor.words.length - 1))
    return { ok: false, faults: cursor.faults, end: stop < 0 ? range.end : cursor.rangeOf(stop).end }
  }
  const { end } = cursor.rangeOf(0, isStop ? cursor.at + 1 : cursor.at)
  if (cursor.faults.length > 0) return { ok: false, faults: cursor.faults, end }
  return { ok: true, value: build(oneLine(cursor.text.slice(range.start, end))), end }
}

function reportLeftover(cursor: Cursor): void {
  const word = cursor.peek() === ',' ? cursor.peek(1) : cursor.peek()
  const stop = cursor.words.indexOf('.', cursor.at)
  const rest = quoted(cursor.typed(cursor.at, stop < 0 ? cursor.words.length : stop))
  if (word === ')') cursor.giveUp(cursor.at, 'This ")" closes nothing. Remove it, or add the "(" that it belongs to.')
  else if (CLAUSE_KEYWORDS.some((keyword) => keyword === word)) {
    cursor.giveUp(cursor.at, `Conditions come first. Move ${rest} to the start of the sentence.`)
  } else
    cursor.giveUp(
      cursor.at,
      `The sentence should end before ${rest}. Join its parts with "and" or "or", with no comma.`,
    )
}
