// The syntax of a number's range and unit: `0..365 days`, `$0.00..$10,000.00`, `-40.0..125.0 °C`.

import { MAX_MAGNITUDE } from '../../common/limits.js'
import { skip } from '../../common/search.js'
import { quoted } from '../../common/text.js'
import { HOW_TO_WRITE_A_NUMBER } from '../../values/amount.js'
import { quantityTypeText, type QuantityType } from '../../values/quantity.js'
import { ownUnit, unitAt, type Unit } from '../../values/units.js'
import { loneAmount } from '../lone-amount.js'
import { suggestionsAmong } from '../suggestions.js'
import { unitWordsOf } from '../tokens.js'
import type { Scanner } from './scanner.js'

export const RANGE_START = /\s*[-−+]?[$€£¥]?[-−]?\d/y
const END =
  /[-−+]?(?:[$€£¥][-−]?\d+(?:[.,'’]\d+)*(?:(?:[kKmMbB]|bn)\b)?|[-−]?\d+(?:[.,'’]\d+)*(?:[kKM]\b)?)(?: ?(?:bn|[mb]illion)\b|[%,])?/y
const UNIT = /(?:(?:business|working|calendar|degrees?)[ \t]+)?[\p{L}°%$€£¥][\p{L}\p{N}/]*/uy
const MOST_DECIMALS = 9

/** `keywords` are the words that may follow the range, and are no unit. */
export function parseRange(scanner: Scanner, isWhole: boolean, keywords: readonly string[]): QuantityType {
  const needsRange = isWhole
    ? 'An Int needs a range of whole numbers, as in: Int 0..100'
    : 'A Number needs a range, as in: Number 0.0..100.0'
  const lower = scanner.expect(END, needsRange)
  const { start } = scanner
  scanner.expect(/\.\.(?!\.)/y, needsRange)
  const upper = scanner.expect(END, needsRange)
  const ends = [lower, upper].map((typed) => {
    const amount = loneAmount(typed.replace(/,$/, ''))
    if (!amount) scanner.fail(`${quoted(typed)} is not a number. ${HOW_TO_WRITE_A_NUMBER}`, start)
    return amount ?? { value: 0, decimals: 0 }
  })
  const decimals = Math.max(...ends.map((end) => end.decimals))
  const [min = 0, max = 0] = ends.map(({ value }) => Math.round(value * 10 ** decimals))
  if (Math.max(-min, max, min) > MAX_MAGNITUDE || decimals > MOST_DECIMALS)
    scanner.fail(
      `A range must lie within the limit of ±1,000,000,000${decimals > 0 ? ' steps' : ''}.`,
      Math.abs(min) > MAX_MAGNITUDE ? start : scanner.start,
    )
  if (min > max) scanner.fail(`The range ${lower}..${upper} is empty. Write the lower number first.`, start)
  const signs = ends.flatMap((end) => end.unit ?? [])
  const units = [...signs, ...unitAfter(scanner, keywords)]
  const [unit] = units
  if (units.some(({ dimension, size }) => dimension !== unit?.dimension || size !== unit.size))
    scanner.fail('A range has one unit. Write both ends in it.', start)
  const type: QuantityType = { kind: 'int', min, max, ...(decimals > 0 && { decimals }), ...(unit && { unit }) }
  if (isWhole && decimals > 0)
    scanner.fail(
      `An Int needs a range of whole numbers, in which a thousand is 1,000. For decimals, write: ${quantityTypeText(type)}`,
      start,
    )
  return type
}

function unitAfter(scanner: Scanner, keywords: readonly string[]): Unit[] {
  const { text } = scanner
  const from = skip(/[ \t]*/y, text, scanner.at)
  const typed = text.slice(from, skip(UNIT, text, from))
  const isMistyped = suggestionsAmong(typed, ['phrase', 'default']).certain !== undefined
  if (typed === '' || isMistyped || keywords.includes(typed.toLowerCase())) return []
  scanner.take(UNIT)
  const words = unitWordsOf(typed)
  const known = unitAt(words, 0)
  return [known?.end === words.length ? known.value : ownUnit(typed)]
}
