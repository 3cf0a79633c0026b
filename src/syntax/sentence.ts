import { oneLine, quoted } from '../common/text.js'
import type { Range } from '../markdown/inline.js'
import { denied, joined } from '../model/logic.js'
import type { Clause } from '../model/spec.js'
import { Cursor, type Language, type SyntaxFault } from './cursor.js'
import { parseExpression, startsProse, UNCLEAR_WAIT } from './expression.js'
import { clauseOpenerAt, endOfConditions, firstVerbOf, nextDemandOf, trailingConditionOf } from './free-words.js'
import { CLAUSE_KEYWORDS, strengthOf } from './keywords.js'
import { withoutProvisos } from './provisos.js'
import { parseSubject, takeVerb } from './subject.js'
import { tokenize, type Tokens } from './tokens.js'
import type { ClauseTree, DemandTree, ExpressionTree, SentenceTree } from './tree.js'
import { wordingAt } from './wordings.js'

/** `end` is the offset after the sentence. A failure has no faults when a broken declaration is to blame. */
export type Parsed<Value> =
  | { readonly ok: true; readonly value: Value; readonly sentence: string; readonly end: number }
  | { readonly ok: false; readonly faults: readonly SyntaxFault[]; readonly end: number }

const UNCLEAR_ONLY =
  'It is not clear what "only" restricts. Write one "shall RESPONSE only if CONDITION" for each response.'

export function cursorAt(language: Language, text: string, range: Range): Cursor {
  return new Cursor(language, tokenize(text, range, language.checkpoint), range.start)
}

/** Parses the requirement that starts the range, in which every part must be a declared wording. */
export function parseStrictSentence(language: Language, text: string, range: Range): Parsed<SentenceTree> {
  const cursor = cursorAt(language, text, range)
  return finish(cursor, range, parseSentence(cursor))
}

/** Parses a sentence that fills the tokens, and may have free words. Undefined if it has no verb. */
export function parsePlainSentence(language: Language, tokens: Tokens): SentenceTree | undefined {
  const trimmed = withoutProvisos(tokens)
  const cursor = new Cursor(language, trimmed.tokens)
  if (firstVerbOf(cursor) < 0) return undefined
  const tree = parseSentence(cursor)
  const softened = (demand: DemandTree): DemandTree =>
    demand.strength === 'must' ? { ...demand, strength: 'should' } : demand
  return { ...tree, demands: trimmed.hasEscape ? tree.demands.map(softened) : tree.demands, proviso: trimmed.proviso }
}

function parseSentence(cursor: Cursor): SentenceTree {
  const { infers } = cursor
  const firstVerb = infers ? firstVerbOf(cursor) : 0
  const clauses = cursor.within(infers ? endOfConditions(cursor, firstVerb) : cursor.end, () => parseClauses(cursor))
  const hasThen = parseThen(cursor, clauses)
  const subjectStart = cursor.rangeOf(cursor.at).start
  let { subject, verb } = infers
    ? { subject: cursor.stretch(cursor.at, firstVerb), verb: firstVerb }
    : parseSubject(cursor, clauses.length > 0)
  const verbStart = cursor.rangeOf(verb).start
  const demands: DemandTree[] = []
  for (;;) {
    const isDenied = takeVerb(cursor, verb)
    const from = cursor.at
    const next = infers ? nextDemandOf(cursor) : undefined
    cursor.subject = cursor.words.slice(subject.from, subject.to)
    // With several verbs, a condition goes only for the response that it stands in.
    const response = infers
      ? cursor.within(next?.link ?? cursor.end, () =>
          parseFreeResponse(cursor, isDenied, !next && demands.length === 0 ? clauses : undefined),
        )
      : parseDeclaredResponse(cursor, verb, isDenied, clauses)
    const [strength, words] = [
      strengthOf(cursor.bare[verb] ?? '') ?? 'must',
      cursor.stretch(from, next?.link ?? cursor.end),
    ]
    demands.push({ subject, strength, words, isContracted: isDenied, response })
    if (!next) break
    subject = cursor.stretch(next.subject, next.verb)
    verb = next.verb
  }
  const spans = clauses.map(({ span }) => span).filter((span) => span !== undefined)
  const layout = { clauses: spans, hasThen, subject: subjectStart, verb: verbStart }
  return { clauses, demands, proviso: '', slips: cursor.slips, layout }
}

/** Adds to `clauses` the condition of `shall log out when idle`, or of `shall, when idle, log out`. */
function parseFreeResponse(
  cursor: Cursor,
  isDenied: boolean,
  clauses: ClauseTree[] | undefined,
): ExpressionTree | undefined {
  cursor.take(',')
  const hasNot = /^(?:not|never)$/.test(cursor.peek())
  const isInserted =
    clauses &&
    /^(?:(?:not|never) (?:, )?)?(?:when|whenever|while|if) .* , /.test(cursor.bareText(cursor.at, cursor.end))
  if (isInserted) {
    cursor.at += Number(hasNot)
    clauses.push(...cursor.within(cursor.bare.lastIndexOf(',') + 1, () => parseClauses(cursor)))
  }
  if (cursor.lost || cursor.at + Number(hasNot && !isInserted) >= cursor.end) return undefined
  const trailing = clauses && !isInserted ? trailingConditionOf(cursor) : undefined
  const response = cursor.within(trailing ?? cursor.end, () => parseExpression(cursor, 'response'))
  if (trailing !== undefined) clauses?.push(...parseClauses(cursor))
  return denied(response, isDenied || (isInserted === true && hasNot))
}

