import { undress } from '../markdown/inline.js'
import { isInferred } from '../model/expression.js'
import type { Declaration, Enumeration } from '../model/spec.js'
import { tokenize } from './tokens.js'

/** What a wording stands for. A `broken` one belongs to a declaration whose mistake has been reported already. */
export type Meaning =
  { readonly kind: 'name' | 'phrase' | 'action'; readonly of: Declaration } | { readonly kind: 'broken' }

export interface PhraseMatch {
  readonly meaning: Meaning
  readonly end: number
  /** It has `not` after its `is`. */
  readonly negated: boolean
}

/** A node of a trie of words. In the trie of `as` patterns, a hole is a word that no sentence can hold. */
export interface Node<Value> {
  next: Map<string, Node<Value>> | undefined
  value: Value | undefined
}

export const OP_HOLE = '{op}'
export const VALUE_HOLE = '{value}'

const WORDINGS = ['phrase', 'action', 'name'] as const
const COPULAS = new Set(['is', 'are', 'was', 'were'])

/** Every wording of a spec, indexed so that a match costs its own length, however many there are. */
export class Vocabulary {
  readonly declarations: Declaration[] = []
  readonly patterns: Node<Declaration[]> = leaf()
  /** For each singular, the words of patterns that are its plural. */
  readonly plurals = new Map<string, Set<string>>()
  readonly #phrases: Node<Meaning> = leaf()
  readonly #variants = new Map<Enumeration, Map<string, number>>()

  /** Returns a wording that another name has already, if there is one. */
  add(of: Declaration): { readonly wording: string; readonly other: Declaration } | undefined {
    this.declarations.push(of)
    let clash
    for (const kind of WORDINGS) {
      const wording = of[kind]
      if (wording === undefined) continue
      const node = nodeAt(this.#phrases, kind === 'name' ? [wording.toLowerCase().normalize()] : wordsOf(wording))
      if (!node.value || node.value.kind === 'broken') node.value = { kind, of }
      else if (node.value.of !== of) clash ??= { wording, other: node.value.of }
    }
    if (of.as === undefined) return clash
    const words: string[] = []
    for (const part of of.as.split(/ ?(\{op\}|\{value\}) ?/)) {
      if (part === OP_HOLE || part === VALUE_HOLE) words.push(part)
      else if (part !== '') words.push(...wordsOf(part))
    }
    for (const word of words) {
      if (!word.endsWith('s') || this.plurals.get(word.slice(0, -1))?.has(word)) continue
      for (const singular of [word.slice(0, -1), word.replace(/ies$/, 'y').replace(/es$/, '')]) {
        if (singular !== word) this.plurals.set(singular, (this.plurals.get(singular) ?? new Set<string>()).add(word))
      }
    }
    const owners = (nodeAt(this.patterns, words).value ??= [])
    const other = owners.find((owner) => enumerationOf(owner) === enumerationOf(of))
    if (!other) owners.push(of)
    return clash ?? (other && { wording: of.as, other })
  }

  addBroken(wording: string): void {
    const words = wordsOf(wording)
    if (words.length > 0) nodeAt(this.#phrases, words).value ??= { kind: 'broken' }
  }

  /** The longest name, phrase or action that starts at `at`. One that is declared wins a tie with a negated one. */
  match(words: readonly string[], at: number): PhraseMatch | undefined {
    return longest(this.#phrases, words, at, false)
  }

  variantOf(of: Declaration, word: string): number | undefined {
    const enumeration = enumerationOf(of)
    if (!enumeration) return undefined
    let variants = this.#variants.get(enumeration)
    if (!variants) {
      variants = new Map(enumeration.variants.map((variant, index) => [variant.toLowerCase().normalize(), index]))
      this.#variants.set(enumeration, variants)
    }
    return variants.get(word)
  }
}

const vocabularies = new WeakMap<readonly Declaration[], Vocabulary>()

export function remember(vocabulary: Vocabulary): void {
  vocabularies.set(vocabulary.declarations, vocabulary)
}

/** The vocabulary of a spec, which is built once. */
export function vocabularyOf(declarations: readonly Declaration[]): Vocabulary {
  let vocabulary = vocabularies.get(declarations)
  if (!vocabulary) {
    vocabularies.set(declarations, (vocabulary = new Vocabulary()))
    for (const declaration of declarations) if (!isInferred(declaration)) vocabulary.add(declaration)
  }
  return vocabulary
}

export function enumerationOf({ type }: Declaration): Enumeration | undefined {
  return type.kind === 'enum' ? type.enumeration : undefined
}

/** A sentence loses its Markdown before it is read, so a phrase must lose the same. */
function wordsOf(wording: string): readonly string[] {
  if (/^[a-z]+(?: [a-z]+)*$/.test(wording)) return wording.split(' ')
  return tokenize(/[^\w ]|\b_/.test(wording) ? undress(` ${wording}`).text : wording).words
}

function leaf<Value>(): Node<Value> {
  return { next: undefined, value: undefined }
}

function nodeAt<Value>(root: Node<Value>, words: readonly string[]): Node<Value> {
  let node = root
  for (const word of words) {
    let child = node.next?.get(word)
    if (!child) (node.next ??= new Map()).set(word, (child = leaf()))
    node = child
  }
  return node
}

function longest(from: Node<Meaning>, words: readonly string[], at: number, negated: boolean): PhraseMatch | undefined {
  let best: PhraseMatch | undefined
  let node: Node<Meaning> | undefined = from
  for (let end = at; node; node = node.next?.get(words[end++] ?? '')) {
    const meaning = node.value
    const fits = meaning && (!negated || meaning.kind === 'broken' || meaning.of.type.kind === 'bool')
    if (fits && end >= (best?.end ?? 0)) best = { meaning, end, negated }
    if (!negated && end > at && words[end] === 'not' && COPULAS.has(words[end - 1] ?? '')) {
      const other = longest(node, words, end + 1, true)
      if (other && other.end > (best?.end ?? 0)) best = other
    }
  }
  return best
}
