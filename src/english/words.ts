// Turns the tokens of free words into words that can be compared.

import { remembered } from '../common/collections.js'
import { oneLine } from '../common/text.js'
import type { Measure, Word } from '../model/reading.js'
import { endOfLiteral, endOfWord } from '../syntax/bare-words.js'
import { withoutQuotations } from '../syntax/keywords.js'
import { tokenize } from '../syntax/tokens.js'
import type { WordSpan } from '../syntax/tree.js'
import { openEndAt } from '../values/comparison.js'
import { isGrammar, isLight, isSynonym, isVerb, keyOfWord, kinOfKey, phraseAt, roleOpenedBy } from './dictionary.js'
import { isNumeric, keyOfMeasure, measureAt } from './measures.js'

const CONTRACTIONS = new Map(Object.entries({ cannot: 'can', "can't": 'can', "won't": 'will', "shan't": 'shall' }))
const LOOKS_LIKE_CODE = /[\p{L}\d][./:@=][\p{L}\d/]|^[-/~.$@#]+[\p{L}.]|\(\)/u
/** In words, before the number. */
const LONGEST_COMPARISON = 8
const MOST_KEPT = 50_000
const kept = new Map<string, readonly Word[]>()
const keys = new Map<string, string>()

export function wordsIn({ tokens, from, to }: WordSpan): Word[] {
  const { text, starts, ends } = tokens
  const lower = to === tokens.words.length ? tokens.words : tokens.words.slice(0, to)
  const typed = (first: number, end: number): string =>
    end === first + 1 ? text.slice(starts[first], ends[first]) : oneLine(text.slice(starts[first], ends[end - 1]))
  const touches = (at: number): boolean => starts[at] === ends[at - 1]
  const isNegative = (at: number): boolean => lower[at] === '-' && touches(at + 1) && !touches(at)
  const words: Word[] = []
  let number = -1
  for (let at = from, end; at < to; at = end) {
    end = Math.min(endOfLiteral(tokens, at), to)
    if (end > at) {
      words.push(literalOf(typed(at, end)))
      continue
    }
    const openEnd = words.at(-2)?.measure?.comparison === 'or more' ? openEndAt(lower, at) : undefined
    if (openEnd) {
      end = openEnd.end
      continue
    }
    while (number < at || (number < to && !isNumeric(lower[number] ?? ''))) number++
    const measure = number < to && number - at <= LONGEST_COMPARISON ? measureAt(lower, at, isNegative) : undefined
    const phrase = measure ? undefined : phraseAt(lower, at)
    // Digits that run on, as in a date or a version, are no amount. `8-character` and `90 km/h` are.
    const isWhole = (last: number): boolean =>
      last >= to || endOfWord(tokens, last - 1) === last || /^[-/][a-z]/.test(typed(last, last + 2))
    if (measure && isWhole(measure.end) && !isPronoun(lower, at)) {
      end = measure.end
      const key = keyOfMeasure(measure.value)
      const labelled = { isLabel: numbers(words.at(-1), measure.value, lower[end]), ...measure.value }
      words.push({ text: typed(at, end), key, kin: key, kind: 'amount', weight: 1, measure: labelled })
      if (/^(?:once|twice)$/.test(lower[end - 1] ?? '')) words.push(wordOf('times', ''))
    } else if (phrase && endOfWord(tokens, phrase.end - 1) === phrase.end && !isAboutLogs(lower, at)) {
      end = phrase.end
      words.push({ ...wordOf(phrase.value), text: typed(at, end) })
    } else {
      end = Math.min(endOfWord(tokens, at), to)
      words.push(...partsOf(typed(at, end), at > from))
    }
  }
  return words
}

/** The words of any text, such as a heading. */
export function wordsOfText(text: string): Word[] {
  const tokens = { ...tokenize(text), unquoted: withoutQuotations(text) }
  return wordsIn({ tokens, from: 0, to: tokens.words.length })
}

export function lowerOf(word: Word | undefined): string {
  return word?.text.toLowerCase() ?? ''
}

/** The verb `name`, where the author typed `text`. */
export function verbNamed(name: string, text: string): Word {
  return { ...(wordsOfText(name)[0] as Word), text }
}

/** The words that a name, a path or a quotation is made of. */
export function wordsWithin({ kind, text }: Word): readonly Word[] {
  if (kind !== 'literal' && kind !== 'name') return []
  return (text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll})/gu) ?? [])
    .flatMap((part) => partsOf(part, false))
    .filter(({ weight }) => weight > 0)
}

/** `step 2 of`, where `keep 2 copies` counts what follows. */
function numbers(before: Word | undefined, { comparison, bounds }: Measure, next = ''): boolean {
  const isBare = comparison === '' && bounds[0]?.amount.unit === undefined
  return isBare && before !== undefined && before.kind !== 'grammar' && (!/^[a-z]/.test(next) || isGrammar(next))
}

/** `logs in JSON` and `logged in the file` are no logins. */
function isAboutLogs(words: readonly string[], at: number): boolean {
  const [verb = '', particle, next = ''] = words.slice(at, at + 3)
  if (!verb.startsWith('log') || particle === 'out') return false
  const isFormat = /^[a-z]/.test(next) && !isGrammar(next) && !/ly$|^(?:again|page|form|button|screen)$/.test(next)
  return /^(?:the|an?)$/.test(next) || (/^logs?$/.test(verb) && isFormat)
}

