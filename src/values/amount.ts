// The one reader of numbers. It works on the tokens of a sentence, and takes the whole of a token or none of it.

import type { Found } from '../common/finder.js'
import { isCurrencySign, isTime, unitAt, unitNamed, WORKDAYS, type Unit } from './units.js'

/** A number as it was written. */
export interface Amount {
  readonly value: number
  /** How many digits follow its point. */
  readonly decimals: number
  readonly unit?: Unit | undefined
  /** It was written like `1.000`, which many readers take for a thousand. */
  readonly isAmbiguous?: true
}

export const HOW_TO_WRITE_A_NUMBER = 'Write one as 1500, 1,500.25, 1.5k or 2 million.'

const WHOLE = /^\d+$/
/** The commas of `1,000` are gone from a token, so one that is left stands for a point, as in `12,50`. */
const NUMERAL = /^(\d+)(?:\.(\d+)|,(\d\d?))?([A-Za-z]*)$/
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d{3}(?!\d)/
/** Powers of ten. A single letter must touch its digits, since `300 K` is a temperature. */
const POWERS = new Map(Object.entries({ k: 3, thousand: 3, M: 6, million: 6, bn: 9, billion: 9 }))
const POWERS_OF_MONEY = new Map([...POWERS, ['m', 6], ['b', 9]])
const SMALL_NUMBERS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const SPELLED = new Map([
  ...SMALL_NUMBERS.map((word, value) => [word, value] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
  ...Object.entries({ single: 1, twice: 2, hundred: 100, thousand: 1000 }),
])

/** The number alone: `12`, `0.5`, `2k` or `3 million`, and `100ms`, whose unit is part of its word. */
export function numeralAt(words: readonly string[], at: number, isMoney = false): Found<Amount> | undefined {
  const [word = '', next = ''] = [words[at], words[at + 1]]
  const powers = isMoney ? POWERS_OF_MONEY : POWERS
  if (WHOLE.test(word) && !powers.has(next)) return { value: { value: Number(word), decimals: 0 }, end: at + 1 }
  const [, whole, afterPoint, afterComma, suffix = ''] = NUMERAL.exec(word) ?? []
  const isApart = suffix === '' && powers.has(next) && (isMoney || next.length > 1)
  const power = powers.get(isApart ? next : suffix) ?? 0
  const unit = power > 0 || isMoney ? undefined : unitNamed(suffix)
  if (whole === undefined || (suffix !== '' && power === 0 && !unit)) return undefined
  const fraction = afterPoint ?? afterComma ?? ''
  const [value, decimals] = [Number(`${whole}.${fraction}e${power}`), Math.max(0, fraction.length - power)]
  const isAmbiguous = power === 0 && AMBIGUOUS.test(word)
  return { value: { value, decimals, unit, ...(isAmbiguous && { isAmbiguous }) }, end: at + 1 + Number(isApart) }
}

/** Digits with any known unit around them: `$1,000.00`, `37.5 °C`, `10-second`. A sign in front is the caller's. */
export function amountAt(words: readonly string[], at: number): Found<Amount> | undefined {
  const hasSign = isCurrencySign(words[at] ?? '')
  const numeral = numeralAt(words, at + Number(hasSign), hasSign)
  if (!numeral) return undefined
  if (hasSign) return { ...numeral, value: { ...numeral.value, unit: unitNamed(words[at] ?? '') } }
  return numeral.value.unit ? numeral : withUnit(numeral.value, words, numeral.end)
}

/** `three days`, `twenty-five`, `an hour`, `half a second`. */
export function spelledAmountAt(words: readonly string[], at: number): Found<Amount> | undefined {
  const isHalf = words[at] === 'half'
  const from = isHalf ? at + 1 : at
  if (words[from] === 'a' || words[from] === 'an') {
    const found = withUnit({ value: isHalf ? 0.5 : 1, decimals: Number(isHalf) }, words, from + 1)
    // "a second attempt" is no time.
    return isTime(found.value.unit) && (isHalf || words[from + 1] !== 'second') ? found : undefined
  }
  const value = SPELLED.get(words[at] ?? '')
  if (value === undefined) return undefined
  const onesAt = at + 1 + Number(words[at + 1] === '-')
  const ones = TENS.includes(words[at] ?? '') ? SMALL_NUMBERS.slice(1, 10).indexOf(words[onesAt] ?? '') + 1 : 0
  const end = ones > 0 ? onesAt + 1 : at + 1
  const next = words[end] ?? ''
  const isPartOfLonger = SPELLED.has(words[at - 1] ?? '') || SPELLED.has(next) || POWERS.has(next)
  return isPartOfLonger ? undefined : withUnit({ value: value + ones, decimals: 0 }, words, end)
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
  return word.charCodeAt(0) <= 57 || SPELLED.has(word) || unitNamed(word) !== undefined || WORKDAYS.has(word)
}
