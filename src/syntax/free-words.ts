// Finds where a condition or response in undeclared ("free") words ends. Only the shape of the English can show that.

import { finderOf, type Found } from '../common/finder.js'
import type { Clause } from '../model/spec.js'
import { openEndAt } from '../values/comparison.js'
import { DECLARED } from './bare-words.js'
import { Cursor } from './cursor.js'
import { banAt, OPENS_CONDITION, PLAIN_KEYWORDS, PREPOSITIONS, strengthOf } from './keywords.js'
import type { Placement } from './tree.js'

const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)(?: |$)/
const FINITE_VERB = /\b(?:(?:is|are|was|were|has|have|does|do)(?:n't)?|can|cannot|exists?|fails|exceeds|contains)\b|^§/
/** After these, a verb may belong to the inner clause: `let users view and delete files`. */
const OPENS_INNER_CLAUSE = /\b(?:that|which|who|whether|if|when|while|until|after|before|so|let|able)\b/
const ASKS_WHETHER = /^(?:only|even|and|or|but|as|of|than|check|determine|verify|ask|detect|indicate)$/
const BEFORE_A_VERB = /^(?:(?:not|never|no longer|neither|also|always|then|instead|ever|either|both) )+/
const COMPOUND_NOUN =
  /^(?:(?:start|end|finish|upload|download|update) (?:time|date|timestamp|point)|(?:display|log|sort|exit|retry) (?:name|level|order|code|count)|email address)s?$/
/** How many words after a joiner are looked at, which keeps the splitting linear. */
const LOOKAHEAD = 40
const keywordAt = finderOf(PLAIN_KEYWORDS)
const prepositionAt = finderOf(PREPOSITIONS)

/** The keyword that opens a condition, and where the condition's own words start. */
export function clauseOpenerAt(cursor: Cursor, at: number): Found<Clause['keyword']> | undefined {
  const { bare, infers, language } = cursor
  const keyword = keywordAt(bare, at)
  if (keyword && (infers || keyword.value === bare[at])) return keyword
  const preposition = prepositionAt(bare, at)
  // A declared phrase may have its preposition in it, as `during checkout` has.
  if (preposition && (infers || language.endOfFact(cursor, at) > 0)) return { value: preposition.value, end: at }
  const opener = keyword ?? (/^(?:during|upon)$/.test(bare[at] ?? '') ? preposition : undefined)
  if (!opener) return undefined
  // These are ordinary words too. In `Once-off Billing shall …`, one starts the name of the system.
  const isSetOff =
    bare[opener.end] !== '-' &&
    bare.slice(opener.end, at + LOOKAHEAD).find((word) => word === ',' || strengthOf(word)) === ','
  return isSetOff || language.endOfFact(cursor, opener.end) > 0 ? opener : undefined
}

/** The index at which the conditions that open a sentence end: at its `then`, or else at its subject. */
export function endOfConditions(cursor: Cursor, verb: number): number {
  const { at: start } = cursor
  const last = (test: (word: string, at: number) => boolean): number =>
    cursor.bare.findLastIndex((word, at) => at > start && at < verb && test(word, at))
  const opening = clauseOpenerAt(cursor, start)
  const comma = last((word) => word === ',')
  const then = last(
    (word, at) =>
      word === 'then' &&
      (cursor.typed(at) === 'THEN' || cursor.bare[at - 1] === ',' || (opening !== undefined && at > comma)),
  )
  if (then > 0) return then
  if (!opening) return start
  const shouted = /[a-z]/.test(cursor.typed(start, verb))
    ? last((word, at) => word === 'the' && cursor.typed(at) === 'THE')
    : -1
  if (shouted > Math.max(comma, opening.end)) return shouted
  if (comma > 0 && !/^(?:and|or)$/.test(cursor.bare[comma + 1] ?? '')) return comma + 1
  if (opening.end === start && !/ (?:the \S+|it)$/.test(cursor.bareText(start, verb))) return start
  const candidates = [
    last((word, at) => word === 'it' && at === verb - 1),
    last((word) => word === 'the'),
    last((word) => /^(?:an?|each|every|all|no)$/.test(word)),
    last((word) => word !== ''),
  ]
  return candidates.find((at) => at > Math.max(opening.end, start + 1)) ?? start
}

/** The sentence's first verb. `should` and `may` count only where there is no `shall`, or before `and shall`. */
export function firstVerbOf({ bare, words, at: start }: Cursor): number {
  const strong = bare.findIndex((word, at) => at >= start && strengthOf(word) === 'must')
  const first = bare.findIndex((word, at) => at >= start && strengthOf(word) !== undefined)
  if (first < 0) return banIn(words, start, (at) => bare[at]?.startsWith(words[at] ?? '') === true)
  return strong < 0 || /^(?:and|but)$/.test(bare[strong - 1] ?? '') ? first : strong
}

/** In a sentence with no `shall`: the `cannot`, `will not`, `Never` or `Do not` of its main clause, or -1. */
export function banIn(words: readonly string[], start: number, isBare: (at: number) => boolean = () => true): number {
  const bans = words.flatMap((_, at) => {
    const kind = at >= start && isBare(at) ? banAt(words, at)?.value : undefined
    return kind === 'modal' || (kind === 'order' && (at === start || /^(?:,|then)$/.test(words[at - 1] ?? '')))
      ? at
      : []
  })
  // In `When a guest cannot pay, the app cannot ship`, the first is in the condition.
  return (OPENS_CONDITION.test(words.slice(start, start + 3).join(' ')) ? bans.at(-1) : bans[0]) ?? -1
}

/** The next `shall` that `and`, `but` or `;` leads up to: where that link starts, where its subject does, and the verb. */
export function nextDemandOf(
  cursor: Cursor,
): { readonly link: number; readonly subject: number; readonly verb: number } | undefined {
  const { bare, at: start, end } = cursor
  let [pause, joiner] = [-1, -1]
  for (let at = start + 1; at < end; at++) {
    const word = bare[at] ?? ''
    if (/^[;:—-]$/.test(word)) pause = at
    else if (/^(?:and|but)$/.test(word)) joiner = at
    else if (word === ',' && strengthOf(bare[at + (bare[at + 1] === 'it' ? 2 : 1)] ?? '')) joiner = at
    const link = pause >= 0 ? pause : joiner
    if (link < 0 || !strengthOf(word) || /^(?:that|which|who|or)$/.test(bare[at - 1] ?? '')) continue
    let subject = link + 1
    while (/^(?:and|but|then)$/.test(bare[subject] ?? '')) subject++
    return { link: bare[link - 1] === ',' ? link - 1 : link, subject, verb: at }
  }
  return undefined
}

/** Where the condition of `shall log out when idle` starts, if the response has one that plainly goes for all of it. */
export function trailingConditionOf(cursor: Cursor): number | undefined {
  const { bare, at: start, end } = cursor
  const first = /^(?:not|never)$/.test(bare[start] ?? '') ? start + 1 : start
  const opensCondition = (word: string, at: number): boolean =>
    /^(?:when|whenever|while|if)$/.test(word) &&
    !ASKS_WHETHER.test(bare[at - 1] ?? '') &&
    !bare[at + 1]?.endsWith('ing')
  const at = bare.findIndex((word, index) => index > first && index < end - 1 && opensCondition(word, index))
  if (at < 0) return undefined
  const link = bare[at - 1] === ',' ? at - 1 : at
  const isPlain =
    !/\bonly\b|(?:^| )[,;:—]/.test(cursor.bareText(start, link)) &&
    !/(?:^| )[,;:—]|(?<!\band) (?:when|if) /.test(cursor.bareText(at, end))
  return isPlain ? link : undefined
}

/** The index after the one condition or response that starts at the cursor. */
export function endOfFreeWords(cursor: Cursor, position: Placement): number {
  const { bare, at: from, end } = cursor
  for (let at = from + 1; at < end; at++) {
    const joiner = bare[at] === ',' ? at + 1 : at
    const isJoiner = /^(?:and|but|n?or)$/.test(bare[joiner] ?? '')
    const next = isJoiner ? joiner + 1 : joiner
    if (next >= end) break
    if (position === 'condition' && startsClause(cursor, at, next)) return at
    if (next === at || isInsideComparison(cursor, joiner) || (position === 'condition' && !isJoiner)) continue
    const [before, after] = [cursor.bareText(from, at), cursor.bareText(next, Math.min(end, next + LOOKAHEAD))]
    const isShouted = isJoiner && /^[A-Z]+$/.test(cursor.typed(joiner)) && /[a-z]/.test(cursor.typed(from, end))
    if (position === 'condition' && (isShouted || joinsStatements(before, after, bare[joiner] ?? ''))) return at
    if (position !== 'condition' && startsAction(cursor, before, after, isShouted)) return at
    at = next - 1
  }
  return end
}

/** `where` and `once` are ordinary words too, so mid-sentence a keyword needs a comma, an `and` or capitals. */
function startsClause(cursor: Cursor, link: number, at: number): boolean {
  const opener = clauseOpenerAt(cursor, at)
  if (!opener || opener.end === at || opener.end >= cursor.end || /^(?:or|only|even)$/.test(cursor.bare[at - 1] ?? ''))
    return false
  return at > link || /^(?:[A-Z]{2}|while$|when$)/.test(cursor.typed(at))
}

/** `3 or more`, `between 1 and 5`, `at or below`. */
function isInsideComparison(cursor: Cursor, joiner: number): boolean {
  const before = cursor.bareText(Math.max(cursor.at, joiner - 8), joiner)
  if (/\b(?:between \S+(?: \S+)?|than|at|both|either|whether)$/.test(before)) return true
  return openEndAt(cursor.words, joiner) !== undefined && cursor.words[joiner + 2] !== 'than'
}

/** `a name and a password are given` is one statement, and `a name is given and the password is wrong` is two. */
function joinsStatements(before: string, after: string, joiner: string): boolean {
  const [next = ''] = after.split(/ (?:and|or) /, 1)
  const isStatement = (text: string): boolean =>
    FINITE_VERB.test(text) || (DETERMINER.test(text) ? /^\S+ \S.* \w+(?:s|ed)\b|^\S+ \S+s / : / \w+s\b/).test(text)
  // Splitting `a card or a voucher is used` at `or` would give the false condition `a card`.
  if (joiner === 'or')
    return (
      isStatement(next) && (isStatement(before) || /^(?!the |an? )\S+ \S+$/.test(before)) && !/\bto \w+$/.test(before)
    )
  const length = before.split(' ').length
  return isStatement(next) && (isStatement(before) || length > 2 || (length === 2) !== DETERMINER.test(before))
}

/** `save the draft and notify its owner` is two actions, and `save the draft and its owner` is one. */
function startsAction({ language: { isVerb } }: Cursor, before: string, after: string, isShouted: boolean): boolean {
  const [first = '', second = '', third = ''] = after.replace(BEFORE_A_VERB, '').split(' ', 3)
  if (first === DECLARED) return true
  const own = before.replace(BEFORE_A_VERB, '')
  const hasVerb = isVerb(first, second) || (first.endsWith('ly') && isVerb(second, third))
  // In `create and delete files`, both verbs have the one object.
  const hasObject = own === DECLARED || /(?:^|, )[^\s,]+ (?!, |and |or )|^\S+ (?!, )/.test(own)
  if (own.includes(':') || !hasVerb || second === '' || !hasObject) return false
  if (isShouted) return true
  // After `shall` a verb has no ending, and `a title, a start time and …` goes on with a list of things.
  const isNoun = /[^s]s$/.test(first) ? !/^\S+[^s]s /.test(own) : COMPOUND_NOUN.test(`${first} ${second}`)
  if (isNoun) return false
  const hasInfinitive = [...own.matchAll(/\bto (\w+) ?(\S*)/g)].some(
    ([, word = '', next = '']) => isVerb(word, next) || /\b(?:allow|enable|permit)\b/.test(own),
  )
  return !hasInfinitive && !OPENS_INNER_CLAUSE.test(own) && !/^(?:and|or|,)$/.test(second)
}
