import type { Assignment } from './assignment.js'
import type { Literal } from './clauses.js'
import { floorDivide, valueOfForm, type Form } from './linear-form.js'
import { guessedValue, type Ladder } from './order-encoding.js'
import { solveIntegers, type Inequality } from './omega.js'
import type { Theory } from './sat.js'
import { NO_REASON, Simplex, type Column } from './simplex.js'

const FIRST_BUDGET = 32
const ELIMINATION_STEPS_PER_SPLIT = 16
const DEEPEST_SPLIT = 500

/** The reasons that there is no whole solution, or nothing once the tableau holds one. */
type Verdict = readonly Literal[] | undefined

interface Entry {
  readonly ladder: Ladder
  /** The column as a sum of unknowns, which are the `order`s of the columns that are not sums. */
  readonly form: Form<number>
  /** A sum's terms, or the sums that hold a term. */
  readonly neighbours: Column[]
}

/** Ties the ladders of sums to the ladders of their terms, over the integers. */
export class Arithmetic implements Theory {
  private readonly assignment: Assignment
  private readonly checkpoint: () => void
  private readonly simplex: Simplex
  private readonly entries = new Map<Column, Entry>()
  /** For each SAT variable that is a rung of a ladder with a column, what it says. */
  private readonly rungs = new Map<number, { column: Column; limit: bigint }>()
  /** How much of the trail has been taken in, and the simplex's mark before each rung in that part. */
  private taken = 0
  private readonly marks: { trailIndex: number; mark: number }[] = []
  private splitsLeft = 0

  constructor(assignment: Assignment, checkpoint: () => void) {
    this.assignment = assignment
    this.checkpoint = checkpoint
    this.simplex = new Simplex(checkpoint)
  }

  /** Only at level 0. */
  addSum(sum: Ladder, terms: readonly { coefficient: number; ladder: Ladder }[]): void {
    const row = new Map(terms.map(({ coefficient, ladder }) => [this.columnOf(ladder), BigInt(coefficient)]))
    const column = this.simplex.addSum(BigInt(sum.quantity.min), BigInt(sum.quantity.max), row)
    const coefficients = new Map([...row].map(([term, coefficient]) => [term.order, coefficient]))
    sum.column = column
    this.entries.set(column, { ladder: sum, form: { coefficients, constant: 0n }, neighbours: [...row.keys()] })
    for (const term of row.keys()) this.entries.get(term)!.neighbours.push(column)
  }

  addRung(column: Column, literal: Literal, limit: number): void {
    this.rungs.set(literal >> 1, { column, limit: BigInt(limit) })
    this.simplex.touched.add(column)
  }

  check(): readonly Literal[] | undefined {
    const { trail, trailSize } = this.assignment
    for (; this.taken < trailSize; this.taken++) {
      const literal = trail[this.taken]!
      if (!this.rungs.has(literal >> 1)) continue
      this.marks.push({ trailIndex: this.taken, mark: this.simplex.mark })
      this.takeIn(literal)
    }
    return this.simplex.check()
  }

  settle(): readonly Literal[] | undefined {
    if (this.simplex.touched.size === 0) return undefined
    const conflict = this.makeWhole()
    if (conflict) return conflict
    for (const column of this.simplex.touched) {
      const { ladder } = this.entries.get(column)!
      const value = guessedValue(ladder, this.assignment)
      ladder.literals.forEach((literal, i) => {
        this.assignment.guess(value <= ladder.limits[i]! ? literal : literal ^ 1)
      })
    }
    this.simplex.touched.clear()
    return undefined
  }

  undo(trailSize: number): void {
    // A rung that was assigned and never taken in has still changed its guess, so its ladder needs settling again.
    for (let i = this.taken; i < this.assignment.trailSize; i++) {
      const rung = this.rungs.get(this.assignment.trail[i]! >> 1)
      if (rung) this.simplex.touched.add(rung.column)
    }
    this.taken = Math.min(this.taken, trailSize)
    while ((this.marks.at(-1)?.trailIndex ?? -1) >= trailSize) this.simplex.undoTo(this.marks.pop()!.mark)
  }

