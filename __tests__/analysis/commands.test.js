import { boundaryOf, testProperties } from '../../src/analysis/least-scenarios.js'
import { examplesOf } from '../../src/analysis/least-scenarios.js'
import { readProperties, readSpec } from '../../src/binding/read.js'
import { namedValues } from '../../src/checks/entries.js'
import { diff, parse } from '../../src/index.js'
import { example } from '../support/cli.js'
import { withContext } from '../support/lint-text.js'
import { assignments, isTrue, keeps, named, scenariosOf } from '../support/oracle.js'
import { randomSpec, ruleText, seeded, seeds, specText } from '../support/random-spec.js'

const NO_LIMIT = () => {}
const read = (spec) => readSpec('spec.ears.md', specText(spec)).spec
const shown = (bindings) => bindings && namedValues(bindings)
const keepsAll = (rules) => (values) => rules.every((rule) => keeps(rule, values))

function forRandomSpecs(count, check) {
  for (const seed of seeds(count)) {
    const spec = randomSpec(seed, { mostRules: 6 })
    const scenarios = scenariosOf(spec)
    const least = (...tests) => {
      const found = scenarios.find((values) => tests.every((holds) => holds(values)))
      return found && named(spec.names, found)
    }
    if (scenarios.length > 0) withContext(seed, specText(spec), () => check(spec, least, seed))
  }
}

test('scenarios agrees with brute force', () => {
  forRandomSpecs(200, (spec, least) => {
    const expected = spec.rules.flatMap((rule) => [
      least(keepsAll(spec.rules), (values) => isTrue(rule.when, values)),
      least(keepsAll(spec.rules), (values) => !isTrue(rule.when, values)),
      least((values) => !keeps(rule, values)),
    ])
    expect(examplesOf(read(spec), NO_LIMIT).map(({ scenario }) => shown(scenario))).toEqual(expected)
  })
}, 3_600_000)

test('policy agrees with brute force, with and without a property', () => {
  forRandomSpecs(200, (whole, least) => {
    const [property, ...rules] = whole.rules
    const spec = read({ ...whole, rules })
    const { accepted, rejected } = boundaryOf(spec, NO_LIMIT)
    expect([accepted, rejected].map(shown)).toEqual([
      least(keepsAll(rules)),
      least((values) => !keepsAll(rules)(values)),
    ])
    const { requirements } = readProperties(spec, 'property.ears.md', ruleText(property))
    const { counterexample, allowsAny } = testProperties(spec, requirements, NO_LIMIT)
    expect(shown(counterexample)).toEqual(least(keepsAll(rules), (values) => !keeps(property, values)))
    expect(allowsAny).toBe(accepted !== undefined)
  })
}, 3_600_000)

/** Drops, adds, rewords and rewrites rules and assumptions. */
function revised({ names, assumptions, rules }, random) {
  const other = () => rules[random(rules.length)]
  const twiceNegated = (then) => ({ op: 'not', terms: [{ op: 'not', terms: [then] }] })
  const edits = [
    () => [],
    (rule) => [{ ...rule, then: twiceNegated(rule.then) }],
    (rule) => [{ ...rule, when: other().when }],
    (rule) => [rule, { id: `${rule.id}.1`, when: other().when, then: rule.then }],
  ]
  return {
    names,
    assumptions: assumptions.slice(random(2)),
    rules: rules.flatMap((rule) => edits[random(9)]?.(rule) ?? [rule]),
  }
}

test('diff agrees with brute force', () => {
  const seen = new Set()
  forRandomSpecs(200, (before, _, seed) => {
    const after = revised(before, seeded(seed))
    const all = assignments(before.names)
    const [olds, news] = [before, after].map(({ assumptions, rules }) => [...assumptions, ...rules])
    const partner = (list, { id }) => list.find((rule) => rule.id === id)
    const meansTheSame = (a, b) => all.every((values) => keeps(a, values) === keeps(b, values))
    const forbiddenOnlyBy = (strict, lenient) =>
      strict.flatMap((rule) => {
        const found = all.find((values) => keepsAll(lenient)(values) && !keeps(rule, values))
        return found ? [{ id: rule.id, scenario: named(before.names, found) }] : []
      })
    const ids = (rules) => rules.map(({ id }) => id)
    const edited = news.filter((rule) => partner(olds, rule) && ruleText(partner(olds, rule)) !== ruleText(rule))
    const expected = {
      equivalent: all.every((values) => keepsAll(olds)(values) === keepsAll(news)(values)),
      added: ids(news.filter((rule) => !partner(olds, rule))),
      removed: ids(olds.filter((rule) => !partner(news, rule))),
      changed: ids(edited.filter((rule) => !meansTheSame(rule, partner(olds, rule)))),
      reworded: ids(edited.filter((rule) => meansTheSame(rule, partner(olds, rule)))),
      nowForbidden: forbiddenOnlyBy(news, olds),
      nowAllowed: forbiddenOnlyBy(olds, news),
    }
    expect(diff(parse(specText(before)), parse(specText(after)))).toMatchObject(expected)
    for (const [key, value] of Object.entries(expected)) if (value === true || value.length > 0) seen.add(key)
  })
  expect(seen.size).toBe(7)
}, 3_600_000)

describe('diff of declarations', () => {
  const SHOP = example('shop.ears.md')
  const against = (text) => diff(parse(SHOP), parse(text))

  test('a wider range or a new variant allows more', () => {
    expect(against(SHOP.replace('0..5000', '0..6000'))).toMatchObject({
      changed: [],
      nowForbidden: [],
      nowAllowed: [{ id: 'total', scenario: expect.arrayContaining([{ name: 'total', value: '5001' }]) }],
    })
    const open = SHOP.replace(/- R5.*\n/, '')
    expect(
      diff(parse(open), parse(open.replace('standard, express', 'bulk, standard, express'))).nowAllowed,
    ).toMatchObject([{ id: 'lane' }])
  })

  test('a renamed name, a new phrase and reordered variants change no behaviour', () => {
    expect(
      against(SHOP.replace('event submitted', 'event placed').replace('standard, express', 'express, standard')),
    ).toMatchObject({ equivalent: true, changed: [], reworded: [] })
    expect(against(SHOP.replaceAll('the total', 'the sum'))).toMatchObject({ equivalent: true, reworded: ['R4', 'R5'] })
  })

  test('requirements that are numbered by position are followed as they move', () => {
    const page = (...items) => `### Requirement 1\n\n${items.map((item, i) => `${i + 1}. WHEN ${item}\n`).join('')}`
    const [first, second] = [
      'a guest arrives THEN the system SHALL open the gate',
      'a guest leaves THEN the system SHALL print a bill',
    ]
    expect(diff(parse(page(first)), parse(page(second, first)))).toMatchObject({
      added: ['R1.1'],
      changed: [],
      nowAllowed: [],
    })
  })
})
