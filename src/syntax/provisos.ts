// Takes out of a plain sentence the words that say how firmly it holds, and not what it demands.

import { bareWordsOf } from './bare-words.js'
import { escapeAt, strengthOf } from './keywords.js'
import type { Tokens } from './tokens.js'
import { typedText } from './tree.js'

export interface Trimmed {
  readonly tokens: Tokens
  readonly proviso: string
  /** It says `if possible` or the like. */
  readonly hasEscape: boolean
}

const REFERENCE = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])+[\s.]*$/
const PROVISO_IN_ASIDE = /\([^()]*\b(?:unless|except|by default)\b[^()]*\)/i

export function withoutProvisos(tokens: Tokens): Trimmed {
  const { words, starts, ends, text } = tokens
  const bare = bareWordsOf(tokens)
  const verb = bare.findIndex((word) => strengthOf(word) !== undefined)
  const isKept = words.map(() => true)
  const provisos: string[] = []
  const omit = (from: number, to: number): string => {
    // Of the commas that set it off, one still ends a condition.
    const isEnclosed = from === 0 || from > verb || bare[from - 1] === ','
    const first = from > verb && bare[from - 1] === ',' ? from - 1 : from
    isKept.fill(false, first, isEnclosed && bare[to] === ',' ? to + 1 : to)
    return typedText({ tokens, from, to })
  }

  const sentence = text.slice(starts[0], ends.at(-1))
  const reference = /[)\]][\s.]*$/.test(sentence) ? (REFERENCE.exec(sentence.slice(-120))?.[0] ?? '') : ''
  let end = /[A-Z]-?\d/.test(reference)
    ? starts.findIndex((start) => start >= (ends.at(-1) ?? 0) - reference.length)
    : words.length
  while (/^[,;:.!。—-]$/.test(bare[end - 1] ?? '')) end--
  isKept.fill(false, end)

  let hasEscape = false
  for (let at = 0; at < end; at++) {
    const word = bare[at] ?? ''
    const escape = word === words[at] ? escapeAt(words, at) : undefined
    const opensPredicate = at === 0 || at === verb + 1 || (at === verb + 2 && bare[at - 1] === 'not')
    if (escape && (escape.end === end || /^(?:,|and|the)$/.test(bare[escape.end] ?? ''))) {
      hasEscape = true
      omit(at, escape.end)
    } else if (word === 'by' && bare[at + 1] === 'default') provisos.push(omit(at, at + 2).toLowerCase())
    else if (opensPredicate && (word === 'otherwise' || (word === 'else' && at === 0)))
      provisos.push(omit(at, at + 1).toLowerCase())
    else if (/^(?:unless|except)$/.test(word) || (word === 'otherwise' && at > verb && bare[at - 1] !== 'or')) {
      const endsIt = (index: number): boolean =>
        bare[index] === ',' || /^THEN?$/.test(text.slice(starts[index], ends[index]))
      const to = at > verb ? end : bare.findIndex((_, index) => index > at && index < verb && endsIt(index))
      if (to < 0) continue
      provisos.push(omit(at, to))
      at = to
    }
  }
  const kept = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => isKept[index])
  return {
    tokens: isKept.includes(false) ? { ...tokens, words: kept(words), starts: kept(starts), ends: kept(ends) } : tokens,
    proviso: provisos.join(' ') || (PROVISO_IN_ASIDE.exec(sentence)?.[0] ?? ''),
    hasEscape,
  }
}
