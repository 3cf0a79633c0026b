// A quantity is held as a whole number of steps: 37.5 °C with one decimal is 375. Nobody outside sees the steps.

import { bestOf } from '../common/collections.js'
import { magnitudeOf, type Amount } from './amount.js'
import { commonPart, numberOf, over, product, ratio, tidy, type Ratio } from './ratio.js'
import { isCurrencySign, singularOf, unitNamed, type Unit } from './units.js'

export interface QuantityType {
  readonly kind: 'int'
  /** In steps. */
  readonly min: number
  readonly max: number
  /** A step is a unit with this many decimals. None by default. */
  readonly decimals?: number | undefined
  readonly unit?: Unit | undefined
  /**
   * Present for a delay or a duration. It has no steps of its own, so it gets some that leave room between any two of
   * the times that were written. `step` is in the smallest unit of its dimension.
   */
  readonly dense?: { readonly step: Ratio; readonly written: readonly Amount[] }
}

export type Scale = Pick<QuantityType, 'decimals' | 'unit' | 'dense'>

/** A delay or duration has this many steps to the finest one written, so that there is room between 1 s and 2 s. */
export const ROOM = 10

/** One step, in the smallest unit of its dimension. */
export function stepOf({ decimals = 0, unit, dense }: Scale): Ratio {
  return dense?.step ?? ratio(unit?.size ?? 1, 10 ** decimals)
}

/** One step, in the scale's own unit. */
export function stepInUnits(scale: Scale): Ratio {
  return over(stepOf(scale), ratio(scale.unit?.size ?? 1))
}

/** The number alone, whatever its unit. */
export function ratioOf({ value, decimals }: Amount): Ratio {
  return ratio(Math.round(value * 10 ** decimals), 10 ** decimals)
}

/** An amount of the same dimension, or with no unit, in steps. It is whole unless the amount is finer than a step. */
export function stepsOf(scale: Scale, amount: Amount): number {
  const inUnits = scale.unit && amount.unit ? magnitudeOf(amount) / scale.unit.size : amount.value
  const { numerator, denominator } = stepInUnits(scale)
  return tidy((inUnits * denominator) / numerator)
}

/** Why `1.000` cannot be read, unless the scale has thousandths of its unit. */
export function ambiguityOf(scale: Scale, amount: Amount): string | undefined {
  if (!amount.isAmbiguous || Number.isInteger(stepsOf(scale, { ...amount, value: 0.001 }))) return undefined
  const [large, small] = [withCommas(String(Math.round(amount.value * 1000))), String(amount.value)]
  return `may mean ${large} or ${small}. Write ${large}${small.length < large.length ? ` or ${small}` : `, or declare three decimals`}.`
}

/** The type of a time that is compared with these amounts. Its steps also suit the `others`. */
export function denseType(written: readonly Amount[], others: readonly Amount[] = []): QuantityType {
  const { dimension = 'time', label = '' } = written[0]?.unit ?? {}
  const isAlike = ({ unit }: Amount): boolean => unit?.dimension === dimension
  const unit = unitNamed(dimension === 'time' ? 's' : dimension) ?? { dimension, size: 1, label }
  const finest = [...written, ...others].filter(isAlike).map(stepOf).reduce(commonPart)
  const dense = { step: over(finest, ratio(ROOM)), written: written.filter(isAlike) }
  const longest = dense.written.reduce((most, amount) => Math.max(most, stepsOf({ unit, dense }, amount)), 0)
  return { kind: 'int', min: 0, max: 2 * longest + ROOM, unit, dense }
}

/** How many steps of `fine` make one of `coarse`. A name that gains or loses its unit keeps its numbers. */
export function stepsPerStep(coarse: Scale, fine: Scale): number {
  const sizeOf = coarse.unit && fine.unit ? stepOf : stepInUnits
  return numberOf(over(sizeOf(coarse), sizeOf(fine)))
}