/** Adds to `clauses` the conditions at the end. `X only if C` is `not X` wherever C does not hold. */
function parseDeclaredResponse(
  cursor: Cursor,
  verb: number,
  isDenied: boolean,
  clauses: ClauseTree[],
): ExpressionTree | undefined {
  if (cursor.lost) return undefined
  if (isDenied && wordingAt(cursor, cursor.at)?.lasts) cursor.report(cursor.at, UNCLEAR_WAIT)
  const opensWithOnly = cursor.peek() === 'only' && !wordingAt(cursor, cursor.at) && cursor.take('only')
  const response = parseExpression(cursor, 'response')
  cursor.subject = undefined
  const isList = response.kind === 'or' && response.operands.every(({ kind }) => kind === 'declared' || kind === 'free')
  if (isDenied && 'operands' in response && !isList)
    cursor.giveUp(verb, 'It is not clear how much of the response is ruled out. Write "shall not", with parentheses.')
  const at = cursor.at + Number(cursor.peek() === ',' && !cursor.startsLine(cursor.at + 1))
  const hasOnly = cursor.words[at] === 'only'
  const keyword = at + Number(hasOnly)
  const hasCondition = !startsProse(cursor) && clauseOpenerAt(cursor, keyword) !== undefined
  if (!hasOnly && !opensWithOnly) {
    if (hasCondition || cursor.words[at] === 'unless') clauses.push(...parseClauses(cursor))
    return denied(response, isDenied)
  }
  if (!hasCondition) cursor.giveUp(at, '"only" needs a condition, as in "shall RESPONSE only if CONDITION".')
  else if (isDenied || response.kind === 'not' || response.kind === 'and') cursor.giveUp(at, UNCLEAR_ONLY)
  if (!hasCondition) return undefined
  cursor.at = keyword
  const needed = parseClauses(cursor).map(({ condition }) => condition)
  clauses.push({ keyword: 'while', condition: denied(joined('and', needed)) })
  return denied(response)
}

/** Where words are inferred, everything up to the cursor's end is a condition, with a keyword or without. */
export function parseClauses(cursor: Cursor, unsaid: Clause['keyword'] = 'when'): ClauseTree[] {
  const clauses: ClauseTree[] = []
  while (!cursor.lost) {
    cursor.skipAsides()
    cursor.take(',')
    const at = cursor.at + Number(cursor.peek() === 'and')
    if (!cursor.infers && cursor.words[at] === 'unless') {
      cursor.at = at + 1
      clauses.push({ keyword: 'while', condition: denied(parseExpression(cursor, 'condition')) })
      continue
    }
    if (at >= cursor.end) break
    const opener = clauseOpenerAt(cursor, at) ?? (cursor.infers ? { value: unsaid, end: at } : undefined)
    if (!opener) break
    const { value: keyword, end: from } = opener
    cursor.at = from
    if (cursor.infers && from >= cursor.end) break
    const negated = cursor.peek() === 'not' && !cursor.language.vocabulary.match(cursor.words, from)
    const condition = parseExpression(cursor, 'condition')
    if (keyword === 'when' && negated) cursor.slip('negated-trigger', from)
    const to = cursor.bare[cursor.at - 1] === ',' ? cursor.at - 1 : cursor.at
    const { start, end } = cursor.rangeOf(from, to)
    const hasOr = condition.kind === 'or' && !isGroup(cursor, from)
    clauses.push({ keyword, condition, span: { keyword, start, end, hasOr } })
  }
  if (cursor.infers) cursor.at = cursor.end
  return clauses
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

export function parseThen(cursor: Cursor, clauses: readonly Pick<Clause, 'keyword'>[]): boolean {
  const has = (keyword: Clause['keyword']): boolean => clauses.some((clause) => clause.keyword === keyword)
  const { start } = cursor.rangeOf(cursor.at)
  if (!cursor.take('then')) return false
  const fix = { start, end: cursor.rangeOf(cursor.at).start, text: '' }
  if (!has('if') && !has('when')) cursor.report(cursor.at - 1, '"then" goes with "if". Leave it out here.', fix)
  cursor.take(',')
  return true
}

export function finish<Value>(cursor: Cursor, range: Range, value: Value): Parsed<Value> {
  const endsWithMark = cursor.peek(1) === '' || cursor.startsLine(cursor.at + 1)
  const isStop = cursor.peek() === '.' || (endsWithMark && (cursor.peek() === ';' || cursor.peek() === ','))
  if (!isStop && cursor.peek() !== '' && !startsProse(cursor)) reportLeftover(cursor)
  if (cursor.lost) {
    const stop = cursor.words.indexOf('.', Math.min(cursor.at, cursor.words.length - 1))
    return { ok: false, faults: cursor.faults, end: stop < 0 ? range.end : cursor.rangeOf(stop).end }
  }
  const { end } = cursor.rangeOf(0, isStop ? cursor.at + 1 : cursor.at)
  if (cursor.faults.length > 0) return { ok: false, faults: cursor.faults, end }
  return { ok: true, value, sentence: oneLine(cursor.text.slice(range.start, end)), end }
}

function reportLeftover(cursor: Cursor): void {
  const word = cursor.peek() === ',' ? cursor.peek(1) : cursor.peek()
  const stop = cursor.words.indexOf('.', cursor.at)
  const rest = quoted(cursor.typed(cursor.at, stop < 0 ? cursor.words.length : stop))
  let message = `The sentence should end before ${rest}. Join its parts with "and" or "or", with no comma.`
  if (word === ')') message = 'This ")" closes nothing. Remove it, or add the "(" that it belongs to.'
  else if ([...CLAUSE_KEYWORDS, 'unless', 'only'].includes(word))
    message = `${rest} cannot stand here. A claim with a condition reads "that if CONDITION, then FACT".`
  cursor.giveUp(cursor.at, message)
}
