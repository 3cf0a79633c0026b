import { oneLine } from '../../common/text.js'
import type { Range } from '../../markdown/inline.js'

/** Some of a passage's text. */
export class Words implements Range {
  /** As written. */
  readonly text: string
  /** The same length, with quotations, code and asides in parentheses blanked out. Structure is looked for here. */
  readonly bare: string
  readonly start: number

  constructor(text: string, bare: string, start: number) {
    this.text = text
    this.bare = bare
    this.start = start
  }

  get end(): number {
    return this.start + this.text.length
  }

  /** Without the spaces and punctuation at either end. */
  slice(from: number, to = this.text.length): Words {
    while (from < to && /[\s,;:–—]/.test(this.text.charAt(from))) from++
    while (to > from && /[\s,;:.!。–—]/.test(this.text.charAt(to - 1))) to--
    return new Words(this.text.slice(from, to), this.bare.slice(from, to), this.start + from)
  }

  /** What follows a match at the start, if there is one. */
  after(opening: RegExp): Words | undefined {
    const match = opening.exec(this.bare)
    return match ? this.slice(match[0].length) : undefined
  }

  /** The pieces between the matches that `accept` takes. It is given the piece so far and all that follows. */
  split(separator: RegExp, accept: (before: Words, after: Words, mark: string) => boolean): Words[] {
    const pieces: Words[] = []
    let from = 0
    for (const { 0: mark, index } of this.bare.matchAll(separator)) {
      const [before, after] = [this.slice(from, index), this.slice(index + mark.length)]
      if (before.text === '' || after.text === '' || !accept(before, after, mark)) continue
      pieces.push(before)
      from = index + mark.length
    }
    return [...pieces, this.slice(from)]
  }

  toString(): string {
    return oneLine(this.text)
  }
}

export function withoutAsides(bare: string): string {
  return bare.replace(/\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, (aside) => '_'.repeat(aside.length))
}

export function lastMatch(text: string, pattern: RegExp): RegExpExecArray | undefined {
  return [...text.matchAll(pattern)].at(-1)
}
