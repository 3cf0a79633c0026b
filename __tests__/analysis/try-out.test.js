import { situationWith, tryOut } from '../../src/analysis/try-out.js'
import { readSpec } from '../../src/binding/read.js'
import { packRulebook, unpackRulebook } from '../../src/explain/exports/html/rulebook.js'
import { withContext } from '../support/lint-text.js'
import { failsIn, isTrue, situationsOf } from '../support/oracle.js'
import { isOutput, randomSpec, seeded, seeds, specText } from '../support/random-spec.js'

const NO_LIMIT = () => undefined

/** The minimal sets of rules that no scenario of the situation keeps. */
function clashesByListing({ rules }, scenarios) {
  const members = (set) => rules.filter((_, i) => set & (1 << i))
  const isMinimal = (set) => rules.every((_, i) => !(set & (1 << i)) || !failsIn(scenarios, set & ~(1 << i)))
  const sets = Array.from({ length: 1 << rules.length }, (_, set) => set)
  return sets.filter((set) => failsIn(scenarios, set) && isMinimal(set)).map(members)
}

const sorted = (clashes) => clashes.map((members) => members.map(({ id }) => id).join()).sort()

test('a trial of a packed spec agrees with brute force', () => {
  const seen = { clashing: 0, working: 0 }
  for (const seed of seeds(300)) {
    const spec = randomSpec(seed, { mostRules: 6 })
    const situations = situationsOf(spec)
    if (situations.length === 0) continue
    const text = specText(spec)
    withContext(seed, text, () => {
      const rulebook = unpackRulebook(packRulebook(readSpec('a.ears.md', text).spec))
      const drivers = rulebook.declarations.filter((of) => !isOutput(of))
      const bindingsOf = ([{ values }]) => drivers.map((of) => ({ of, value: values[of.name] }))
      expect(situationWith(rulebook, [], NO_LIMIT)).toEqual(bindingsOf(situations[0]))

      const scenarios = situations[seeded(seed)(situations.length)]
      const { clashes, applying, outputs } = tryOut(rulebook, bindingsOf(scenarios), NO_LIMIT)
      expect(sorted(clashes)).toEqual(sorted(clashesByListing(spec, scenarios)))
      seen[clashes.length > 0 ? 'clashing' : 'working']++
      if (clashes.length > 0) return

      const accepted = scenarios.filter(({ broken }) => broken === 0).map(({ values }) => values)
      const valuesOf = ({ name }) => accepted.map((values) => values[name])
      expect(outputs.map(({ of, min, max }) => [of.name, min, max])).toEqual(
        spec.names.filter(isOutput).map((of) => [of.name, Math.min(...valuesOf(of)), Math.max(...valuesOf(of))]),
      )
      expect(applying.map(({ requirement, isCertain }) => [requirement.id, isCertain])).toEqual(
        spec.rules
          .filter(({ when }) => accepted.some((values) => isTrue(when, values)))
          .map(({ id, when }) => [id, accepted.every((values) => isTrue(when, values))]),
      )
    })
  }
  expect(Math.min(seen.clashing, seen.working)).toBeGreaterThan(50)
})
