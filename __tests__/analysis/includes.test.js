import { includedPaths } from '../../src/binding/read.js'
import { lintFiles } from '../../src/lint/lint.js'
import { edited } from '../support/lint-text.js'
import { conflictIds, VOCABULARY } from '../support/reading.js'

const USES = 'include "../words.ears.md"\n'
const SHIP = 'R1 When an order is submitted, the Shop shall ship the order.\n'
const HOLD = 'R1 While stock is not available, the Shop shall not ship the order.\n'

function lint(files, paths = Object.keys(files)) {
  const all = { 'words.ears.md': VOCABULARY, ...files }
  return lintFiles(paths, (path) => all[path.replace(/^\.\//, '')])
}

const conflictsOf = (results) => results.map(({ analysis }) => conflictIds(analysis))

test('a file that only declares is clean, and its users answer only for the names that they mention', () => {
  const [words, user] = lint({ 'a/ship.md': USES + SHIP }, ['words.ears.md', 'a/ship.md'])
  expect(words.analysis.findings).toEqual([])
  expect(user.analysis.findings.map(({ kind, of }) => `${kind} ${of.name}`)).toEqual(['gap shipped'])
})

test('a conflict belongs to the first file that brings its members together', () => {
  const files = {
    'a/ship.md': USES + SHIP,
    'a/hold.md': USES + HOLD,
    'both.md': 'include "a/ship.md"\ninclude "a/hold.md"',
    'top.md': 'include "both.md"',
  }
  expect(conflictsOf(lint(files))).toEqual([[], [], ['ship.md#R1 hold.md#R1'], []])
})

test('a conflict with an included requirement is placed on the own line', () => {
  const [{ analysis }] = lint({ 'a/hold.md': `${HOLD}include "ship.md"`, 'a/ship.md': USES + SHIP }, ['a/hold.md'])
  expect(analysis.findings[0]).toMatchObject({
    place: { path: 'a/hold.md', line: 1 },
    members: [{ id: 'R1' }, { id: 'ship.md#R1' }],
  })
})

test('siblings are analysed together, and every repair works in the file that it edits', () => {
  const files = {
    'a/ship.md': `${USES}state own: Bool "" phrase "it is day"\nR1 While it is day, when an order is submitted, the Shop shall ship the order.\n`,
    'b/hold.md': `${USES}input own: Int 0..1 ""\n${HOLD}`,
  }
  const results = lint(files)
  expect(conflictsOf(results)).toEqual([['R1 hold.md#R1'], ['ship.md#R1 R1']])
  const repairs = results.flatMap(({ analysis }) => analysis.findings[0].repairs)
  expect(new Set(repairs.map(({ kind }) => kind))).toEqual(new Set(['drop', 'strengthen', 'assume', 'override']))
  for (const { path, edit } of repairs)
    expect(conflictsOf(lint({ ...files, [path]: edited(files[path], edit) }))).toEqual([[], []])
})

test('siblings that declare a driver alike mean the same driver', () => {
  const day = 'state day: Bool "" phrase "it is day"\n'
  const files = {
    'a/ship.md': `${USES}${day}R1 While it is day, the Shop shall ship the order.`,
    'a/hold.md': `${USES}${day}R1 While it is not day, the Shop shall not ship the order.`,
  }
  expect(conflictsOf(lint(files, ['./a/ship.md', 'a/hold.md']))).toEqual([[], []])
})

test.each([
  [{ 'a.md': 'include "b.md"', 'b.md': '\ninclude "./a.md"' }, 'b.md', 2, /cycle, a.md → b.md → a.md/],
  [{ 'a.md': `include "gone.md"\n${SHIP}` }, 'a.md', 1, /no file gone.md/],
  [{ 'a.md': 'include "b.md"', 'b.md': `${VOCABULARY}R1 The Shop shall fly.` }, 'b.md', 11, /not a declared phrase/],
  [
    {
      'a.md': 'include "1.md"',
      ...Object.fromEntries(Array.from({ length: 70 }, (_, n) => [`${n}.md`, `include "${n + 1}.md"`])),
    },
    '64.md',
    1,
    /limit of 64/,
  ],
  [{ 'a.md': `${VOCABULARY}A1 Assume that called.\nA2 Assume that not called.` }, 'a.md', 12, /A1, A2/],
  [{ 'a.md': 'include "b.md"', 'b.md': '\nWhen it rains, the app shall ring.' }, 'b.md', 2, /could not be read/],
  [{}, 'a.md', 1, /no such file/],
])('cannot look (%#)', (files, path, line, message) => {
  expect(lint(files, ['a.md'])[0].mistakes).toMatchObject([{ path, line, message: expect.stringMatching(message) }])
})

test('time that runs out in the reader is no clean result', () => {
  expect(lintFiles(['a.md'], () => VOCABULARY, { timeLimitSeconds: 0 })[0].mistakes[0].message).toMatch(/time limit/)
})

test('lists the direct includes that stay inside the repository', () => {
  expect(includedPaths('a/b.md', `${USES}include "../../out.md"\ninclude "/abs.md"\n\n    include "code.md"`)).toEqual([
    'words.ears.md',
  ])
  expect(includedPaths('a/b.md', Buffer.from([0xff, 0]))).toEqual([])
})

test("the effects of a sibling conflict's repairs name the file's own requirements by their bare ids", () => {
  const spare = 'R2 While stock is not available and the total is 5, the Shop shall not ship the order.\n'
  const [, { analysis }] = lint({ 'a/ship.md': USES + SHIP, 'a/hold.md': USES + HOLD + spare })
  const adds = analysis.findings[0].repairs.flatMap(({ effects }) => effects.adds)
  const ids = adds.flatMap(({ requirement }) => requirement?.id ?? [])
  expect(ids).toContain('R2')
  expect(ids.filter((id) => id.startsWith('hold.md'))).toEqual([])
})

test('an assumption excuses a clash between siblings only if one of them knows of it', () => {
  const assumption = 'A1 Assume that stock is available.\n'
  const third = `${USES}R1 When payment fails and the total is 1, the Shop shall ship the order or add 1 coupon.\n`
  const files = { 'a/ship.md': USES + SHIP, 'a/hold.md': USES + HOLD, 'a/third.md': third }
  const withAssumptionIn = (path) => conflictsOf(lint({ ...files, [path]: files[path] + assumption }))
  expect(withAssumptionIn('a/third.md')).toEqual([['R1 hold.md#R1'], ['ship.md#R1 R1'], []])
  expect(withAssumptionIn('a/ship.md')).toEqual([[], [], []])
})