  private columnOf(ladder: Ladder): Column {
    if (ladder.column) return ladder.column
    const { min, max } = ladder.quantity
    const column = this.simplex.addColumn(BigInt(min), BigInt(max), BigInt(guessedValue(ladder, this.assignment)))
    const form = { coefficients: new Map([[column.order, 1n]]), constant: 0n }
    ladder.column = column
    this.entries.set(column, { ladder, form, neighbours: [] })
    ladder.literals.forEach((literal, i) => {
      this.addRung(column, literal, ladder.limits[i]!)
      // A rung that is already assigned was passed over while it had no column.
      if (this.assignment.values[literal] !== 0) this.taken = 0
    })
    return column
  }

  private takeIn(reason: Literal): void {
    const { column, limit } = this.rungs.get(reason >> 1)!
    if (reason & 1) this.simplex.tighten(column, 'lower', { value: limit + 1n, reason })
    else this.simplex.tighten(column, 'upper', { value: limit, reason })
  }

  /** Case splits creep along thin regions, and elimination can explode, so they take turns with growing budgets. */
  private makeWhole(): Verdict {
    for (let budget = FIRST_BUDGET; ; budget *= 4) {
      this.splitsLeft = budget
      let verdict = this.splitCases(0)
      if (verdict === 'undecided') verdict = this.eliminate(budget * ELIMINATION_STEPS_PER_SPLIT)
      if (verdict !== 'undecided') return verdict
    }
  }

  /** Of the columns whose value is not whole, the one with the fewest values to split between. */
  private fractionalColumn(): Column | undefined {
    const width = ({ lower, upper }: Column): bigint => upper.value - lower.value
    let best: Column | undefined
    for (const column of this.simplex.touched)
      if (column.numerator % column.denominator !== 0n && (!best || width(column) < width(best))) best = column
    return best
  }

  /** Branch and bound. */
  private splitCases(depth: number): Verdict | 'undecided' {
    const column = this.fractionalColumn()
    if (!column) return undefined
    if (this.splitsLeft-- <= 0 || depth > DEEPEST_SPLIT) return 'undecided'
    const below = floorDivide(column.numerator, column.denominator)
    const reasons = new Set<Literal>()
    for (const side of ['upper', 'lower'] as const) {
      const { mark } = this.simplex
      this.simplex.tighten(column, side, { value: side === 'upper' ? below : below + 1n, reason: NO_REASON })
      const verdict = this.simplex.check() ?? this.splitCases(depth + 1)
      this.simplex.undoTo(mark)
      if (verdict === undefined || verdict === 'undecided') return verdict
      for (const reason of verdict) reasons.add(reason)
    }
    return [...reasons]
  }

  /** Hands each connected part of the tableau that has a fractional value to the Omega test. */
  private eliminate(mostSteps: number): Verdict | 'undecided' {
    // An abandoned case may have left columns outside their limits, which are known to allow a rational solution.
    this.simplex.check()
    for (let start = this.fractionalColumn(); start; start = this.fractionalColumn()) {
      const connected = new Set([start])
      for (const column of connected) for (const next of this.entries.get(column)!.neighbours) connected.add(next)
      const inequalities = [...connected].flatMap((column) => this.inequalitiesOf(column))
      const outcome = solveIntegers(inequalities, mostSteps, this.checkpoint)
      if (!outcome) return 'undecided'
      if ('reasons' in outcome) return outcome.reasons.filter((reason) => reason !== NO_REASON)
      const valueOf = (unknown: number): bigint => outcome.solution.get(unknown) ?? 0n
      for (const column of connected)
        if (!column.row) this.simplex.move(column, valueOfForm(this.entries.get(column)!.form, valueOf))
    }
    return undefined
  }

  private inequalitiesOf(column: Column): Inequality[] {
    const { coefficients } = this.entries.get(column)!.form
    const negated = new Map([...coefficients].map(([unknown, coefficient]) => [unknown, -coefficient]))
    const sides = [
      { form: { coefficients, constant: -column.lower.value }, reasons: [column.lower.reason] },
      { form: { coefficients: negated, constant: column.upper.value }, reasons: [column.upper.reason] },
    ]
    // The range of a sum follows from the ranges of its terms, and would only multiply the work.
    return coefficients.size === 1 ? sides : sides.filter(({ reasons }) => reasons[0] !== NO_REASON)
  }
}
