import type { Range } from '../markdown/inline.js'
import { foldedUnit } from '../values/units.js'

/** Words, numbers and marks, in lower case but for a unit such as `MW`. Phrases and sentences are split alike, so they match word for word. */
export interface Tokens {
  readonly text: string
  /** The same text with its code and quotations blanked out. It is there only where free words may stand. */
  readonly unquoted?: string | undefined
  readonly words: readonly string[]
  readonly starts: readonly number[]
  readonly ends: readonly number[]
}

/** Chinese and Japanese have no spaces, so `SHALL` touches the words around it. */
export const UNSPACED = '[\\u3040-\\u9FFF]'
const TOKEN = new RegExp(
  [
    /\d+(?:[.,'’]\d+)+(?:[kKM](?![\p{L}\p{N}]))?/u.source,
    `(?:SHALL|MUST|NOT)(?=${UNSPACED})`,
    `(?:(?!(?<=${UNSPACED})(?:SHALL|MUST))[\\p{L}\\p{N}\\p{M}_])+|SHALL|MUST`,
    /[<>!=]=|<>|\S/u.source,
  ].join('|'),
  'uy',
)
const GROUPED = /^\d{1,3}(?:[,'’]\d{2,3}){0,9}[,'’]\d{3}(?![\d,'’])/
const SAME_AS = new Map(
  Object.entries({ '≤': '<=', '≥': '>=', '≠': '!=', '<>': '!=', '==': '=', '−': '-', '–': '-', '‑': '-' }).concat(
    Object.entries({ '‘': "'", '’': "'", '“': '"', '”': '"' }),
  ),
)

const WORDS_PER_CHECKPOINT = 65_536

export function tokenize(
  text: string,
  { start, end }: Range = { start: 0, end: text.length },
  checkpoint?: () => void,
): Tokens {
  const words: string[] = []
  const starts: number[] = []
  const ends: number[] = []
  for (let at = start; at < end;) {
    if (text.charCodeAt(at) === 32) {
      at++
      continue
    }
    // Nearly every token is a word or a number in ASCII, and these loops are several times faster than the pattern.
    let next = at
    while (next < end && isAsciiLetter(text.charCodeAt(next))) next++
    const isWord = next > at
    if (!isWord) while (next < end && isDigit(text.charCodeAt(next))) next++
    let word: string
    if (isWord && (next === end || endsWord(text.charCodeAt(next))))
      word = isDigit(words.at(-1)?.charCodeAt(0) ?? 0)
        ? foldedUnit(text.slice(at, next))
        : text.slice(at, next).toLowerCase()
    else if (!isWord && text.charCodeAt(next) === 32) word = text.slice(at, next)
    else if (next === at && isPlainMark(text.charCodeAt(at))) word = text.charAt(next++)
    else {
      TOKEN.lastIndex = at
      if (!TOKEN.test(text)) {
        at++
        continue
      }
      next = Math.min(TOKEN.lastIndex, end)
      word = folded(text.slice(at, next), words.at(-1))
    }
    if (words.push(word) % WORDS_PER_CHECKPOINT === 0) checkpoint?.()
    starts.push(at)
    ends.push(next)
    at = next
  }
  return { text, words, starts, ends }
}

function isAsciiLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57
}

/** One of `"#$%&'()*+,-./`, which is a token by itself. */
function isPlainMark(code: number): boolean {
  return code > 33 && code < 48
}

function endsWord(code: number): boolean {
  return code < 48
}

function folded(token: string, previous = ''): string {
  if (!isDigit(token.charCodeAt(0)))
    return SAME_AS.get(token) ?? (isDigit(previous.charCodeAt(0)) ? foldedUnit(token) : token.toLowerCase()).normalize()
  const [, digits = '', suffix = ''] = /^([\d.,'’]+)(.*)/.exec(token) ?? []
  // `2M` is two million, and `2m` is two metres.
  const ending = suffix === 'M' ? suffix : foldedUnit(suffix).normalize()
  return (GROUPED.test(digits) ? digits.replace(/[,'’]/g, '') : digits) + ending
}

/** The tokens that a unit has after a number. */
export function unitWordsOf(label: string): readonly string[] {
  return tokenize(`1 ${label}`).words.slice(1)
}
