// Reads the values that a declaration names: its `default`, and where a mode `starts` and `ends`.

import { listText, quoted } from '../../common/text.js'
import type { ValueType } from '../../model/spec.js'
import { stepsTyped } from '../../syntax/lone-amount.js'
import { suggestionsAmong } from '../../syntax/suggestions.js'
import type { SyntaxFault } from '../../syntax/cursor.js'
import type { ValueSyntax } from '../../syntax/declared/declaration.js'

export function valueNamed(type: ValueType, { text, offset }: ValueSyntax): number | SyntaxFault {
  const refusal = (reason: string): SyntaxFault => ({ offset, message: `${quoted(text)} ${reason}` })
  if (type.kind === 'int') {
    const steps = stepsTyped(type, text)
    return typeof steps === 'number' ? steps : refusal(steps)
  }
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
