// A number in the try-it panel's field is in its name's unit. Everywhere else it is in steps.

import { bestOf } from '../../../common/collections.js'
import { capitalised } from '../../../common/text.js'
import { rangeOf } from '../../../model/expression.js'
import { amountText, nameText } from '../../../model/phrasing.js'
import type { Binding, Declaration } from '../../../model/spec.js'
import { isClock } from '../../../model/times.js'
import { nearestStep } from '../../../values/quantity.js'
import { expectedValue, printValue, readValue, valuesText } from '../../../values/value.js'

const PRECISIONS = Array.from({ length: 10 }, (_, index) => index + 1)

/** A time is typed in the smallest unit that the spec writes for it, so that 7 days is 7 and not 604800. */
function fieldType({ type }: Declaration): Declaration['type'] {
  if (type.kind !== 'int' || !type.dense) return type
  return { ...type, unit: bestOf(type.dense.written, ({ unit }) => -(unit?.size ?? Infinity))?.unit ?? type.unit }
}

/** What may be typed: "0 to 5000", "any number of days". */
export function fieldHint(of: Declaration): string {
  return valuesText(fieldType(of))
}

export function fieldLimits(of: Declaration): { readonly min: string; readonly max: string; readonly step: string } {
  if (isClock(of)) return { min: '0', max: '', step: 'any' }
  const { min, max } = rangeOf(of)
  return { min: fieldText({ of, value: min }), max: fieldText({ of, value: max }), step: fieldText({ of, value: 1 }) }
}

/** A time has only the digits that tell its step from the next. */
export function fieldText({ of, value }: Binding): string {
  if (Number.isNaN(value)) return ''
  const type = fieldType(of)
  const exact = printValue(type, value)
  if (type.kind !== 'int' || !type.dense) return exact
  const rounded = PRECISIONS.map((digits) => String(Number(Number(exact).toPrecision(digits))))
  return rounded.find((text) => nearestStep(type, fieldBinding(of, text).value, Infinity) === value) ?? exact
}

/** Text that is no value of the name gives `NaN`. */
export function fieldBinding(of: Declaration, text: string): Binding {
  return { of, value: readValue(fieldType(of), Number.parseFloat(text)) ?? NaN }
}

/** What to tell a reader who typed such text. */
export function fieldFault({ of, value }: Binding): string | undefined {
  if (!Number.isNaN(value)) return undefined
  const lead = `${capitalised(nameText(of))} must be`
  if (isClock(of)) return `${lead} ${expectedValue(fieldType(of))}.`
  return fieldLimits(of).step === '1'
    ? `${lead} a whole number from ${fieldHint(of)}.`
    : `${lead} a number from ${fieldHint(of)}, in steps of ${amountText(of, 1)}.`
}