/** A type that has the values of both, if there is one. */
export function commonType(one: QuantityType, other: QuantityType): QuantityType | undefined {
  if (one.unit && other.unit && one.unit.dimension !== other.unit.dimension) return undefined
  const dense = one.dense &&
    other.dense && {
      step: commonPart(one.dense.step, other.dense.step),
      written: [...one.dense.written, ...other.dense.written],
    }
  const fine = dense ? { ...one, dense } : stepsPerStep(one, other) > 1 ? other : one
  const [ours, theirs] = [stepsPerStep(one, fine), stepsPerStep(other, fine)]
  if (!Number.isInteger(ours) || !Number.isInteger(theirs)) return undefined
  return {
    ...fine,
    min: Math.min(one.min * ours, other.min * theirs),
    max: Math.max(one.max * ours, other.max * theirs),
  }
}

/** As in a scenario: `37.5`. */
export function numeralText(scale: Scale, steps: number): string {
  const { numerator, denominator } = stepInUnits(scale)
  const value = (steps * numerator) / denominator
  if (!scale.dense && Number.isInteger(steps)) return value.toFixed(scale.decimals ?? 0)
  return String(tidy(value)).replace(/\.\d$/, isCurrencySign(scale.unit?.label ?? '') ? '$&0' : '$&')
}

/** As in a sentence: `37.5 °C`, `$1,000.00`. A dense time takes the unit of the nearest one that was written. */
export function quantityText(scale: Scale, steps: number): string {
  const nearest = bestOf(scale.dense?.written ?? [], (amount) => -Math.abs(stepsOf(scale, amount) - steps))?.unit
  if (!nearest) return withUnit(numeralText(scale, steps), scale.unit)
  const inUnits = steps * numberOf(product(stepOf(scale), ratio(1, nearest.size)))
  return withUnit(String(Number(inUnits.toPrecision(10))), nearest)
}

/** `12,500.00` for `12500.00`. */
export function withCommas(numeral: string): string {
  return numeral.replace(/^-?\d{4,}/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','))
}

export function withUnit(numeral: string, unit: Unit | undefined): string {
  // Four digits with no unit may be a year.
  const grouped = unit || /^-?\d{5}/.test(numeral) ? withCommas(numeral) : numeral
  if (!unit) return grouped
  if (isCurrencySign(unit.label)) return grouped.replace(/^-?/, (minus) => minus + unit.label)
  if (unit.label === '%') return `${grouped}%`
  return `${grouped} ${numeral === '1' ? singularOf(unit.label) : unit.label}`
}

/** The steps of a scenario's value, if it is one that the type has. A dense time may lie between two steps. */
export function readQuantity(type: QuantityType, json: unknown): number | undefined {
  const steps = typeof json === 'number' ? stepsOf(type, { value: json, decimals: 0 }) : NaN
  if (type.dense) return steps >= 0 && Number.isFinite(steps) ? steps : undefined
  return Number.isInteger(steps) && steps >= type.min && steps <= type.max ? steps : undefined
}

export function expectedQuantity(type: QuantityType): string {
  if (type.dense) return `a number of ${timeUnitText(type)}, 0 or more`
  const range = `in the range ${numeralText(type, type.min)}..${numeralText(type, type.max)}`
  return type.decimals ? `a number ${range}, in steps of ${numeralText(type, 1)}` : `a whole number ${range}`
}

/** The unit in which a dense time is given. */
export function timeUnitText({ unit }: Scale): string {
  return !unit || unit.label === 's' ? 'seconds' : unit.label
}

/** As in a declaration: `Int 0..365 days`, `Number $0.00..$10,000.00`. */
export function quantityTypeText(type: QuantityType): string {
  const { decimals = 0, unit } = type
  const isSigned = unit !== undefined && isCurrencySign(unit.label)
  const [min, max] = [type.min, type.max].map((end) => (isSigned ? quantityText : numeralText)(type, end))
  return `${decimals > 0 ? 'Number' : 'Int'} ${min}..${max}${unit && !isSigned ? ` ${unit.label}` : ''}`
}

/** For a dense time between two steps or past the last, a step that compares with every written time as it does. */
export function nearestStep({ dense }: Scale, steps: number, max: number): number {
  if (!dense) return steps
  const [below, above] = [Math.floor(steps), Math.ceil(steps)]
  return Math.min(below % ROOM === 0 ? above : below, max)
}
