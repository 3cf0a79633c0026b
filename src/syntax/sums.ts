// Reads the sides of a comparison, and brings their numbers and units to the steps of its first name.

import type { Found } from '../common/finder.js'
import { MAX_MAGNITUDE } from '../common/limits.js'
import { quoted } from '../common/text.js'
import { rangeOf } from '../model/expression.js'
import { nameText } from '../model/phrasing.js'
import type { Declaration, Sum } from '../model/spec.js'
import { isConvertible, scaleOf, worthOf } from '../model/sums.js'
import { amountAt, numeralAt, spelledAmountAt, type Amount } from '../values/amount.js'
import {
  ambiguityOf,
  quantityText,
  quantityTypeText,
  ratioOf,
  stepInUnits,
  stepOf,
  type Scale,
} from '../values/quantity.js'
import { lcm, over, product, ratio, type Ratio } from '../values/ratio.js'
import type { Cursor, Misfit } from './cursor.js'

/** A number, a name, or a multiple of a name. */
export interface Addend {
  readonly sign: number
  readonly amount?: Amount | undefined
  readonly of?: Declaration | undefined
  /** Its words. */
  readonly from: number
  readonly to: number
}

/** Far enough past every range to say "never", and small enough that sums stay exact. */
export const LARGEST_CONSTANT = MAX_MAGNITUDE * 1000
export const LARGEST_TOTAL = 2 ** 50

/** With `isBare`, a number takes no unit after it, which leaves that word to the pattern that it stands in. */
export function sumAt(cursor: Cursor, at: number, isBare = false): Found<Addend[]> | undefined {
  const { words } = cursor
  const addends: Addend[] = []
  let end = at
  for (let next = at; next === at || words[next] === '+' || words[next] === '-'; next = end) {
    cursor.step()
    let sign = 1
    for (let signs = 0; signs < 2 && (words[next] === '+' || words[next] === '-'); signs++)
      if (words[next++] === '-') sign = -sign
    const addend = addendAt(cursor, next, isBare)
    if (!addend) break
    addends.push({ amount: addend.value.amount, of: addend.value.of, sign, from: next, to: addend.end })
    end = addend.end
  }
  return end > at ? { value: addends, end } : undefined
}

function numberNameAt({ words, language }: Cursor, at: number): Found<Declaration> | undefined {
  const match = language.vocabulary.match(words, at)
  const of = match && match.meaning.kind !== 'broken' ? match.meaning.of : undefined
  return match && of?.type.kind === 'int' ? { value: of, end: match.end } : undefined
}

function addendAt(cursor: Cursor, at: number, isBare: boolean): Found<Pick<Addend, 'amount' | 'of'>> | undefined {
  const { words } = cursor
  const name = numberNameAt(cursor, at)
  if (name) return { value: { of: name.value }, end: name.end }
  const multiple = (amount: Amount, from: number): Found<Pick<Addend, 'amount' | 'of'>> | undefined => {
    const of = numberNameAt(cursor, from)
    return of && { value: { amount, of: of.value }, end: of.end }
  }
  if (words[at] === 'twice') return multiple({ value: 2, decimals: 0 }, at + 1)
  const half = words[at] === 'half' && multiple({ value: 0.5, decimals: 1 }, at + 1 + Number(words[at + 1] === 'of'))
  if (half) return half
  const found = amountAt(words, at) ?? spelledAmountAt(words, at)
  if (!found || found.value.value > LARGEST_CONSTANT) return undefined
  const { value: amount, end } = found
  const isShare = amount.unit?.dimension === 'percent' && words[end] === 'of'
  const factor = isShare ? { value: amount.value / 100, decimals: amount.decimals + 2 } : amount
  const multiplied = isShare || words[end] === 'times' ? multiple(factor, end + 1) : undefined
  if (multiplied) return multiplied
  const numeral = numeralAt(words, at)
  // In `5 - min`, the last word may be a name.
  if (numeral && (isBare || (words[at + 1] === '-' && numberNameAt(cursor, at + 2))))
    return { value: { amount: numeral.value }, end: numeral.end }
  const own = amount.unit ? undefined : cursor.language.vocabulary.ownUnitAt(words, end)
  return own ? { value: { amount: { ...amount, unit: own.value } }, end: own.end } : { value: { amount }, end }
}

