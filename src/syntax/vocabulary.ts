import { append, remembered } from '../common/collections.js'
import type { Found } from '../common/finder.js'
import { undress } from '../markdown/inline.js'
import { isInferred } from '../model/expression.js'
import { AUXILIARIES, singularsOf } from '../model/negation.js'
import type { Declaration, Enumeration } from '../model/spec.js'
import { scaleOf } from '../model/sums.js'
import { isClock } from '../model/times.js'
import { singularOf, unitAt, type Unit } from '../values/units.js'
import { tokenize, unitWordsOf } from './tokens.js'
import { leaf, longestIn, nodeAt, type TrieNode } from './trie.js'

/** What a wording stands for. A `broken` one belongs to a declaration whose mistake has been reported already. */
export type Referent =
  { readonly kind: 'name' | 'phrase' | 'action' | 'opposite'; readonly of: Declaration } | { readonly kind: 'broken' }

export interface PhraseMatch {
  readonly meaning: Referent
  readonly end: number
  /** Its verb is denied. */
  readonly negated: boolean
}

/** The holes of an `as` pattern. In the trie they are words that no sentence can hold. */
export const OP_HOLE = '{op}'
export const VALUE_HOLE = '{value}'

const WORDINGS = ['phrase', 'action', 'opposite', 'name', 'as'] as const
const COPULAS = new Set(['is', 'are', 'was', 'were'])

/** Every wording of a spec, indexed so that a match costs its own length, however many there are. */
export class Vocabulary {
  readonly declarations: Declaration[] = []
  readonly patterns: TrieNode<Declaration[]> = leaf()
  /** For each singular, the words of patterns that are its plural. */
  readonly plurals = new Map<string, Set<string>>()
  /** The delays and durations, by name. No sentence names them. */
  readonly clocks = new Map<string, Declaration>()
  readonly #ownUnits: TrieNode<Unit> = leaf()
  readonly #phrases: TrieNode<Referent> = leaf()
  readonly #choices = new Map<TrieNode<Declaration[]>, Declaration[]>()
  readonly #variants = new Map<Enumeration, TrieNode<number>>()

