// Writes declarations into a plain file. The sentences stay as they were typed.

import { MAX_MAGNITUDE } from '../../common/limits.js'
import { capitalised } from '../../common/text.js'
import type { Declaration, Role, Spec } from '../../model/spec.js'
import { quantityTypeText, type QuantityType } from '../../values/quantity.js'

const KEYS = ['phrase', 'action', 'opposite', 'as'] as const

/** A declaration that has no name yet. A list of words for its type is an enum. */
export interface NameSketch extends Readonly<Partial<Record<(typeof KEYS)[number], readonly string[]>>> {
  readonly role: Role | 'mode'
  readonly type: 'bool' | QuantityType | readonly string[]
  readonly isOffByDefault?: boolean
}

export function wordingsOf(sketch: NameSketch): string[] {
  return KEYS.flatMap((key) => sketch[key] ?? [])
}

const ROOM = 100
const WORDS_IN_A_NAME = 4
const FILLER = /^(?:the|an?|is|are|be|has|have|been|its|their|to|of|op|value)$/
/** A name is a wording too, so it must be none of the language's own words. */
const RESERVED = /^(?:bool|int|number|true|false|not|and|or|if|when|while|where|then|shall|must|unless|only)$/

/** A name for each sketch, from its first wording. No two are alike, and none is another's wording. */
export function namesFor(sketches: readonly NameSketch[], declared: readonly Declaration[] = []): string[] {
  const owners = new Map(sketches.flatMap((it) => wordingsOf(it).map((words) => [words.toLowerCase(), it] as const)))
  const taken = declared.flatMap(({ name, phrase = name, action = name }) => [name, phrase, action])
  const uses = new Map(taken.map((name) => [name, 1]))
  return sketches.map((sketch) => {
    const wording = (wordingsOf(sketch)[0] ?? '').toLowerCase()
    const words = wording.replace(/'s\b/g, '').match(/[\p{L}\p{N}]+/gu) ?? []
    const telling = words.filter((word) => !FILLER.test(word))
    const stem = telling.slice(0, WORDS_IN_A_NAME).join('_').slice(0, 40)
    const isFree = /^\p{L}/u.test(stem) && !RESERVED.test(stem) && (owners.get(stem) ?? sketch) === sketch
    const wanted = isFree ? stem : `the_${stem}`
    let name = wanted
    for (let count = uses.get(wanted) ?? 1; uses.has(name); uses.set(wanted, count)) name = `${wanted}_${++count}`
    uses.set(name, 1)
    return name
  })
}

/** With room for the numbers of rules that are not written yet. */
export function withRoom(sketch: NameSketch): NameSketch {
  const { type } = sketch
  const hasRoom = type !== 'bool' && 'kind' in type && Math.max(type.max, -type.min) * ROOM < MAX_MAGNITUDE
  return hasRoom ? { ...sketch, type: { ...type, min: type.min * ROOM, max: type.max * ROOM } } : sketch
}

export function bindingsOf(sketch: NameSketch): string {
  return KEYS.flatMap((key) => (sketch[key] ?? []).map((wording) => ` ${key} "${wording}"`)).join('')
}

/** A vocabulary's lines with more declarations: at the end of its last `ears` fence, or else in a new one. */
export function withAdded(lines: readonly string[], declarations: readonly string[]): string[] {
  const open = lines.findLastIndex((line) => /^```ears\s*$/.test(line))
  const close = open < 0 ? -1 : lines.findIndex((line, at) => at > open && /^```\s*$/.test(line))
  if (close >= 0) return [...lines.slice(0, close), '', ...declarations, ...lines.slice(close)]
  const written = lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1)
  return [...written, '', '```ears', ...declarations, '```']
}

export function declarationLines(sketch: NameSketch, name: string): string[] {
  const { role, type, isOffByDefault } = sketch
  const enumName = name.split('_').map(capitalised).join('')
  const typeText = type === 'bool' ? 'Bool' : 'kind' in type ? quantityTypeText(type) : enumName
  return [
    ...(type === 'bool' || 'kind' in type ? [] : [`enum ${enumName} { ${type.join(', ')} }`]),
    `${role} ${name}: ${typeText}${bindingsOf(sketch)}${isOffByDefault ? ' default false' : ''}`,
  ]
}

/** The spec's file with the lines under its title. They go last where that would move a rule that is named by its line. */
export function withVocabulary(spec: Spec, vocabulary: readonly string[]): string {
  const { lines = [], frontMatter } = spec.files.get(spec.path) ?? {}
  const afterFrontMatter = frontMatter ? frontMatter.place.endLine + 1 : 0
  const first = lines.findIndex((line, index) => index >= afterFrontMatter && line.trim() !== '')
  const isTitle = lines[first]?.startsWith('# ') && spec.requirements[0]?.place.line !== first + 1
  const goLast = spec.requirements.some(({ id, positional }) => positional && id.startsWith('L'))
  const head = lines.slice(0, goLast ? lines.length : isTitle ? first + 1 : afterFrontMatter)
  const body = lines.slice(head.length)
  const rest = body.slice(body.findIndex((line) => line.trim() !== ''))
  const blocks = [head, goLast ? ['## Vocabulary'] : [], ['```ears', ...vocabulary, '```'], rest]
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n')}\n`
}
