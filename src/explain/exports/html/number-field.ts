// The one place where a number in the try-it panel's field and the value of its name are told apart.

import { capitalised } from '../../../common/text.js'
import { typeText } from '../../../model/clauses.js'
import { rangeOf } from '../../../model/expression.js'
import { nameText } from '../../../model/phrasing.js'
import type { Binding, Declaration } from '../../../model/spec.js'

export function fieldLimits(of: Declaration): { readonly min: string; readonly max: string; readonly step: string } {
  const { min, max } = rangeOf(of)
  return { min: fieldText({ of, value: min }), max: fieldText({ of, value: max }), step: fieldText({ of, value: 1 }) }
}

export function fieldText({ value }: Binding): string {
  return Number.isNaN(value) ? '' : String(value)
}

/** An empty field gives `NaN`. */
export function fieldBinding(of: Declaration, text: string): Binding {
  return { of, value: text === '' ? NaN : Number(text) }
}

/** What to tell a reader who typed a value that the name cannot have. */
export function fieldFault({ of, value }: Binding): string | undefined {
  const { min, max } = rangeOf(of)
  if (Number.isInteger(value) && value >= min && value <= max) return undefined
  return `${capitalised(nameText(of))} must be a whole number from ${typeText(of)}.`
}
