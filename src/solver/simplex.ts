import type { Literal } from './clauses.js'
import { commonFactor } from './linear-form.js'

/** Stands for the reason of a limit that needs none: the end of a range, or one side of a case split. */
export const NO_REASON: Literal = -1

const LONG_ROW = 32

export interface SimplexBound {
  readonly value: bigint
  readonly reason: Literal
}

/** A quantity in the tableau. Its value is `numerator / denominator`. */
export interface Column {
  readonly order: number
  lower: SimplexBound
  upper: SimplexBound
  numerator: bigint
  /** Positive, and 1 unless the column is basic. A column that is not basic is also within its limits. */
  denominator: bigint
  /** For a basic column: `denominator * column` is the sum of these multiples of columns that are not basic. */
  row: Map<Column, bigint> | undefined
  /** The basic columns whose rows hold this one. */
  readonly usedBy: Set<Column>
}

/** Decides limits on linear sums over the rationals, exactly. It is the general Simplex of Dutertre and de Moura. */
export class Simplex {
  /** Columns whose value or limits have changed. The owner empties it. */
  readonly touched = new Set<Column>()
  /** Holds every basic column that is outside its limits. */
  private readonly suspects = new Set<Column>()
  private readonly history: { column: Column; lower: SimplexBound; upper: SimplexBound }[] = []
  private readonly checkpoint: () => void
  private columnCount = 0

  constructor(checkpoint: () => void) {
    this.checkpoint = checkpoint
  }

  addColumn(min: bigint, max: bigint, value: bigint): Column {
    const [lower, upper] = [
      { value: min, reason: NO_REASON },
      { value: max, reason: NO_REASON },
    ]
    const order = this.columnCount++
    return { order, lower, upper, numerator: value, denominator: 1n, row: undefined, usedBy: new Set() }
  }

  addSum(min: bigint, max: bigint, terms: ReadonlyMap<Column, bigint>): Column {
    const sum = this.addColumn(min, max, 0n)
    sum.row = new Map(terms)
    for (const column of terms.keys()) column.usedBy.add(sum)
    for (const column of terms.keys()) if (column.row) this.substitute(sum, column)
    this.recompute(sum)
    return sum
  }

  get mark(): number {
    return this.history.length
  }

  /** Gives back the limits that held at the mark. Values stay, as wider limits cannot make them wrong. */
  undoTo(mark: number): void {
    while (this.history.length > mark) {
      const { column, lower, upper } = this.history.pop()!
      column.lower = lower
      column.upper = upper
    }
  }

  /** The new limit must not cross the column's opposite one. */
  tighten(column: Column, side: 'lower' | 'upper', limit: SimplexBound): void {
    this.touched.add(column)
    if (side === 'lower' ? limit.value <= column.lower.value : limit.value >= column.upper.value) return
    this.history.push({ column, lower: column.lower, upper: column.upper })
    column[side] = limit
    if (column.row) this.suspects.add(column)
    else if (brokenLimit(column)) this.move(column, limit.value)
  }

  /** Sets a column that is not basic to a value within its limits. */
  move(column: Column, value: bigint): void {
    const change = value - column.numerator
    column.numerator = value
    this.touched.add(column)
    for (const basic of column.usedBy) {
      basic.numerator += change * basic.row!.get(column)!
      this.suspects.add(basic)
      this.touched.add(basic)
    }
  }

  /** Brings every column within its limits, or returns the reasons of limits that cannot all hold. */
  check(): Literal[] | undefined {
    // Always taking the first column that will do is Bland's rule, which rules out cycling.
    for (let basic = this.firstBroken(); basic; basic = this.firstBroken()) {
      this.checkpoint()
      const broken = brokenLimit(basic)!
      const mustRise = broken === basic.lower
      const reasons = [broken.reason]
      let entering: Column | undefined
      for (const [column, coefficient] of basic.row!) {
        const inTheWay = coefficient > 0n === mustRise ? column.upper : column.lower
        if (column.numerator === inTheWay.value) reasons.push(inTheWay.reason)
        else if (!entering || column.order < entering.order) entering = column
      }
      if (!entering) return reasons.filter((reason) => reason !== NO_REASON)
      this.pivot(basic, entering, broken.value)
    }
    return undefined
  }

  private firstBroken(): Column | undefined {
    if (this.suspects.size === 0) return undefined
    let first: Column | undefined
    for (const column of this.suspects) {
      if (!brokenLimit(column)) this.suspects.delete(column)
      else if (!first || column.order < first.order) first = column
    }
    return first
  }

  /** Solves the row of `leaving` for `entering`, and gives `leaving` the value. */
  private pivot(leaving: Column, entering: Column, value: bigint): void {
    const row = leaving.row!
    const coefficient = row.get(entering)!
    const sign = coefficient > 0n ? 1n : -1n
    for (const column of row.keys()) column.usedBy.delete(leaving)
    row.delete(entering)
    for (const [column, other] of row) row.set(column, -sign * other)
    row.set(leaving, sign * leaving.denominator)
    for (const column of row.keys()) column.usedBy.add(entering)
    entering.row = row
    entering.denominator = sign * coefficient
    leaving.row = undefined
    leaving.numerator = value
    leaving.denominator = 1n
    this.touched.add(leaving)
    this.recompute(entering)
    for (const basic of entering.usedBy) {
      this.substitute(basic, entering)
      this.recompute(basic)
    }
  }

  private substitute(outer: Column, inner: Column): void {
    if (inner.row!.size > LONG_ROW) this.checkpoint()
    eliminate(outer, inner)
  }

  private recompute(basic: Column): void {
    basic.numerator = 0n
    for (const [column, coefficient] of basic.row!) basic.numerator += coefficient * column.numerator
    this.suspects.add(basic)
    this.touched.add(basic)
  }
}

function brokenLimit({ numerator, denominator, lower, upper }: Column): SimplexBound | undefined {
  if (numerator < lower.value * denominator) return lower
  return numerator > upper.value * denominator ? upper : undefined
}

/** Replaces the basic column `inner`, in the row of `outer`, by its own row. */
function eliminate(outer: Column, inner: Column): void {
  const row = outer.row!
  const times = row.get(inner)!
  row.delete(inner)
  inner.usedBy.delete(outer)
  if (inner.denominator !== 1n) {
    outer.denominator *= inner.denominator
    for (const [column, coefficient] of row) row.set(column, coefficient * inner.denominator)
  }
  for (const [column, coefficient] of inner.row!) {
    const sum = (row.get(column) ?? 0n) + times * coefficient
    if (sum === 0n) {
      row.delete(column)
      column.usedBy.delete(outer)
    } else {
      row.set(column, sum)
      column.usedBy.add(outer)
    }
  }
  const factor = commonFactor(row.values(), outer.denominator)
  if (factor === 1n) return
  outer.denominator /= factor
  for (const [column, coefficient] of row) row.set(column, coefficient / factor)
}
