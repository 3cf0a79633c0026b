import { oneLine, quoted } from '../common/text.js'
import type { Range } from '../markdown/inline.js'
import { allOf, ALWAYS, negate } from '../model/expression.js'
import type { Clause, Expression, Layout, Requirement, Statement } from '../model/spec.js'
import { parseExpression, startsProse } from './conditions.js'
import { Cursor, type Fault, type Language } from './cursor.js'
import { CLAUSE_KEYWORDS } from './keywords.js'
import { parseSubject, takeVerb } from './subject.js'

type Meaning = Pick<Statement, 'sentence' | 'condition' | 'response'>

export type ParsedRequirement = Meaning &
  Pick<Requirement, 'clauses' | 'system' | 'freeText' | 'slips'> & { readonly layout: Layout }

/** `end` is the offset after the sentence. A failure has no faults when a broken declaration is to blame. */
export type Parsed<Value> =
  | { readonly ok: true; readonly value: Value; readonly end: number }
  | { readonly ok: false; readonly faults: readonly Fault[]; readonly end: number }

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
