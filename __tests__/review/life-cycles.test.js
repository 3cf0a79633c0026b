import { reviewOf } from '../support/in-memory.js'
import { SPEC } from '../support/shop.js'

const spec = (rule, hours = 5) => `enum Status { trial, active, past due }
mode status: Status phrase "the account" as "set the account to {value}" starts trial
event paid: Bool phrase "a payment succeeds"

- R1 While the account is trial for at most ${hours} hours, when a payment succeeds, the App shall set the account to active.
- R2 ${rule}.
`
const LAPSE = 'While the account is active, the App shall set the account to past due unless paid'
const RECOVER = 'While the account is past due, when paid, the App shall set the account to active'

test('the summary draws a changed life cycle, and marks the moves that came and went', async () => {
  const { summary } = await reviewOf({ [SPEC]: spec(LAPSE) }, { [SPEC]: spec(RECOVER) })
  expect(summary).toContain('1 move added, 1 move removed')
  expect(summary).toContain('  s0 --> s1: R1\n  s2 --> s1: R2 (added)\n  s1 --> s2: R2 (removed)\n')
})

test('a shorter time changes no move, and narrows no range', async () => {
  const { summary, loosenings } = await reviewOf({ [SPEC]: spec(LAPSE) }, { [SPEC]: spec(LAPSE, 2) })
  expect(summary).not.toContain('stateDiagram')
  expect(loosenings).toEqual([])
})
