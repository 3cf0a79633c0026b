import { fingerprintOf } from '../../src/analysis/evidence/fingerprint.js'
import { readSpec } from '../../src/binding/read.js'
import { posted, reviewOf } from '../support/in-memory.js'
import { bodyOf, openLines, scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { apart, CLEAN, file, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

const G1 = '- G1 Guarantee that if the total is at least 1000, then the order is not shipped.'
const guaranteed = (...lines) => shop(...lines, apart('a'), G1)
const PROVEN = guaranteed(R1, R2, r7(1000))
/** R2 and R7 both move, so that there is no gap and no conflict. */
const BROKEN = guaranteed(R1, R2.replace('999', '1999'), r7(2000))

const change = (base, head, policy) => reviewOf({ [SPEC]: base }, { [SPEC]: head }, policy)
const guaranteeThreads = ({ plan }) => plan().create.filter(({ body }) => body.includes('G1'))

scenario('a broken guarantee is raised on the line that broke it, and fails the job', async ({ open, run }) => {
  const pull = open({ [SPEC]: BROKEN }, { [SPEC]: PROVEN })
  expect((await run(pull)).status).toBe(1)
  expect(openLines(pull)).toEqual([9])
  expect(bodyOf(pull.openThreads[0])).toMatch(
    /This change breaks the guarantee G1[^]*because of R7[^]*the total is 1000/,
  )
  expect(sectionOf(summaryOf(pull), 'Guarantees')).toContain('This change breaks G1')
  expect((await run(pull, { 'fail-on': 'guarantees' })).status).toBe(1)
  expect((await run(pull, { 'fail-on': 'conflicts, evidence' })).status).toBe(0)
})

scenario('a removed requirement is blamed where it stood', async ({ open, run }) => {
  const pull = open({ [SPEC]: guaranteed(R1, R2) }, { [SPEC]: guaranteed(R1, r7(1000), R2) })
  await run(pull)
  expect(bodyOf(pull.openThreads.find(({ line }) => line === 8))).toContain('R7, which is now removed')
})

test('a wider range or a weaker assumption is blamed too', async () => {
  const upTo = '- R7 While the total is between 1000 and 5000, the Shop shall not ship the order.'
  const base = guaranteed(R1, R2, upTo)
  expect(guaranteeThreads(await change(base, base.replace('0..5000', '0..6000')))).toMatchObject([
    { lines: { line: 4 } },
  ])
  const assuming = (limit) => guaranteed(R1, R2, `- A1 Assume that the total is at most ${limit}.`)
  expect(guaranteeThreads(await change(assuming(999), assuming(1000)))).toMatchObject([{ lines: { line: 9 } }])
})

test('a change to an included file is blamed there', async () => {
  const files = (from) => ({
    'v.ears.md': file(VOCABULARY, r7(from)),
    'g.ears.md': file('include "v.ears.md"', '', G1),
  })
  expect(guaranteeThreads(await reviewOf(files(1000), files(2000)))).toMatchObject([
    { path: 'v.ears.md', lines: { line: 4 } },
  ])
})

test('a new guarantee that does not hold is raised on its own line, and an old one is left alone', async () => {
  expect(guaranteeThreads(await change(BROKEN.replace(G1, ''), BROKEN))).toMatchObject([{ lines: { line: 20 } }])
  const old = await change(BROKEN, BROKEN.replace('# Shop', '# Store'), { onlyNew: true })
  expect([guaranteeThreads(old), old.verdict.passes, sectionOf(old.summary, 'Guarantees')]).toEqual([[], true, ''])
})

test('the summary names a guarantee that is proved, and one that is weakened or removed', async () => {
  expect(sectionOf((await change(BROKEN, PROVEN)).summary, 'Guarantees')).toContain(
    'This change proves G1. G1 is proven by R7.',
  )
  const loosened = async (head) => sectionOf((await change(PROVEN, head)).summary, 'Loosens the check')
  expect(await loosened(PROVEN.replace(G1, ''))).toContain('The guarantee G1 is removed')
  expect(await loosened(PROVEN.replace(G1, G1.replace('1000', '4000')))).toContain('The guarantee G1 is rewritten')
})

describe('confirmations', () => {
  const note = `  - confirmed: @legal, 2026-03-02, ${fingerprintOf(readSpec(SPEC, CLEAN).spec.requirements[2])}`
  const confirmed = shop(R1, R2, r7(1000), note)

  test('the summary says whose a change outdates, and the check passes', async () => {
    const { summary, verdict, plan } = await change(confirmed, confirmed.replace('0..5000', '0..9000'))
    expect(sectionOf(summary, 'Needs confirming again')).toContain('R7 has changed since @\u200blegal confirmed it')
    expect([verdict.conclusion, plan().create]).toEqual(['success', []])
  })

  test('one that was stale already is only a warning', async () => {
    const stale = confirmed.replace('0..5000', '0..9000')
    const { summary } = await change(stale, stale.replace('# Shop', '# Store'))
    expect(sectionOf(summary, 'Needs confirming again')).toBe('')
    expect(summary).toMatch(/1 warning was already there.*R7 has changed/s)
  })

  test('deleting one is a loosening, and renumbering its requirement is not', async () => {
    const loosened = async (head) => sectionOf((await change(confirmed, head)).summary, 'Loosens the check')
    expect(await loosened(CLEAN)).toContain('R7 loses its confirmation')
    expect(await loosened(confirmed.replace('R7', 'R3'))).toBe('')
  })
})

test('a new waiver is shown with its reason, and its finding does not count as fixed', async () => {
  const repeated = shop(R1, R2, r7(1000), R2.replace('R2', 'R8'))
  const waived = `${repeated}  - waive: duplicate, Audit wants it twice.\n`
  const { summary, verdict } = await change(repeated, waived)
  expect(sectionOf(summary, 'Loosens the check')).toContain(
    'R8 has a new waiver for "duplicate": Audit wants it twice.',
  )
  expect([verdict.passes, sectionOf(summary, 'Fixed')]).toEqual([true, ''])
  expect(sectionOf((await change(waived, `${waived}\nMore.\n`)).summary, 'Loosens the check')).toBe('')

  const threads = posted((await change(CLEAN, repeated)).plan())
  const [closed] = (await change(CLEAN, waived)).plan(threads).close
  expect(closed.body).not.toContain('This is fixed')
})

test('missing evidence blocks on its line, and dropping the demand for it is a loosening', async () => {
  const checked = await change(CLEAN, `${CLEAN}  - verify: \`npm test\`\n`, { failOn: 'evidence' })
  expect([checked.verdict.passes, checked.plan().create]).toMatchObject([false, [{ lines: { line: 10 } }]])
  const { summary } = await change(`---\nrequire: [source]\n---\n${CLEAN}`, CLEAN)
  expect(sectionOf(summary, 'Loosens the check')).toContain('no longer need "source"')
})

test('the summary starts with what to decide first, once a requirement is in several conflicts', async () => {
  const ship = '- R8 While the total is 4000, when an order is submitted, the Shop shall ship the order.'
  expect((await change(CLEAN, shop(R1, R2, r7(500), ship))).summary).toMatch(
    /done\.\n\n\*\*Decide these first\*\*\n\n.*R7 is in both conflicts, with R2 and R8/,
  )
  expect((await change(CLEAN, shop(R1, R2, r7(500)))).summary).not.toContain('Decide these first')
})