  /** Returns a wording that another name has already, if there is one. */
  add(of: Declaration): { readonly wording: string; readonly other: Declaration } | undefined {
    this.declarations.push(of)
    if (isClock(of)) {
      this.clocks.set(of.name, of)
      return undefined
    }
    const { unit } = scaleOf(of)
    if (unit && !unitAt(unitWordsOf(unit.label), 0))
      for (const label of [unit.label, singularOf(unit.label), `${unit.label}s`])
        nodeAt(this.#ownUnits, unitWordsOf(label)).value ??= unit
    let clash: { readonly wording: string; readonly other: Declaration } | undefined
    const addWording = (kind: (typeof WORDINGS)[number], wording: string | undefined): void => {
      if (wording === undefined) return
      const other = kind === 'as' ? this.#addPattern(of, wording) : this.#addPhrase({ kind, of }, wording)
      if (other) clash ??= { wording, other }
    }
    for (const kind of WORDINGS) addWording(kind, of[kind])
    for (const { kind, wording } of of.synonyms ?? []) addWording(kind, wording)
    return clash
  }

  #addPhrase(meaning: Extract<Referent, { of: Declaration }>, wording: string): Declaration | undefined {
    const node = nodeAt(this.#phrases, meaning.kind === 'name' ? [wording.toLowerCase().normalize()] : wordsOf(wording))
    const first = node.value && node.value.kind !== 'broken' ? node.value : (node.value = meaning)
    const isSame = first.of === meaning.of && (first.kind === 'opposite') === (meaning.kind === 'opposite')
    return isSame ? undefined : first.of
  }

  #addPattern(of: Declaration, pattern: string): Declaration | undefined {
    const words: string[] = []
    for (const part of pattern.split(/ ?(\{op\}|\{value\}) ?/)) {
      if (part === OP_HOLE || part === VALUE_HOLE) words.push(part)
      else if (part !== '') words.push(...wordsOf(part))
    }
    for (const word of words) {
      if (!word.endsWith('s') || this.plurals.get(word.slice(0, -1))?.has(word)) continue
      for (const singular of [word.slice(0, -1), word.replace(/ies$/, 'y').replace(/es$/, '')]) {
        if (singular !== word) this.plurals.set(singular, (this.plurals.get(singular) ?? new Set<string>()).add(word))
      }
    }
    const hole = nodeAt(this.patterns, words.slice(0, words.indexOf(VALUE_HOLE) + 1))
    if (of.type.kind === 'enum') append(this.#choices, hole, of)
    const owners = (nodeAt(this.patterns, words).value ??= [])
    const other = owners.find((owner) => enumerationOf(owner) === enumerationOf(of))
    if (!other) owners.push(of)
    return other
  }

  addBroken(wording: string): void {
    const words = wordsOf(wording)
    if (words.length > 0) nodeAt(this.#phrases, words).value ??= { kind: 'broken' }
  }

  /** The longest name, phrase or action that starts at `at`. One that is declared wins a tie with a negated one. */
  match(words: readonly string[], at: number): PhraseMatch | undefined {
    return longest(this.#phrases, words, at, false)
  }

  /** The longest phrase of a Bool that the words from `at` deny, with any verb. */
  matchDenial(words: readonly string[], at: number): PhraseMatch | undefined {
    const found = deniedIn(this.#phrases, words, at)
    const isBool = found && found.value.kind !== 'broken' && found.value.of.type.kind === 'bool'
    return isBool ? { meaning: found.value, end: found.end, negated: true } : undefined
  }

  /** The choices whose patterns go through a `{value}`. */
  choicesAt(hole: TrieNode<Declaration[]>): readonly Declaration[] {
    return this.#choices.get(hole) ?? []
  }

  /** The longest variant of the name that starts at `at`. */
  variantAt(of: Declaration, words: readonly string[], at: number): Found<number> | undefined {
    const enumeration = enumerationOf(of)
    const trie = enumeration && remembered(this.#variants, enumeration, () => trieOf(enumeration.variants))
    return trie && longestIn(trie, words, at)
  }

  /** A unit such as `seats`, which only this spec knows. */
  ownUnitAt(words: readonly string[], at: number): Found<Unit> | undefined {
    return longestIn(this.#ownUnits, words, at)
  }
}

function trieOf(variants: readonly string[]): TrieNode<number> {
  const root = leaf<number>()
  variants.forEach((variant, index) => (nodeAt(root, tokenize(variant).words).value = index))
  return root
}

const vocabularies = new WeakMap<readonly Declaration[], Vocabulary>()

export function remember(vocabulary: Vocabulary): void {
  vocabularies.set(vocabulary.declarations, vocabulary)
}

/** The vocabulary of a spec, which is built once. */
export function vocabularyOf(declarations: readonly Declaration[]): Vocabulary {
  return remembered(vocabularies, declarations, () => {
    const vocabulary = new Vocabulary()
    for (const declaration of declarations) if (!isInferred(declaration)) vocabulary.add(declaration)
    return vocabulary
  })
}

function enumerationOf({ type }: Declaration): Enumeration | undefined {
  return type.kind === 'enum' ? type.enumeration : undefined
}

/** A sentence loses its Markdown before it is read, so a phrase must lose the same. */
function wordsOf(wording: string): readonly string[] {
  if (/^[a-z]+(?: [a-z]+)*$/.test(wording)) return wording.split(' ')
  return tokenize(/[^\w ]|\b_/.test(wording) ? undress(` ${wording}`).text : wording).words
}

function longest(
  from: TrieNode<Referent>,
  words: readonly string[],
  at: number,
  negated: boolean,
): PhraseMatch | undefined {
  let best: PhraseMatch | undefined
  let node: TrieNode<Referent> | undefined = from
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

const UNCONTRACTED = new Map(Object.entries({ can: 'can', won: 'will' }))

/** The longest wording of the trie that the words from `at` say with one verb denied: `a door does not jam`. */
function deniedIn<Value>(root: TrieNode<Value>, words: readonly string[], at: number): Found<Value> | undefined {
  let best: Found<Value> | undefined
  const follow = (from: TrieNode<Value> | undefined, start: number): void => {
    const found = from && longestIn(from, words, start)
    if (found && found.end > (best?.end ?? 0)) best = found
  }
  for (let node = root.next?.get(words[at] ?? ''), end = at + 1; node; node = node.next?.get(words[end++] ?? '')) {
    const { next } = node
    const word = words[end] ?? ''
    const denial = denialAt(words, end)
    if (denial) {
      const verb = words[denial.end] ?? ''
      follow(next?.get(denial.value), denial.end)
      const forms = denial.value === 'does' ? singularsOf(verb) : denial.value === 'do' ? [verb] : []
      for (const form of forms) follow(next?.get(form), denial.end + 1)
    } else if (AUXILIARIES.has(word)) {
      // The phrase has the `not`, and the sentence leaves it out.
      follow(next?.get(word)?.next?.get('not'), end + 1)
      if (word === 'can') follow(next?.get('cannot'), end + 1)
    }
  }
  return best
}

/** The auxiliary of `does not`, `doesn't` or `cannot`. */
function denialAt(words: readonly string[], at: number): Found<string> | undefined {
  const word = words[at] ?? ''
  if (word === 'cannot') return { value: 'can', end: at + 1 }
  if (words[at + 1] === 'not') return AUXILIARIES.has(word) ? { value: word, end: at + 2 } : undefined
  const auxiliary = UNCONTRACTED.get(word) ?? word.replace(/n$/, '')
  const isContracted = words[at + 1] === "'" && words[at + 2] === 't' && AUXILIARIES.has(auxiliary)
  return isContracted ? { value: auxiliary, end: at + 3 } : undefined
}
