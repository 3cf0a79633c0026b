// A number field of the try-it panel. What is typed there is read as it would be in a spec, unit and all.

import { standInFor } from '../../../analysis/try-out.js'
import { bestOf } from '../../../common/collections.js'
import { capitalised, quoted } from '../../../common/text.js'
import { isInferred } from '../../../model/expression.js'
import { amountText, nameText } from '../../../model/phrasing.js'
import type { Binding, Declaration } from '../../../model/spec.js'
import { justOverText } from '../../../model/times.js'
import { anyStepsTyped, stepsTyped } from '../../../syntax/lone-amount.js'
import type { QuantityType } from '../../../values/quantity.js'
import { valuesText } from '../../../values/value.js'

const JUST_OVER = /^\s*just over /i

/** A time with no unit is in the smallest one that the spec writes for it, so that 7 is 7 days and not 7 seconds. */
function fieldType(type: QuantityType): QuantityType {
  const unit = bestOf(type.dense?.written ?? [], (amount) => -(amount.unit?.size ?? Infinity))?.unit
  return unit ? { ...type, unit } : type
}

/** What may be typed: "0 to 5000", "any number of days". The range of an inferred name is ours, and binds nobody. */
export function fieldHint(of: Declaration, type: QuantityType): string {
  if (!isInferred(of)) return valuesText(fieldType(type))
  return type.unit ? `any amount in ${type.unit.label}` : 'any number'
}

export function fieldText({ of, value }: Binding): string {
  return justOverText(of, value) ?? amountText(of, value)
}

/** The text's value in steps, or else a sentence that says why it has none. */
export function fieldValue(of: Declaration, type: QuantityType, typed: string): number | string {
  const name = capitalised(nameText(of))
  if (typed.trim() === '') return `${name} needs a value.`
  const text = type.dense ? typed.replace(JUST_OVER, '') : typed
  const steps = isInferred(of) ? anyStepsTyped(type, text) : stepsTyped(fieldType(type), text)
  if (typeof steps === 'string') return `${name}: ${quoted(typed)} ${steps}`
  if (standInFor({ of, value: steps }) === undefined)
    return `${name} was checked only for whole numbers from ${type.min} up.`
  return text === typed ? steps : steps + 1
}
