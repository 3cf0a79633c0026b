// Which two words rule each other out.

import { append } from '../common/collections.js'
import { lazy } from '../common/lazy.js'
import type { Word } from '../model/reading.js'
import { anyOfWords, keyOfWord, kinOfKey } from './dictionary.js'
import { CONTRARY_DEEDS, DEEDS } from './lists/deeds.js'
import { ALTERNATIVES, CHOICES, LIKELY_OPPOSITE_VERBS, OPPOSITE_MANNERS, OPPOSITE_VERBS } from './lists/opposites.js'

const keysOf = (list: string): string[] => list.trim().split(', ').map(keyOfWord)

function pairsIn(list: string, nameOf: (key: string) => string): () => ReadonlyMap<string, readonly string[]> {
  return lazy(() => {
    const partners = new Map<string, string[]>()
    for (const line of list.split('\n')) {
      const [left = [], right = left] = line.split(' / ').map((side) => keysOf(side).map(nameOf))
      for (const one of left)
        for (const other of right.filter((word) => word !== one)) {
          append(partners, one, other)
          append(partners, other, one)
        }
    }
    return partners
  })
}

const verbs = pairsIn(OPPOSITE_VERBS, String)
const likelyVerbs = pairsIn(`${OPPOSITE_VERBS}\n${LIKELY_OPPOSITE_VERBS}`, kinOfKey)
const manners = pairsIn(OPPOSITE_MANNERS, String)
const alternatives = pairsIn(`${ALTERNATIVES}\n${OPPOSITE_MANNERS}`, String)
const choices = pairsIn(CHOICES, String)

const NEGATIVE_PREFIX = /^(?:un|in|im|il|ir|non|dis|de)/
/** These only look like another word with a negative prefix. */
const isUnprefixed = anyOfWords(
  'display import input inform install default detail inbox inline insight discount discard design index income define decode',
)

/** `valid` and `invalid`, `lock` and `unlock`. */
function differInPrefix(one: Word, other: Word): boolean {
  // A stemmer may cut the longer word further, so the prefix comes off first.
  const denies = (long: Word, short: Word): boolean => {
    const prefix = NEGATIVE_PREFIX.exec(long.key)?.[0]
    return (
      prefix !== undefined &&
      short.key.length > 2 &&
      (long.key === prefix + short.key ||
        keyOfWord(long.text.toLowerCase().slice(prefix.length).replace(/^-/, '')) === short.key) &&
      !isUnprefixed(long)
    )
  }
  return denies(one, other) || denies(other, one)
}

export function oppositesOfVerb({ key }: Word): readonly string[] {
  return verbs().get(key) ?? []
}

export function areLikelyOppositeVerbs(one: Word, other: Word): boolean {
  return likelyVerbs().get(one.kin)?.includes(other.kin) === true || differInPrefix(one, other)
}

export function isManner({ key }: Word): boolean {
  return manners().has(key)
}

export function areOppositeManners(one: Word, other: Word): boolean {
  return manners().get(one.key)?.includes(other.key) === true
}

/** A thing is one of the two or the other, as a form is valid or invalid. */
export function areAlternatives(one: Word, other: Word): boolean {
  return (
    [one.key, one.kin].some((name) =>
      alternatives()
        .get(name)
        ?.some((it) => it === other.key || it === other.kin),
    ) ||
    differInPrefix(one, other) ||
    areChoices(one, other)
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

const deeds = lazy(() => {
  const byKey = new Map<string, string[]>()
  for (const [deed, list] of Object.entries(DEEDS))
    for (const verb of list.split(/\s+/)) append(byKey, keyOfWord(verb), deed)
  return byKey
})

function deedsOf(verb: Word | undefined): readonly string[] {
  return (verb && (deeds().get(verb.key) ?? deeds().get(verb.kin))) ?? []
}

/** `acquire` and `take`, or `award` and `credit`. */
export function doTheSame(one: Word | undefined, other: Word | undefined): boolean {
  return deedsOf(one).some((deed) => deedsOf(other).includes(deed))
}

/** `keep` and `truncate`, or `bypass` and `load`. */
export function doTheContrary(one: Word | undefined, other: Word | undefined): boolean {
  const undoes = (ours: readonly string[], theirs: readonly string[]): boolean =>
    CONTRARY_DEEDS.some(([deed, ...others]) => ours.includes(deed) && others.some((it) => theirs.includes(it)))
  return !doTheSame(one, other) && (undoes(deedsOf(one), deedsOf(other)) || undoes(deedsOf(other), deedsOf(one)))
}
