import { absolute, combine, commonFactor, dividedBy, floorDivide, valueOfForm, type Form } from './linear-form.js'

/** `form >= 0`, over numbered unknowns. `reasons` names the given inequalities that it follows from. */
export interface Inequality {
  readonly form: Form<number>
  readonly reasons: readonly number[]
}

/** An unknown that a solution leaves out is 0. */
export type Feasibility = { readonly solution: Map<number, bigint> } | { readonly reasons: readonly number[] }

/** An inequality whose form is also known to be at most 0. */
type Equation = Inequality

const ZERO: Form<number> = { coefficients: new Map(), constant: 0n }

/**
 * Solves inequalities over the integers by eliminating one unknown at a time: Pugh's Omega test. Its cost depends on
 * the coefficients and not on the ranges, so it decides the long thin regions in which case splitting would creep.
 * It gives up after `mostSteps`.
 */
export function solveIntegers(
  given: readonly Inequality[],
  mostSteps: number,
  checkpoint: () => void,
): Feasibility | undefined {
  let steps = 0
  try {
    return solve(given, () => {
      checkpoint()
      if (++steps > mostSteps) throw new OutOfSteps()
    })
  } catch (error) {
    if (error instanceof OutOfSteps) return undefined
    throw error
  }
}

class OutOfSteps extends Error {}

function solve(given: readonly Inequality[], step: () => void): Feasibility {
  const tightest = new Map<string, Inequality>()
  for (const { form, reasons } of given) {
    step()
    if (form.coefficients.size === 0) {
      if (form.constant < 0n) return { reasons }
      continue
    }
    const reduced = dividedBy(form, commonFactor(form.coefficients.values()))
    const key = keyOf(reduced, 1n)
    const known = tightest.get(key)
    if (!known || reduced.constant < known.form.constant) tightest.set(key, { form: reduced, reasons })
  }
  const inequalities = [...tightest.values()]
  if (inequalities.length === 0) return { solution: new Map() }

  let equation: Equation | undefined
  for (const { form, reasons } of inequalities) {
    const opposite = tightest.get(keyOf(form, -1n))
    if (!opposite || form.constant + opposite.form.constant > 0n) continue
    if (form.constant + opposite.form.constant < 0n) return { reasons: union(reasons, opposite.reasons) }
    if (!equation || absolute(smallestTerm(form)[1]) < absolute(smallestTerm(equation.form)[1]))
      equation = { form, reasons: union(reasons, opposite.reasons) }
  }
  return equation ? useEquation(inequalities, equation, step) : eliminateOne(inequalities, step)
}

/** Solves for an unknown with coefficient 1, or else takes a step of Euclid's algorithm towards having one. */
function useEquation(inequalities: readonly Inequality[], equation: Equation, step: () => void): Feasibility {
  const [unknown, coefficient] = smallestTerm(equation.form)
  const positive = combine(coefficient > 0n ? 1n : -1n, equation.form, 1n, ZERO)
  const size = absolute(coefficient)
  const quotients = [...positive.coefficients]
    .map(([other, times]): [number, bigint] => [other, floorDivide(times, size)])
    .filter(([other, times]) => other !== unknown && times !== 0n)
  // Either way, `unknown` is replaced by `unknown - shift`.
  const shift = size === 1n ? positive : { coefficients: new Map(quotients), constant: 0n }
  const shifted = inequalities.map((inequality) => {
    const times = inequality.form.coefficients.get(unknown)
    if (times === undefined) return inequality
    const reasons = size === 1n ? union(inequality.reasons, equation.reasons) : inequality.reasons
    return { form: combine(1n, inequality.form, -times, shift), reasons }
  })
  const outcome = solve(shifted, step)
  if ('solution' in outcome) {
    const valueOf = lookUp(outcome.solution)
    outcome.solution.set(unknown, valueOf(unknown) - valueOfForm(shift, valueOf))
  }
  return outcome
}

interface Sides {
  readonly unknown: number
  readonly lower: Inequality[]
  readonly upper: Inequality[]
}

