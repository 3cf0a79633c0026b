import { Assignment } from './assignment.js'
import { LITERALS, NO_CLAUSE, SIZE, type SatClause, type Literal } from './clauses.js'
import { Learning } from './conflict-analysis.js'

/** Gives literals a meaning. A check returns true literals that cannot all hold, or nothing if all is well. */
export interface Theory {
  /** Takes in what has been assigned since the last call. May miss what `settle` finds. */
  check(): readonly Literal[] | undefined
  /** Finds values that fit everything assigned, and makes the guesses agree with them. */
  settle(): readonly Literal[] | undefined
  /** The trail is about to be cut to this size. */
  undo(trailSize: number): void
}

/** Until a search has met this many conflicts, it only mends unsatisfied clauses, which keeps easy questions local. */
const HARD_AFTER_CONFLICTS = 50
const RESTART_UNIT = 100
const FIRST_LEARNED_LIMIT = 4000
const STEPS_BETWEEN_CHECKPOINTS = 64

/** An incremental CDCL solver. Assumptions form a stack, and the work done for its lower part is kept between calls. */
export class Sat {
  readonly assignment = new Assignment()
  theory: Theory | undefined
  /** After a failed `solve`: assumptions that cannot all hold. */
  core: readonly Literal[] = []
  private readonly learning = new Learning(this.assignment)
  private readonly checkpoint: () => void
  /** Assumption `i` is the decision of level `i + 1`. */
  private readonly assumptions: Literal[] = []
  private refuted = false
  private conflicts = 0
  private learnedLimit = FIRST_LEARNED_LIMIT

  constructor(checkpoint: () => void) {
    this.checkpoint = checkpoint
  }

  get depth(): number {
    return this.assumptions.length
  }

  assume(literal: Literal): void {
    this.backtrack(this.assumptions.length)
    this.assumptions.push(literal)
  }

  retractTo(depth: number): void {
    this.backtrack(depth)
    while (this.assumptions.length > depth) this.assumptions.pop()
  }

  /** No literal may occur twice. Takes over the array. */
  addClause(literals: Literal[]): void {
    const { assignment } = this
    const { values, levels } = assignment
    let size = 0
    for (const literal of literals) {
      if (values[literal] === 0 || levels[literal >> 1]! > 0) literals[size++] = literal
      else if (values[literal] === 1) return
    }
    if (size === 0) this.refuted = true
    else if (size === 1) {
      this.backtrack(0)
      assignment.assign(literals[0]!, NO_CLAUSE)
    } else {
      if (size < literals.length) literals.length = size
      this.freeWatch(literals, 0)
      this.freeWatch(literals, 1)
      assignment.clauses.add(literals, 0)
      assignment.doubt(literals[0]!)
    }
  }

  /** After success, the assignment's guesses are a model. */
  solve(): boolean {
    const { assignment, assumptions } = this
    this.core = []
    this.conflicts = 0
    this.learning.activity.clearQueue()
    let restarts = 0
    let nextRestart = RESTART_UNIT
    for (let step = 0; !this.refuted; step++) {
      if (step % STEPS_BETWEEN_CHECKPOINTS === 0) this.checkpoint()
      let conflict = this.propagate()
      if (!conflict) {
        if (assignment.levelStarts.length < assumptions.length) {
          if (this.decideAssumption()) continue
          return false
        }
        if (this.conflicts >= nextRestart) {
          nextRestart += RESTART_UNIT * luby(++restarts)
          this.restart()
          continue
        }
        if (this.decideByActivity() || this.mendClause()) continue
        conflict = this.theory?.settle()?.map((literal) => literal ^ 1)
        if (!conflict) {
          if (this.mendClause()) continue
          return true
        }
      }
      if (!this.resolve(conflict)) return false
    }
    return false
  }

  backtrack(level: number): void {
    const { assignment } = this
    if (assignment.levelStarts.length <= level) return
    const start = assignment.levelStarts[level]!
    this.theory?.undo(start)
    if (this.conflicts >= HARD_AFTER_CONFLICTS)
      for (let i = start; i < assignment.trailSize; i++) this.learning.activity.enqueue(assignment.trail[i]! >> 1)
    assignment.backtrack(level)
  }

