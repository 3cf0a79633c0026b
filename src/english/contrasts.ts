// Which two words rule each other out.

import { append } from '../common/collections.js'
import { lazy } from '../common/lazy.js'
import type { Word } from '../model/reading.js'
import { anyOfWords, keyOfWord } from './dictionary.js'
import { ALTERNATIVES, CHOICES, OPPOSITE_MANNERS, OPPOSITE_VERBS } from './lists/opposites.js'

const keysOf = (list: string): string[] => list.trim().split(', ').map(keyOfWord)

function pairsIn(list: string): () => ReadonlyMap<string, readonly string[]> {
  return lazy(() => {
    const partners = new Map<string, string[]>()
    for (const line of list.split('\n')) {
      const [left = [], right = left] = line.split(' / ').map(keysOf)
      for (const one of left)
        for (const other of right.filter((word) => word !== one)) {
          append(partners, one, other)
          append(partners, other, one)
        }
    }
    return partners
  })
}

const verbs = pairsIn(OPPOSITE_VERBS)
const manners = pairsIn(OPPOSITE_MANNERS)
const alternatives = pairsIn(`${ALTERNATIVES}\n${OPPOSITE_MANNERS}`)
const antonyms = pairsIn(
  [...ALTERNATIVES.split('\n').filter((line) => line.split(',').length === 2), OPPOSITE_MANNERS].join('\n'),
)
const choices = pairsIn(CHOICES)

const NEGATIVE_PREFIX = /^(?:un|in|im|il|ir|non|dis|de)/
const NEGATIVE_PREFIXES = new RegExp(`${NEGATIVE_PREFIX.source}+(?=.{3})`)
/** These only look like another word with a negative prefix. */
const isUnprefixed = anyOfWords(
  'display import input inform install default detail inbox inline insight discount discard design index income define decode',
)

/** `valid` and `invalid`, `lock` and `unlock`. */
function differInPrefix(one: Word, other: Word): boolean {
  // A stemmer may cut the longer word further, so the prefix comes off first.
  const denies = (long: Word, short: Word): boolean => {
    const prefix = NEGATIVE_PREFIX.exec(long.key)?.[0]
    if (prefix === undefined || short.key.length <= 2 || isUnprefixed(long)) return false
    const rest = long.text.toLowerCase().slice(prefix.length).replace(/^-/, '')
    return long.key === prefix + short.key || keyOfWord(rest) === short.key
  }
  return denies(one, other) || denies(other, one)
}

export function oppositesOfVerb({ key }: Word): readonly string[] {
  return verbs().get(key) ?? []
}

/** `show` and `hide`, `publish` and `unpublish`. */
export function areOppositeVerbs(one: Word, other: Word): boolean {
  return oppositesOfVerb(one).includes(other.key) || differInPrefix(one, other)
}

/** Two words that are each other's only alternative: `oldest` and `newest`, and not `owner` and `guest`. */
export function areAntonyms(one: Word, other: Word): boolean {
  return antonyms().get(one.key)?.includes(other.key) === true || areOppositeVerbs(one, other)
}

/** The same for a word and for each of its antonyms: blank if the lists have any, and else its key with no negative prefix. */
export function keyUpToOpposites({ key }: Word): string {
  const root = key.replace(NEGATIVE_PREFIXES, '')
  return [key, root].some((it) => verbs().has(it) || antonyms().has(it)) ? '' : root
}

export function areOppositeManners(one: Word, other: Word): boolean {
  return manners().get(one.key)?.includes(other.key) === true
}

/** A thing is one of the two or the other, as a form is valid or invalid. */
export function areAlternatives(one: Word, other: Word): boolean {
  const listed = [one.key, one.kin].flatMap((name) => alternatives().get(name) ?? [])
  return (
    listed.includes(other.key) || listed.includes(other.kin) || differInPrefix(one, other) || areChoices(one, other)
  )
}

export function isChoice({ key }: Word): boolean {
  return choices().has(key)
}

/** Two formats, two colours, two databases. */
export function areChoices(one: Word, other: Word): boolean {
  return choices().get(one.key)?.includes(other.key) === true
}

export function hasAlternatives({ key }: Word): boolean {
  return alternatives().has(key) || choices().has(key)
}
