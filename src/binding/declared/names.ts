import { quoted } from '../../common/text.js'
import { placeOf } from '../../markdown/passage.js'
import type { Mistake } from '../../markdown/place.js'
import type { Declaration, Enumeration, ValueType } from '../../model/spec.js'
import { suggestionsAmong } from '../../syntax/closest.js'
import type { DeclarationEntry, Entry } from '../../syntax/declared/outline.js'
import { mistakeOf, whereIs } from '../../syntax/mistakes.js'
import { remember, Vocabulary } from '../../syntax/vocabulary.js'

export interface Names {
  readonly enumerations: readonly Enumeration[]
  readonly vocabulary: Vocabulary
  readonly mistakes: readonly Mistake[]
}

const MOST_ENUMS_COMPARED = 50

/** Checks the declarations against each other. A name may be used above the line that declares it. */
export function namesOf(entries: readonly Entry[], checkpoint: () => void): Names {
  const declared = entries.filter((entry) => entry.kind === 'declaration')
  const vocabulary = new Vocabulary()
  const mistakes: Mistake[] = []
  const report = ({ passage, start }: DeclarationEntry, message: string): void => {
    mistakes.push(mistakeOf(passage, { offset: start, message }))
  }

  const enumerations = new Map<string, Enumeration>()
  const brokenNames = new Set<string>()
  for (const entry of declared) {
    const { syntax, passage } = entry
    if (syntax.kind === 'broken') {
      checkpoint()
      mistakes.push(mistakeOf(passage, syntax.fault))
      for (const wording of syntax.wordings) vocabulary.addBroken(wording)
      brokenNames.add(syntax.wordings[0]?.toLowerCase() ?? '')
    } else if (syntax.kind === 'enum') {
      const { name, variants } = syntax
      const first = enumerations.get(name.toLowerCase())
      if (first)
        report(entry, `The enum ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`)
      else enumerations.set(name.toLowerCase(), { name, variants, place: placeOf(passage, entry), notes: entry.notes })
    }
  }

  const typeNames = ['Bool', 'Int', ...[...enumerations.values()].slice(0, MOST_ENUMS_COMPARED).map(({ name }) => name)]
  const byName = new Map<string, Declaration>()
  for (const entry of declared) {
    const { syntax, passage, notes } = entry
    if (syntax.kind !== 'name') continue
    checkpoint()
    const { name, role, unwanted, description } = syntax
    const { phrase, action, outcome, as, says } = syntax.bindings
    const disown = (): void => {
      for (const wording of [name, phrase, action, as?.split('{')[0]]) vocabulary.addBroken(wording ?? '')
    }
    let type: ValueType
    if (syntax.type.kind === 'enum') {
      const { name: typeName, offset } = syntax.type
      const enumeration = enumerations.get(typeName.toLowerCase())
      if (!enumeration) {
        const { closest, certain } = suggestionsAmong(typeName, typeNames)
        const message = `${quoted(typeName)} is not Bool, Int or a declared enum. Closest: ${closest.map(quoted).join(', ')}.`
        const fix = certain === undefined ? undefined : { start: offset, end: offset + typeName.length, text: certain }
        if (!brokenNames.has(typeName.toLowerCase())) mistakes.push(mistakeOf(passage, { offset, message, fix }))
        disown()
        continue
      }
      type = { kind: 'enum', enumeration }
    } else type = syntax.type
    const first = byName.get(name)
    if (first) {
      report(entry, `The name ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`)
      disown()
      continue
    }
    const place = placeOf(passage, entry)
    const declaration = {
      index: byName.size,
      name,
      role,
      unwanted,
      type,
      description,
      place,
      notes,
      phrase,
      action,
      outcome,
      as,
      says,
    }
    byName.set(name, declaration)
    const clash = vocabulary.add(declaration)
    if (clash) {
      const other = `${clash.other.name}, on ${whereIs(clash.other.place, passage.path)}`
      report(entry, `${quoted(clash.wording)} already stands for ${other}. Give ${name} a phrase of its own.`)
    }
  }
  remember(vocabulary)
  return { enumerations: [...enumerations.values()], vocabulary, mistakes }
}