/** The `one` of `one of them` and `a new one`. */
function isPronoun(words: readonly string[], at: number): boolean {
  const next = words[at + 1] ?? ''
  return words[at] === 'one' && (!/^[a-z]{3}/.test(next) || isGrammar(next)) && next !== 'or'
}

/** What is written as one word may be several: `Share_Token`, `read-only`, `isn't`. */
function partsOf(typed: string, isInside: boolean): readonly Word[] {
  // `plan A`, `Reply All` and the `Remove` that is clicked are names.
  if (isInside && /^[A-Z]/.test(typed) && (/^(?:[A-HJ-Z]|All)$/.test(typed) || isButton(typed)))
    return [literalOf(typed)]
  let parts = kept.get(typed)
  if (!parts) {
    if (kept.size === MOST_KEPT) kept.clear()
    kept.set(typed, (parts = split(typed.normalize().replaceAll('’', "'"))))
  }
  return parts
}

function isButton(typed: string): boolean {
  return /^\p{Lu}\p{Ll}+$/u.test(typed) && isSynonym(typed.toLowerCase()) && isVerb(typed.toLowerCase())
}

function split(typed: string): Word[] {
  const lower = typed.toLowerCase()
  if (lower === 'cannot' || lower.endsWith("n't"))
    return [wordOf(CONTRACTIONS.get(lower) ?? lower.slice(0, -3)), wordOf('not')]
  if (!/[\p{L}\p{N}]/u.test(typed))
    return [
      { text: typed, key: typed, kin: typed, kind: /^[\p{P}*]+$/u.test(typed) ? 'grammar' : 'literal', weight: 0 },
    ]
  if (LOOKS_LIKE_CODE.test(typed) && !/^(?:[a-z]+\/[a-z]+|e\.g|i\.e)$/i.test(typed) && !/^-[a-z]{3}/.test(typed))
    return [literalOf(typed)]
  if (/\d/.test(typed)) return [wordOf(lower.replace(/(?<=[a-z])-|^-/g, ''), typed)]
  // `non-essential` names a kind of thing, and forbids nothing.
  if (/^non-[a-z]+$/.test(lower)) return [wordOf(lower.replace('-', ''), typed)]
  const parts = typed.replace(/'s?$/i, '').split(/[-_/]/).filter(Boolean)
  const lowers = parts.map((part) => part.toLowerCase())
  const phrase = phraseAt(lowers, 0)
  if (phrase?.end === parts.length) return [wordOf(phrase.value, typed)]
  // Inside a compound, `only` and `in` are no grammar.
  return parts.map((part) =>
    wordOf(part.toLowerCase(), part, parts.length > 1 && !/^(?:non|no|of|and|or|the)$/i.test(part)),
  )
}

function wordOf(lower: string, text = lower, isCompound = false): Word {
  if (lower === 'non') return wordOf('not')
  if (isGrammar(lower) && !isCompound && text !== 'GET')
    return { text, key: lower, kin: lower, kind: 'grammar', weight: 0 }
  const stem = keyOfWord(lower)
  // CONNECTING and CONNECTED are two states.
  const key = /^[A-Z]+ING$/.test(text) ? lower : stem
  const isName = /^\p{L}.*\d|\p{Ll}\p{Lu}|^\p{Lu}{2,}/u.test(text)
  const weight = isLight({ key }) ? 0.3 : 1
  return { text, key, kin: kinOfKey(stem), kind: isName ? 'name' : 'word', weight }
}

/** One word in quotes or code is that word too: the `"Save"` button is the Save button. `-v` is not `-V`. */
function literalOf(text: string): Word {
  const inner = text.replace(/^["“'‘]|["”'’]$/g, '').trim()
  const key = /^\w$|(?:^| )-[A-Za-z]\b/.test(inner) ? `'${inner}` : inner.toLowerCase()
  const word = /^-{0,2}([a-z]{2,})(?:\(\))?$/.exec(key)?.[1]
  const kin = word === undefined ? key : kinOfKey(keyOfWord(word))
  // "Remove" is not "Delete", and "processed" is not "processing".
  const isItself = word === key && !isSynonym(word) && !/ing$/.test(word)
  return { text, key: isItself ? keyOfWord(word) : key, kin, kind: 'literal', weight: 1 }
}

/** The same for two texts that differ only in case, articles, endings and synonyms. */
export function keyOfText(text: string): string {
  // Nearly every rule of a file has the same subject and headings.
  if (keys.size === MOST_KEPT) keys.clear()
  return remembered(keys, text, () => keyOfWords(wordsOfText(text)))
}

function keyOfWords(words: readonly Word[]): string {
  const tells = ({ kind, key }: Word): boolean =>
    kind !== 'grammar' || roleOpenedBy(key) !== undefined || /^(?:not|no|unless|except|otherwise|else)$/.test(key)
  return words.flatMap((word) => (tells(word) ? word.key : [])).join(' ')
}
