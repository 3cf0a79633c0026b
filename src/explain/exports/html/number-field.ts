// A number in the try-it panel's field is in its name's unit. Everywhere else it is in steps.

import { capitalised } from '../../../common/text.js'
import { typeText, valueText } from '../../../model/clauses.js'
import { rangeOf } from '../../../model/expression.js'
import { amountText, nameText } from '../../../model/phrasing.js'
import type { Binding, Declaration } from '../../../model/spec.js'
import { isClock } from '../../../model/times.js'
import { expectedValue, readValue } from '../../../values/value.js'

export function fieldLimits(of: Declaration): { readonly min: string; readonly max: string; readonly step: string } {
  if (isClock(of)) return { min: '0', max: '', step: 'any' }
  const { min, max } = rangeOf(of)
  return { min: fieldText({ of, value: min }), max: fieldText({ of, value: max }), step: fieldText({ of, value: 1 }) }
}

export function fieldText(binding: Binding): string {
  return Number.isNaN(binding.value) ? '' : valueText(binding)
}

/** Text that is no value of the name gives `NaN`. */
export function fieldBinding(of: Declaration, text: string): Binding {
  return { of, value: readValue(of.type, Number.parseFloat(text)) ?? NaN }
}

/** What to tell a reader who typed such text. */
export function fieldFault({ of, value }: Binding): string | undefined {
  if (!Number.isNaN(value)) return undefined
  const lead = `${capitalised(nameText(of))} must be`
  if (isClock(of)) return `${lead} ${expectedValue(of.type)}.`
  return fieldLimits(of).step === '1'
    ? `${lead} a whole number from ${typeText(of)}.`
    : `${lead} a number from ${typeText(of)}, in steps of ${amountText(of, 1)}.`
}
