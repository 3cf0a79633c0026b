import { firstIndex } from '../common/search.js'
import { Arithmetic } from './arithmetic.js'
import { areSameBox } from './boxes.js'
import type { Literal } from './clauses.js'
import {
  and,
  isSameFormula,
  not,
  operandsOf,
  or,
  sumAtMost,
  type Formula,
  type LinearBound,
  type LinearSum,
  type Quantity,
  type Quotient,
} from './formula.js'
import type { Model } from './model.js'
import { guessedValue, stepEnd, stepStart, type Ladder } from './order-encoding.js'
import { Sat } from './sat.js'

export type { Literal }

const CLAUSES_BETWEEN_CHECKPOINTS = 256

/** Decides formulas over bounded integers, incrementally. `checkpoint` is called often, and may throw to stop it. */
export class Solver {
  private readonly sat: Sat
  private readonly checkpoint: () => void
  private readonly ladders = new Map<number | string, Ladder>()
  private readonly switches = new Map<Formula, Literal>()
  private arithmetic: Arithmetic | undefined
  private clausesAdded = 0

  constructor(checkpoint: () => void, formulas: readonly Formula[] = []) {
    this.checkpoint = checkpoint
    this.sat = new Sat(checkpoint)
    for (const formula of formulas) this.add(formula)
  }

  /** The values that the last `solve` found. Valid until the next one, if it succeeded. */
  readonly model: Model = (variable) => {
    const ladder = this.ladders.get(variable.key)
    return ladder ? guessedValue(ladder, this.sat.assignment) : variable.min
  }

  /** After a failed `solve`: assumed literals that cannot all hold. */
  get core(): readonly Literal[] {
    return this.sat.core
  }

  /** Requires the formula for good, or only while `guard` is true. */
  add(formula: Formula, guard?: Literal): void {
    if (formula.kind === 'and') {
      for (const operand of formula.operands) this.add(operand, guard)
      return
    }
    const literals = guard === undefined ? [] : [guard ^ 1]
    for (const operand of operandsOf('or', formula)) literals.push(this.literalFor(operand))
    this.addClause(literals)
  }

  /** Requires one of the literals for good. Takes over the array. */
  addClause(literals: Literal[]): void {
    if (++this.clausesAdded % CLAUSES_BETWEEN_CHECKPOINTS === 0) this.checkpoint()
    this.sat.addClause(literals.length > 1 && hasRepeats(literals) ? [...new Set(literals)] : literals)
  }

  /** A fresh literal that is false in a model unless something needs it. */
  newSwitch(): Literal {
    return this.sat.assignment.addVariable(false, true)
  }

  /** A literal that implies the formula. Its negation says nothing, unless the formula is a bound. */
  literalFor(formula: Formula): Literal {
    if (formula.kind === 'bound') return this.rung(formula)
    let literal = this.switches.get(formula)
    if (literal === undefined) {
      literal = this.newSwitch()
      this.switches.set(formula, literal)
      this.add(formula, literal)
    }
    return literal
  }

  assume(literal: Literal): void {
    this.sat.assume(literal)
  }

  /** Takes back everything that was assumed. */
  retract(): void {
    this.sat.retractTo(0)
  }

  /** Runs `work`, and then takes back whatever it assumed. */
  scoped<Result>(work: () => Result): Result {
    const { depth } = this.sat
    const result = work()
    this.sat.retractTo(depth)
    return result
  }

  /** Whether everything required and assumed can hold, together with `also`. */
  solve(...also: readonly Literal[]): boolean {
    const { sat } = this
    if (also.length === 0) return sat.solve()
    const { depth } = sat
    for (const literal of also) sat.assume(literal)
    const satisfiable = sat.solve()
    sat.retractTo(depth)
    return satisfiable
  }

  allows(formula: Formula): boolean {
    return this.solve(this.literalFor(formula))
  }

  /** Just after a successful `solve()`: the true literals that are not true for good. It has every true switch. */
  assigned(): Int32Array {
    const { trail, trailSize, levelStarts } = this.sat.assignment
    return trail.slice(levelStarts[0] ?? trailSize, trailSize)
  }

  /** The values around `value` that no formula so far can tell from it. */
  stepAround(quantity: Quantity, value: number): { readonly start: number; readonly end: number } {
    const ladder = this.ladders.get(quantity.key)
    if (!ladder) return { start: quantity.min, end: quantity.max }
    return ladder.column
      ? { start: value, end: value }
      : { start: stepStart(ladder, value), end: stepEnd(ladder, value) }
  }

  private rung({ of, upper, limit }: LinearBound): Literal {
    const ladder = this.ladderOf(of)
    const { limits } = ladder
    const at = firstIndex(limits.length, (i) => limits[i]! >= limit)
    if (at === limits.length || limits[at] !== limit) this.insertRung(ladder, at, limit)
    return upper ? ladder.literals[at]! : ladder.literals[at]! ^ 1
  }

  private insertRung(ladder: Ladder, at: number, limit: number): void {
    const { sat } = this
    const { limits, literals, column } = ladder
    const literal = sat.assignment.addVariable(guessedValue(ladder, sat.assignment) <= limit, false)
    if (column) this.arithmetic!.addRung(column, literal, limit)
    if (at > 0) sat.addClause([literals[at - 1]! ^ 1, literal])
    if (at < limits.length) {
      sat.addClause([literal ^ 1, literals[at]!])
      limits.splice(at, 0, limit)
      literals.splice(at, 0, literal)
    } else {
      limits.push(limit)
      literals.push(literal)
    }
  }

  private ladderOf(quantity: Quantity): Ladder {
    const known = this.ladders.get(quantity.key)
    if (known) return known
    if (quantity.kind === 'sum') return this.ladderOfSum(quantity)
    const ladder = this.addLadder(quantity)
    if (quantity.kind === 'quotient') this.add(definitionOf(quantity))
    return ladder
  }

  private ladderOfSum(sum: LinearSum): Ladder {
    const terms = sum.terms.map(({ coefficient, of }) => ({ coefficient, ladder: this.ladderOf(of) }))
    // Defining a quotient among the terms may have brought in this very sum.
    const known = this.ladders.get(sum.key)
    if (known) return known
    const ladder = this.addLadder(sum)
    this.sat.backtrack(0)
    this.sat.theory = this.arithmetic ??= new Arithmetic(this.sat.assignment, this.checkpoint)
    this.arithmetic.addSum(ladder, terms)
    return ladder
  }

  private addLadder(quantity: Quantity): Ladder {
    const ladder: Ladder = { quantity, limits: [], literals: [], column: undefined }
    this.ladders.set(quantity.key, ladder)
    return ladder
  }
}

export function areEquivalent(a: Formula, b: Formula, checkpoint: () => void): boolean {
  return (
    isSameFormula(a, b) || (areSameBox(a, b) ?? !new Solver(checkpoint, [or([a, b]), or([not(a), not(b)])]).solve())
  )
}

/** The remainder is at least 0, and less than the divisor. */
function definitionOf(quotient: Quotient): Formula {
  const { dividend, divisor } = quotient
  const remainder = [...dividend.terms, { coefficient: -divisor, of: quotient }]
  return and([not(sumAtMost(remainder, -1 - dividend.constant)), sumAtMost(remainder, divisor - 1 - dividend.constant)])
}

function hasRepeats(literals: readonly Literal[]): boolean {
  if (literals.length > 24) return new Set(literals).size < literals.length
  for (let i = 1; i < literals.length; i++) if (literals.indexOf(literals[i]!) < i) return true
  return false
}