function eliminateOne(inequalities: readonly Inequality[], step: () => void): Feasibility {
  const sides = cheapestUnknown(inequalities)
  const { unknown, lower, upper } = sides
  const sizeIn = ({ form }: Inequality): bigint => absolute(form.coefficients.get(unknown)!)
  const others = inequalities.filter(({ form }) => !form.coefficients.has(unknown))
  // The real shadow says that the unknown has room between each pair. The dark one says that an integer surely has.
  const shadow = (dark: boolean): Inequality[] =>
    lower.flatMap((below) =>
      upper.map((above) => {
        step()
        const { coefficients, constant } = combine(sizeIn(above), below.form, sizeIn(below), above.form)
        const margin = dark ? (sizeIn(above) - 1n) * (sizeIn(below) - 1n) : 0n
        return { form: { coefficients, constant: constant - margin }, reasons: union(below.reasons, above.reasons) }
      }),
    )

  const dark = solve([...others, ...shadow(true)], step)
  if ('solution' in dark) return { solution: dark.solution.set(unknown, valueBetween(sides, dark.solution)) }
  if (isExact(sides)) return dark
  const real = solve([...others, ...shadow(false)], step)
  if ('reasons' in real) return real

  // A solution that the dark shadow misses lies close to one of the lower bounds.
  const largest = upper.map(sizeIn).reduce((a, b) => (a > b ? a : b))
  let reasons = [...lower, ...upper].reduce((all, side) => union(all, side.reasons), dark.reasons)
  for (const below of lower) {
    const furthest = floorDivide(largest * sizeIn(below) - largest - sizeIn(below), largest)
    for (let distance = 0n; distance <= furthest; distance++) {
      const form = { ...below.form, constant: below.form.constant - distance }
      const pinned = [form, combine(-1n, form, 1n, ZERO)].map((side) => ({ form: side, reasons: [] }))
      const splinter = solve([...inequalities, ...pinned], step)
      if ('solution' in splinter) return splinter
      reasons = union(reasons, splinter.reasons)
    }
  }
  return { reasons }
}

function cheapestUnknown(inequalities: readonly Inequality[]): Sides {
  const all = new Map<number, Sides>()
  for (const inequality of inequalities)
    for (const [unknown, coefficient] of inequality.form.coefficients) {
      const sides = all.get(unknown) ?? { unknown, lower: [], upper: [] }
      all.set(unknown, sides)
      sides[coefficient > 0n ? 'lower' : 'upper'].push(inequality)
    }
  const exact = [...all.values()].filter(isExact)
  const pairs = ({ lower, upper }: Sides): number => lower.length * upper.length
  return (exact.length > 0 ? exact : [...all.values()]).reduce((a, b) => (pairs(b) < pairs(a) ? b : a))
}

/** With only unit coefficients on one side, the two shadows are the same. */
function isExact({ unknown, lower, upper }: Sides): boolean {
  const isUnit = ({ form }: Inequality): boolean => absolute(form.coefficients.get(unknown)!) === 1n
  return lower.every(isUnit) || upper.every(isUnit)
}

function valueBetween({ unknown, lower, upper }: Sides, solution: ReadonlyMap<number, bigint>): bigint {
  const room = ({ form }: Inequality): bigint =>
    floorDivide(valueOfForm(form, lookUp(solution)), absolute(form.coefficients.get(unknown)!))
  const least = (lower.length > 0 ? lower : upper).map(room).reduce((a, b) => (a < b ? a : b))
  return lower.length > 0 ? -least : least
}

function smallestTerm({ coefficients }: Form<number>): [number, bigint] {
  return [...coefficients].reduce((a, b) => (absolute(b[1]) < absolute(a[1]) ? b : a))
}

function keyOf({ coefficients }: Form<number>, sign: bigint): string {
  const terms = [...coefficients].sort(([a], [b]) => a - b)
  return terms.map(([unknown, coefficient]) => `${sign * coefficient}*${unknown}`).join()
}

function lookUp(solution: ReadonlyMap<number, bigint>): (unknown: number) => bigint {
  return (unknown) => solution.get(unknown) ?? 0n
}

function union(a: readonly number[], b: readonly number[]): readonly number[] {
  return [...new Set([...a, ...b])]
}
