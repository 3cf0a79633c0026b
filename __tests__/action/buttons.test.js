// Write the sentence, and press buttons until it is green.
import { scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { file, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

const SETTINGS = { 'only-new': true, 'fail-on': 'conflicts, guarantees' }
const using = (...lines) => file('include "words.md"', '', ...lines)
const WORDS = { 'specs/words.md': file(VOCABULARY) }
const MINE = 'specs/mine.ears.md'
const titlesOf = ({ comments }) => comments.slice(1).map(({ body }) => /\*\*(.+?)\*\*/.exec(body)[1])

scenario('a rule with new phrases is green after one press', async ({ open, run }) => {
  const rule = '- R9 When a parcel is lost, while the weight is more than 30 kg, the Shop shall send a voucher.'
  const pull = open({ [SPEC]: using(R1, R2, rule) }, { ...WORDS, [SPEC]: using(R1, R2) })
  expect((await run(pull, SETTINGS)).status).toBe(1)
  pull.applySuggestion(pull.openThreads[0])
  expect(pull.read(SPEC)).toMatch(
    /event .*\n.*input .* kg phrase "the weight"\n.*action "send a voucher" default false\n/,
  )
  expect([(await run(pull, SETTINGS)).status, pull.openThreads]).toEqual([0, []])
})

scenario('one that also clashes with another file is green after two, and wins', async ({ open, run }) => {
  const rule = '- R9 While the address is unknown, the Shop shall not ship the order.'
  const pull = open({ [MINE]: using(rule) }, { ...WORDS, [SPEC]: using(R2) })
  await run(pull, SETTINGS)
  pull.applySuggestion(pull.openThreads[0])
  expect(await run(pull, SETTINGS)).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
  expect(pull.openThreads.map(titlesOf)).toEqual([['This rule wins.']])
  pull.applySuggestion(pull.openThreads[0], 1)
  expect([(await run(pull, SETTINGS)).status, pull.openThreads]).toEqual([0, []])
  expect(sectionOf(summaryOf(pull), 'Changes in behaviour')).toContain('R9 now overrides')
})

for (const [position, written] of [
  [0, 'shall ship the order.'],
  [1, 'action "ship the orders"'],
])
  scenario(
    `a phrase that is close to a declared one can be ${position ? 'new' : 'the same'}`,
    async ({ open, run }) => {
      const pull = open(
        { [SPEC]: shop(R1, '- R9 While the total is 0, the Shop shall ship the orders.') },
        { [SPEC]: shop(R1) },
      )
      await run(pull, SETTINGS)
      pull.applySuggestion(pull.openThreads[0], position)
      expect(pull.read(SPEC)).toContain(written)
      expect((await run(pull, SETTINGS)).report.errors ?? []).toEqual([])
    },
  )

scenario('a mistake in one line hides no conflict, and fixes none', async ({ open, run }) => {
  const pull = open({ [SPEC]: shop(R1, R2, r7(500), '- R9 The Shop shall sing.') }, { [SPEC]: shop(R1, R2) })
  expect(await run(pull, SETTINGS)).toMatchObject({ status: 1, outputs: { conflicts: '1' }, report: { fixed: [] } })
})

const PLAIN = '- R1: The grace period shall be 7 days.'
const plainPull = (open) =>
  open({ [SPEC]: file(PLAIN, '- R2: The grace period shall be', '  10 days.') }, { [SPEC]: file(PLAIN) })

for (const position of [0, 1, 2])
  scenario(`answer ${position} settles a clash of plain rules`, async ({ open, run }) => {
    const pull = plainPull(open)
    expect((await run(pull, SETTINGS)).status).toBe(1)
    expect(titlesOf(pull.openThreads[0])).toEqual(['This rule wins.', 'These are about different things.'])
    pull.applySuggestion(pull.openThreads[0], position)
    expect([(await run(pull, SETTINGS)).status, pull.openThreads]).toEqual([0, []])
  })

for (const position of [1, 2])
  scenario(`answer ${position} settles a question between files`, async ({ open, run }) => {
    const pull = open({ [MINE]: file('- R2: The grace period shall be 10 days.') }, { [SPEC]: file(PLAIN) })
    await run(pull, SETTINGS)
    pull.applySuggestion(pull.openThreads[0], position)
    await run(pull, SETTINGS)
    expect(pull.openThreads).toEqual([])
  })

scenario('the answers are posted once, and one that is deleted comes back', async ({ open, run }) => {
  const pull = plainPull(open)
  await run(pull, SETTINGS)
  const [{ comments }] = pull.openThreads
  const first = comments[1]
  comments.pop()
  await run(pull, SETTINGS)
  await run(pull, SETTINGS)
  expect([comments.length, comments[1]]).toEqual([3, first])
})

scenario("an override that breaks another file's guarantee is told on its own line", async ({ open, run }) => {
  const base = using('- R1 The Shop shall ship the order.', '- G1 Guarantee that the order is shipped.')
  const mine = using('- R9 While the total is 0, the Shop shall not ship the order.', '  - overrides: shop.ears.md#R1')
  const pull = open({ [MINE]: mine }, { ...WORDS, 'specs/shop.ears.md': base })
  expect((await run(pull, SETTINGS)).status).toBe(1)
  expect(pull.openThreads).toMatchObject([{ path: MINE, line: 4 }])
})
