// Ways to move a bound that a sentence has already, from the one that changes least. The caller proves which is right.

import type { Range } from '../markdown/inline.js'
import type { Splice } from '../markdown/passage.js'
import { amountText, soleName } from '../model/phrasing.js'
import type { Declaration, Expression } from '../model/spec.js'
import { tokenize } from '../syntax/tokens.js'
import type { WordSpan } from '../syntax/tree.js'
import { amountAt, magnitudeOf, spelledAmountAt, type Amount } from '../values/amount.js'
import { comparingVerbAt, openEndAt, operatorAt, OPPOSITE, RELATION_WORDS } from '../values/comparison.js'
import { withCommas } from '../values/quantity.js'

/** Some splices, and the words around them that tell a reader what changed. */
export interface Rewording {
  readonly splices: readonly Splice[]
  readonly focus: Range
}

/** A number in a sentence, with the words that compare it. */
interface Written {
  readonly amount: Amount
  readonly number: Range
  /** With any `not` in front. It is empty where no words compare. */
  readonly operator: Range
  /** What must stand in front of `at least`, where that replaces a verb such as `exceeds`. */
  readonly verb: string
  readonly isBetween: boolean
  /** After the `or more` of `3 or more`. */
  readonly end: number
}

/** `words` say `was`, and `text` is the new bound as a whole condition. */
export function* movedBounds(words: WordSpan, was: Expression, added: Expression, text: string): Generator<Rewording> {
  const of = soleName(added)
  if (!of || added.kind !== 'compare' || (added.relation !== '<=' && added.relation !== '>=')) return
  const source = words.tokens.text
  const isUpper = added.relation === '<='
  // Changing only the number cannot turn `at least` into an upper bound.
  const isOpposed = was.kind === 'compare' && soleName(was) === of && was.relation.startsWith(isUpper ? '>' : '<')
  const limit = added.right.constant
  const forms = [
    { relation: added.relation, steps: limit },
    { relation: isUpper ? '<' : '>', steps: isUpper ? limit + 1 : limit - 1 },
  ] as const
  const all = numbersIn(words)
  const [low, high] = all
  const whole = { start: low?.operator.start ?? 0, end: all.at(-1)?.end ?? 0 }
  const inCase = (phrase: string): string =>
    /^[A-Z ]{4,}$/.test(sliceOf(source, low?.operator)) ? phrase.toUpperCase() : phrase

  const variants = all.flatMap((written) =>
    forms.map(({ relation, steps }) => ({ written, relation, ...inStyleOf(written, source, of, steps) })),
  )
  const natural = variants.filter(({ isNatural }) => isNatural)
  const focusOn = ({ operator, end }: Written): Range => (low?.isBetween ? whole : { start: operator.start, end })
  if (!isOpposed) for (const { written, splice } of natural) yield { splices: [splice], focus: focusOn(written) }
  if (low?.isBetween && high) {
    if (of.type.kind === 'int' && !of.type.unit)
      for (const { written, splice } of variants) yield { splices: [splice], focus: focusOn(written) }
    // `between` cannot leave an end out, so its other end stands alone.
    const kept = `${inCase(RELATION_WORDS[isUpper ? '>=' : '<='])}${sliceOf(source, (isUpper ? low : high).number)}`
    const end = words.tokens.ends[words.to - 1] ?? whole.end
    const appended = { start: end, end, text: ` and ${text}` }
    yield { splices: [{ ...whole, text: kept }, appended], focus: { start: whole.start, end } }
    return
  }
  for (const { written, relation, splice } of natural) {
    const { operator, number, verb, end } = written
    const openEnd = end > number.end ? [{ start: number.end, end, text: '' }] : []
    const compared = (phrase: string, amount: Splice): Rewording => {
      const text = inCase(verb + phrase) + (operator.start === operator.end ? ' ' : '')
      return { splices: [{ ...operator, text }, amount, ...openEnd], focus: focusOn(written) }
    }
    for (const said of [relation, OPPOSITE[relation]]) yield compared(RELATION_WORDS[said].trim(), splice)
    const other = source.slice(number.start, splice.start) + splice.text + source.slice(splice.end, number.end)
    const ends = isUpper ? [sliceOf(source, number), other] : [other, sliceOf(source, number)]
    yield compared('between', { ...number, text: ends.join(` ${inCase('and')} `) })
  }
  if (!of.inferredFrom) for (const { written, splice } of variants) yield { splices: [splice], focus: focusOn(written) }
}

function sliceOf(source: string, range: Range | undefined): string {
  return range ? source.slice(range.start, range.end) : ''
}

function numbersIn({ tokens, from, to }: WordSpan): Written[] {
  const { starts, ends } = tokens
  const words = tokens.words.slice(0, to)
  const found: Written[] = []
  for (let at = from; at < to; at++) {
    const denial = /^do(?:es)?$/.test(words[at] ?? '') && words[at + 1] === 'not' ? 2 : Number(words[at] === 'not')
    const verb = comparingVerbAt(words, at + denial)
    const operator = verb ?? operatorAt(words, at + denial)
    const first = operator?.end ?? at
    const isNegative = words[first] === '-' && ends[first] === starts[first + 1]
    const amount = amountAt(words, first + Number(isNegative)) ?? spelledAmountAt(words, first)
    // The 5 of `the fee - 5` is a part of a sum, and no bound.
    if (!amount || (!operator && at > from && /^[-+]$/.test(words[at - 1] ?? '') && ends[at - 1] !== starts[at]))
      continue
    const end = (operator ? undefined : openEndAt(words, amount.end)?.end) ?? amount.end
    const start = starts[at] ?? 0
    found.push({
      amount: amount.value,
      number: { start: starts[first] ?? 0, end: ends[amount.end - 1] ?? 0 },
      operator: { start, end: operator ? (ends[first - 1] ?? 0) : start },
      verb: verb ? (words[at]?.endsWith('s') ? 'is ' : 'are ') : '',
      isBetween: operator?.value === 'between',
      end: ends[end - 1] ?? 0,
    })
    at = end - 1
  }
  return found
}

/** `$500` is natural, and `$499.99` for "under $500" is not. */
type Restyled = Readonly<{ splice: Splice; isNatural: boolean }>

/** The new number, in the author's unit if that can say it. */
function inStyleOf({ amount, number }: Written, source: string, of: Declaration, steps: number): Restyled {
  const text = amountText(of, steps)
  const fresh = amountAt(tokenize(text).words, Number(steps < 0))?.value ?? amount
  const value = amount.unit && fresh.unit ? magnitudeOf(fresh) / amount.unit.size : fresh.value
  const fits = Number(value.toFixed(amount.decimals)) === value
  const isNatural = of.inferredFrom?.quantity?.written.includes(steps) ?? (fits || Number.isInteger(fresh.value))
  const digits = /^([^\d-]*)(\d+(?:[.,]\d+)*)/.exec(sliceOf(source, number))
  // `1 day` and `2 days` differ in more than their digits.
  const changesNumber = /[a-z]{3}$/.test(text) && (value === 1 || amount.value === 1)
  const isMultiplied = Number(digits?.[2]?.replaceAll(',', '')) !== amount.value
  if (!digits || !fits || steps < 0 || changesNumber || isMultiplied) return { splice: { ...number, text }, isNatural }
  const [, sign = '', typed = ''] = digits
  const useGrouping = typed.includes(',') || (amount.value < 1000 && text.includes(','))
  const start = number.start + sign.length
  const numeral = useGrouping ? withCommas(value.toFixed(amount.decimals)) : value.toFixed(amount.decimals)
  return { splice: { start, end: start + typed.length, text: numeral }, isNatural }
}
