import { oneLine } from '../common/text.js'
import type { Range } from '../markdown/inline.js'
import type { Splice } from '../markdown/passage.js'
import type { Slip } from '../model/spec.js'
import type { Suggestions } from './closest.js'
import { ESCAPES, HEDGES } from './keywords.js'
import { matcherOf, tokenize, type Tokens } from './tokens.js'
import type { Vocabulary } from './vocabulary.js'

/** A mistake at an offset of the text. */
export interface Fault {
  readonly offset: number
  readonly message: string
  readonly fix?: Splice | undefined
}

export interface Language {
  readonly vocabulary: Vocabulary
  readonly suggest: (typed: string) => Suggestions
  readonly checkpoint: () => void
}

const STEPS_PER_CHECKPOINT = 256
const escapeAt = matcherOf(ESCAPES)
export const hedgeAt = matcherOf(HEDGES)

/** A place in the words of one sentence, with what has been noticed on the way there. */
export class Cursor {
  at = 0
  /** The sentence cannot be followed any further, so what comes after would only give false mistakes. */
  lost = false
  readonly faults: Fault[] = []
  readonly slips: Slip[] = []
  readonly language: Language
  readonly text: string
  readonly words: readonly string[]
  readonly #tokens: Tokens
  readonly #range: Range
  #steps = 0

  constructor(language: Language, text: string, range: Range) {
    this.language = language
    this.text = text
    this.#range = range
    this.#tokens = tokenize(text, range, language.checkpoint)
    this.words = this.#tokens.words
  }

  /** Loops call it, so that a time limit holds even within one enormous sentence. */
  step(): void {
    if (++this.#steps % STEPS_PER_CHECKPOINT === 0) this.language.checkpoint()
  }

  /** Empty at the end. */
  peek(ahead = 0): string {
    return this.words[this.at + ahead] ?? ''
  }

  take(word: string): boolean {
    if (this.words[this.at] !== word) return false
    this.at++
    return true
  }

  /** Where the words from `from` up to `to` stand in the text. */
  rangeOf(from: number, to = from + 1): Range {
    const { starts, ends } = this.#tokens
    const start = starts[from] ?? ends.at(-1) ?? this.#range.start
    return { start, end: Math.max(start, ends[to - 1] ?? start) }
  }

  /** The words as the author wrote them. */
  typed(from: number, to = from + 1): string {
    const { start, end } = this.rangeOf(from, to)
    return oneLine(this.text.slice(start, end))
  }

  startsLine(index: number): boolean {
    return index > 0 && this.text.slice(this.rangeOf(index - 1).end, this.rangeOf(index).start).includes('\n')
  }

  report(index: number, message: string, fix?: Splice): void {
    if (!this.lost) this.faults.push({ offset: this.rangeOf(index).start, message, fix })
  }

  giveUp(index: number, message: string, fix?: Splice): void {
    this.report(index, message, fix)
    this.lost = true
  }

  slip(kind: Slip['kind'], from: number, to = this.at): void {
    this.slips.push({ kind, words: this.typed(from, to) })
  }

  /** Steps over escapes and hedges, which change no meaning, and over the commas or brackets that set them off. */
  skipAsides(): void {
    for (;;) {
      this.step()
      const opener = this.peek()
      const from = opener === ',' || opener === '(' ? this.at + 1 : this.at
      const escape = escapeAt(this.words, from)
      const to = from + (escape || hedgeAt(this.words, from))
      if (to === from || (opener === '(' && this.words[to] !== ')')) return
      const { vocabulary } = this.language
      if ((vocabulary.match(this.words, escape ? from + 1 : from)?.end ?? 0) >= to) return
      this.slip(escape ? 'escape' : 'hedge', from, to)
      this.at = opener === '(' ? to + 1 : to
      if (this.words[to - 1] === 'etc' && this.peek() === '.' && [',', '.'].includes(this.peek(1))) this.at++
    }
  }
}
