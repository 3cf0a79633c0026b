// Reads a number that stands in no sentence: the end of a range, a `default`, or a field of a form.

import { amountAt, HOW_TO_WRITE_A_NUMBER, spelledAmountAt, type Amount } from '../values/amount.js'
import { ambiguityOf, quantityText, stepsOf, type QuantityType, type Scale } from '../values/quantity.js'
import { ownUnit } from '../values/units.js'
import { valuesText } from '../values/value.js'
import { tokenize } from './tokens.js'

/** The amount that is the whole text, such as `2 weeks`, `-12,50`, `2k` or `$50`. */
export function loneAmount(text: string): Amount | undefined {
  const { words, starts } = tokenize(text.trim().replace(/^([$€£¥])([-−])/, '$2$1'))
  const from = Number(words[0] === '-' || words[0] === '+')
  const found = amountAt(words, from) ?? spelledAmountAt(words, from)
  if (!found) return undefined
  const rest = text.trim().slice(starts[found.end] ?? Infinity)
  if (rest !== '' && (found.value.unit || !/^\p{L}/u.test(rest))) return undefined
  const value = words[0] === '-' ? 0 - found.value.value : found.value.value
  return { ...found.value, value, unit: rest === '' ? found.value.unit : ownUnit(rest) }
}

/** The text's value in steps, which need not be whole. If it has none: the reason, to follow the quoted text. */
export function anyStepsTyped(scale: Scale, text: string): number | string {
  const amount = loneAmount(text)
  if (!amount || !Number.isFinite(amount.value)) return `is not a number. ${HOW_TO_WRITE_A_NUMBER}`
  if (!amount.unit || amount.unit.dimension === scale.unit?.dimension)
    return ambiguityOf(scale, amount) ?? stepsOf(scale, amount)
  const why = scale.unit
    ? `which cannot be turned into ${scale.unit.label}`
    : 'and this number is written without a unit'
  return `is in ${amount.unit.label}, ${why}.`
}

/** The same, where it must be one of the type's values. */
export function stepsTyped(type: QuantityType, text: string): number | string {
  const steps = anyStepsTyped(type, text)
  if (typeof steps === 'string') return steps
  if (type.dense) return steps >= 0 ? steps : `is not a time. Write ${valuesText(type)}.`
  if (Number.isInteger(steps) && steps >= type.min && steps <= type.max) return steps
  return `is not a value of this name. Write one from ${valuesText(type)} in steps of ${quantityText(type, 1)}.`
}
