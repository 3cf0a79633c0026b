// Recognises the declared wordings of a sentence.

import { bestOf } from '../common/collections.js'
import type { Found } from '../common/finder.js'
import { MAX_PHRASE_WORDS } from '../common/limits.js'
import { isOutput, namesIn, negate } from '../model/expression.js'
import type { Declaration, Expression } from '../model/spec.js'
import { choiceAt, placeAt } from './choices.js'
import {
  boundsAt,
  comparisonOf,
  equalityOf,
  patternAt,
  relationAt,
  testAt,
  type Comparator,
  type Interpretation,
  type WordingMatch,
} from './comparison.js'
import { Cursor } from './cursor.js'
import { ENDS_WORDING } from './keywords.js'
import { sumAt } from './sums.js'
import { ADVERBS, withTimes } from './timings.js'
import type { Placement } from './tree.js'
import type { PhraseMatch } from './vocabulary.js'

export function endOfFact(cursor: Cursor, at: number): number {
  return spelledOutAt(cursor, at)?.end ?? 0
}

/** The wording that starts at `at`. One that is spelled as it was declared wins, wherever it makes a whole part. */
export function wordingAt(cursor: Cursor, at: number): WordingMatch | undefined {
  const spelled = spelledOutAt(cursor, at)
  if (spelled && ENDS_WORDING.has(cursor.words[spelled.end] ?? '')) return spelled
  const denial = cursor.language.vocabulary.matchDenial(cursor.words, at)
  const place = placeAt(cursor, at)
  const others = [
    denial && statedAt(cursor, at, denial),
    place && markedAs('comparison', place),
    predicateAt(cursor, at),
  ]
  const longest = bestOf([spelled, ...others], (marked) => marked?.end ?? 0)
  if (longest) return withTimes(cursor, longest)
  const isPrompt = ADVERBS.has(cursor.words[at] ?? '') && !ADVERBS.has(cursor.words[at + 1] ?? '')
  const action = isPrompt ? wordingAt(cursor, at + 1) : undefined
  return action && withTimes(cursor, action, at)
}

function markedAs(
  wording: WordingMatch['wording'],
  { value, end, misfit }: Found<Expression> & Interpretation,
): WordingMatch {
  return { value, end, misfit, wording }
}

/** The longest phrase, pattern or comparison that starts at `at`. */
function spelledOutAt(cursor: Cursor, at: number): WordingMatch | undefined {
  const match = cursor.language.vocabulary.match(cursor.words, at)
  const stated = statedAt(cursor, at, match)
  const pattern = patternAt(cursor, at)
  if (pattern && pattern.end > (stated?.end ?? 0)) return markedAs('action', pattern)
  const word = cursor.words[at]
  if (stated || (word !== 'true' && word !== 'false')) return stated
  return { value: { kind: 'constant', value: word === 'true' }, end: at + 1, wording: 'constant' }
}

function statedAt(cursor: Cursor, at: number, match: PhraseMatch | undefined): WordingMatch | undefined {
  if (match?.meaning.kind === 'broken') return undefined
  if (!match || match.meaning.of.type.kind === 'int') {
    const left = sumAt(cursor, at)
    const test = left && relationAt(cursor, left.end)
    const bounds = test && boundsAt(cursor, test.end, test.value)
    if (!bounds) return undefined
    const { value, misfit } = comparisonOf(cursor, left.value, test.value, bounds.value)
    return { value, end: bounds.end, misfit, wording: 'comparison' }
  }
  const { of, kind } = match.meaning
  if (of.type.kind === 'enum') {
    const chosen = chosenAt(cursor, of, match.end, relationAt(cursor, match.end))
    return chosen && markedAs('comparison', chosen)
  }
  const test = relationAt(cursor, match.end)
  const word = (test && cursor.words[test.end]) ?? ''
  const plain: Expression =
    kind === 'opposite' && isOutput(of) ? { kind: 'flag', of, isOpposite: true } : { kind: 'flag', of }
  const flag = match.negated === (kind === 'opposite') ? plain : negate(plain)
  const compared =
    test && /^(?:true|false)$/.test(word) && equalityOf(word === 'true' ? flag : negate(flag), test.value)
  if (compared) return { value: compared, end: test.end + 1, wording: 'comparison' }
  return { value: flag, end: match.end, wording: kind, of }
}

/** What follows the verb at `at`. A variant may be called `over` or `below`, and is then no comparison. */
function chosenAt(
  cursor: Cursor,
  of: Declaration,
  at: number,
  test: Found<Comparator> | undefined,
): Found<Expression> | undefined {
  if (!test) return undefined
  const negated = cursor.words[at + 1] === 'not'
  const compared = choiceAt(cursor, of, test.end)
  const value = compared && equalityOf(compared.value, test.value)
  if (value) return { value, end: compared.end }
  const choice = choiceAt(cursor, of, at + (negated ? 2 : 1))
  return choice && { value: negated ? negate(choice.value) : choice.value, end: choice.end }
}

/** The `be at most 10 days` or `be locked` of a sentence whose subject is an output. */
function predicateAt(cursor: Cursor, at: number): WordingMatch | undefined {
  const { words, language, subject } = cursor
  if (!subject) return undefined
  const { vocabulary } = language
  const named = vocabulary.match(subject, 0)
  const now = named?.end === subject.length && named.meaning.kind !== 'broken' ? named.meaning.of : undefined
  const of = now?.lifeCycle ? vocabulary.declarations[now.index + 1] : now
  const isBe = words[at] === 'be'
  let found: (Found<Expression> & Interpretation) | undefined
  if (of && isOutput(of) && of.type.kind !== 'bool') {
    const test = isBe
      ? testAt(cursor, at + 1 + Number(words[at + 1] === 'set' && words[at + 2] === 'to') * 2)
      : relationAt(cursor, at)
    const bounds = test && of.type.kind === 'int' ? boundsAt(cursor, test.end, test.value) : undefined
    found =
      test && bounds
        ? { ...comparisonOf(cursor, of, test.value, bounds.value), end: bounds.end }
        : chosenAt(cursor, of, at, test)
  } else if (isBe) {
    const rest = words.slice(at + 1, at + 1 + MAX_PHRASE_WORDS)
    const match = vocabulary.match([...subject, 'is', ...rest], 0) ?? vocabulary.match([...subject, 'are', ...rest], 0)
    const named = match && match.meaning.kind !== 'broken' ? match.meaning.of : undefined
    if (match && match.end > subject.length + 1 && named && isOutput(named) && named.type.kind === 'bool')
      found = statedAt(cursor, at, { ...match, end: at + match.end - subject.length })
  }
  return found && markedAs('action', found)
}

export function noteSlips(
  cursor: Cursor,
  { wording, of, end, value }: WordingMatch,
  from: number,
  position: Placement,
  afterNot: boolean,
): void {
  if (position !== 'response') {
    if (wording === 'action' && [...namesIn(value)].some(({ role }) => role !== 'input'))
      cursor.slip('action-as-condition', from, end)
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
