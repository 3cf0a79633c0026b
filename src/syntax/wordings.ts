// Recognises the declared wordings of a sentence.

import type { Found } from '../common/finder.js'
import { negate } from '../model/expression.js'
import type { Declaration, Expression } from '../model/spec.js'
import { boundsAt, comparisonOf, equalityOf, patternAt, relationAt, sumAt, type Test } from './comparison.js'
import { Cursor } from './cursor.js'
import type { Position } from './parts.js'
import type { PhraseMatch } from './vocabulary.js'

/** A declared wording in a sentence, and what it means. */
export interface Marked extends Found<Expression> {
  readonly wording: 'name' | 'phrase' | 'action' | 'comparison' | 'constant'
  readonly of?: Declaration
}

/** The longest phrase, pattern or comparison that starts at `at`. */
export function wordingAt(cursor: Cursor, at: number): Marked | undefined {
  const match = cursor.language.vocabulary.match(cursor.words, at)
  const stated = statedAt(cursor, at, match)
  const pattern = patternAt(cursor, at)
  if (pattern && pattern.end > (stated?.end ?? 0)) return { value: pattern.value, end: pattern.end, wording: 'action' }
  const word = cursor.words[at]
  if (stated || (word !== 'true' && word !== 'false')) return stated
  return { value: { kind: 'constant', value: word === 'true' }, end: at + 1, wording: 'constant' }
}

function statedAt(cursor: Cursor, at: number, match: PhraseMatch | undefined): Marked | undefined {
  const { words, language } = cursor
  if (match?.meaning.kind === 'broken') return undefined
  if (!match || match.meaning.of.type.kind === 'int') {
    const left = sumAt(cursor, at)
    const test = left && relationAt(cursor, left.end)
    const bounds = test && boundsAt(cursor, test.end, test.value)
    return (
      bounds && { value: comparisonOf(left.value, test.value, bounds.value), end: bounds.end, wording: 'comparison' }
    )
  }
  const { of, kind } = match.meaning
  const test = of.type.kind === 'enum' ? choiceTestAt(cursor, of, match.end) : relationAt(cursor, match.end)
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

export function noteSlips(
  cursor: Cursor,
  { wording, of, end }: Marked,
  from: number,
  position: Position,
  afterNot: boolean,
): void {
  if (position !== 'response') {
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

/** A variant may be called `over` or `below`, and is then no comparison. */
function choiceTestAt(cursor: Cursor, of: Declaration, at: number): Found<Test> | undefined {
  const test = relationAt(cursor, at)
  const { words, language } = cursor
  const isVariant = (index: number): boolean => language.vocabulary.variantOf(of, words[index] ?? '') !== undefined
  const negated = words[at + 1] === 'not'
  const end = at + (negated ? 2 : 1)
  return test && !isVariant(test.end) && isVariant(end) ? { value: { operator: '=', negated }, end } : test
}
