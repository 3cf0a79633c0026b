// Every value is a whole number: 0 or 1 for yes or no, a variant's position for a choice, and steps for a quantity.

import { listText } from '../common/text.js'
import {
  expectedQuantity,
  numeralText,
  quantityText,
  readQuantity,
  timeUnitText,
  type QuantityType,
} from './quantity.js'

interface ChoiceType {
  readonly kind: 'enum'
  readonly enumeration: { readonly variants: readonly string[] }
}

type Type = { readonly kind: 'bool' } | ChoiceType | QuantityType

/** As it is written in a scenario. */
export function printValue(type: Type, value: number): string {
  if (type.kind === 'int') return numeralText(type, value)
  return type.kind === 'bool' ? String(value === 1) : (type.enumeration.variants[value] ?? '')
}

/** Undefined unless the JSON is one of the type's values. */
export function readValue(type: Type, json: unknown): number | undefined {
  if (type.kind === 'int') return readQuantity(type, json)
  if (type.kind === 'bool') return typeof json === 'boolean' ? Number(json) : undefined
  const position = type.enumeration.variants.findIndex((variant) => variant === json)
  return position >= 0 ? position : undefined
}

/** What `readValue` takes, to follow "It must be". */
export function expectedValue(type: Type): string {
  if (type.kind === 'int') return expectedQuantity(type)
  if (type.kind === 'bool') return 'true or false'
  return `one of ${type.enumeration.variants.map((variant) => JSON.stringify(variant)).join(', ')}`
}

/** For a reader: "yes or no", "0 to 5000", "standard or express". */
export function valuesText(type: Type): string {
  if (type.kind === 'int' && type.dense) return `any number of ${timeUnitText(type)}`
  if (type.kind === 'int') return `${quantityText(type, type.min)} to ${quantityText(type, type.max)}`
  return type.kind === 'bool' ? 'yes or no' : listText(type.enumeration.variants, 'or')
}
