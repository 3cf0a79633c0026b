// Small specs for tests of the review.

export const SPEC = 'specs/shop.ears.md'

export const VOCABULARY = [
  'event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"',
  'input total: Int 0..5000 "The basket total in euros." phrase "the total"',
  'output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"',
]

export const R1 = '- R1 While an order is not submitted, the Shop shall not ship the order.'
export const R2 = '- R2 When an order is submitted and the total is at most 999, the Shop shall ship the order.'
/** Clashes with R2 when `from` is below 1000, and leaves a gap when it is above. */
export const r7 = (from) => `- R7 While the total is at least ${from}, the Shop shall not ship the order.`

/** Enough lines of prose to keep what is on either side out of one hunk. */
export const apart = (name) => ['', ...Array.from({ length: 8 }, (_, index) => `Remark ${name} ${index}.`), '']

export const file = (...lines) => `${lines.flat().join('\n')}\n`
/** The first line after the declarations is line 7. */
export const shop = (...lines) => file('# Shop', '', VOCABULARY, '', ...lines)

export const CLEAN = shop(R1, R2, r7(1000))
export const CLASHING = shop(R1, R2, r7(500))

/** That many separate conflicts, each between two neighbouring lines, and no other finding. */
export function lamps(count) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1)
  return file(
    numbers.map((n) => `output lamp${n}: Bool "A lamp." action "light lamp number ${n}"`),
    '',
    numbers.flatMap((n) => [
      `- R${2 * n - 1} The Panel shall light lamp number ${n}.`,
      `- R${2 * n} The Panel shall not light lamp number ${n}.`,
    ]),
  )
}
