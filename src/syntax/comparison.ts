import type { Found } from '../common/finder.js'
import { allOf, ALWAYS, hasValue, negate } from '../model/expression.js'
import type { Declaration, Expression } from '../model/spec.js'
import { comparingVerbAt, openEndAt, operatorAt, type Operator, type Relation } from '../values/comparison.js'
import { choiceAt, variantAt } from './choices.js'
import type { Cursor, Misfit } from './cursor.js'
import { LARGEST_TOTAL, reachOfSum, sumAt, sumOf, type Addend } from './sums.js'
import type { TrieNode } from './trie.js'
import { OP_HOLE, VALUE_HOLE } from './vocabulary.js'

/** These always compare. Others, such as `over`, may instead start a declared phrase, such as `over limit`. */
const RESERVED = /^(?:at (?:most|least)|(?:no )?(?:more|less|fewer|greater) than.*|exactly|equal to|between|\W+)$/

export interface Comparator {
  readonly operator: Operator
  readonly negated: boolean
}

const EQUALS: Comparator = { operator: '=', negated: false }

/** What fills `{op}`, or follows `is`. It may be no words at all. */
export function testAt({ words, language }: Cursor, at: number): Found<Comparator> {
  const negated = words[at] === 'not'
  const from = negated ? at + 1 : at
  const found = operatorAt(words, from)
  // In `the load is over limit`, those two words may be the phrase of another number.
  const name = found && language.vocabulary.match(words, from)
  const isNumber =
    name && name.end >= found.end && name.meaning.kind !== 'broken' && name.meaning.of.type.kind === 'int'
  const isName = isNumber && !RESERVED.test(words.slice(from, found.end).join(' '))
  return found && !isName
    ? { value: { operator: found.value, negated }, end: found.end }
    : { value: { operator: '=', negated }, end: from }
}

/** The `is at most`, `exceeds` or `<=` between the two sides of a comparison. */
export function relationAt(cursor: Cursor, at: number): Found<Comparator> | undefined {
  const { words } = cursor
  const word = words[at] ?? ''
  if (word === 'is' || word === 'are') return testAt(cursor, at + 1)
  const negated = /^do(?:es)?$/.test(word) && words[at + 1] === 'not'
  const verb = comparingVerbAt(words, negated ? at + 2 : at)
  if (verb) return { value: { operator: verb.value, negated }, end: verb.end }
  return /^(?:[<>!]?=|[<>]|between)$/.test(word) ? testAt(cursor, at) : undefined
}

interface Bounds {
  readonly right: readonly Addend[]
  /** The second sum of `between`, or the 65 of `18-65`. */
  readonly upper?: readonly Addend[]
  /** What the `or more` of `3 or more` makes of an equality. */
  readonly relation?: Relation
}

/** What some words mean. With a `misfit`, such as a wrong unit, they are an error and the value is a placeholder. */
export interface Interpretation {
  readonly value: Expression
  readonly misfit?: Misfit | undefined
}

/** A declared wording in a sentence, and what it means. */
export interface WordingMatch extends Found<Expression>, Interpretation {
  readonly wording: 'name' | 'phrase' | 'action' | 'opposite' | 'comparison' | 'constant'
  readonly of?: Declaration
  /** It says that an action lasts at least some time. */
  readonly lasts?: boolean
}

export function boundsAt(cursor: Cursor, at: number, test: Comparator, isBare = false): Found<Bounds> | undefined {
  const { operator } = test
  const right = sumAt(cursor, at, isBare)
  if (!right) return undefined
  const [low, high] = right.value
  if (low && high && isRange(cursor, right.value))
    return between([low], { value: [{ ...high, sign: 1 }], end: right.end })
  const open = operator === '=' ? openEndAt(cursor.words, right.end) : undefined
  if (open && !cursor.language.vocabulary.match(cursor.words, right.end + 1) && !patternAt(cursor, right.end + 1))
    return { value: { right: right.value, relation: open.value }, end: open.end }
  if (operator !== 'between') return { value: { right: right.value }, end: right.end }
  const upper = cursor.words[right.end] === 'and' ? sumAt(cursor, right.end + 1, isBare) : undefined
  return upper && between(right.value, upper)
}

/** `18-65`, with no spaces. `18 - 65` is a difference. */
function isRange({ tokens: { words, starts, ends } }: Cursor, [low, high, more]: readonly Addend[]): boolean {
  if (!low || !high || more || low.of || high.of) return false
  return words[low.to] === '-' && high.from === low.to + 1 && starts[high.from] === (ends[low.to - 1] ?? 0) + 1
}

/** In `between 1 and 2 hours`, both are hours. */
function between(from: readonly Addend[], upper: Found<Addend[]>): Found<Bounds> {
  const unit = upper.value.length === 1 && !upper.value[0]?.of ? upper.value[0]?.amount?.unit : undefined
  const lower = from.map((it) =>
    it.of || !it.amount || it.amount.unit ? it : { ...it, amount: { ...it.amount, unit } },
  )
  return { value: { right: lower, upper: upper.value }, end: upper.end }
}

