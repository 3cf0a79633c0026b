import { oneLine } from '../common/text.js'
import type { Range } from '../markdown/inline.js'
import type { Splice } from '../markdown/passage.js'
import type { Slip } from '../model/spec.js'
import { bareWordsOf, DECLARED } from './bare-words.js'
import type { Suggestions } from './suggestions.js'
import { escapeAt, hedgeAt } from './keywords.js'
import type { Tokens } from './tokens.js'
import type { WordSpan } from './tree.js'
import type { Vocabulary } from './vocabulary.js'

/** A mistake at an offset of the text. */
export interface SyntaxFault {
  readonly offset: number
  readonly message: string
  readonly fix?: Splice | undefined
  readonly isTolerable?: boolean
}

/** A mistake inside a wording that was recognised, such as a unit that does not convert. */
export interface Misfit {
  readonly at: number
  readonly message: string
}

export interface Language {
  readonly vocabulary: Vocabulary
  readonly suggest: (typed: string) => Suggestions
  /** Whether a word, followed by another, starts an action. */
  readonly isVerb: (word: string, next: string) => boolean
  /** The index after the declared fact that starts at a word, or 0. A list of variants, itself part of a fact, stops at one. */
  readonly endOfFact: (cursor: Cursor, at: number) => number
  readonly checkpoint: () => void
}

const STEPS_PER_CHECKPOINT = 256

/** A position in the words of one sentence, and the faults and slips found so far. */
export class Cursor {
  at = 0
  /** Nothing is read from here on. */
  end: number
  /** The sentence cannot be followed any further, so what comes after would only give false mistakes. */
  lost = false
  /** The words before `shall`, while the response is read. They may be the phrase of an output. */
  subject: readonly string[] | undefined
  readonly faults: SyntaxFault[] = []
  readonly slips: Slip[] = []
  readonly language: Language
  readonly text: string
  readonly words: readonly string[]
  readonly tokens: Tokens
  /** Words that are no declared wording are left to inference, and are no mistake. */
  readonly infers: boolean
  /** See `bareWordsOf`. Where nothing is inferred, they are just the words. */
  readonly bare: readonly string[]
  readonly #start: number
  #steps = 0

  /** `start` is where a sentence with no words at all stands in the text. */
  constructor(language: Language, tokens: Tokens, start = 0) {
    this.language = language
    this.tokens = tokens
    this.text = tokens.text
    this.words = tokens.words
    this.end = tokens.words.length
    this.infers = tokens.unquoted !== undefined
    this.bare = this.infers ? withWordingsMarked(bareWordsOf(tokens), tokens.words, language.vocabulary) : tokens.words
    this.#start = start
  }

  /** Does the work with the cursor held to the words before `end`. */
  within<Result>(end: number, work: () => Result): Result {
    const outer = this.end
    this.end = end
    const result = work()
    this.end = outer
    return result
  }

  stretch(from: number, to = this.at): WordSpan {
    return { tokens: this.tokens, from, to }
  }

  bareText(from: number, to: number): string {
    return this.bare.slice(from, to).filter(Boolean).join(' ')
  }

  /** Loops call it, so that a time limit holds even within one enormous sentence. */
  step(): void {
    if (++this.#steps % STEPS_PER_CHECKPOINT === 0) this.language.checkpoint()
  }

  /** Empty at the end. */
  peek(ahead = 0): string {
    return this.at + ahead < this.end ? (this.bare[this.at + ahead] ?? '') : ''
  }

  take(word: string): boolean {
    if (this.peek() !== word) return false
    this.at++
    return true
  }

  /** Where the words from `from` up to `to` stand in the text. */
  rangeOf(from: number, to = from + 1): Range {
    const { starts, ends } = this.tokens
    const start = starts[from] ?? ends.at(-1) ?? this.#start
    return { start, end: Math.max(start, ends[to - 1] ?? start) }
  }

  /** The words as the author wrote them. */
  typed(from: number, to = from + 1): string {
    const { start, end } = this.rangeOf(from, to)
    return oneLine(this.text.slice(start, end))
  }

  startsLine(index: number): boolean {
    const { starts, ends } = this.tokens
    return index > 0 && index < starts.length && this.text.slice(ends[index - 1], starts[index]).includes('\n')
  }

  report(index: number, message: string, fix?: Splice): void {
    if (!this.lost) this.faults.push({ offset: this.rangeOf(index).start, message, fix })
  }

  reportMisfit({ at, message }: Misfit): void {
    if (!this.lost) this.faults.push({ offset: this.rangeOf(at).start, message, isTolerable: true })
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
    while (!this.infers) {
      this.step()
      const opener = this.peek()
      const from = opener === ',' || opener === '(' ? this.at + 1 : this.at
      const escape = escapeAt(this.words, from)
      const to = (escape ?? hedgeAt(this.words, from))?.end ?? from
      if (to === from || (opener === '(' && this.words[to] !== ')')) return
      const { vocabulary } = this.language
      if ((vocabulary.match(this.words, escape ? from + 1 : from)?.end ?? 0) >= to) return
      this.slip(escape ? 'escape' : 'hedge', from, to)
      this.at = opener === '(' ? to + 1 : to
      if (this.words[to - 1] === 'etc' && this.peek() === '.' && [',', '.'].includes(this.peek(1))) this.at++
    }
  }
}

const BEFORE_A_PART = /^(?:,|and|but|or|not|never|while|when|if|where|unless|shall|must|should|may)$/
const AFTER_A_PART = /^(?:|[,;.]|and|but|or|then|the|while|when|if|where)$/

/** Declared wordings are marked first, so that no `and` or `when` inside one splits the sentence. */
function withWordingsMarked(bare: string[], words: readonly string[], vocabulary: Vocabulary): string[] {
  if (vocabulary.declarations.length === 0) return bare
  for (let at = 0; at < words.length; at++) {
    const match = at === 0 || BEFORE_A_PART.test(bare[at - 1] ?? '') ? vocabulary.match(words, at) : undefined
    if (match && AFTER_A_PART.test(words[match.end] ?? '')) bare.fill('', at, match.end)[at] = DECLARED
  }
  return bare
}
