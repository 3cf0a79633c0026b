// What the word lists say of one word.

import { stem } from 'porter2'
import { finderOf, type Finder } from '../common/finder.js'
import { lazy } from '../common/lazy.js'
import type { Opener, Word } from '../model/reading.js'
import {
  ANY_SYSTEM,
  ARTICLES,
  AUXILIARIES,
  IRREGULAR,
  LIGHT_WORDS,
  OPENERS,
  OTHER_GRAMMAR,
  PEOPLE,
  UNCHANGED_PARTICIPLES,
  WHOLE_WORDS,
} from './lists/grammar.js'
import { ATTRIBUTES } from './lists/opposites.js'
import { AKIN, SAME } from './lists/synonyms.js'
import { VERBS } from './lists/verbs.js'

const wordsOf = (list: string): string[] => list.split(/\s+/)
const linesOf = (list: string): string[][] => list.split('\n').map((line) => line.trim().split(/, /))

const forms = lazy(() => ({
  whole: new Set(wordsOf(WHOLE_WORDS)),
  plain: new Map(
    IRREGULAR.split(/,\s+/)
      .map(wordsOf)
      .flatMap(([plain = '', ...others]) => others.map((form) => [form, plain] as const)),
  ),
  unchanged: new Set(wordsOf(UNCHANGED_PARTICIPLES)),
}))

/** The same for every form of a word. It need not be a word. */
function stemOf(word: string): string {
  const { whole, plain } = forms()
  const singular = word.replace(/ies$/, 'y').replace(/s$/, '')
  if (whole.has(word) || whole.has(singular)) return whole.has(word) ? word : singular
  return /^[a-z]+$/.test(word) ? stem(plain.get(word) ?? word) : word
}

const meanings = lazy(() => {
  const same = linesOf(SAME)
  const keys = new Map(same.flatMap((line) => line.map((word) => [stemOf(word), stemOf(line[0] ?? '')] as const)))
  const keyOf = (word: string): string => keys.get(stemOf(word)) ?? stemOf(word)
  // A word on two lines has the first meaning.
  const kins = new Map(
    linesOf(AKIN)
      .flatMap((line) => line.map((word) => [keyOf(word), keyOf(line[0] ?? '')] as const))
      .reverse(),
  )
  const phraseAt = finderOf(same.map((line) => [line[0] ?? '', line.filter((entry) => entry.includes(' '))] as const))
  return { keyOf, kins, phraseAt }
})

/** `word` is in lower case. */
export function keyOfWord(word: string): string {
  return meanings().keyOf(word)
}

/** It has the key of another word. */
export function isSynonym(word: string): boolean {
  return keyOfWord(word) !== stemOf(word)
}

export function kinOfKey(key: string): string {
  return meanings().kins.get(key) ?? key
}

/** Several words that are one, such as `signs in`, and the one word for them. */
export const phraseAt: Finder<string> = (words, at) => meanings().phraseAt(words, at)

/** A test of whether a word is one of a list, in any of its forms or synonyms. */
export function anyOfWords(list: string): (word: Pick<Word, 'key'> | undefined) => boolean {
  const keys = lazy(() => new Set(wordsOf(list).map(keyOfWord)))
  return (word) => word !== undefined && keys().has(word.key)
}

const grammar = lazy(() => new Set([ARTICLES, AUXILIARIES, ...Object.values(OPENERS), OTHER_GRAMMAR].flatMap(wordsOf)))
const roles = lazy(
  () =>
    new Map(
      Object.entries(OPENERS).flatMap(([role, list]) => wordsOf(list).map((word) => [word, role as Opener] as const)),
    ),
)
const verbs = lazy(() => new Set(wordsOf(VERBS).map(stemOf)))

export const isLight = anyOfWords(LIGHT_WORDS)
export const isAnySystem = anyOfWords(ANY_SYSTEM)
export const isAttribute = anyOfWords(ATTRIBUTES)

export function isGrammar(word: string): boolean {
  return grammar().has(word)
}

/** The part of a sentence that a preposition or a conjunction opens. */
export function roleOpenedBy(word: string): Opener | undefined {
  return roles().get(word)
}

const ENDING_OF_NO_VERB = /(?:[^e]ed|..[^r]ing|ly|[st]ions?|ments?|ers)$/
const VERB_ALL_THE_SAME =
  /^(?:apply|reply|embed|position|transition|implement|\w+crement|\w*(?:nder|gger|lter|ster|nter|ffer|sfer|iver|over))s?$/

/** A verb that we know, in the plain form or with `-s`, or any word that an object follows as it would a verb. */
export function isVerb(word: string, next = ''): boolean {
  const plain = word.replace(/^re-/, '')
  if (!/^[a-z]+$/.test(plain) || (ENDING_OF_NO_VERB.test(plain) && !VERB_ALL_THE_SAME.test(plain))) return false
  if (isGrammar(plain)) return /^(?:be|have|do)$/.test(plain)
  return verbs().has(stemOf(plain)) || (/^(?:the|an?|it|its|them|their)$/.test(next) && !plain.endsWith('s'))
}

/** It has the stem of a verb that we know, as `deleting` and `deletion` do. */
export function isVerbForm({ key }: Word): boolean {
  return verbs().has(key)
}

export function isParticiple(word: string): boolean {
  if (/..ed$|^(?:kept|held|made|paid|lit|told|found|lost|chosen|forbidden)$/.test(word)) return true
  const { plain, unchanged } = forms()
  return unchanged.has(word) || (plain.has(word) && verbs().has(stemOf(word)))
}

export const isPerson = anyOfWords(PEOPLE)