/** `subject` is the left side: a sum, or just a name. */
export function comparisonOf(
  cursor: Cursor,
  subject: readonly Addend[] | Declaration,
  { operator, negated }: Comparator,
  bounds: Bounds,
): Interpretation {
  const at = bounds.right[0]?.from ?? 0
  const addends = 'name' in subject ? [{ amount: undefined, of: subject, sign: 1, from: at, to: at }] : subject
  const lead = firstNameIn(addends) ?? firstNameIn(bounds.right) ?? (bounds.upper && firstNameIn(bounds.upper))
  const left = sumOf(cursor, addends, lead)
  if ('message' in left) return { value: ALWAYS, misfit: left }
  const right = sumOf(cursor, bounds.right, lead)
  if ('message' in right) return { value: ALWAYS, misfit: right }
  const upper = bounds.upper ? sumOf(cursor, bounds.upper, lead) : right
  if ('message' in upper) return { value: ALWAYS, misfit: upper }
  const divisors = (left.divisor ?? 1) * Math.max(right.divisor ?? 1, upper.divisor ?? 1)
  const refusal = (message: string): Interpretation => ({ value: ALWAYS, misfit: { at, message } })
  if (!(Math.max(reachOfSum(left), reachOfSum(right), reachOfSum(upper)) * divisors <= LARGEST_TOTAL))
    return refusal('These numbers are too large to compare exactly. Use fewer digits, or narrower ranges.')
  const isDashed = bounds.upper && operator !== 'between'
  if (isDashed && (/^[<>]/.test(operator) || right.constant > upper.constant))
    return refusal('A range reads "is 18-65". For a difference, write "65 - 18".')
  const comparison: Expression = bounds.upper
    ? allOf([
        { kind: 'compare', left, relation: '>=', right },
        { kind: 'compare', left, relation: '<=', right: upper },
      ])
    : { kind: 'compare', left, relation: bounds.relation ?? (operator === 'between' ? '=' : operator), right }
  return { value: negated !== (isDashed === true && operator === '!=') ? negate(comparison) : comparison }
}

function firstNameIn(addends: readonly Addend[]): Declaration | undefined {
  return addends.find(({ of }) => of)?.of
}

/** Undefined unless the test is one of equality. */
export function equalityOf(fact: Expression, { operator, negated }: Comparator): Expression | undefined {
  if (operator !== '=' && operator !== '!=') return undefined
  return (operator === '!=') === negated ? fact : negate(fact)
}

/** What stands for `{value}`. */
type Filling =
  { readonly of: 'numbers'; readonly bounds: Bounds } | { readonly of: Declaration; readonly choice: Expression }

/** The longest `as` pattern that starts at `at`. */
export function patternAt(cursor: Cursor, at: number): (Interpretation & Found<Expression>) | undefined {
  const { words, language } = cursor
  const { patterns, plurals } = language.vocabulary
  const first = words[at] ?? ''
  const { next } = patterns
  if (!next || !(next.has(first) || plurals.has(first) || next.has(OP_HOLE) || next.has(VALUE_HOLE))) return undefined
  let best: (Interpretation & Found<Expression>) | undefined

  const meaningFor = (of: Declaration, test: Comparator, filling: Filling): Interpretation | undefined => {
    if (filling.of === 'numbers')
      return of.type.kind === 'int' ? comparisonOf(cursor, of, test, filling.bounds) : undefined
    const value = filling.of === of ? equalityOf(filling.choice, test) : undefined
    return value && { value }
  }

  const walk = (node: TrieNode<Declaration[]> | undefined, end: number, test: Comparator, filling?: Filling): void => {
    if (!node) return
    cursor.step()
    if (node.value && filling)
      for (const of of node.value) {
        const meant = end > (best?.end ?? 0) ? meaningFor(of, test, filling) : undefined
        if (meant) best = { value: meant.value, misfit: meant.misfit, end }
      }
    const word = words[end]
    if (!node.next || word === undefined) return
    walk(node.next.get(word), end + 1, test, filling)
    const inPlural = plurals.get(word)
    if (inPlural) for (const plural of inPlural) walk(node.next.get(plural), end + 1, test, filling)
    const afterOp = node.next.get(OP_HOLE)
    if (afterOp) {
      const found =
        word === 'within' ? { value: { operator: '<=', negated: false } as const, end: end + 1 } : testAt(cursor, end)
      walk(afterOp, found.end, found.value, filling)
      // A variant may be called `between` or `exactly`.
      if (found.end > end) walk(afterOp, end, test, filling)
    }
    const afterValue = node.next.get(VALUE_HOLE)
    if (afterValue) {
      const whole = boundsAt(cursor, end, test)
      // A number that ends after its digits took no unit, so there is no other way to read it.
      const bare = whole?.end === end + 1 ? whole : boundsAt(cursor, end, test, true)
      for (const bounds of bare?.end === whole?.end ? [bare] : [bare, whole])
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
