import { reviewOf } from '../support/in-memory.js'
import { CLASHING, CLEAN, file, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

const edit = (before, after, options) => reviewOf({ [SPEC]: before }, { [SPEC]: after }, options)
const newness = ({ findings }) => findings.map(({ item, isNew }) => [item.kind, isNew])

describe('a conflict that the base has too', () => {
  test('is old when its lines move or are reworded', async () => {
    const reworded = shop(r7(500).replace('at least 500', 'greater than 499'), R2, R1)
    expect(newness(await edit(CLASHING, reworded))).toEqual([['conflict', false]])
  })

  test('is new when a member changes in meaning', async () => {
    expect(newness(await edit(CLASHING, shop(R1, R2, r7(400))))).toEqual([['conflict', true]])
  })

  test('is new when the base cannot be read', async () => {
    const review = await edit(`${CLASHING}- R9 The Shop shall fly.\n`, CLASHING)
    expect(newness(review)).toEqual([['conflict', true]])
    expect(review.summary).toContain('every finding counts as new')
  })

  test('is old when its sentences have no ids and only move', async () => {
    const rules = [
      'When a user logs in, the app shall show the banner.',
      '',
      'When a user logs in, the app shall not show the banner.',
    ]
    expect(newness(await edit(file(rules), file('# Banner', '', rules)))).toEqual([['conflict', false]])
  })
})

test('a finding that only the base has is fixed', async () => {
  const { fixed, verdict } = await edit(CLASHING, CLEAN)
  expect(fixed.map(({ item }) => item.kind)).toEqual(['conflict'])
  expect(verdict.conclusion).toBe('success')
})

test.each([
  ['assumption', shop(R1, R2, r7(500), '', 'A1 Assume that the total is at most 499.'), 'A1 is a new assumption'],
  ['narrowed', CLASHING.replace('0..5000', '1000..5000'), '1000 to 5000, not 0 to 5000'],
  ['now-output', CLASHING.replace('input total', 'output total'), 'total is now an output'],
  ['undeclared', file(R1, R2, r7(500)), 'no longer declares'],
  ['unread', shop(R1, R2, `<!-- ${r7(500)} -->`), 'no longer read as a requirement'],
])('hiding a conflict by way of "%s" is called a loosening', async (_, after, words) => {
  const { loosenings, summary } = await edit(CLASHING, after)
  expect(loosenings.map((loosening) => loosening.words)).toEqual([expect.stringContaining(words)])
  expect(summary).toContain(words)
})

test('dropping an include is a loosening, and rewording an assumption is not', async () => {
  const base = { 'words.md': file(VOCABULARY), 'large.md': file('include "words.md"', '', r7(500)) }
  const spec = (included, bound) =>
    file(`include "${included}"`, '', R1, R2, '', `A1 Assume that the total is ${bound}.`)
  const review = await reviewOf(
    { ...base, 'a.ears.md': spec('large.md', 'at most 4000') },
    { 'a.ears.md': spec('words.md', 'less than 4001') },
  )
  expect(review.loosenings).toEqual([{ at: 'a.ears.md', words: 'This spec no longer includes large.md.' }])
})

test.each([
  ['a symbolic link', { [SPEC]: { symlink: 'other.md' } }, 'symbolic link'],
  ['a Git LFS pointer', { [SPEC]: 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n' }, 'Git LFS'],
  [
    'an include that no change to it would bring to notice',
    { [SPEC]: shop('include "a.txt"'), 'specs/a.txt': file(R1) },
    'Markdown',
  ],
  ['an include outside the repository', { [SPEC]: 'include "../../a.md"\n' }, 'a.md'],
])('%s is not a pass', async (_, head, words) => {
  const { verdict, summary } = await reviewOf({}, head, { onlyNew: true, failOn: 'gaps' })
  expect(verdict).toMatchObject({ passes: false, lintExitCode: 2 })
  expect(summary).toContain(words)
})

test('running out of time is not a pass', async () => {
  const { verdict } = await reviewOf({}, { [SPEC]: CLEAN }, { limits: { timeLimitSeconds: 0 } })
  expect(verdict).toMatchObject({ state: 'unchecked', passes: false })
})

test("a sibling's own findings are left out, but one that cannot be read is not a pass", async () => {
  const including = (...lines) => file('include "words.md"', '', ...lines)
  const base = { 'words.md': file(VOCABULARY), 'a.ears.md': including(R1) }
  const head = { 'a.ears.md': including(R1, '', 'A remark.') }
  const options = { failOn: 'conflicts' }

  const beside = await reviewOf({ ...base, 'b.ears.md': including(R2, r7(500)) }, head, options)
  expect(beside).toMatchObject({ siblings: 1, verdict: { passes: true } })
  const broken = await reviewOf({ ...base, 'b.ears.md': including('- R2 The Shop shall fly.') }, head, options)
  expect(broken.verdict.state).toBe('unchecked')
})

test('a clash between a sibling and a changed file that another spec includes is found', async () => {
  const large = (from) => file('include "words.md"', '', r7(from))
  const base = {
    'words.md': file(VOCABULARY),
    'large.md': large(1000),
    'a.ears.md': file('include "large.md"', '', R1),
    'b.ears.md': file('include "words.md"', '', R2),
  }
  const { findings } = await reviewOf(base, { 'large.md': large(500) })
  expect(findings.filter(({ item }) => item.kind === 'conflict')).toMatchObject([{ isNew: true }])
})

describe('files that share a vocabulary', () => {
  const using = (...lines) => file('include "words.md"', '', ...lines)
  const base = { 'words.md': file(VOCABULARY), 'a.ears.md': using(R1, R2), 'b.ears.md': using(r7(1000)) }

  test("fill each other's gaps, until one is deleted", async () => {
    expect(newness(await reviewOf({}, base))).toEqual([])
    expect(newness(await reviewOf(base, { 'b.ears.md': null }))).toEqual([['gap', true]])
  })

  test('answer for a rule that changes as it moves', async () => {
    const review = await reviewOf(base, { 'a.ears.md': using(R1), 'b.ears.md': using(R2, r7(500)) })
    expect(newness(review)).toEqual([['conflict', true]])
    expect(review.summary).toMatch(/Changes the meaning of .*R7/)
  })

  test('say so when only a part of a deleted file lives on', async () => {
    const { loosenings } = await reviewOf(base, { 'a.ears.md': null, 'b.ears.md': using(R1, r7(1000)) })
    expect(loosenings).toEqual([{ at: 'a.ears.md', words: expect.stringMatching(/^This spec is deleted/) }])
  })

  test('cannot hide a conflict by moving an assumption', async () => {
    const assumption = 'A1 Assume that the total is at most 499.'
    const { loosenings } = await reviewOf(
      { 'a.ears.md': shop(R1, R2, r7(500)), 'b.ears.md': shop(assumption) },
      { 'a.ears.md': shop(R1, R2, r7(500), '', assumption), 'b.ears.md': shop() },
    )
    expect(loosenings).toMatchObject([{ words: expect.stringMatching(/ is a (new|changed) assumption\./) }])
  })
})

describe('the options of a conflict', () => {
  const optionsIn = async (spec) => (await reviewOf({}, { [SPEC]: spec })).plan().create[0].body.match(/^- .*/gm)

  test('have removals last, and no "cannot happen" for ranges that overlap', async () => {
    const options = await optionsIn(CLASHING)
    expect(options.slice(0, 5)).toEqual(
      [/wins/, /wins/, /wins/, /wins/, /^- Remove/].map((it) => expect.stringMatching(it)),
    )
    expect(options.join()).not.toContain('cannot happen')
  })

  test('have "cannot happen" where an event and a state must meet', async () => {
    const closed = 'state closed: Bool "A holiday." phrase "the shop is closed"'
    const rule = '- R7 While the shop is closed, the Shop shall not ship the order.'
    expect((await optionsIn(shop(closed, '', R2, rule))).join()).toContain('cannot happen')
  })
})
