// The one grammar of conditions and responses.

import { MAX_DEPTH } from '../common/limits.js'
import { allOf, ALWAYS, anyOf, negate } from '../model/expression.js'
import type { Declaration, Expression } from '../model/spec.js'
import { boundsAt, comparisonOf, equalityOf, patternAt, relationAt, sumAt, type Found } from './comparison.js'
import type { Cursor } from './cursor.js'
import { CLAUSE_KEYWORDS, STRONG_VERBS, WEAK_VERBS } from './keywords.js'
import { reportUnknown } from './unknown.js'
import type { PhraseMatch } from './vocabulary.js'

/** Where an expression stands. That decides which wordings suit it, and what may follow it. */
export type Part = 'condition' | 'response' | 'claim'

const KEYWORDS: ReadonlySet<string> = new Set(CLAUSE_KEYWORDS)
const VERBS: ReadonlySet<string> = new Set([...STRONG_VERBS, ...WEAK_VERBS])
const ENDS_FACT: ReadonlySet<string> = new Set(['', '.', ',', ';', ')', 'and', 'or', 'then', ...CLAUSE_KEYWORDS])
const QUALIFIES = /^(?:Unless|Except|But|Until|Within|After|Before|Only|Provided|Without)$/

export function parseExpression(cursor: Cursor, part: Part, depth = 0): Expression {
  const alternatives: Expression[] = []
  do {
    const operands: Expression[] = []
    do operands.push(parseOperand(cursor, part, depth))
    while (takeJoiner(cursor, 'and', part))
    alternatives.push(allOf(operands))
  } while (takeJoiner(cursor, 'or', part))
  return anyOf(alternatives)
}

function takeJoiner(cursor: Cursor, joiner: 'and' | 'or', part: Part): boolean {
  if (cursor.lost || cursor.peek() !== joiner) return false
  const next = cursor.peek(1)
  const mayRepeat = part === 'response' ? VERBS.has(next) : joiner === 'and' && KEYWORDS.has(next)
  const repeats = mayRepeat && !cursor.language.vocabulary.match(cursor.words, cursor.at + 1)
  // `and when` starts a new clause, and `and shall` goes on with the response.
  if (repeats && part !== 'response') return false
  cursor.at += repeats ? 2 : 1
  return true
}

function parseOperand(cursor: Cursor, part: Part, depth: number): Expression {
  let negated = false
  let lastNot = -1
  for (;;) {
    cursor.step()
    const from = cursor.at

    const fact = factAt(cursor, from)
    if (fact) {
      cursor.at = fact.end
      cursor.skipAsides()
      if (!endsFact(cursor, part)) return unknown(cursor, from, part)
      noteSlips(cursor, fact, from, part, lastNot === from - 1 && from > 0)
      return negated ? negate(fact.value) : fact.value
    }
    if (cursor.take('not') || (part === 'response' && cursor.take('never'))) {
      negated = !negated
      lastNot = from
      continue
    }
    if (part === 'response' && cursor.take('always')) continue
    cursor.skipAsides()
    if (cursor.at > from) {
      cursor.take(',')
      continue
    }
    const operand = cursor.peek() === '(' ? parseGroup(cursor, part, depth) : unknown(cursor, from, part)
    return negated ? negate(operand) : operand
  }
}

function parseGroup(cursor: Cursor, part: Part, depth: number): Expression {
  const open = cursor.at++
  if (depth === MAX_DEPTH) {
    cursor.giveUp(open, `Parentheses are nested past the limit of ${MAX_DEPTH} levels.`)
    return ALWAYS
  }
  const inner = parseExpression(cursor, part, depth + 1)
  if (!cursor.take(')')) cursor.giveUp(open, 'This "(" is never closed. Add a ")" where the group ends.')
  cursor.skipAsides()
  return inner
}

function unknown(cursor: Cursor, from: number, part: Part): Expression {
  reportUnknown(cursor, from, part)
  return ALWAYS
}

function endsFact(cursor: Cursor, part: Part): boolean {
  const word = cursor.peek()
  return ENDS_FACT.has(word) || (part === 'condition' ? word === 'the' : startsProse(cursor))
}

/** The full stop is missing, and the next line starts a sentence of its own. */
export function startsProse(cursor: Cursor): boolean {
  const word = cursor.typed(cursor.at)
  return cursor.startsLine(cursor.at) && /^\p{Lu}\p{Ll}+$/u.test(word) && !QUALIFIES.test(word)
}

interface Fact extends Found<Expression> {
  readonly wording: 'name' | 'phrase' | 'action' | 'comparison' | 'constant'
  readonly of?: Declaration
}

/** The longest phrase, pattern or comparison that starts at `at`. */
function factAt(cursor: Cursor, at: number): Fact | undefined {
  const match = cursor.language.vocabulary.match(cursor.words, at)
  const stated = statedAt(cursor, at, match)
  const pattern = patternAt(cursor, at)
  if (pattern && pattern.end > (stated?.end ?? 0)) return { value: pattern.value, end: pattern.end, wording: 'action' }
  const word = cursor.words[at]
  if (stated || (word !== 'true' && word !== 'false')) return stated
  return { value: { kind: 'constant', value: word === 'true' }, end: at + 1, wording: 'constant' }
}

function statedAt(cursor: Cursor, at: number, match: PhraseMatch | undefined): Fact | undefined {
  const { words, language } = cursor
  if (match?.meaning.kind === 'broken') return undefined
  if (!match || match.meaning.of.type.kind === 'int') {
    const left = sumAt(cursor, at)
    const test = left && relationAt(words, left.end)
    const bounds = test && boundsAt(cursor, test.end, test.value)
    return (
      bounds && { value: comparisonOf(left.value, test.value, bounds.value), end: bounds.end, wording: 'comparison' }
    )
  }
  const { of, kind } = match.meaning
  const test = relationAt(words, match.end)
  const word = (test && words[test.end]) ?? ''
  if (of.type.kind === 'enum') {
    const variant = language.vocabulary.variantOf(of, word)
    const value = test && variant !== undefined && equalityOf({ kind: 'variant', of, variant }, test.value)
    return value ? { value, end: test.end + 1, wording: 'comparison' } : undefined
  }
  const flag: Expression = match.negated ? negate({ kind: 'flag', of }) : { kind: 'flag', of }
  const compared =
    test && /^(?:true|false)$/.test(word) && equalityOf(word === 'true' ? flag : negate(flag), test.value)
  if (compared) return { value: compared, end: test.end + 1, wording: 'comparison' }
  return { value: flag, end: match.end, wording: kind, of }
}

function noteSlips(cursor: Cursor, { wording, of, end }: Fact, from: number, part: Part, afterNot: boolean): void {
  if (part !== 'response') {
    if (wording === 'action') cursor.slip('action-as-condition', from, end)
    else if (afterNot && wording === 'phrase' && / is\b/i.test(of?.phrase ?? '')) {
      cursor.slip('not-before-phrase', from - 1, end)
    }
  } else if (wording === 'comparison' || (wording === 'phrase' && of && isStatement(of))) {
    cursor.slip('statement-as-response', from, end)
  }
}

/** With no action beside it, a phrase may well be a verb: `fulfill the order`, `confirm that the order is paid`. */
function isStatement({ phrase = '', action }: Declaration): boolean {
  if (action !== undefined) return action.toLowerCase() !== phrase.toLowerCase()
  return /^(?:(?:the|an?) .*|(?:(?!the |an? |that |whether |if )\S+ ){1,3})\bis\b/i.test(phrase)
}
