// Reads the values that a declaration names: its `default`, and where a mode `starts` and `ends`.

import { listText, quoted } from '../../common/text.js'
import type { ValueType } from '../../model/spec.js'
import { suggestionsAmong } from '../../syntax/suggestions.js'
import type { SyntaxFault } from '../../syntax/cursor.js'
import type { ValueSyntax } from '../../syntax/declared/declaration.js'
import { tokenize } from '../../syntax/tokens.js'
import { amountAt } from '../../values/amount.js'
import { quantityText, stepsOf, type QuantityType } from '../../values/quantity.js'
import { ownUnit } from '../../values/units.js'
import { valuesText } from '../../values/value.js'

export function valueNamed(type: ValueType, { text, offset }: ValueSyntax): number | SyntaxFault {
  const refusal = (reason: string): SyntaxFault => ({ offset, message: `${quoted(text)} ${reason}` })
  if (type.kind === 'int') return stepsNamed(type, text) ?? refusal(outOfRange(type))
  const names = type.kind === 'bool' ? ['false', 'true'] : type.enumeration.variants
  const value = names.findIndex((name) => name.toLowerCase() === text.toLowerCase())
  if (value >= 0) return value
  if (type.kind === 'bool') return refusal('is not a value of a Bool. Write true or false.')
  const { certain } = suggestionsAmong(text, names)
  return {
    ...refusal(`is not a value of ${type.enumeration.name}. Write ${listText(names, 'or')}, or add it to the enum.`),
    fix: certain === undefined ? undefined : { start: offset, end: offset + text.length, text: certain },
  }
}

function outOfRange(type: QuantityType): string {
  return `is not a value of this name. Write one from ${valuesText(type)} in steps of ${quantityText(type, 1)}, or change the range.`
}

function stepsNamed(type: QuantityType, text: string): number | undefined {
  const { words } = tokenize(text)
  const isNegative = words[0] === '-'
  const found = amountAt(words, Number(isNegative))
  if (!found) return undefined
  const rest = words.slice(found.end).join('')
  const unit = rest === '' ? found.value.unit : ownUnit(rest)
  const steps = stepsOf(type, found.value) * (isNegative ? -1 : 1) + 0
  const suits = !unit || unit.dimension === type.unit?.dimension
  return suits && Number.isInteger(steps) && steps >= type.min && steps <= type.max ? steps : undefined
}
