import { remembered } from '../../common/collections.js'
import { listText, oneLine, quoted } from '../../common/text.js'
import { placeOf } from '../../markdown/passage.js'
import type { Mistake } from '../../markdown/place.js'
import { nameText } from '../../model/phrasing.js'
import type { Declaration, Enumeration, ValueType } from '../../model/spec.js'
import { declaredNameOf } from '../../model/times.js'
import type { SyntaxFault } from '../../syntax/cursor.js'
import type { ValueSyntax } from '../../syntax/declared/declaration.js'
import type { DeclarationEntry, OutlineEntry } from '../../syntax/declared/outline.js'
import { stepsTyped } from '../../syntax/lone-amount.js'
import { mistakeOf, whereIs } from '../../syntax/mistakes.js'
import { suggestionsAmong } from '../../syntax/suggestions.js'
import { remember, Vocabulary } from '../../syntax/vocabulary.js'

export interface Names {
  readonly enumerations: readonly Enumeration[]
  readonly vocabulary: Vocabulary
  readonly mistakes: readonly Mistake[]
}

const MOST_ENUMS_COMPARED = 50

/** Checks the declarations against each other. A name may be used above the line that declares it. */
export function namesOf(entries: readonly OutlineEntry[], checkpoint: () => void): Names {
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
  const firstFiles = new Map<string, string>()
  for (const entry of declared) {
    const { syntax, passage, notes } = entry
    if (syntax.kind !== 'name') continue
    checkpoint()
    // Two changes may each declare a new phrase beside their own rule.
    const typed = oneLine(passage.text.slice(entry.start, entry.end))
    if (remembered(firstFiles, typed, () => passage.path) !== passage.path) continue
    const { name, role, unwanted, description } = syntax
    const { phrase, action, opposite, as, synonyms = [] } = syntax.wordings
    const disown = (): void => {
      for (const wording of [name, phrase, action, opposite, as, ...synonyms.map((it) => it.wording)])
        vocabulary.addBroken(wording?.split('{')[0] ?? '')
    }
    let type: ValueType
    if (syntax.type.kind === 'enum') {
      const { name: typeName, offset } = syntax.type
      const enumeration = enumerations.get(typeName.toLowerCase())
      if (!enumeration) {
        const { closest, certain } = suggestionsAmong(typeName, typeNames)
        const message = /^number$/i.test(typeName)
          ? 'A Number needs a range, as in: Number 0.0..100.0'
          : `${quoted(typeName)} is not Bool, Int or a declared enum. Closest: ${closest.map(quoted).join(', ')}.`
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
    const valuesAfter = (key: keyof typeof syntax.values): number[] =>
      (syntax.values[key] ?? []).flatMap((typed) => {
        const value = valueNamed(type, typed)
        if (typeof value === 'number') return value
        mistakes.push(mistakeOf(passage, value))
        return []
      })
    const index = vocabulary.declarations.length
    const stated = { name, role, unwanted, type, description, ...syntax.wordings, default: valuesAfter('default')[0] }
    const declaration: Declaration = { index, ...stated, place, notes }
    byName.set(name, declaration)
    const lifeCycle = { starts: valuesAfter('starts')[0], ends: valuesAfter('ends') }
    for (const part of syntax.isMode ? partsOfMode({ ...declaration, lifeCycle }) : [declaration]) {
      const clash = vocabulary.add(part)
      if (!clash) continue
      const other = `${declaredNameOf(clash.other)}, on ${whereIs(clash.other.place, passage.path)}`
      report(entry, `${quoted(clash.wording)} already stands for ${other}. Give ${name} a phrase of its own.`)
      break
    }
  }
  remember(vocabulary)
  return { enumerations: [...enumerations.values()], vocabulary, mistakes }
}

/** A mode is two names: an input for its value now (`the status is …`), and an output for the next (`set the status to …`). */
function partsOfMode(mode: Declaration): Declaration[] {
  const { index, name, unwanted, type, place, as, says, synonyms = [] } = mode
  const fact = nameText(mode)
  const now = { ...mode, as: undefined, says: undefined, synonyms: synonyms.filter(({ kind }) => kind !== 'as') }
  const wordings = {
    phrase: `the next value of ${fact}`,
    as,
    says,
    synonyms: synonyms.filter((it) => it.kind === 'as'),
  }
  const next = { index: index + 1, name: `${name}.next`, unwanted, type, place, notes: [], description: '' }
  return [now, { ...next, role: 'output', ...wordings, partOf: { name, aspect: 'next', fact } }]
}

/** A value that a declaration names: its `default`, or where a mode `starts` or `ends`. */
function valueNamed(type: ValueType, { text, offset }: ValueSyntax): number | SyntaxFault {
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
