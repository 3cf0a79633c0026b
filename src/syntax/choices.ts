// Recognises the variants that a choice is compared with: `active`, `the owner`, `one of trial, active or past due`.

import { finderOf, type Found } from '../common/finder.js'
import { anyOf, hasValue, negate } from '../model/expression.js'
import type { Declaration, Expression } from '../model/spec.js'
import type { Cursor } from './cursor.js'
import { ENDS_WORDING } from './keywords.js'

const openerAt = finderOf([
  ['or', ['one of', 'either']],
  ['nor', ['neither']],
])

/** That the name has the variant, or one of the list of them, that starts at `at`. */
export function choiceAt(cursor: Cursor, of: Declaration, at: number): Found<Expression> | undefined {
  const { words } = cursor
  const alone = variantAt(cursor, of, at)
  const opener = alone && endsWordingAt(cursor, alone.end) ? undefined : openerAt(words, at)
  const first = opener ? variantAt(cursor, of, opener.end) : alone
  if (!first) return alone && { value: hasValue(of, alone.value), end: alone.end }
  const joiner = opener?.value ?? 'or'
  const variants = [first.value]
  let whole = { count: 1, end: first.end }
  for (let end = first.end; ;) {
    cursor.step()
    const afterComma = end + Number(words[end] === ',')
    const isJoined = words[afterComma] === joiner
    const from = afterComma + Number(isJoined)
    const next = from > end ? variantAt(cursor, of, from) : undefined
    // In `is active or cancelled`, an event of that name wins over the variant.
    if (!next || !endsWordingAt(cursor, next.end, joiner)) break
    if (!opener && cursor.language.endOfFact(cursor, from) >= next.end) break
    variants.push(next.value)
    end = next.end
    if (isJoined || opener) whole = { count: variants.length, end }
  }
  const any = anyOf(variants.slice(0, whole.count).map((variant) => hasValue(of, variant)))
  return { value: joiner === 'nor' ? negate(any) : any, end: whole.end }
}

/** Whether a variant of a list may end before this word. */
function endsWordingAt(cursor: Cursor, at: number, joiner = 'or'): boolean {
  const word = cursor.words[at] ?? ''
  const startsMore = word === joiner || /^(?:the|for|within|after|immediately|no)$/.test(word)
  return ENDS_WORDING.has(word) || startsMore || cursor.startsLine(at)
}

/** One variant, with an article in front or without. */
export function variantAt({ words, language }: Cursor, of: Declaration, at: number): Found<number> | undefined {
  const hasArticle = /^(?:an?|the)$/.test(words[at] ?? '')
  const { vocabulary } = language
  return vocabulary.variantAt(of, words, at) ?? (hasArticle ? vocabulary.variantAt(of, words, at + 1) : undefined)
}

const LONGEST_VARIANT = 6

/** `in heating mode`, for the choice whose phrase is `the mode`. */
export function placeAt(cursor: Cursor, at: number): Found<Expression> | undefined {
  const { words, language } = cursor
  if (words[at] !== 'in') return undefined
  for (let noun = at + 2; noun <= at + 2 + LONGEST_VARIANT && noun < words.length; noun++) {
    const match = language.vocabulary.match(['the', ...words.slice(noun, noun + LONGEST_VARIANT)], 0)
    if (!match || match.meaning.kind === 'broken') continue
    const { of } = match.meaning
    const variant = variantAt(cursor, of, at + 1)
    if (variant?.end === noun) return { value: hasValue(of, variant.value), end: noun + match.end - 1 }
  }
  return undefined
}
