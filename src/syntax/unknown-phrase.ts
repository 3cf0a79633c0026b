// Says why some words are not a fact, as exactly as the words allow.

import { MAX_PHRASE_WORDS } from '../common/limits.js'
import { quoted } from '../common/text.js'
import { variantsOf } from '../model/expression.js'
import { nameText } from '../model/phrasing.js'
import type { Declaration } from '../model/spec.js'
import { amountAt, HOW_TO_WRITE_A_NUMBER, numeralAt } from '../values/amount.js'
import { quantityTypeText } from '../values/quantity.js'
import { isCurrencySign, ownUnit } from '../values/units.js'
import { variantAt } from './choices.js'
import { boundsAt, relationAt } from './comparison.js'
import type { Cursor } from './cursor.js'
import { clauseOpenerAt } from './free-words.js'
import { ENDS_WORDING, STRONG_VERBS } from './keywords.js'
import { suggestionsAmong } from './suggestions.js'
import { LARGEST_CONSTANT, sumAt } from './sums.js'
import type { Placement } from './tree.js'

const VERBS: ReadonlySet<string> = new Set(STRONG_VERBS)
const MOST_FAULTS_IN_A_SENTENCE = 20
const MOST_VARIANTS_COMPARED = 100

/** Reports the words from `from`, and moves past them so that the rest of the sentence is still checked. */
export function reportUnknown(cursor: Cursor, from: number, position: Placement): void {
  const to = endOfUnknown(cursor, from, position)
  cursor.at = to
  for (let at = from; at < to; at++) {
    if (cursor.language.vocabulary.match(cursor.words, at)?.meaning.kind === 'broken') cursor.lost = true
  }
  if (cursor.faults.length >= MOST_FAULTS_IN_A_SENTENCE) cursor.lost = true
  if (cursor.lost) return
  if (position === 'response' && cursor.words[from] === ':')
    cursor.giveUp(from, 'Write the responses in the sentence, joined by "and", and no list.')
  else if (to === from) {
    const missing = position === 'response' ? 'what the system shall do' : 'a condition'
    cursor.giveUp(from, `Something is missing after ${quoted(cursor.typed(from - 1))}. Write ${missing} there.`)
  } else if (!reportComparison(cursor, from, to)) reportPhrase(cursor, from, to)
}

function endOfUnknown(cursor: Cursor, from: number, position: Placement): number {
  const { words, at } = cursor
  const endsIt = (word: string, end: number): boolean =>
    ENDS_WORDING.has(word) && (word !== 'only' || clauseOpenerAt(cursor, end + 1) !== undefined)
  let lastThe = -1
  let open = 0
  for (let end = from; end < words.length; end++) {
    const word = words[end] ?? ''
    if (word === '(') open++
    else if (word === ')' && open > 0) open--
    else if (end >= at && words[end - 2] !== 'between' && endsIt(word, end)) return end
    else if (word === 'the' && end > from) lastThe = end
    else if (position === 'condition' && VERBS.has(word)) return lastThe < 0 ? end : lastThe
  }
  return words.length
}

function reportPhrase(cursor: Cursor, from: number, end: number): void {
  const to = endOfSubject(cursor, from, end)
  const typed = cursor.typed(from, to)
  const { closest, certain } = cursor.language.suggest(typed)
  const advice = closest.length > 0 ? `Closest: ${closest.map(quoted).join(', ')}.` : 'Declare it first.'
  const fix = certain === undefined ? undefined : { ...cursor.rangeOf(from, to), text: certain }
  cursor.report(from, `${quoted(typed)} is not a declared phrase. ${advice}`, fix)
}

/** False if the words are not recognisably a comparison. */
function reportComparison(cursor: Cursor, from: number, to: number): boolean {
  const { words, language } = cursor
  for (let at = from; at < to; at++) {
    const word = words[at] ?? ''
    const value = /^\d/.test(word) ? numeralAt(words, at)?.value.value : 0
    const isGarbled = value === undefined && (/\d[.,]\d/.test(word) || isCurrencySign(words[at - 1] ?? ''))
    if (!isGarbled && (value ?? 0) <= LARGEST_CONSTANT) continue
    const reason = isGarbled
      ? `is not a number. ${HOW_TO_WRITE_A_NUMBER}`
      : 'is too large. Ranges lie within ±1,000,000,000.'
    cursor.report(at, `${quoted(cursor.typed(at))} ${reason}`)
    return true
  }
  const match = language.vocabulary.match(words, from)
  if (!match || match.meaning.kind === 'broken' || match.meaning.of.type.kind === 'bool') return false
  const { of } = match.meaning
  const leftEnd = sumAt(cursor, from)?.end ?? match.end
  const test = relationAt(cursor, leftEnd)
  if (leftEnd === to || test?.end === to) {
    const example = `${nameText(of)} is ${variantsOf(of)[0] ?? 'at least 1'}`
    cursor.report(from, `${quoted(cursor.typed(from, to))} needs a value to compare with, as in ${quoted(example)}.`)
  } else if (!test || test.end > to) return false
  else if (of.type.kind === 'enum') reportVariant(cursor, of, test.end, to)
  else if (!reportUnit(cursor, of, test.end, to)) {
    const { closest } = language.suggest(cursor.typed(test.end, to))
    const message =
      `${quoted(cursor.typed(from, to))} is not a comparison of numbers. After "is", write a number or a declared ` +
      `number's phrase, with "at most", "at least", "less than" or "greater than" in front if you need it. ` +
      `Closest: ${closest.map(quoted).join(', ')}.`
    cursor.report(test.end, message)
  }
  return true
}

/** False unless the words are a number and one more word, which is then no unit that the name has. */
function reportUnit(cursor: Cursor, of: Declaration, from: number, to: number): boolean {
  if (amountAt(cursor.words, from)?.end !== to - 1 || of.type.kind !== 'int') return false
  const typed = cursor.typed(to - 1)
  const declared = `${of.name}: ${quantityTypeText({ ...of.type, unit: ownUnit(typed) })}`
  const mend = of.type.unit ? `Write it in ${of.type.unit.label}` : 'Leave it out'
  const name = quoted(nameText(of))
  cursor.report(to - 1, `${quoted(typed)} is not a unit of ${name}. ${mend}, or declare ${quoted(declared)}.`)
  return true
}

function reportVariant(cursor: Cursor, of: Declaration, from: number, to: number): void {
  const typed = cursor.typed(from, to)
  const name = quoted(nameText(of))
  if (variantAt(cursor, of, from)?.end === to) {
    cursor.report(from, `The values of ${name} have no order. Compare it with "is" or "is not".`)
    return
  }
  const { closest, certain } = suggestionsAmong(typed, variantsOf(of).slice(0, MOST_VARIANTS_COMPARED))
  const fix = certain === undefined ? undefined : { ...cursor.rangeOf(from, to), text: certain }
  cursor.report(from, `${quoted(typed)} is not a value of ${name}. Closest: ${closest.map(quoted).join(', ')}.`, fix)
}

/** In `the totl is at least 5`, only the words before the comparison are unknown. */
function endOfSubject(cursor: Cursor, from: number, to: number): number {
  for (let at = from + 1; at < Math.min(to, from + MAX_PHRASE_WORDS); at++) {
    const test = relationAt(cursor, at)
    if (test && boundsAt(cursor, test.end, test.value)?.end === to) return at
  }
  return to
}
