import { grown, ints } from './int-arrays.js'

/** Variable `v` has the literals `2v` (it is true) and `2v + 1` (it is false), so `literal ^ 1` negates. */
export type Literal = number

/** The offset of a clause's record in `Clauses.words`. */
export type SatClause = number

export const NO_CLAUSE: SatClause = 0

// A record is six header words and then the literals.
export const SIZE = 0
/** Two words: the next clause in the watch list of the first literal, and in that of the second. */
export const NEXT_WATCH = 1
export const NEXT_SUPPORT = 3
/** 0 for a given clause. For a learned one, how many decision levels it spanned: the fewer, the more useful. */
const GLUE = 4
/** Where the last search for a literal to watch ended. Going on from there keeps a long clause from costing its square. */
export const RESUME = 5
export const LITERALS = 6

/** All clauses in one flat array, threaded into linked lists so that a literal costs two words and no object. */
export class Clauses {
  words = ints(128)
  private end = 1
  /** For each literal, the first clause that watches it. A clause watches its first two literals. */
  watchers = ints(32)
  /** For each literal, the first given clause that counts on it to be true. Each is in exactly one such list. */
  supported = ints(32)
  learnedCount = 0

  reserveLiterals(count: number): void {
    this.watchers = grown(this.watchers, count)
    this.supported = grown(this.supported, count)
  }

  /** Stores two or more literals. A given clause starts out counting on the first. */
  add(literals: ArrayLike<Literal>, glue: number): SatClause {
    const clause = this.end
    this.end += LITERALS + literals.length
    if (this.end > this.words.length) this.words = grown(this.words, 2 * this.end)
    const { words, watchers } = this
    words[clause + SIZE] = literals.length
    words[clause + GLUE] = glue
    words[clause + RESUME] = clause + LITERALS + 2
    for (let i = 0; i < literals.length; i++) words[clause + LITERALS + i] = literals[i]!
    for (let slot = 0; slot < 2; slot++) {
      words[clause + NEXT_WATCH + slot] = watchers[literals[slot]!]!
      watchers[literals[slot]!] = clause
    }
    if (glue > 0) this.learnedCount++
    else this.support(clause, literals[0]!)
    return clause
  }

  support(clause: SatClause, literal: Literal): void {
    this.words[clause + NEXT_SUPPORT] = this.supported[literal]!
    this.supported[literal] = clause
  }

  literalsOf(clause: SatClause): Int32Array {
    return this.words.subarray(clause + LITERALS, clause + LITERALS + this.words[clause + SIZE]!)
  }

  /** Forgets the less useful half of the learned clauses. Every clause moves, and counts on its first literal again. */
  forgetHalf(): void {
    const all: { literals: Int32Array; glue: number }[] = []
    for (let clause = 1; clause < this.end; clause += LITERALS + this.words[clause + SIZE]!)
      all.push({ literals: this.literalsOf(clause), glue: this.words[clause + GLUE]! })
    // Reversed first, so that the newer of two equally useful clauses stays.
    const kept = all
      .reverse()
      .sort((a, b) => a.glue - b.glue)
      .slice(0, all.length - (this.learnedCount >> 1))
    this.words = ints(this.words.length)
    this.end = 1
    this.learnedCount = 0
    this.watchers.fill(NO_CLAUSE)
    this.supported.fill(NO_CLAUSE)
    for (const { literals, glue } of kept) this.add(literals, glue)
  }
}
