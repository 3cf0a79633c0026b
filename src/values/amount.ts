// The one reader of numbers. It works on the words of a sentence, in lower case.

import type { Found } from '../common/finder.js'
import { isCurrencySign, isTime, unitAt, unitNamed, type Unit } from './units.js'

/** A number as it was written. */
export interface Amount {
  readonly value: number
  /** How many digits follow its point. */
  readonly decimals: number
  readonly unit?: Unit | undefined
}

const WHOLE = /^\d+$/
const DIGITS = /^(\d+)(?:\.(\d+))?([a-z]*)$/
const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const SPELLED = new Map([
  ...SMALL_NUMBERS.map((word, value) => [word, value] as const),
  ...Object.entries({ single: 1, twice: 2, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60 }),
  ...Object.entries({ ninety: 90, hundred: 100, thousand: 1000 }),
])

/** `12` or `0.5`, and `100ms`, whose unit is part of its word. */
export function numeralOf(word: string): Amount | undefined {
  if (WHOLE.test(word)) return { value: Number(word), decimals: 0, unit: undefined }
  const [, whole, fraction = '', suffix = ''] = DIGITS.exec(word) ?? []
  const unit = unitNamed(suffix)
  if (whole === undefined || (suffix !== '' && !unit)) return undefined
  return { value: Number(`${whole}.${fraction}`), decimals: fraction.length, unit }
}

/** Digits with any known unit around them: `$1,000.00`, `37.5 °C`, `10-second`. A sign in front is the caller's. */
export function amountAt(words: readonly string[], at: number): Found<Amount> | undefined {
  const hasSign = isCurrencySign(words[at] ?? '')
  const numeral = numeralOf(words[hasSign ? at + 1 : at] ?? '')
  if (!numeral) return undefined
  if (hasSign) return { value: { ...numeral, unit: unitNamed(words[at] ?? '') }, end: at + 2 }
  return numeral.unit ? { value: numeral, end: at + 1 } : withUnit(numeral, words, at + 1)
}

/** `three days`, `an hour`, `half a second`. */
export function spelledAmountAt(words: readonly string[], at: number): Found<Amount> | undefined {
  const isHalf = words[at] === 'half'
  const from = isHalf ? at + 1 : at
  if (words[from] === 'a' || words[from] === 'an') {
    const found = withUnit({ value: isHalf ? 0.5 : 1, decimals: Number(isHalf) }, words, from + 1)
    // "a second attempt" is no time.
    return isTime(found.value.unit) && (isHalf || words[from + 1] !== 'second') ? found : undefined
  }
  const value = SPELLED.get(words[at] ?? '')
  const isPartOfLonger = SPELLED.has(words[at - 1] ?? '') || SPELLED.has(words[at + 1] ?? '')
  return value === undefined || isPartOfLonger ? undefined : withUnit({ value, decimals: 0 }, words, at + 1)
}

function withUnit(amount: Amount, words: readonly string[], at: number): Found<Amount> {
  const unit = unitAt(words, words[at] === '-' ? at + 1 : at)
  return unit ? { value: { ...amount, unit: unit.value }, end: unit.end } : { value: amount, end: at }
}

/** In the smallest unit of its dimension, without the dust of binary fractions. */
export function magnitudeOf({ value, unit }: Amount, sizeOf = ({ size }: Unit): number => size): number {
  const magnitude = value * (unit ? sizeOf(unit) : 1)
  return Number.isInteger(magnitude) ? magnitude : Number(magnitude.toPrecision(15))
}

/** A quick test: every amount has such a word in it. */
export function mayBeInAmount(word: string): boolean {
  return (
    word.charCodeAt(0) <= 57 ||
    SPELLED.has(word) ||
    unitNamed(word) !== undefined ||
    word === 'business' ||
    word === 'working'
  )
}
