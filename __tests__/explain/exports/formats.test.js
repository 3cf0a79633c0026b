import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin'
import { IdGenerator } from '@cucumber/messages'
import { parse as parseCsv } from 'csv-parse/sync'
import { fingerprintOf } from '../../../src/analysis/evidence/fingerprint.js'
import { illustrationsOf } from '../../../src/analysis/illustrations.js'
import { readSpec } from '../../../src/binding/read.js'
import { csvOf } from '../../../src/explain/exports/csv.js'
import { gherkinOf } from '../../../src/explain/exports/gherkin.js'
import { kiroOf } from '../../../src/explain/exports/kiro.js'
import { check, parse } from '../../../src/index.js'
import { lintWhole } from '../../../src/lint/lint.js'
import { example } from '../../support/cli.js'
import { lintText, withContext } from '../../support/lint-text.js'
import { MARKUP_SPEC } from '../../support/markup-spec.js'
import { scenariosOf } from '../../support/oracle.js'
import { PLAIN_FILES } from '../../support/plain-files.js'
import { randomSpec, seeds, specText } from '../../support/random-spec.js'
import { CLASHING, CLEAN, file, lamps, R1, R2, r7, shop, VOCABULARY } from '../../support/shop.js'

const NO_LIMIT = () => undefined
const specOf = (text, readFile) => readSpec('a.ears.md', text, { readFile }).spec
const including = specOf(file('include "base.ears.md"', '', R1, r7(500)), () => file(VOCABULARY, R2, r7(600)))

describe('Gherkin', () => {
  function picklesOf(spec) {
    const newId = IdGenerator.incrementing()
    const parser = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher())
    return compile(parser.parse(gherkinOf(spec, illustrationsOf(spec, NO_LIMIT))), 'a.feature', newId).map(
      ({ tags, steps }) => ({
        tags: tags.map(({ name }) => name.slice(1)),
        scenario: Object.fromEntries(
          steps
            .flatMap(({ argument }) => argument?.dataTable.rows.slice(1) ?? [])
            .map(({ cells: [name, { value }] }) => [
              name.value,
              /^(?:true|false|-?\d+)$/.test(value) ? JSON.parse(value) : value,
            ]),
        ),
      }),
    )
  }

  function confirmedCount(text) {
    const pickles = picklesOf(specOf(text))
    for (const {
      tags: [id, , verdict],
      scenario,
    } of pickles) {
      const broken = check(parse(text), scenario).violations.map((violation) => violation.id)
      expect(broken).toEqual(verdict === 'accepted' ? [] : expect.arrayContaining([id]))
    }
    return pickles.length
  }

  test('each requirement has two scenarios, tagged with its id and fingerprint', () => {
    const tagsOf = (it) => ['accepted', 'rejected'].map((verdict) => [it.id, fingerprintOf(it), verdict])
    expect(picklesOf(including).map(({ tags }) => tags)).toEqual(including.requirements.flatMap(tagsOf))
  })

  test.each([
    ['an example', example('shop.ears.md'), 10],
    ['markup, with a requirement that no accepted scenario meets', MARKUP_SPEC, 3],
    ['plain sentences', PLAIN_FILES.openSpec, 6],
    ['no requirements', '', 0],
  ])('Cucumber parses, and check confirms, the scenarios of %s', (_, text, count) => {
    expect(confirmedCount(text)).toBe(count)
  })

  test('the same holds for random specs', () => {
    let count = 0
    for (const seed of seeds(40).filter((it) => scenariosOf(randomSpec(it)).length > 0)) {
      const text = specText(randomSpec(seed))
      withContext(seed, text, () => (count += confirmedCount(text)))
    }
    expect(count).toBeGreaterThan(100)
  })

  test('a large spec keeps each scenario to its own names', () => {
    expect(picklesOf(specOf(lamps(320))).at(-1).scenario).toEqual({ lamp320: true })
  })
})

