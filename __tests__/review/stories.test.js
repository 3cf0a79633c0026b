import { readFileSync } from 'node:fs'
import { reviewOf } from '../support/in-memory.js'
import { bodyOf, scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { SPEC } from '../support/shop.js'

const BROKEN = readFileSync(new URL('../../examples/mistakes/story.ears.md', import.meta.url), 'utf8')
const PROVEN = BROKEN.replace('R2 While the dispute is open', '$& and the account is suspended')
const lineOf = (text, id) => text.split('\n').findIndex((line) => line.startsWith(`- ${id} `)) + 1
const threadsOf = async (base, head) => (await reviewOf({ [SPEC]: base }, { [SPEC]: head })).plan().create

scenario('a change that opens a story fails, with the story on the changed rule', async ({ open, run }) => {
  const pull = open({ [SPEC]: BROKEN }, { [SPEC]: PROVEN })
  expect((await run(pull, { 'fail-on': 'guarantees' })).status).toBe(1)
  expect(pull.openThreads.map(({ line }) => line)).toEqual([lineOf(BROKEN, 'R2')])
  expect(bodyOf(pull.openThreads[0])).toMatch(
    /breaks the guarantee G1[^]*because of R2[^]*\n1\. First the owner disputes.*\n2\. Then the owner cancels.*\n3\. Then the bank upholds.*\n4\. Then the month ends/,
  )
  expect(sectionOf(summaryOf(pull), 'Guarantees')).toContain('This change breaks G1')
  expect(summaryOf(pull)).toContain('s2 --> s0: R2 (added) (step 3 against G1)')
  expect((await run(pull, { 'fail-on': 'conflicts' })).status).toBe(0)
})

test('a new rule is blamed if the story uses it, and no other new rule is', async () => {
  const added = [
    '- R8 While the account is cancelled, when the owner disputes a charge, the system shall set the account to suspended and set the dispute to open.',
    '- R9 While the account is suspended, when the month ends, the system shall set the account to cancelled.',
  ]
  const head = PROVEN.replace('- G1', `${added.join('\n')}\n$&`)
  expect(await threadsOf(PROVEN, head)).toMatchObject([
    { lines: { line: lineOf(head, 'R8') }, body: expect.stringContaining('The story uses R8, which is new.') },
  ])
})

test('a rule that no longer forbids a step is blamed, though the story does not use it', async () => {
  const head = PROVEN.replace('R7 While the account is cancelled', '$& and the dispute is open')
  expect(await threadsOf(PROVEN, head)).toMatchObject([{ lines: { line: lineOf(head, 'R7') } }])
})

test('a rule that no longer leads out of a trap is blamed', async () => {
  const base = PROVEN.replace(/- G1 .*/, '- G1 Guarantee that it can always come about that the dispute is closed.')
  const head = base.replace('R3 While the dispute is open', '$& and the account is suspended')
  expect(await threadsOf(base, head)).toMatchObject([{ lines: { line: lineOf(head, 'R3') } }])
})

test('the thread of a conflict has the story that leads to it', async () => {
  const head = PROVEN.replace(
    '- G1',
    '- R8 While the dispute is open, when the month ends, the system shall charge the card.\n$&',
  )
  const [{ body }] = await threadsOf(PROVEN, head)
  expect(body).toMatch(/This story leads there:\n\n1\. First the owner disputes a charge/)
})