  /** Moves a literal that is not false into a watched slot, undoing as little as possible to get one. */
  private freeWatch(literals: Literal[], slot: number): void {
    const { values, levels } = this.assignment
    let best = slot
    for (let i = slot + 1; i < literals.length && values[literals[best]!] === -1; i++)
      if (values[literals[i]!] !== -1 || levels[literals[i]! >> 1]! > levels[literals[best]! >> 1]!) best = i
    const chosen = literals[best]!
    literals[best] = literals[slot]!
    literals[slot] = chosen
    if (values[chosen] === -1) this.backtrack(levels[chosen >> 1]! - 1)
  }

  private propagate(): Iterable<Literal> | undefined {
    const clause = this.assignment.propagate()
    if (clause !== NO_CLAUSE) return this.assignment.clauses.literalsOf(clause)
    return this.theory?.check()?.map((literal) => literal ^ 1)
  }

  /** Learns from a conflict and jumps back. Returns false if it follows from the assumptions alone. */
  private resolve(conflict: Iterable<Literal>): boolean {
    const { assignment } = this
    let level = 0
    for (const literal of conflict) level = Math.max(level, assignment.levels[literal >> 1]!)
    if (level === 0) {
      this.refuted = true
      return false
    }
    if (level <= this.assumptions.length) {
      this.core = this.learning.decisionsBehind(conflict)
      this.backtrack(level - 1)
      return false
    }
    this.conflicts++
    this.backtrack(level)
    const lesson = this.learning.lessonOf(conflict)
    this.backtrack(lesson.level)
    const reason: SatClause =
      lesson.literals.length > 1 ? assignment.clauses.add(lesson.literals, lesson.glue) : NO_CLAUSE
    assignment.assign(lesson.literals[0]!, reason)
    return true
  }

  private restart(): void {
    if (this.assignment.clauses.learnedCount < this.learnedLimit) {
      this.backtrack(this.assumptions.length)
      return
    }
    this.backtrack(0)
    this.assignment.forgetLearned()
    this.learnedLimit += this.learnedLimit >> 4
  }

  private decideAssumption(): boolean {
    const literal = this.assumptions[this.assignment.levelStarts.length]!
    if (this.assignment.values[literal] === -1) {
      this.core = [...this.learning.decisionsBehind([literal]), literal]
      return false
    }
    this.decide(literal)
    return true
  }

  private decideByActivity(): boolean {
    const { activity } = this.learning
    for (let variable = activity.dequeue(); variable >= 0; variable = activity.dequeue()) {
      const literal = 2 * variable
      if (this.assignment.values[literal] !== 0) continue
      this.decide(this.assignment.isGuess(literal) ? literal : literal ^ 1)
      return true
    }
    return false
  }

  /** Decides the most active literal of a clause that the guesses do not satisfy, if there is such a clause. */
  private mendClause(): boolean {
    const { values, clauses } = this.assignment
    const clause = this.assignment.findUnsatisfied()
    if (clause === NO_CLAUSE) return false
    let best = -1
    let bestScore = -1
    for (let i = 0; i < clauses.words[clause + SIZE]!; i++) {
      const literal = clauses.words[clause + LITERALS + i]!
      const score = values[literal] === 0 ? this.learning.activity.scoreOf(literal >> 1) : -1
      if (score <= bestScore) continue
      best = literal
      bestScore = score
    }
    this.decide(best)
    return true
  }

  private decide(literal: Literal): void {
    const { assignment } = this
    assignment.levelStarts.push(assignment.trailSize)
    if (assignment.values[literal] === 0) assignment.assign(literal, NO_CLAUSE)
  }
}

/** The sequence 1, 1, 2, 1, 1, 2, 4, …, counted from 1. */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index))
  return index === 2 * power - 1 ? power : luby(index - power + 1)
}
