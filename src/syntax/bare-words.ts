// A view of a plain sentence that hides its quotations, code and asides, so that an `and` inside one splits nothing.

import { UNSPACED, type Tokens } from './tokens.js'

/** Stands for a quotation, code or an aside in parentheses. */
const OPAQUE = '_'
/** Stands for a declared wording. */
export const DECLARED = '§'

const ALPHANUMERIC = /^[\p{L}\p{N}_]/u
const AROUND_A_VERB = new RegExp(`${UNSPACED} (?:shall|must)$|^(?:shall|must|not) ${UNSPACED}`)
const ENDS_WORD = /^[,;:.!?…。，、—()"[\]]$/

/** The index after the quotation or code that starts at a token, or the same index. */
export function endOfLiteral({ text, unquoted = text, starts, ends }: Tokens, at: number): number {
  let stop = starts[at] ?? 0
  if (unquoted[stop] !== '_') return at
  while (unquoted[stop] === '_') stop++
  if (text.startsWith(unquoted.slice(starts[at], stop), starts[at])) return at
  let end = at + 1
  while ((ends[end] ?? Infinity) <= stop) end++
  return end
}

/** The index after the tokens that are written as one word: `read-only`, `doesn't`, `/api/v1`, `log()`. */
export function endOfWord({ words, starts, ends }: Tokens, at: number): number {
  const touches = (index: number): boolean => starts[index] === ends[index - 1]
  let end = at + 1
  if (!touches(end)) return end
  if (ENDS_WORD.test(words[at] ?? '') && !(words[at] === '.' && touches(end))) return end
  for (; end < words.length && touches(end); end++) {
    const word = words[end] ?? ''
    const goesOn =
      /^[.:]$/.test(word) && touches(end + 1) && (ALPHANUMERIC.test(words[end + 1] ?? '') || words[end + 1] === '/')
    if (AROUND_A_VERB.test(`${words[end - 1] ?? ''} ${word}`)) break
    if (word === '(' && words[end + 1] === ')') end++
    else if (ENDS_WORD.test(word) && !goesOn) break
  }
  return end
}

/** For each token: the whole word that starts there, `OPAQUE`, or nothing if it only continues one of those. */
export function bareWordsOf(tokens: Tokens): string[] {
  const { words } = tokens
  const bare = words.map(() => '')
  const openers: number[] = []
  for (let at = 0, end; at < words.length; at = end) {
    end = endOfLiteral(tokens, at)
    if (end > at) {
      bare[at] = OPAQUE
      continue
    }
    end = endOfWord(tokens, at)
    const word = end === at + 1 ? (words[at] ?? '') : words.slice(at, end).join('')
    bare[at] = /^[，、]$/.test(word) ? ',' : word
    if (word === '(') openers.push(at)
    const opener = word === ')' ? openers.pop() : undefined
    if (opener !== undefined) bare.fill('', opener, end)[opener] = OPAQUE
  }
  return bare
}
