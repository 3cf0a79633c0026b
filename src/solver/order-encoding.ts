import { firstIndex } from '../common/search.js'
import type { Assignment } from './assignment.js'
import type { Literal } from './clauses.js'
import type { Quantity } from './formula.js'
import type { Column } from './simplex.js'

/**
 * The order encoding of one quantity, over the constants that it is compared with. `literals[i]` means
 * `quantity <= limits[i]`, limits ascend, and each literal implies the next. So the width of a range costs nothing.
 */
export interface Ladder {
  readonly quantity: Quantity
  readonly limits: number[]
  readonly literals: Literal[]
  /** Set once the quantity takes part in a sum. Its value then comes from the tableau. */
  column: Column | undefined
}

/** The limits cut the range into steps. This is the least value of the step that holds `value`. */
export function stepStart({ quantity, limits }: Ladder, value: number): number {
  const step = firstIndex(limits.length, (i) => limits[i]! >= value)
  return step === 0 ? quantity.min : limits[step - 1]! + 1
}

export function stepEnd({ quantity, limits }: Ladder, value: number): number {
  return limits[firstIndex(limits.length, (i) => limits[i]! >= value)] ?? quantity.max
}

export function guessedValue({ quantity, limits, literals, column }: Ladder, assignment: Assignment): number {
  if (column) return Number(column.numerator / column.denominator)
  const step = firstIndex(literals.length, (i) => assignment.isGuess(literals[i]!))
  return step === 0 ? quantity.min : limits[step - 1]! + 1
}
