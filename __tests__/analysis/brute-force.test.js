import { lintText, withContext } from '../support/lint-text.js'
import { bruteForceLint } from '../support/oracle.js'
import { randomSpec, seeds, specText } from '../support/random-spec.js'

test('lint agrees with brute force on every list', () => {
  const seen = { conflicts: 0, chains: 0, gaps: 0, vacuous: 0, duplicate: 0, redundant: 0, unused: 0, open: 0 }
  for (const seed of seeds(2000)) {
    const spec = randomSpec(seed)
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
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100)
}, 3_600_000)
