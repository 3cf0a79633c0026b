import { Activity } from './activity.js'
import type { Assignment } from './assignment.js'
import { LITERALS, NO_CLAUSE, SIZE, type Literal } from './clauses.js'
import { grown, ints } from './int-arrays.js'

export interface Lesson {
  /** The first literal is the one that the clause forces at `level`, and the second was assigned at that level. */
  readonly literals: readonly Literal[]
  readonly level: number
  readonly glue: number
}

/** Conflict analysis: follows the reasons back from literals that are all false. */
export class Learning {
  readonly activity = new Activity()
  private readonly assignment: Assignment
  /** A variable has been met in the current analysis when its entry equals `stamp`. */
  private met = ints(0)
  private stamp = 0

  constructor(assignment: Assignment) {
    this.assignment = assignment
  }

  /** The clause at the first unique implication point. Some literal of the conflict is from the current level. */
  lessonOf(conflict: Iterable<Literal>): Lesson {
    const { levels, reasons, trail, clauses, levelStarts } = this.assignment
    const met = this.startAnalysis()
    const earlier: Literal[] = []
    let open = 0
    const meet = (literal: Literal): void => {
      const variable = literal >> 1
      if (met[variable] === this.stamp || levels[variable] === 0) return
      met[variable] = this.stamp
      this.activity.bump(variable)
      if (levels[variable] === levelStarts.length) open++
      else earlier.push(literal)
    }
    for (const literal of conflict) meet(literal)
    let at = this.assignment.trailSize
    for (;;) {
      do at--
      while (met[trail[at]! >> 1] !== this.stamp)
      if (--open === 0) break
      const first = reasons[trail[at]! >> 1]! + LITERALS
      for (let i = first, end = first + clauses.words[first - LITERALS + SIZE]!; i < end; i++) meet(clauses.words[i]!)
    }
    this.activity.decay()
    const rest = earlier.filter((literal) => !this.followsFromMet(literal))
    rest.sort((a, b) => levels[b >> 1]! - levels[a >> 1]!)
    const glue = 1 + new Set(rest.map((literal) => levels[literal >> 1])).size
    return { literals: [trail[at]! ^ 1, ...rest], level: rest.length > 0 ? levels[rest[0]! >> 1]! : 0, glue }
  }

  /** The decisions that made these literals false. */
  decisionsBehind(falsified: Iterable<Literal>): Literal[] {
    const { levels, reasons, clauses } = this.assignment
    const met = this.startAnalysis()
    const decisions: Literal[] = []
    const pending = [...falsified]
    for (let literal = pending.pop(); literal !== undefined; literal = pending.pop()) {
      const variable = literal >> 1
      if (met[variable] === this.stamp || levels[variable] === 0) continue
      met[variable] = this.stamp
      const reason = reasons[variable]!
      if (reason === NO_CLAUSE) decisions.push(literal ^ 1)
      else for (let i = 0; i < clauses.words[reason + SIZE]!; i++) pending.push(clauses.words[reason + LITERALS + i]!)
    }
    return decisions
  }

  private followsFromMet(literal: Literal): boolean {
    const { levels, reasons, clauses } = this.assignment
    const reason = reasons[literal >> 1]!
    if (reason === NO_CLAUSE) return false
    for (let i = 0; i < clauses.words[reason + SIZE]!; i++) {
      const variable = clauses.words[reason + LITERALS + i]! >> 1
      if (this.met[variable] !== this.stamp && levels[variable] !== 0) return false
    }
    return true
  }

  private startAnalysis(): Int32Array {
    if (this.met.length < this.assignment.variableCount) this.met = grown(this.met, this.assignment.levels.length)
    this.stamp++
    return this.met
  }
}
