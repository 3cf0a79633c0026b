import { lintText, withContext } from '../support/lint-text.js'
import { bruteForceLifeCycle, bruteForceLint, mentionedBy } from '../support/oracle.js'
import { randomSpec, seeds, specText } from '../support/random-spec.js'
import { analysisOf } from '../support/reading.js'

/** The oracle counts every time from one moment. chains.test.js has the rules whose delay counts from another output. */
function timesAChain({ when, then }) {
  const delay = [...mentionedBy([{ then }])].find(({ timing }) => timing === 'delay')
  return delay && [...mentionedBy([{ when }])].some((of) => of.role === 'output')
}

test.each([
  ['whole numbers', 130, {}],
  ['decimals, multiples, defaults, times and modes', 400, { everyday: true, mostRules: 10 }],
  ['overrides', 600, { overrides: true, mostRules: 10 }],
])(
  'lint agrees with brute force on every list, with %s',
  (_, count, options) => {
    const seen = { conflicts: 0, chains: 0, gaps: 0, vacuous: 0, duplicate: 0, redundant: 0, unused: 0, open: 0 }
    for (const seed of seeds(count)) {
      const spec = randomSpec(seed, options)
      if (spec.rules.some(timesAChain)) continue
      const text = specText(spec)
      const expected = bruteForceLint(spec)
      withContext(seed, text, () => {
        if (!expected) {
          expect(() => lintText(text)).toThrow(/no situation left/)
          return
        }
        const { open, ...lists } = expected
        const report = lintText(text)
        expect(report).toMatchObject({ ...lists, complete: true })
        const nameOn = (line) => /^\w+ (\w+):/.exec(text.split('\n')[line - 1])[1]
        expect(report.warnings.filter(({ kind }) => kind === 'open').map(({ line }) => nameOn(line))).toEqual(open)
        for (const [list, items] of Object.entries(expected)) seen[list] += items.length
        seen.chains += expected.conflicts.filter(({ ids }) => ids.length > 2).length
      })
    }
    for (const found of Object.values(seen)) expect(found).toBeGreaterThan(15)
  },
  3_600_000,
)

test('the moves of a mode are those that a search of every scenario finds', () => {
  const seen = { moves: 0, unreachable: 0, deadEnds: 0 }
  for (const seed of seeds(450)) {
    const spec = randomSpec(seed, { everyday: true, mostRules: 4 })
    if (![...mentionedBy(spec.rules)].some(({ now }) => now) || bruteForceLint(spec)?.conflicts.length !== 0) continue
    withContext(seed, specText(spec), () => {
      const [{ moves, unreachable, deadEnds }] = analysisOf(specText(spec)).lifeCycles
      const expected = bruteForceLifeCycle(spec)
      expect({ moves: moves.map(({ from, to }) => `${from},${to}`), unreachable, deadEnds }).toEqual(expected)
      for (const [list, items] of Object.entries(expected)) seen[list] += items.length
    })
  }
  for (const found of Object.values(seen)) expect(found).toBeGreaterThan(5)
})
