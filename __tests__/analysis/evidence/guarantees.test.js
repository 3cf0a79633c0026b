import { OutOfTime } from '../../../src/analysis/deadline.js'
import { analyse } from '../../../src/analysis/analyse.js'
import { lintWhole } from '../../../src/lint/lint.js'
import { readSpec } from '../../../src/binding/read.js'
import { fileJson } from '../../../src/explain/json.js'
import { lintFiles } from '../../../src/lint/lint.js'
import { exitCodeOf } from '../../../src/lint/result.js'
import { lintText, withContext } from '../../support/lint-text.js'
import { isTrue, keeps, named, scenariosOf, situationsOf } from '../../support/oracle.js'
import { expressionText, randomSpec, seeded, seeds, specText } from '../../support/random-spec.js'
import { file, R1, R2, r7, shop, VOCABULARY } from '../../support/shop.js'

const G1 = '- G1 Guarantee that if the total is at least 1000, then the order is not shipped.'
const guaranteeOf = (...lines) => lintText(shop(...lines)).guarantees[0]

test('a proven guarantee names only the requirements that it needs, and fails nothing', () => {
  expect(lintText(shop(R1, R2, r7(1000), G1))).toMatchObject({
    ok: true,
    guarantees: [{ id: 'G1', line: 10, status: 'proven', by: ['R7'], counterexample: [] }],
  })
})

test('an open guarantee fails the lint, with the least scenario that breaks it', () => {
  const report = lintText(
    shop(
      R1,
      R2,
      '- R7 While the total is at least 1000, when an order is submitted, the Shop shall ship the order.',
      G1,
    ),
  )
  expect(report).toMatchObject({ ok: false, conflicts: [], gaps: [], guarantees: [{ status: 'open', by: [] }] })
  expect(report.guarantees[0].counterexample.map(({ value }) => value)).toEqual(['true', '1000', 'true'])
})

test('a guarantee whose condition never arises is vacuous, and only a warning', () => {
  const never = '- G1 Guarantee that if the order is shipped and the total is 2000, then an order is submitted.'
  expect(lintText(shop(R1, R2, r7(1000), never))).toMatchObject({
    ok: true,
    guarantees: [{ status: 'vacuous', text: 'G1 holds only because its condition never arises.' }],
  })
})

test('a conflict proves nothing, even if it covers only part of the condition', () => {
  const lamp = [
    'output lamp: Bool "A lamp." action "light the lamp"',
    '- R3 While the total is between 1000 and 1999, the Shop shall light the lamp.',
    '- R4 While the total is between 1000 and 1999, the Shop shall not light the lamp.',
  ]
  expect(guaranteeOf(lamp, r7(2000), G1)).toMatchObject({
    status: 'vacuous',
    text: expect.stringContaining('R3 and R4'),
  })
  expect(guaranteeOf(lamp, r7(1000), G1)).toMatchObject({ status: 'proven', by: ['R7'] })
})

test('a guarantee can rest on an included file, and is judged only by its own', () => {
  const files = {
    'a.ears.md': file(VOCABULARY, R1, R2, r7(1000), G1),
    'b.ears.md': file('include "a.ears.md"', '', G1),
  }
  const [report] = lintFiles(['b.ears.md', 'a.ears.md'], (path) => files[path]).map(fileJson)
  expect(report.guarantees).toMatchObject([{ id: 'G1', line: 3, by: ['a.ears.md#R7'] }])
})

test('a guarantee that is not read as one is never passed over in silence', () => {
  const warningsOf = (text) => lintText(text).warnings.map(({ kind }) => kind)
  const openings = ['Guarantee that', 'G1 Guarantees that', 'G1 We guarantee that', 'Nothing can guarantee that']
  expect(openings.map((it) => warningsOf(shop(R1, R2, r7(1000), '', `${it} the order is shipped.`)))).toEqual([
    [],
    ['unread'],
    ['unread'],
    [],
  ])
  expect(warningsOf(file(R1, G1))).toEqual(['unread'])
})

test('running out of time on a guarantee is never clean', () => {
  const { spec } = readSpec('a.ears.md', shop(R1, R2, r7(1000), G1))
  let steps = 0
  analyse(spec, () => steps++)
  const analysis = lintWhole(spec, () => {
    if (steps-- <= 0) throw new OutOfTime(1)
  })
  expect(analysis.guarantees).toEqual([])
  expect(exitCodeOf({ kind: 'analysed', analysis })).toBe(2)
})

/** The halves of the spec's own rules make guarantees that often follow from them. */
function randomGuarantees({ rules }, random) {
  const pick = () => rules[random(rules.length)]
  return [1, 2, 3, 4].map((n) => {
    const [one, other] = [pick(), pick()]
    const both = one.when && other.when && { op: 'and', terms: [one.when, other.when] }
    return { id: `G${n}`, when: [one.when, both, other.then, undefined][random(4)], then: one.then }
  })
}

function textOf({ id, when, then }) {
  return `${id} Guarantee that ${when ? `if ${expressionText(when)}, then ` : ''}${expressionText(then)}.\n`
}

/** By the definitions, over every scenario and every set of rules. A set is a bit mask. */
function judgeByListing(spec, guarantee) {
  const situations = situationsOf(spec)
  const breaks = ({ values }) => !keeps(guarantee, values)
  const proves = (set) => situations.flat().every((scenario) => scenario.broken & set || !breaks(scenario))
  const isSound = (set) => situations.every((all) => !all.some(breaks) || all.some(({ broken }) => !(broken & set)))
  const accepted = scenariosOf(spec).filter((values) => spec.rules.every((rule) => keeps(rule, values)))
  const counterexample = accepted.find((values) => !keeps(guarantee, values))
  const sets = Array.from({ length: 1 << spec.rules.length }, (_, set) => set)
  const isProven =
    accepted.some((values) => isTrue(guarantee.when, values)) && sets.some((set) => proves(set) && isSound(set))
  return { status: counterexample ? 'open' : isProven ? 'proven' : 'vacuous', counterexample, proves, isSound }
}

test('guarantees agree with brute force', () => {
  const seen = { proven: 0, open: 0, vacuous: 0 }
  for (const seed of seeds(125)) {
    const spec = randomSpec(seed, { mostRules: 6 })
    if (scenariosOf(spec).length === 0) continue
    const guarantees = randomGuarantees(spec, seeded(seed))
    const text = specText(spec) + guarantees.map(textOf).join('')
    withContext(seed, text, () => {
      const found = lintText(text).guarantees
      expect(found.map(({ id }) => id)).toEqual(guarantees.map(({ id }) => id))
      found.forEach((entry, index) => {
        const { status, counterexample, proves, isSound } = judgeByListing(spec, guarantees[index])
        expect(entry).toMatchObject({ status, counterexample: counterexample ? named(spec.names, counterexample) : [] })
        seen[status]++
        if (status !== 'proven') return
        const bits = entry.by.map((id) => 1 << spec.rules.findIndex((rule) => rule.id === id))
        const set = bits.reduce((all, bit) => all | bit, 0)
        expect([proves(set), isSound(set), bits.some((bit) => proves(set & ~bit))]).toEqual([true, true, false])
      })
    })
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50)
})
