import { lastAtMost } from '../../common/search.js'
import { oneLine } from '../../common/text.js'
import type { Range } from '../../markdown/inline.js'
import type { Passage } from '../../markdown/passage.js'
import { withoutQuotations } from '../keywords.js'
import { tokenize, type Tokens } from '../tokens.js'

/** Some of a passage's text. */
export class Excerpt implements Range {
  /** The whole text that it is part of, and the same with its code and quotations blanked out. */
  readonly source: string
  readonly #unquoted: string
  /** With asides in parentheses blanked out too. */
  readonly #masked: string
  readonly start: number
  readonly end: number

  constructor(
    source: string,
    unquoted: string,
    masked = withoutAsides(unquoted),
    { start, end }: Range = { start: 0, end: source.length },
  ) {
    this.source = source
    this.#unquoted = unquoted
    this.#masked = masked
    this.start = start
    this.end = end
  }

  /** For text that stands in no passage. */
  static of(text: string): Excerpt {
    return new Excerpt(text, withoutQuotations(text)).slice(0)
  }

  /** As written. */
  get text(): string {
    return this.source.slice(this.start, this.end)
  }

  /** The same length, with quotations, code and asides blanked out. */
  get bare(): string {
    return this.#masked.slice(this.start, this.end)
  }

  tokens(): Tokens {
    return Object.assign(tokenize(this.source, this), { unquoted: this.#unquoted })
  }

  /** Without the spaces and punctuation at either end. */
  slice(from: number, to = this.end - this.start): Excerpt {
    let [start, end] = [this.start + from, this.start + to]
    while (start < end && /[\s,;:–—]/.test(this.source.charAt(start))) start++
    while (end > start && /[\s,;:.!。–—]/.test(this.source.charAt(end - 1))) end--
    return new Excerpt(this.source, this.#unquoted, this.#masked, { start, end })
  }

  /** What follows a match at the start, if there is one. */
  after(opening: RegExp): Excerpt | undefined {
    const match = opening.exec(this.bare)
    return match ? this.slice(match[0].length) : undefined
  }

  /** The pieces between the matches that `accept` takes. It is given all that follows. */
  split(separator: RegExp, accept: (after: Excerpt) => boolean): Excerpt[] {
    const pieces: Excerpt[] = []
    let from = 0
    for (const { 0: mark, index } of this.bare.matchAll(separator)) {
      const [before, after] = [this.slice(from, index), this.slice(index + mark.length)]
      if (before.text === '' || after.text === '' || !accept(after)) continue
      pieces.push(before)
      from = index + mark.length
    }
    return [...pieces, this.slice(from)]
  }

  toString(): string {
    return oneLine(this.text)
  }
}

/** The text of a range with its code and quotations blanked out. Offsets count from the start of the range. */
export function unquoted({ text, codeSpans }: Pick<Passage, 'text' | 'codeSpans'>, { start, end }: Range): string {
  let result = ''
  let from = start
  const first = lastAtMost(codeSpans.length, (index) => codeSpans[index]?.end ?? 0, start) + 1
  for (let index = first, span; (span = codeSpans[index]) && span.start < end; index++) {
    const [open, close] = [Math.max(span.start, from), Math.min(span.end, end)]
    result += text.slice(from, open) + '_'.repeat(close - open)
    from = close
  }
  return withoutQuotations(result + text.slice(from, end))
}

function withoutAsides(bare: string): string {
  return bare.replace(/\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, (aside) => '_'.repeat(aside.length))
}
