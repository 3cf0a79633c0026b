import type { Found } from '../common/finder.js'
import { MAX_MAGNITUDE } from '../common/limits.js'
import { allOf, hasValue, negate } from '../model/expression.js'
import type { Declaration, Expression, Sum } from '../model/spec.js'
import { numeralOf } from '../values/amount.js'
import { comparingVerbAt, openEndAt, operatorAt, type Operator, type Relation } from '../values/comparison.js'
import { choiceAt, variantAt } from './choices.js'
import type { Cursor } from './cursor.js'
import { OP_HOLE, VALUE_HOLE, type Node } from './vocabulary.js'

/** These compare even where a name starts with them. Any other comparison gives way to the name. */
const RESERVED = /^(?:at (?:most|least)|(?:no )?(?:more|less|fewer|greater) than.*|exactly|equal to|between|\W+)$/
/** Far enough past every range to say "never", and small enough that sums stay exact. */
const LARGEST_CONSTANT = MAX_MAGNITUDE * 1000

export interface Test {
  readonly operator: Operator
  readonly negated: boolean
}

const EQUALS: Test = { operator: '=', negated: false }

/** What fills `{op}`, or follows `is`. It may be no words at all. */
export function testAt({ words, language }: Cursor, at: number): Found<Test> {
  const negated = words[at] === 'not'
  const from = negated ? at + 1 : at
  const found = operatorAt(words, from)
  // In `the load is over limit`, those two words may be the phrase of another number.
  const name = found && language.vocabulary.match(words, from)
  const isName =
    name &&
    name.end >= found.end &&
    name.meaning.kind !== 'broken' &&
    name.meaning.of.type.kind === 'int' &&
    !RESERVED.test(words.slice(from, found.end).join(' '))
  return found && !isName
    ? { value: { operator: found.value, negated }, end: found.end }
    : { value: { operator: '=', negated }, end: from }
}

/** The `is at most`, `exceeds` or `<=` between the two sides of a comparison. */
export function relationAt(cursor: Cursor, at: number): Found<Test> | undefined {
  const { words } = cursor
  const word = words[at] ?? ''
  if (word === 'is' || word === 'are') return testAt(cursor, at + 1)
  const negated = /^do(?:es)?$/.test(word) && words[at + 1] === 'not'
  const verb = comparingVerbAt(words, negated ? at + 2 : at)
  if (verb) return { value: { operator: verb.value, negated }, end: verb.end }
  return /^(?:[<>!]?=|[<>]|between)$/.test(word) ? testAt(cursor, at) : undefined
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
    const number = wholeNumberOf(words[next] ?? '')
    if (match && match.meaning.kind !== 'broken' && match.meaning.of.type.kind === 'int') {
      terms.push({ sign, of: match.meaning.of })
      end = match.end
    } else if (number !== undefined && Math.abs(constant + sign * number) <= LARGEST_CONSTANT) {
      constant += sign * number
      end = next + 1
    } else break
  }
  return end > at ? { value: { terms, constant }, end } : undefined
}

function wholeNumberOf(word: string): number | undefined {
  const numeral = numeralOf(word)
  return numeral?.decimals === 0 && !numeral.unit ? numeral.value : undefined
}

interface Bounds {
  readonly right: Sum
  /** The second sum of `between`. */
  readonly upper?: Sum
  /** What the `or more` of `3 or more` makes of an equality. */
  readonly relation?: Relation
}

export function boundsAt(cursor: Cursor, at: number, { operator }: Test): Found<Bounds> | undefined {
  const right = sumAt(cursor, at)
  if (!right) return undefined
  const open = operator === '=' ? openEndAt(cursor.words, right.end) : undefined
  if (open && !cursor.language.vocabulary.match(cursor.words, right.end + 1) && !patternAt(cursor, right.end + 1))
    return { value: { right: right.value, relation: open.value }, end: open.end }
  if (operator !== 'between') return { value: { right: right.value }, end: right.end }
  const upper = cursor.words[right.end] === 'and' ? sumAt(cursor, right.end + 1) : undefined
  return upper && { value: { right: right.value, upper: upper.value }, end: upper.end }
}

export function comparisonOf(
  left: Sum,
  { operator, negated }: Test,
  { right, upper = right, relation }: Bounds,
): Expression {
  const comparison: Expression =
    operator === 'between'
      ? allOf([
          { kind: 'compare', left, relation: '>=', right },
          { kind: 'compare', left, relation: '<=', right: upper },
        ])
      : { kind: 'compare', left, relation: relation ?? operator, right }
  return negated ? negate(comparison) : comparison
}

/** Undefined unless the test is one of equality. */
export function equalityOf(fact: Expression, { operator, negated }: Test): Expression | undefined {
  if (operator !== '=' && operator !== '!=') return undefined
  return (operator === '!=') === negated ? fact : negate(fact)
}

/** What stands for `{value}`. */
type Filling =
  { readonly of: 'numbers'; readonly bounds: Bounds } | { readonly of: Declaration; readonly choice: Expression }

/** The longest `as` pattern that starts at `at`. */
export function patternAt(cursor: Cursor, at: number): Found<Expression> | undefined {
  const { words, language } = cursor
  const { patterns, plurals } = language.vocabulary
  const first = words[at] ?? ''
  const { next } = patterns
  if (!next || !(next.has(first) || plurals.has(first) || next.has(OP_HOLE) || next.has(VALUE_HOLE))) return undefined
  let best: Found<Expression> | undefined

  const meaningFor = (of: Declaration, test: Test, filling: Filling): Expression | undefined => {
    if (filling.of === 'numbers')
      return of.type.kind === 'int'
        ? comparisonOf({ terms: [{ sign: 1, of }], constant: 0 }, test, filling.bounds)
        : undefined
    return filling.of === of ? equalityOf(filling.choice, test) : undefined
  }

  const walk = (node: Node<Declaration[]> | undefined, end: number, test: Test, filling?: Filling): void => {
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
      const found = testAt(cursor, end)
      walk(afterOp, found.end, found.value, filling)
      // A variant may be called `between` or `exactly`.
      if (found.end > end) walk(afterOp, end, test, filling)
    }
    const afterValue = node.next.get(VALUE_HOLE)
    if (afterValue) {
      const bounds = boundsAt(cursor, end, test)
      if (bounds) walk(afterValue, bounds.end, test, { of: 'numbers', bounds: bounds.value })
      for (const of of language.vocabulary.choicesAt(afterValue)) {
        const one = variantAt(cursor, of, end)
        if (one) walk(afterValue, one.end, test, { of, choice: hasValue(of, one.value) })
        const list = choiceAt(cursor, of, end)
        if (list && list.end !== one?.end) walk(afterValue, list.end, test, { of, choice: list.value })
      }
    }
  }

  walk(patterns, at, EQUALS)
  return best
}
