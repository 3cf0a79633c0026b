import { KEPT, SHREDDED } from '../support/model/opinion.js'
import { posted, reviewOf } from '../support/in-memory.js'
import { lintText } from '../support/lint-text.js'
import { bodyOf, foldOf, scenario } from '../support/scenario.js'
import { file } from '../support/shop.js'

const grace = (id, days) => `- ${id} The grace period shall be ${days} days.`
const OTHER = '- R9 When a user signs in, the system shall show the dashboard.'
const BASE = { 'm.ears.md': file(grace('R1', 7)) }

test.each(['a.ears.md', 'z.ears.md'])(
  'a question sits on the changed line of %s, and links to the other file',
  async (path) => {
    const review = await reviewOf(BASE, { [path]: file(OTHER, grace('R2', 10)) })

    expect(review.verdict).toMatchObject({ passes: true, title: '1 question, not blocking' })
    expect(review.results).toMatchObject([{ path }])
    const { create } = review.plan()
    expect(create).toMatchObject([{ path, lines: { line: 2 } }])
    expect(create[0].body).toMatch(/This rule says "10 days" where another says "7 days"[^]*m\.ears\.md\?plain=1#L1/)
    expect(review.plan(posted({ create }))).toEqual({ close: [], edit: [], create: [], answer: [] })
  },
)

test('a rule that may disagree with several gets one explanation, and a list of the rest', async () => {
  const review = await reviewOf({ ...BASE, 'n.ears.md': file(grace('R3', 7)) }, { 'a.ears.md': file(grace('R2', 10)) })
  for (const text of [review.summary, review.plan().create[0].body]) {
    expect(text.match(/This rule says/g)).toHaveLength(1)
    expect(text).toMatch(/m\.ears\.md, line 1[^]*n\.ears\.md, line 1/)
  }
})

test("a waiver names one of Kiro's criteria by its number, and not by the heading that they all share", async () => {
  const kiro = file('### Requirement 2', '', '#### Acceptance Criteria', '', '1. The grace period shall be 7 days.')
  const review = await reviewOf({ 'm.ears.md': kiro }, { 'a.ears.md': file(grace('R2', 10)) }, { failOn: 'questions' })
  expect(review.plan().create[0].body).toContain('waive: question with m.ears.md#R2.1, REASON')
})

test('a question that the base has is old', async () => {
  const base = { ...BASE, 'a.ears.md': file(grace('R2', 10)) }
  const review = await reviewOf(base, { 'a.ears.md': file(OTHER, grace('R2', 10)) })
  expect([review.verdict.title, review.plan().create]).toEqual(['No new clash found', []])
})

test('a harmless line starts no thread on two untouched rules, though it makes their subjects one', async () => {
  const rules = [
    '- R1 When a card is declined, the Kiosk shall print a slip.',
    '- R2 When a card is declined, the system shall not print a slip.',
    '- R3 When a shift ends, the Safe shall lock the drawer.',
  ]
  const harmless = '- R4 When a shift starts, the Kiosk shall greet the clerk.'
  const review = await reviewOf({ 'a.ears.md': file(rules) }, { 'a.ears.md': file(rules, harmless) })
  expect(lintText(file(rules)).conflicts).toEqual([])
  expect(review.findings).toMatchObject([{ item: { kind: 'conflict' }, isNew: false }])
  expect(review.plan().create).toEqual([])
})

test.each([
  ['a heading', file('## Trials, and more', '', 'The grace period shall be 7 days.')],
  ['an id', BASE['m.ears.md']],
])(
  'fail-on: questions blocks until the waiver that the thread gives is there, for a rule with %s',
  async (_, other) => {
    const change = (...lines) => reviewOf({ 'm.ears.md': other }, { 'a.ears.md': file(lines) }, { failOn: 'questions' })
    const asked = await change(grace('R2', 10))
    expect(asked.verdict).toMatchObject({ passes: false, title: '1 question to settle' })

    const [, waiver] = /`(- waive: .*)`/.exec(asked.plan().create[0].body)
    expect((await change(grace('R2', 10), `  ${waiver.replace('REASON', 'Two plans.')}`)).verdict.passes).toBe(true)
  },
)

test('an unchanged spec that cannot be read is named, and fails nothing', async () => {
  const base = { ...BASE, 'bad.ears.md': 'input total: Int 9..\n', 'link.ears.md': { symlink: 'm.ears.md' } }
  const { verdict, summary } = await reviewOf(base, { 'a.ears.md': file(OTHER) })
  expect(verdict).toMatchObject({ passes: true, title: 'No clash found' })
  expect(summary).toContain('Left out 2 unchanged specs')
})

test('splitting and joining plain files changes nothing, though a conflict is a question between them', async () => {
  const one = { 'a.ears.md': file(grace('R1', 7), OTHER, grace('R2', 10)), 'b.ears.md': null }
  const two = { 'a.ears.md': file(grace('R1', 7), OTHER), 'b.ears.md': file(grace('R2', 10)) }
  for (const [base, head] of [
    [one, two],
    [two, one],
  ]) {
    const review = await reviewOf(base, head, { onlyNew: true })
    expect([review.verdict.title, review.fixed, review.loosenings, review.related]).toEqual([
      'No new clash found',
      [],
      [],
      [],
    ])
    expect(review.summary).toContain('The behaviour is the same.')
  }
})

test('the summary folds the rules that are like a changed one, and leaves out those that are not', async () => {
  const { summary } = await reviewOf({ 'a.ears.md': file(KEPT, OTHER) }, { 'b.ears.md': file(SHREDDED) })
  expect(foldOf(summary, /Related rules/)).toMatch(
    /shred a deleted file.*\n {2}- \[a\.ears\.md, line 1\].*restore it\.\n\n/,
  )
})

scenario('a plain rule is held against 1,000 specs in at most 50 requests', async ({ open, run }) => {
  const specs = Array.from({ length: 999 }, (_, n) => [`s/${n}.ears.md`, file(`- R1 The Unit${n} shall log code${n}.`)])
  const pull = open({ 'a.ears.md': file(grace('R2', 10)) }, { ...BASE, ...Object.fromEntries(specs) })
  const { status, requests, report } = await run(pull)

  expect([status, report.questions]).toMatchObject([0, [{ path: 'a.ears.md', new: true, blocks: false }]])
  expect(pull.threads.map(bodyOf)).toEqual([expect.stringContaining('m.ears.md')])
  expect(requests.length).toBeLessThanOrEqual(50)
})
