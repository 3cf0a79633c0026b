// No conflict merges unseen under the recommended settings, and no line that the base has blocks a change.
import { openLines, scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { CLASHING, CLEAN, file, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

const RECOMMENDED = { 'only-new': true, 'fail-on': 'conflicts, guarantees' }
const BASE = shop(R1, R2)
const using = (...lines) => file('include "words.md"', '', ...lines)
const WORDS = { 'specs/words.md': file(VOCABULARY) }

for (const [name, line] of [
  ['thousands', r7('0.5k')],
  ['an ambiguous point', r7('1.000')],
  ['an order', '- R3 Never ship the order while the total is at least 500.'],
  ['a rule with no id', r7(500).replace('R7 ', '')],
  ['a mistyped guarantee', '- G1 Guarentee that the order is shipped.'],
  ['a fence that a later block closes', ['', '```json', '{}', '', r7(500), '', '```json', '{}', '```']],
]) {
  scenario(`${name} does not merge`, async ({ open, run }) => {
    const pull = open({ [SPEC]: shop(R1, R2, line) }, { [SPEC]: BASE })
    expect((await run(pull, RECOMMENDED)).status).toBe(1)
    expect(pull.openThreads).not.toEqual([])
  })
}

scenario('an include with no quotes is mended by its suggestion, and the clash shows', async ({ open, run }) => {
  const pull = open({ 'specs/b.ears.md': file('include words.md', '', r7(500)) }, { ...WORDS, [SPEC]: using(R2) })
  expect((await run(pull, RECOMMENDED)).status).toBe(1)
  pull.applySuggestion(pull.openThreads[0])
  expect(await run(pull, RECOMMENDED)).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
})

scenario('a clash inside an included file that is no spec blocks', async ({ open, run }) => {
  const pull = open({ 'specs/words.md': CLASHING }, { 'specs/words.md': CLEAN, [SPEC]: using() })
  expect(await run(pull, RECOMMENDED)).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
})

scenario('a new unread line gets a thread and no tick, and an old one stays quiet', async ({ open, run }) => {
  const old = ['', 'The packers must wear gloves.']
  const pull = open({ [SPEC]: shop(R1, R2, old, '', 'Drivers must sign.') }, { [SPEC]: shop(R1, R2, old) })
  expect((await run(pull, RECOMMENDED)).status).toBe(0)
  expect(openLines(pull)).toEqual([12])
  expect(summaryOf(pull)).toContain('### ⚠️ EARS review: 1 new line not checked')
})

scenario('a line that an earlier release let pass blocks only a change that touches it', async ({ open, run }) => {
  const old = ['- G1 Guarentee that the order is shipped.', r7('1.000')]
  const pull = open({ [SPEC]: shop(R1, R2, old, '', 'Thanks.') }, { [SPEC]: shop(R1, R2, old) })
  expect([(await run(pull, RECOMMENDED)).status, pull.threads]).toEqual([0, []])
  expect((await run(pull, { 'only-new': false })).status).toBe(1)
  pull.push({ [SPEC]: shop(R1, R2, old[0], r7('2.000')) })
  expect((await run(pull, RECOMMENDED)).status).toBe(1)
})

scenario('inferring names loosens the check, and fixes nothing', async ({ open, run }) => {
  const head = shop('infer undeclared', '', R1, R2, r7(500).replace('total', 'totl'))
  const pull = open({ [SPEC]: head }, { [SPEC]: CLASHING })
  expect((await run(pull, RECOMMENDED)).report.fixed).toEqual([])
  expect(sectionOf(summaryOf(pull), 'Loosens the check')).toContain('infer undeclared')
  expect(sectionOf(summaryOf(pull), 'Judged by their words, not exactly')).toContain('R7 has undeclared words')
  expect(summaryOf(pull)).toContain('Did you mean "the total"?')
})

const assuming = (...limits) =>
  shop(
    limits.map((it, at) => `- A${at} Assume that the total is ${it}.`),
    R1,
    R2,
    r7(500),
  )
for (const [name, base, head, status] of [
  ['grows is new', assuming('at most 600'), assuming('at most 700'), 1],
  ['shrinks is old', assuming('at most 700'), assuming('at most 600'), 0],
  ['stays as it was is old', assuming('at most 2000'), assuming(), 0],
  ['a wider range lets grow is new', CLASHING.replace('5000', '700'), CLASHING, 1],
]) {
  scenario(`a conflict that ${name}`, async ({ open, run }) => {
    expect((await run(open({ [SPEC]: head }, { [SPEC]: base }), RECOMMENDED)).status).toBe(status)
  })
}

scenario('a rule that clashes at home and with a sibling is not said to clash with itself', async ({ open, run }) => {
  const head = { 'specs/z.ears.md': using(r7(500), R2.replace('R2', 'R0')) }
  const pull = open(head, { ...WORDS, [SPEC]: using(R2) })
  await run(pull, RECOMMENDED)
  expect(sectionOf(summaryOf(pull), 'Decide these first')).toMatch(/: R7 is in both conflicts, with (?![^.]*R7)/)
})
