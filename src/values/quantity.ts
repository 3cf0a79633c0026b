// A quantity is held as a whole number of steps: 37.5 °C with one decimal is 375. Nobody outside sees the steps.

import { magnitudeOf, type Amount } from './amount.js'
import { isCurrencySign, type Unit } from './units.js'

export interface QuantityType {
  readonly kind: 'int'
  /** In steps. */
  readonly min: number
  readonly max: number
  /** A step is a unit with this many decimals. None by default. */
  readonly decimals?: number | undefined
  readonly unit?: Unit | undefined
}

type Scale = Pick<QuantityType, 'decimals' | 'unit'>

/** An amount of the same dimension, or with no unit, in steps. It is whole unless the amount is finer than a step. */
export function stepsOf({ decimals = 0, unit }: Scale, amount: Amount): number {
  const inUnits = unit && amount.unit ? magnitudeOf(amount) / unit.size : amount.value
  return Number((inUnits * 10 ** decimals).toPrecision(14))
}

/** As in a scenario: `37.5`. */
export function numeralText({ decimals = 0 }: Scale, steps: number): string {
  return (steps / 10 ** decimals).toFixed(decimals)
}

/** As in a sentence: `37.5 °C`, `$1,000.00`. */
export function quantityText(scale: Scale, steps: number): string {
  const { unit } = scale
  const numeral = numeralText(scale, steps)
  if (!unit) return numeral
  const grouped = numeral.replace(/\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','))
  if (isCurrencySign(unit.label)) return grouped.replace(/^-?/, (minus) => minus + unit.label)
  if (unit.label === '%') return `${grouped}%`
  return `${grouped} ${numeral === '1' ? unit.label.replace(/(?<=\w\w)s$/, '') : unit.label}`
}

/** The steps of a scenario's value, if it is one that the type has. */
export function readQuantity(type: QuantityType, json: unknown): number | undefined {
  const steps = typeof json === 'number' ? stepsOf(type, { value: json, decimals: 0 }) : NaN
  return Number.isInteger(steps) && steps >= type.min && steps <= type.max ? steps : undefined
}

export function expectedQuantity(type: QuantityType): string {
  const range = `in the range ${numeralText(type, type.min)}..${numeralText(type, type.max)}`
  return type.decimals ? `a number ${range}, in steps of ${numeralText(type, 1)}` : `a whole number ${range}`
}