describe('CSV', () => {
  const rowsOf = (spec) => parseCsv(csvOf(lintWhole(spec, NO_LIMIT)), { columns: true })

  test('a row has all that is known of its requirement', () => {
    const notes = [
      'source: **ticket**, [A-1](https://tickets.example/1)',
      'source: code, b.ts',
      'verify: `npm test`',
      'fails when: exit 1',
    ]
    notes.push(`confirmed: Zoë, 2026-03-02, ${fingerprintOf(specOf(CLASHING).requirements[2])}`)
    const guarantee = '- G1 Guarantee that if the total is 4000, then the order is not shipped.'
    const rows = rowsOf(
      specOf(
        shop(
          R1,
          R2,
          r7(500),
          notes.map((note) => `  - ${note}`),
          guarantee,
        ),
      ),
    )
    expect(rows.map(({ id, pattern, status }) => [id, pattern, status])).toEqual([
      ['R1', 'state-driven', 'clean'],
      ['R2', 'event-driven', 'conflict'],
      ['R7', 'state-driven', 'conflict'],
    ])
    expect(rows[2]).toMatchObject({
      line: '9',
      sentence: r7(500).slice(5),
      sources: 'ticket, A-1 (https://tickets.example/1)\ncode, b.ts',
      confirmation: 'Zoë, 2026-03-02, current',
      checks: 'npm test (fails when: exit 1)',
      findings: expect.stringMatching(/^conflict: R2 and R7/),
      guarantees: 'G1',
    })
  })

  test('no cell can become a formula', () => {
    const [row] = rowsOf(specOf(MARKUP_SPEC))
    expect(Object.values(row).filter((cell) => /^\s*[-=+@]/.test(cell))).toEqual([])
    expect(row).toMatchObject({
      why: expect.stringMatching(/^'=1\+1;=2\+2 "so", /),
      sources: "'@SUM(A1)",
      checks: "'-1+2",
    })
  })

  test('an included requirement shows a conflict that its own file reports', () => {
    expect(rowsOf(including)[1]).toMatchObject({ id: 'base.ears.md#R7', file: 'base.ears.md', status: 'conflict' })
  })
})

describe('Kiro', () => {
  const gist = ({ conflicts, read }) => [conflicts.map(({ ids }) => ids.join()), read.requirements, read.unread]
  const CLASH = ['Shop shall ship the order.', 'Till shall not ship the order.']

  test.each([
    ['a clean spec', CLEAN],
    [
      'a clash between two systems',
      shop(CLASH.map((end, i) => `- REQ-${i + 1} When an order is submitted, the ${end}`)),
    ],
    ['overlapping ranges', shop('- R1 While the total is at most 999, the Shop shall ship the order.', r7(500))],
    ['an example', example('shop.ears.md')],
    ['markup', MARKUP_SPEC],
    [
      'scenarios with no shall',
      file(['', 'not '].map((not) => `#### Scenario\n- **WHEN** it rains\n- **THEN** the roof is ${not}shut\n`)),
    ],
    ...Object.entries(PLAIN_FILES),
  ])('the export of %s lints to the same conflicts, under the same ids', (_, text) => {
    const exported = kiroOf(specOf(text))
    expect(gist(lintText(exported))).toEqual(gist(lintText(text)))
    const idsOf = (it) => specOf(it).requirements.map(({ id }) => id)
    expect(idsOf(exported)).toEqual(idsOf(text))
  })

  test('it uses Kiro’s notation, and makes no weak sentence stronger', () => {
    const soft = '- R3 If an order is submitted, then the Shop should ship the order if possible.'
    expect(kiroOf(specOf(shop(R1, soft)))).toContain(
      file(
        '#### Acceptance Criteria',
        '',
        '1. **R1** WHILE an order is not submitted, THE SYSTEM SHALL NOT ship the order.',
        '2. **R3** IF an order is submitted, THEN THE SYSTEM should ship the order if possible.',
      ),
    )
  })

  test('an included id keeps its file’s name', () => {
    expect(specOf(kiroOf(including)).requirements.map(({ id }) => id)).toEqual(['BASE-R2', 'BASE-R7', 'R1', 'R7'])
  })
})
