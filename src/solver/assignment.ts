import {
  Clauses,
  LITERALS,
  NEXT_SUPPORT,
  NEXT_WATCH,
  NO_CLAUSE,
  RESUME,
  SIZE,
  type SatClause,
  type Literal,
} from './clauses.js'
import { grown, ints } from './int-arrays.js'

const GUESSED = 1
const RESTS = 2
const DOUBTED = 4

/**
 * The state of a search: what is assigned and why, and a guess for everything else.
 *
 * Every variable always has a guessed value, which is its assigned value if it has one. The search is over as soon as
 * the guesses satisfy every given clause, and guesses carry over to the next search. So a question about one corner of
 * a large problem costs only that corner.
 */
export class Assignment {
  readonly clauses = new Clauses()
  variableCount = 0
  /** For each literal: 1 if true, -1 if false, 0 if unassigned. */
  values = ints(32)
  /** For each literal: GUESSED if it is the guess, RESTS if the guess returns to it when unassigned, and DOUBTED. */
  private flags = ints(32)
  /** For each assigned variable: its decision level, and the clause that forced it, if one did. */
  levels = ints(16)
  reasons = ints(16)
  /** The true literals in the order of assignment. Those before `propagated` have had their watchers visited. */
  trail = ints(16)
  trailSize = 0
  private propagated = 0
  /** Where each decision level starts in the trail. */
  readonly levelStarts: number[] = []
  /** Holds every literal that is not the guess and that some clause still counts on. Each is flagged DOUBTED. */
  private readonly doubts: Literal[] = []

  /** Returns its positive literal. One that `rests` is guessed false whenever it is unassigned. */
  addVariable(guess: boolean, rests: boolean): Literal {
    if (this.variableCount === this.levels.length) this.reserve(4 * this.variableCount)
    const literal = 2 * this.variableCount++
    this.flags[guess ? literal : literal ^ 1] = rests ? GUESSED | RESTS : GUESSED
    return literal
  }

  isGuess(literal: Literal): boolean {
    return (this.flags[literal]! & GUESSED) !== 0
  }

  guess(literal: Literal): void {
    const { flags } = this
    if (flags[literal]! & GUESSED) return
    flags[literal]! |= GUESSED
    flags[literal ^ 1]! &= ~GUESSED
    this.doubt(literal ^ 1)
  }

  doubt(literal: Literal): void {
    if (this.flags[literal]! & (GUESSED | DOUBTED) || this.clauses.supported[literal] === NO_CLAUSE) return
    this.flags[literal]! |= DOUBTED
    this.doubts.push(literal)
  }

  assign(literal: Literal, reason: SatClause): void {
    this.values[literal] = 1
    this.values[literal ^ 1] = -1
    this.levels[literal >> 1] = this.levelStarts.length
    this.reasons[literal >> 1] = reason
    this.trail[this.trailSize++] = literal
    this.guess(literal)
  }

  /** Unassigns everything above the level, which must be below the current one. */
  backtrack(level: number): void {
    const { values, trail, flags, levelStarts } = this
    const start = levelStarts[level]!
    for (let i = this.trailSize - 1; i >= start; i--) {
      const literal = trail[i]!
      values[literal] = values[literal ^ 1] = 0
      if (flags[literal ^ 1]! & RESTS) this.guess(literal ^ 1)
    }
    this.trailSize = this.propagated = start
    while (levelStarts.length > level) levelStarts.pop()
  }

  /** Assigns whatever the clauses force. Returns a clause whose literals are all false, if it meets one. */
  propagate(): SatClause {
    const { values, trail } = this
    const { words, watchers } = this.clauses
    while (this.propagated < this.trailSize) {
      const falsified = trail[this.propagated++]! ^ 1
      // The word that links to `clause`, or 0 while the list's head does.
      let link = 0
      for (let clause = watchers[falsified]!, next; clause !== NO_CLAUSE; clause = next) {
        const first = clause + LITERALS
        const slot = words[first] === falsified ? 0 : 1
        const other = words[first + 1 - slot]!
        next = words[clause + NEXT_WATCH + slot]!
        if (values[other] !== 1) {
          const at = words[clause + SIZE] === 2 ? 0 : findWatch(words, values, clause)
          if (at > 0) {
            const replacement = words[at]!
            words[at] = falsified
            words[first + slot] = replacement
            words[clause + NEXT_WATCH + slot] = watchers[replacement]!
            watchers[replacement] = clause
            if (link === 0) watchers[falsified] = next
            else words[link] = next
            continue
          }
          if (values[other] === -1) return clause
          this.assign(other, clause)
        }
        link = clause + NEXT_WATCH + slot
      }
    }
    return NO_CLAUSE
  }

  /** A given clause that the guesses do not satisfy, if there is one. */
  findUnsatisfied(): SatClause {
    const { doubts, flags, clauses } = this
    const { words, supported } = clauses
    while (doubts.length > 0) {
      const doubted = doubts[doubts.length - 1]!
      const clause = supported[doubted]!
      if (clause === NO_CLAUSE || flags[doubted]! & GUESSED) {
        flags[doubted]! &= ~DOUBTED
        doubts.pop()
        continue
      }
      const end = clause + LITERALS + words[clause + SIZE]!
      let at = clause + LITERALS
      while (at < end && !(flags[words[at]!]! & GUESSED)) at++
      if (at === end) return clause
      supported[doubted] = words[clause + NEXT_SUPPORT]!
      clauses.support(clause, words[at]!)
    }
    return NO_CLAUSE
  }

  /** Only at level 0, where no reason is ever read. */
  forgetLearned(): void {
    this.clauses.forgetHalf()
    for (let literal = 0; literal < 2 * this.variableCount; literal++) this.doubt(literal)
  }

  private reserve(variables: number): void {
    this.values = grown(this.values, 2 * variables)
    this.flags = grown(this.flags, 2 * variables)
    this.levels = grown(this.levels, variables)
    this.reasons = grown(this.reasons, variables)
    this.trail = grown(this.trail, variables)
    this.clauses.reserveLiterals(2 * variables)
  }
}

/** The offset of a literal that is neither watched nor false, or 0. */
function findWatch(words: Int32Array, values: Int32Array, clause: SatClause): number {
  const resume = words[clause + RESUME]!
  const end = clause + LITERALS + words[clause + SIZE]!
  for (let at = resume; at < end; at++) if (values[words[at]!] !== -1) return (words[clause + RESUME] = at)
  for (let at = clause + LITERALS + 2; at < resume; at++)
    if (values[words[at]!] !== -1) return (words[clause + RESUME] = at)
  return 0
}
