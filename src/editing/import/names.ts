// Turns inferred names into ones that can be declared: no two share a wording, and no wording looks like Markdown.

import { fold } from '../../binding/inferred/folding.js'
import { oneLine } from '../../common/text.js'
import { namesIn } from '../../model/expression.js'
import type { Declaration, Requirement } from '../../model/spec.js'
import { tokenize } from '../../syntax/tokens.js'

const LONGEST_PHRASE = 190

/** Text that stays the same inside a quotation, a paragraph or a table's cell, and that ends no sentence. */
export function harmless(text: string): string {
  return oneLine(
    text
      .replace(/[*`\\]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|[\p{Cf}\p{Cc}]/gu, ' ')
      .replace(/["“”„]/g, "'")
      .replace(/[[{]|<(?=[\w!/])/g, '(')
      .replace(/[\]}]|(?<=[\w/-])>/g, ')')
      .replace(/\||&(?=\S)/g, '/')
      .replace(/[.!?]+(?=\s|$)/g, ''),
  )
}

export class DeclarableNames {
  readonly declarations: Declaration[] = []
  readonly #made = new Map<string, Declaration>()
  readonly #taken: Set<string>
  /** Outputs that a requirement of another system sets, whose phrase must say whose they are. */
  readonly #foreign = new Set<Declaration>()

  constructor(declarations: readonly Declaration[], requirements: readonly Requirement[]) {
    this.#taken = new Set(declarations.map(({ name }) => name))
    for (const { system, response } of requirements) {
      for (const of of namesIn(response))
        if (fold(of.inferredFrom?.subject ?? '') !== fold(system)) this.#foreign.add(of)
    }
  }

  /** With a `qualifier`, it is another name, which only the requirements given that qualifier share. */
  of(inferred: Declaration, qualifier?: { readonly id: string; readonly words: string }): Declaration {
    const key = `${inferred.index} ${qualifier?.id ?? ''}`
    const declaration = this.#made.get(key) ?? this.#declare(inferred, qualifier?.words ?? '')
    this.#made.set(key, declaration)
    return declaration
  }

  #declare(inferred: Declaration, qualifier: string): Declaration {
    const { role, type, description, place, as, inferredFrom } = inferred
    const index = this.declarations.length
    const subject = inferredFrom?.subject ?? ''
    let phrase = inferred.phrase ?? inferred.name
    if (type.kind === 'bool' && this.#foreign.has(inferred))
      phrase = `ensure that ${subject && `${subject} will `}${phrase}`
    phrase = harmless(`${shortened(phrase)} ${qualifier.slice(0, 60)}`)
    // A phrase that starts with a word of the grammar would take that word away from every sentence.
    if (/^(?:(?:not|never|and|or|true|false)\b|[\d(),;+=<>-])/i.test(phrase)) phrase = `'${phrase}'`
    const owner = harmless(subject).slice(0, 40).replace(/^the /, '')
    const unique = [phrase, `${phrase} (${owner})`].slice(0, owner ? 2 : 1).find((wording) => this.#claim(wording))
    const pattern = as?.split('{op} {value}').map(harmless).join(' {op} {value} ').trim()
    const hasPattern =
      pattern !== undefined && qualifier === '' && pattern.length < LONGEST_PHRASE && this.#claim(pattern)
    const declaration: Declaration = {
      index,
      role,
      type,
      description,
      place,
      unwanted: false,
      notes: [],
      name: qualifier === '' ? inferred.name : `${inferred.name}___${index}`,
      phrase: unique ?? `${phrase} (${index + 1})`.trim(),
      ...(hasPattern && { as: pattern }),
    }
    this.declarations.push(declaration)
    return declaration
  }

  #claim(wording: string): boolean {
    const key = tokenize(wording).words.join(' ')
    const isFree = key !== '' && !this.#taken.has(key)
    this.#taken.add(key)
    return isFree
  }
}

function shortened(phrase: string): string {
  const cut = tokenize(phrase).starts[LONGEST_PHRASE / 2]
  return cut === undefined ? phrase : `${phrase.slice(0, cut)}…`
}

export function declarationText({ role, name, type, description, phrase = name, as }: Declaration): string {
  const typeText = type.kind === 'int' ? `Int ${type.min}..${type.max}` : 'Bool'
  return `${role} ${name}: ${typeText} "${description}" phrase "${phrase}"${as === undefined ? '' : ` as "${as}"`}`
}
