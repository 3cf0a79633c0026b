import { skip, skipSpace } from '../../common/search.js'
import type { Splice } from '../../markdown/passage.js'
import { suggestionsAmong } from '../suggestions.js'
import type { SyntaxFault } from '../cursor.js'

const PLAIN_STRING = /"[^"\\\n]*"/y
const ESCAPED = new Map(Object.entries({ '"': '"', '\\': '\\', '/': '/', t: '\t' }))

/** A place in the text of a declaration. */
export class Scanner {
  at: number
  /** After the first fault every method returns something harmless, so that callers need not check. */
  fault: SyntaxFault | undefined
  /** Where the last thing taken starts. */
  start = 0
  readonly text: string

  constructor(text: string, at: number) {
    this.text = text
    this.at = at
  }

  take(pattern: RegExp): string | undefined {
    const start = skipSpace(this.text, this.at)
    const end = this.fault ? start : skip(pattern, this.text, start)
    if (end === start) return undefined
    this.start = start
    this.at = end
    return this.text.slice(start, end)
  }

  expect(pattern: RegExp, message: string): string {
    const taken = this.take(pattern)
    if (taken === undefined) this.fail(message, skip(/[ \t]*/y, this.text, this.at))
    return taken ?? ''
  }

  fail(message: string, offset = this.start, fix?: Splice): void {
    this.fault ??= { offset, message, fix }
  }

  /** The word just taken is none of the `expected` ones. */
  failWord(message: string, expected: readonly string[]): void {
    const { start, at } = this
    const { certain } = suggestionsAmong(this.text.slice(start, at), expected)
    this.fail(message, start, certain === undefined ? undefined : { start, end: at, text: certain })
  }

  string(what: string): string {
    const plain = this.take(PLAIN_STRING)
    if (plain !== undefined) return plain.slice(1, -1)
    const opener = this.expect(/["“”„]/y, `Write ${what} here, in double quotes.`)
    let value = ''
    for (; !this.fault; this.at++) {
      const character = this.text[this.at] ?? '\n'
      if (character === '\n') this.fail('This quotation is never closed. Add a " at its end, on the same line.')
      else if (character === '"' || character === '”' || (opener === '„' && character === '“')) {
        if (opener !== '"' || character === '"' || !/^[^"\n]*"/.test(this.text.slice(this.at, this.at + 1000))) {
          this.at++
          break
        }
        value += character
      } else if (character !== '\\') value += character
      else {
        const next = this.text.charAt(this.at + 1)
        const escaped = ESCAPED.get(next) ?? (/[“”]/.test(next) ? next : undefined)
        if (escaped === undefined)
          this.fail('A backslash goes before ", \\, / or t. For a backslash itself, write \\\\.', this.at)
        else this.at++
        value += escaped ?? ''
      }
    }
    return value
  }
}
