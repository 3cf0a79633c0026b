/** Linear forms with exact coefficients. Elimination multiplies coefficients, so they can outgrow a double. */
export interface Form<Key> {
  /** No coefficient is zero. */
  readonly coefficients: ReadonlyMap<Key, bigint>
  readonly constant: bigint
}

/** `timesA * a + timesB * b`, where neither factor is zero. */
export function combine<Key>(timesA: bigint, a: Form<Key>, timesB: bigint, b: Form<Key>): Form<Key> {
  const coefficients = new Map<Key, bigint>()
  for (const [key, coefficient] of a.coefficients) coefficients.set(key, timesA * coefficient)
  for (const [key, coefficient] of b.coefficients) {
    const sum = (coefficients.get(key) ?? 0n) + timesB * coefficient
    if (sum === 0n) coefficients.delete(key)
    else coefficients.set(key, sum)
  }
  return { coefficients, constant: timesA * a.constant + timesB * b.constant }
}

export function valueOfForm<Key>(form: Form<Key>, valueOf: (key: Key) => bigint): bigint {
  let sum = form.constant
  for (const [key, coefficient] of form.coefficients) sum += coefficient * valueOf(key)
  return sum
}

export function dividedBy<Key>(form: Form<Key>, divisor: bigint): Form<Key> {
  if (divisor === 1n) return form
  const coefficients = new Map([...form.coefficients].map(([key, coefficient]) => [key, coefficient / divisor]))
  return { coefficients, constant: floorDivide(form.constant, divisor) }
}

export function absolute(value: bigint): bigint {
  return value < 0n ? -value : value
}

/** The greatest common divisor of `first` and the values. */
export function commonFactor(values: Iterable<bigint>, first = 0n): bigint {
  let factor = first
  for (const value of values) {
    if (factor === 1n) break
    for (let rest = absolute(value); rest !== 0n;) [factor, rest] = [rest, factor % rest]
  }
  return factor
}

/** The divisor is positive. */
export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  const truncated = dividend / divisor
  return truncated * divisor > dividend ? truncated - 1n : truncated
}
