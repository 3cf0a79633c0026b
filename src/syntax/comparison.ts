import { MAX_MAGNITUDE } from '../common/limits.js'
import { allOf, negate } from '../model/expression.js'
import type { Declaration, Expression, Relation, Sum } from '../model/spec.js'
import type { Cursor } from './cursor.js'
import { matcherOf } from './tokens.js'
import { OP_HOLE, VALUE_HOLE, type Node } from './vocabulary.js'

/** Something that was recognised, and the index of the word after it. Recognising moves no cursor. */
export interface Found<Value> {
  readonly value: Value
  readonly end: number
}

export type Operator = Relation | 'between'

const SYMBOLS: ReadonlySet<string> = new Set<Relation>(['=', '!=', '<', '<=', '>', '>='])
const OPERATOR_WORDS = new Map<string, Operator>([
  ['at most', '<='],
  ['no more than', '<='],
  ['less than or equal to', '<='],
  ['at least', '>='],
  ['no less than', '>='],
  ['no fewer than', '>='],
  ['greater than or equal to', '>='],
  ['less than', '<'],
  ['fewer than', '<'],
  ['greater than', '>'],
  ['more than', '>'],
  ['exactly', '='],
  ['equal to', '='],
  ['between', 'between'],
])
const operatorWordsAt = matcherOf([...OPERATOR_WORDS.keys()])
/** Far enough past every range to say "never", and small enough that sums stay exact. */
const LARGEST_CONSTANT = MAX_MAGNITUDE * 1000

export interface Test {
  readonly operator: Operator
  readonly negated: boolean
}

const EQUALS: Test = { operator: '=', negated: false }

/** What fills `{op}`, or follows `is`. It may be no words at all. */
function testAt(words: readonly string[], at: number): Found<Test> {
  const negated = words[at] === 'not'
  const from = negated ? at + 1 : at
  const word = words[from] ?? ''
  if (SYMBOLS.has(word)) return { value: { operator: word as Relation, negated }, end: from + 1 }
  const end = from + operatorWordsAt(words, from)
  const operator = end === from ? '=' : OPERATOR_WORDS.get(words.slice(from, end).join(' '))
  return { value: { operator: operator ?? '=', negated }, end }
}

/** The `is at most` or `<=` between the two sides of a comparison. */
export function relationAt(words: readonly string[], at: number): Found<Test> | undefined {
  const word = words[at] ?? ''
  if (word === 'is' || word === 'are') return testAt(words, at + 1)
  if (word === 'equals') return { value: EQUALS, end: at + 1 }
  return SYMBOLS.has(word) || word === 'between' ? testAt(words, at) : undefined
}

export function sumAt(cursor: Cursor, at: number): Found<Sum> | undefined {
  const { words, language } = cursor
  const terms: Sum['terms'][number][] = []
  let constant = 0
  let end = at
  for (let next = at; next === at || words[next] === '+' || words[next] === '-'; next = end) {
    cursor.step()
    let sign: 1 | -1 = 1
    for (let signs = 0; signs < 2 && (words[next] === '+' || words[next] === '-'); signs++) {
      if (words[next++] === '-') sign = sign === 1 ? -1 : 1
    }
    const match = language.vocabulary.match(words, next)
    if (match && match.meaning.kind !== 'broken' && match.meaning.of.type.kind === 'int') {
      terms.push({ sign, of: match.meaning.of })
      end = match.end
    } else if (/^\d+$/.test(words[next] ?? '') && Math.abs(constant + sign * Number(words[next])) <= LARGEST_CONSTANT) {
      constant += sign * Number(words[next])
      end = next + 1
    } else break
  }
  return end > at ? { value: { terms, constant }, end } : undefined
}

interface Bounds {
  readonly right: Sum
  /** The second sum of `between`. */
  readonly upper?: Sum
}

export function boundsAt(cursor: Cursor, at: number, { operator }: Test): Found<Bounds> | undefined {
  const right = sumAt(cursor, at)
  if (!right || operator !== 'between') return right && { value: { right: right.value }, end: right.end }
  const upper = cursor.words[right.end] === 'and' ? sumAt(cursor, right.end + 1) : undefined
  return upper && { value: { right: right.value, upper: upper.value }, end: upper.end }
}

export function comparisonOf(left: Sum, { operator, negated }: Test, { right, upper = right }: Bounds): Expression {
  const comparison: Expression =
    operator === 'between'
      ? allOf([
          { kind: 'compare', left, relation: '>=', right },
          { kind: 'compare', left, relation: '<=', right: upper },
        ])
      : { kind: 'compare', left, relation: operator, right }
  return negated ? negate(comparison) : comparison
}

/** Undefined unless the test is one of equality. */
export function equalityOf(fact: Expression, { operator, negated }: Test): Expression | undefined {
  if (operator !== '=' && operator !== '!=') return undefined
  return (operator === '!=') === negated ? fact : negate(fact)
}

/** The longest `as` pattern that starts at `at`. */
export function patternAt(cursor: Cursor, at: number): Found<Expression> | undefined {
  const { words, language } = cursor
  const { patterns, plurals } = language.vocabulary
  const first = words[at] ?? ''
  const { next } = patterns
  if (!next || !(next.has(first) || plurals.has(first) || next.has(OP_HOLE) || next.has(VALUE_HOLE))) return undefined
  let best: Found<Expression> | undefined

  const meaningFor = (of: Declaration, test: Test, filling: Bounds | string): Expression | undefined => {
    if (typeof filling !== 'string') {
      return of.type.kind === 'int' ? comparisonOf({ terms: [{ sign: 1, of }], constant: 0 }, test, filling) : undefined
    }
    const variant = language.vocabulary.variantOf(of, filling)
    return variant === undefined ? undefined : equalityOf({ kind: 'variant', of, variant }, test)
  }

  const walk = (node: Node<Declaration[]> | undefined, end: number, test: Test, filling?: Bounds | string): void => {
    if (!node) return
    cursor.step()

    node.value?.forEach((of) => {
      const value = filling !== undefined && end > (best?.end ?? 0) ? meaningFor(of, test, filling) : undefined
      if (value) best = { value, end }
    })
    const word = words[end]
    if (!node.next || word === undefined) return
    walk(node.next.get(word), end + 1, test, filling)
    plurals.get(word)?.forEach((plural) => {
      walk(node.next?.get(plural), end + 1, test, filling)
    })
    const afterOp = node.next.get(OP_HOLE)
    if (afterOp) {
      const found = testAt(words, end)
      walk(afterOp, found.end, found.value, filling)
      // A variant may be called `between` or `exactly`.
      if (found.end > end) walk(afterOp, end, test, filling)
    }
    const afterValue = node.next.get(VALUE_HOLE)
    if (afterValue) {
      const bounds = boundsAt(cursor, end, test)
      if (bounds) walk(afterValue, bounds.end, test, bounds.value)
      walk(afterValue, end + 1, test, word)
    }
  }

  walk(patterns, at, EQUALS)
  return best
}
