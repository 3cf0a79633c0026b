import {
  and,
  FALSE,
  linearOf,
  mapBounds,
  not,
  quotient,
  substitute,
  sumAtMost,
  termsOf,
  variablesIn,
  type Formula,
  type Linear,
  type LinearBound,
  type Quotient,
  type Variable,
} from './formula.js'
import { absolute, combine, commonFactor, dividedBy, valueOfForm, type Form } from './linear-form.js'
import { valueIn, type Model } from './model.js'

/** A term for each chosen variable, in variables that are not chosen: a recipe that works in many situations. */
export type Witness = ReadonlyMap<Variable, Linear>

type Unknown = Variable | Quotient

/** `divisor * variable = form`. */
interface Step {
  readonly variable: Variable
  readonly divisor: bigint
  readonly form: Form<Unknown>
}

/** Leaves room below 2^53 to add up such terms. */
const LARGEST_SAFE_TERM = 2n ** 44n

/**
 * Turns a model into a witness that satisfies `bounds` in the model's situation, and as a rule in a whole region round
 * it. Each variable takes the greatest of its lower bounds as its term, as in Cooper's method, so there are only
 * finitely many witnesses however wide the ranges are.
 */
export function witnessFor(
  model: Model,
  chosen: ReadonlySet<Variable>,
  bounds: readonly LinearBound[],
  checkpoint: () => void,
): Witness {
  const witness = new Map<Variable, Linear>([...chosen].map((variable) => [variable, linearOf(model(variable))]))
  const inSums = new Set<Variable>()
  for (const { of } of bounds) if (of.kind === 'sum') variablesIn(of, inSums)
  const tied = [...chosen].filter((variable) => inSums.has(variable))
  if (tied.length === 0) return witness

  const solved = new Map<Unknown, Step>()
  for (const step of eliminate(model, tied, bounds, checkpoint).reverse())
    solved.set(step.variable, resolve(step, solved, checkpoint))
  const steps = [...solved.values()]
  if (steps.every(isSafe)) for (const step of steps) witness.set(step.variable, termOf(step))
  return witness
}

/** What it takes for the witness to satisfy the formula, whatever values the other chosen variables have. */
export function underWitness(formula: Formula, witness: Witness, isChosen: (variable: Variable) => boolean): Formula {
  const isUnknown = (of: Unknown): boolean => of.kind === 'variable' && isChosen(of) && !witness.has(of)
  const termFor = (variable: Variable): Linear | undefined => witness.get(variable)
  return mapBounds(formula, (bound) => {
    const hasUnknown = bound.of.kind === 'sum' ? bound.of.terms.some(({ of }) => isUnknown(of)) : isUnknown(bound.of)
    return hasUnknown ? FALSE : substitute(bound, termFor)
  })
}

export function staysInRange(witness: Witness): Formula {
  const limits: Formula[] = []
  for (const [{ min, max }, { terms, constant }] of witness)
    if (terms.length > 0) limits.push(not(sumAtMost(terms, min - 1 - constant)), sumAtMost(terms, max - constant))
  return and(limits)
}

function eliminate(
  model: Model,
  variables: readonly Variable[],
  bounds: readonly LinearBound[],
  checkpoint: () => void,
): Step[] {
  const valueOf = (unknown: Unknown): bigint => BigInt(valueIn(model, unknown))
  // Each form is at least 0, and is filed under its first variable that is still to be eliminated.
  const position = new Map<Unknown, number>(variables.map((variable, i) => [variable, i]))
  const buckets = variables.map((variable) => rangeForms(variable))
  const file = (form: Form<Unknown>): void => {
    checkpoint()
    let first = Infinity
    for (const unknown of form.coefficients.keys()) first = Math.min(first, position.get(unknown) ?? Infinity)
    buckets[first]?.push(form)
  }
  for (const bound of bounds) file(formOf(bound))

  // Values move only by multiples of `period`, so the divisions of earlier steps stay exact.
  let period = 1n
  return variables.map((variable, i) => {
    const forms = withoutWeaker(buckets[i]!.splice(0))
    const sizeIn = (form: Form<Unknown>): bigint => form.coefficients.get(variable)!
    const lowerBounds = forms.filter((form) => sizeIn(form) > 0n)
    const tightest = lowerBounds.reduce((best, form) => {
      const closer = valueOfForm(best, valueOf) * sizeIn(form) - valueOfForm(form, valueOf) * sizeIn(best)
      return closer > 0n || (closer === 0n && form.coefficients.size > best.coefficients.size) ? form : best
    })
    const divisor = sizeIn(tightest)
    period *= divisor
    const zero = { ...tightest, constant: tightest.constant - (valueOfForm(tightest, valueOf) % period) }
    for (const form of forms) if (form !== tightest) file(combine(divisor, form, -sizeIn(form), zero))
    return { variable, divisor, form: combine(divisor, single(variable), -1n, zero) }
  })
}

/** Of forms that differ only in their constant, the tightest says it all. */
function withoutWeaker(forms: readonly Form<Unknown>[]): Form<Unknown>[] {
  const tightest = new Map<string, Form<Unknown>>()
  for (const form of forms) {
    const key = [...form.coefficients].map(([{ key }, coefficient]) => `${coefficient}*${key}`).join()
    if (form.constant < (tightest.get(key)?.constant ?? Infinity)) tightest.set(key, form)
  }
  return [...tightest.values()]
}

/** Replaces the variables that were eliminated later by their own terms. */
function resolve(step: Step, solved: ReadonlyMap<Unknown, Step>, checkpoint: () => void): Step {
  let { divisor, form } = step
  for (const unknown of step.form.coefficients.keys()) {
    const later = solved.get(unknown)
    if (!later) continue
    checkpoint()
    const zero = combine(1n, later.form, -later.divisor, single(unknown))
    form = combine(later.divisor, form, form.coefficients.get(unknown)!, zero)
    divisor *= later.divisor
  }
  const factor = commonFactor(form.coefficients.values(), divisor)
  return { variable: step.variable, divisor: divisor / factor, form: dividedBy(form, factor) }
}

function isSafe({ divisor, form }: Step): boolean {
  let size = absolute(form.constant) + divisor
  for (const [{ min, max }, coefficient] of form.coefficients)
    size += absolute(coefficient) * BigInt(Math.max(1, Math.abs(min), Math.abs(max)))
  return size < LARGEST_SAFE_TERM
}

function termOf({ divisor, form }: Step): Linear {
  const terms = [...form.coefficients].map(([of, coefficient]) => ({ coefficient: Number(coefficient), of }))
  const dividend = { terms, constant: Number(form.constant) }
  if (divisor === 1n) return dividend
  return { terms: [{ coefficient: 1, of: quotient(dividend, Number(divisor)) }], constant: 0 }
}

function formOf({ of, upper, limit }: LinearBound): Form<Unknown> {
  const sign = upper ? -1 : 1
  const coefficients = new Map(termsOf(of).map((term) => [term.of, BigInt(sign * term.coefficient)]))
  return { coefficients, constant: BigInt(upper ? limit : -limit - 1) }
}

function rangeForms(of: Variable): Form<Unknown>[] {
  return [
    formOf({ kind: 'bound', of, upper: false, limit: of.min - 1 }),
    formOf({ kind: 'bound', of, upper: true, limit: of.max }),
  ]
}

function single(unknown: Unknown): Form<Unknown> {
  return { coefficients: new Map([[unknown, 1n]]), constant: 0n }
}
