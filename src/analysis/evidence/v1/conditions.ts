// Frozen. Fingerprint version 1 hashes a borrowed condition as the reader of that release split and spelled it, and
// confirmations in users' files rest on the result. Nothing else may use this folder, and nothing in it may improve.

import { oneLine } from '../../../common/text.js'
import type { TypedConditions } from '../../../model/spec.js'

export interface AtomV1 {
  readonly key: string
  readonly text: string
  readonly denial: string | undefined
  readonly bare: string
}

export interface ClauseV1 {
  readonly keyword: string
  /** Any one of these lists, each of which must hold whole. */
  readonly alternatives: readonly (readonly AtomV1[])[]
}

type Text = Pick<TypedConditions, 'text' | 'bare'>

const KEYWORD = 'while|whenever|when|if|where|given(?:\\s+that)?|once|as\\s+soon\\s+as|as\\s+long\\s+as'
const LEADING_KEYWORD = new RegExp(`^(?:${KEYWORD})\\b`, 'i')
const NEXT_CLAUSE = new RegExp(`(?:,\\s*(?:and\\s+)?|\\s+and\\s+|\\s+)(?=(?:${KEYWORD})\\s)`, 'gi')
const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)\s/i
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|exists?|fails|exceeds|contains)\b/i
const NEGATION =
  /^it\s+is\s+not\s+the\s+case\s+that\s+|\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$/i
const SUBORDINATE = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but)\b|[,;:]/i
const POSITIVE = new Map(Object.entries({ cannot: 'can', "can't": 'can', "won't": 'will', no: 'some ' }))
const WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu
const IGNORED = /^(?:the|an?|do|does|any|some|also|always|shall|must)$/
const SAME_AS = new Map(Object.entries({ is: 'be', are: 'be', has: 'have', was: 'were', its: 'their' }))

export function clausesV1(conditions: TypedConditions): ClauseV1[] {
  const { between, bare } = conditions
  if (between && (/^(?:not\s+)?\S*$|[,;:—]./i.test(between) || /[,;:—]|\s(?:when|if)\s/i.test(bare))) return []
  const startsClause = (before: Text, next: Text, mark: string): boolean =>
    before.bare.includes(' ') && (mark.trim() !== '' || /^[A-Z]{2}|^(?:while|when)\s/.test(next.bare))
  return split(conditions, NEXT_CLAUSE, startsClause)
    .filter((clause) => withoutKeyword(clause).text !== '')
    .map((clause) => ({
      keyword: /^(?:while|given|as\s+long|during|in|for)\b/i.test(clause.bare)
        ? 'while'
        : (/^(?:where|if)\b/i.exec(clause.bare)?.[0] ?? 'when'),
      alternatives: split(withoutKeyword(clause), /,?\s+or\s+/gi, joinsStatements).map((alternative) =>
        split(alternative, /,?\s+(?:and|but)\s+/gi, joinsStatements)
          .map(withoutKeyword)
          .map(atomOf),
      ),
    }))
}

function slice({ text, bare }: Text, from: number, to = text.length): Text {
  while (from < to && /[\s,;:–—]/.test(text.charAt(from))) from++
  while (to > from && /[\s,;:.!。–—]/.test(text.charAt(to - 1))) to--
  return { text: text.slice(from, to), bare: bare.slice(from, to) }
}

function withoutKeyword(words: Text): Text {
  return slice(words, LEADING_KEYWORD.exec(words.bare)?.[0].length ?? 0)
}

function split(words: Text, separator: RegExp, accept: (before: Text, after: Text, mark: string) => boolean): Text[] {
  const parts: Text[] = []
  let from = 0
  for (const { 0: mark, index } of words.bare.matchAll(separator)) {
    const [before, after] = [slice(words, from, index), slice(words, index + mark.length)]
    if (before.text === '' || after.text === '' || !accept(before, after, mark)) continue
    parts.push(before)
    from = index + mark.length
  }
  return [...parts, slice(words, from)]
}

function joinsStatements({ bare: before }: Text, { bare: after }: Text, mark: string): boolean {
  if (/\b(?:between\s+\S+(?:\s\S+)?|than|at|both|either|whether)$/i.test(before)) return false
  if (/[A-Z]/.test(mark) && /[a-z]/.test(before + after)) return true
  const isStatement = (text: string): boolean =>
    FINITE_VERB.test(text) ||
    (DETERMINER.test(text) ? /^\S+\s+\S.*\s\w+(?:s|ed)\b|^\S+\s+\S+s\s/is : /\s\w+s\b/i).test(text)
  return (
    isStatement(after.split(/\s(?:and|or)\s/i, 1)[0] ?? '') &&
    (isStatement(before) || before.split(/\s+/).length > 2 || /^\S+\s\S+$/.test(before) !== DETERMINER.test(before))
  )
}

function atomOf({ text: typed, bare }: Text): AtomV1 {
  const match = NEGATION.exec(bare)
  const isDenied = match !== null && !SUBORDINATE.test(bare.slice(0, match.index))
  const positive = POSITIVE.get(match?.[0].trim().toLowerCase().replace('’', "'") ?? '') ?? ''
  const text = oneLine(
    isDenied ? typed.slice(0, match.index) + positive + typed.slice(match.index + match[0].length) : typed,
  )
  return { key: foldV1(text), text, denial: isDenied ? typed : undefined, bare }
}

export function foldV1(text: string): string {
  const plain = text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, '')
  const stemOf = (word: string): string =>
    word.length <= 3 || !/^[a-z]+[se]$/.test(word)
      ? word
      : word
          .replace(/(?<![su])s$/, '')
          .replace(/(?<=[sxzho])e$/, '')
          .replace(/ie$/, 'y')
  return [...plain.matchAll(WORD)]
    .flatMap(({ 0: typed, index }) => {
      const word = typed.toLowerCase()
      if (typed.length === 1 && plain[index - 1] === '-' && !/\w/.test(plain.charAt(index - 2))) return `-${typed}`
      if (index > 0 && ((typed === 'A' && /[a-z]/.test(plain)) || '/.:@$#'.includes(plain.charAt(index - 1))))
        return word
      return IGNORED.test(word) ? [] : (SAME_AS.get(word) ?? word.split('_').map(stemOf).join(' '))
    })
    .join(' ')
}
