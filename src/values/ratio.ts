// Exact fractions, for multiples and for converting units. One that grows too large to be exact is NaN.

export interface Ratio {
  readonly numerator: number
  /** Positive, and with no factor in common with the numerator. */
  readonly denominator: number
}

export function ratio(numerator: number, denominator = 1): Ratio {
  if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) return { numerator: NaN, denominator: 1 }
  const common = gcd(numerator, denominator)
  return { numerator: numerator / common, denominator: denominator / common }
}

export function product(...factors: readonly Ratio[]): Ratio {
  return factors.reduce((one, other) => {
    const [a, b] = [ratio(one.numerator, other.denominator), ratio(other.numerator, one.denominator)]
    return ratio(a.numerator * b.numerator, a.denominator * b.denominator)
  })
}

export function gcd(a: number, b: number): number {
  return b === 0 || Number.isNaN(b) ? Math.abs(a) : gcd(b, a % b)
}

/** Without the dust of binary fractions. */
export function tidy(value: number): number {
  return Number(value.toPrecision(14))
}

export function over(one: Ratio, { numerator, denominator }: Ratio): Ratio {
  return product(one, ratio(denominator, numerator))
}

export function lcm(a: number, b: number): number {
  return (a / gcd(a, b)) * b
}

/** The largest fraction of which both are whole multiples. */
export function commonPart(one: Ratio, other: Ratio): Ratio {
  return ratio(gcd(one.numerator, other.numerator), lcm(one.denominator, other.denominator))
}

export function numberOf({ numerator, denominator }: Ratio): number {
  return tidy(numerator / denominator)
}