/** The sum, counted in steps of `lead`, the comparison's first name. */
export function sumOf(cursor: Cursor, addends: readonly Addend[], lead: Declaration | undefined): Sum | Misfit {
  const scale = scaleOf(lead)
  // Most sums have no unit, decimal or factor, and fractions would double the time to read them.
  const isPlain = ({ amount, of }: Addend): boolean =>
    of ? !amount && isCount(scaleOf(of)) : !!amount && isCount(amount)
  if (isCount(scale) && addends.every(isPlain)) {
    const terms: Sum['terms'][number][] = []
    let constant = 0
    for (const { sign, amount, of } of addends)
      if (of) terms.push({ coefficient: sign, of })
      else constant += sign * (amount?.value ?? 0)
    return { terms, constant }
  }
  const parts: { readonly of: Declaration | undefined; readonly steps: Ratio }[] = []
  for (const addend of addends) {
    const { sign, amount, of } = addend
    const message = unitFault(cursor, addend, lead) ?? decimalFault(cursor, addend, lead)
    if (message !== undefined) return { at: addend.from, message }
    const steps = product(ratio(sign), of ? stepsOfName(of, amount, scale) : stepsOfAmount(amount, scale))
    if (!of && steps.denominator > 1) return { at: addend.from, message: tooFine(cursor, addend, lead, steps) }
    parts.push({ of, steps })
  }
  const divisor = parts.reduce((common, { steps }) => lcm(common, steps.denominator), 1)
  const whole = ({ numerator, denominator }: Ratio): number => (numerator * divisor) / denominator
  const terms = parts.flatMap(({ of, steps }) => (of ? { coefficient: whole(steps), of } : []))
  const constant = parts.reduce((total, { of, steps }) => (of ? total : total + whole(steps)), 0)
  return divisor === 1 ? { terms, constant } : { terms, constant, divisor }
}

function isCount({ unit, decimals }: Scale): boolean {
  return !unit && !decimals
}

/** The most that a sum can come to, in either direction. */
export function reachOfSum({ terms, constant, divisor = 1 }: Sum): number {
  let reach = Math.abs(constant)
  for (const { coefficient, of } of terms) {
    const { min, max } = rangeOf(of)
    reach += Math.abs(coefficient) * Math.max(-min, max, 1)
  }
  return reach / divisor
}

function stepsOfAmount(amount: Amount | undefined, lead: Scale): Ratio {
  const size = amount?.unit ? over(ratio(amount.unit.size), stepOf(lead)) : over(ratio(1), stepInUnits(lead))
  return amount ? product(ratioOf(amount), size) : size
}

/** In `$10 times the seats`, the unit is that of the factor. */
function stepsOfName(of: Declaration, factor: Amount | undefined, lead: Scale): Ratio {
  if (factor?.unit) return product(stepsOfAmount(factor, lead), stepInUnits(scaleOf(of)))
  return product(factor ? ratioOf(factor) : ratio(1), worthOf(scaleOf(of), lead))
}

function unitFault(cursor: Cursor, { amount, of, from, to }: Addend, lead?: Declaration): string | undefined {
  const scale = scaleOf(lead)
  const unit = amount?.unit ?? (scale.unit && scaleOf(of).unit)
  const isSquared = amount?.unit && isConvertible(amount, scaleOf(of))
  if (!unit || (isConvertible({ unit }, scale) && !isSquared)) return undefined
  const typed = quoted(cursor.typed(from, to))
  if (lead?.type.kind !== 'int') return `${typed} has a unit, and is compared with no declared number.`
  const name = quoted(nameText(lead))
  if (isSquared) return `${typed} multiplies two amounts of one kind. Leave the unit off the factor.`
  const declared = `${lead.name}: ${quantityTypeText({ ...lead.type, unit })}`
  return scale.unit
    ? `${typed} is in ${unit.label}, which does not convert to the ${scale.unit.label} of ${name}. Write it in ${scale.unit.label}, or declare ${quoted(declared)}.`
    : `${typed} has a unit, and ${name} has none. Leave the unit out, or declare ${quoted(declared)}.`
}

/** Digits after a point that may be no decimals: those of `1.000`, and those of the version `3.9`. */
function decimalFault(cursor: Cursor, { amount, of, from, to }: Addend, lead?: Declaration): string | undefined {
  if (!amount?.decimals || of || !lead) return undefined
  const scale = scaleOf(lead)
  const isVersion = !scale.unit && /\bversion\b/i.test(nameText(lead)) && amount.decimals < (scale.decimals ?? 0)
  const reason = isVersion
    ? 'is a version, and as a decimal 3.9 would be later than 3.12. Declare its two parts as whole numbers.'
    : ambiguityOf(scale, amount)
  return reason && `${quoted(cursor.typed(from, to))} ${reason}`
}

function tooFine(cursor: Cursor, { amount, from, to }: Addend, lead: Declaration | undefined, steps: Ratio): string {
  const typed = quoted(cursor.typed(from, to))
  if (lead?.type.kind !== 'int') return `${typed} is not a whole number, and is compared with no declared number.`
  const { type } = lead
  const isFinerUnit = amount?.unit && type.unit && amount.unit.size < type.unit.size
  const digits = String(steps.denominator).length
  const more = [1, 2, 3, 4, 5, 6].find((count) => 10 ** count % steps.denominator === 0) ?? digits
  const finer = isFinerUnit
    ? { unit: amount.unit, decimals: amount.decimals }
    : { unit: type.unit, decimals: (type.decimals ?? 0) + more }
  const factor = over(stepOf(type), stepOf(finer))
  const [min, max] = [type.min, type.max].map((end) => Math.round((end * factor.numerator) / factor.denominator))
  const declared = `${lead.name}: ${quantityTypeText({ ...type, ...finer, min: min ?? 0, max: max ?? 0 })}`
  return `${typed} is finer than the step of ${quoted(nameText(lead))}, which is ${quantityText(type, 1)}. Round it, or declare ${quoted(declared)}.`
}
