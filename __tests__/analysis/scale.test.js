import { earsText, families } from '../../bench/families.js'
import { lintWhole } from '../../src/lint/lint.js'
import { OutOfTime } from '../../src/analysis/deadline.js'
import { readSpec } from '../../src/binding/read.js'
import { lintReport } from '../../src/explain/json.js'
import { exitCodeOf } from '../../src/lint/result.js'
import { example } from '../support/cli.js'
import { lintText } from '../support/lint-text.js'

const sorted = (sets) => sets.map((ids) => ids.toSorted().join()).sort()

test.each(['features', 'table', 'workflow', 'ledger', 'switchboard'])(
  'exactly the planted conflicts of %s are found',
  (family) => {
    const spec = families[family](300, 7)
    const { conflicts, complete } = lintText(earsText(spec))
    expect(complete).toBe(true)
    expect(spec.conflicts.length).toBeGreaterThan(0)
    expect(sorted(conflicts.map(({ ids }) => ids))).toEqual(sorted(spec.conflicts))
  },
)

test('past 1,000 conflicts the search stops, and says so', () => {
  const { conflicts, complete, ok } = lintText(earsText(families.maze(42)))
  expect({ complete, ok, count: new Set(sorted(conflicts.map(({ ids }) => ids))).size }).toEqual({
    complete: false,
    ok: false,
    count: 1000,
  })
})

test.each([
  ['shop.ears.md', [2]],
  ['mistakes/chain.ears.md', [2, 1]],
])('wherever time runs out on %s, the result is whole and is not clean', (name, codes) => {
  const { spec } = readSpec(name, example(name))
  const seen = new Set()
  for (let allowed = 0; ; allowed++) {
    let calls = 0
    const analysis = lintWhole(spec, () => {
      if (calls++ >= allowed) throw new OutOfTime(1)
    })
    if (calls <= allowed) break
    expect(lintReport(analysis)).toMatchObject({ ok: false, complete: false })
    seen.add(exitCodeOf({ kind: 'analysed', analysis }))
  }
  expect([...seen]).toEqual(codes)
})
