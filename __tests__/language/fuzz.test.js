import fc from 'fast-check'
import { importSpec } from '../../src/import/import.js'
import { lintFiles } from '../../src/lint/lint.js'
import { decodeLines } from '../../src/markdown/decoding.js'
import { edited } from '../support/lint-text.js'
import { PLAIN_FILES } from '../support/plain-files.js'
import { VOCABULARY } from '../support/reading.js'

const DECLARED = `${VOCABULARY}- **R1:** When an order is submitted and (the total is at least 100 or called), the Shop shall ship the order.
  - why: We promised.
> R2 If payment fails, then the Shop
> shall not ship the order and add at most 2 coupons.

| Id | Text |
| -- | -- |
| R3 | While stock is available, the Shop shall use the express lane |

A1 Assume that if payment fails, then an order is submitted.
`
const SCRAPS = [
  '',
  ' ',
  '\n',
  '\n\n',
  '\r',
  '*',
  '**',
  '_',
  '`',
  '```\n',
  '"',
  '(',
  ')',
  '[',
  '](x)',
  '|',
  '> ',
  '- ',
  '    ',
  '#',
  '<!--',
  '-->',
  '.',
  ',',
  ':',
  '\\',
  '&lt;',
  'İ',
  '😀',
  ' not ',
  ' and ',
  ' or ',
  ' shall ',
  ' when ',
  ' unless ',
  'R1 ',
  '9'.repeat(20),
]

const mutation = fc.record({
  at: fc.nat(2000),
  cut: fc.constantFrom(0, 0, 1, 5, 40),
  scrap: fc.constantFrom(...SCRAPS),
})
const damaged = (text, mutations) =>
  mutations
    .reduce(
      (result, { at, cut, scrap }) =>
        result.slice(0, at % result.length) + scrap + result.slice((at % result.length) + cut),
      text,
    )
    .toWellFormed()

// Nearly any damage stops a declared file at the reader, so some have only one scrap, between two words.
const GAPS = [...DECLARED.matchAll(/\s/g)].map(({ index }) => index)
const scratch = fc.record({ at: fc.constantFrom(...GAPS), cut: fc.constant(0), scrap: fc.constantFrom(...SCRAPS) })
const mutant = fc
  .oneof(
    fc.tuple(
      fc.constantFrom(DECLARED, DECLARED, ...Object.values(PLAIN_FILES)),
      fc.array(fc.noBias(mutation), { minLength: 1, maxLength: 4 }),
    ),
    fc.tuple(fc.constant(DECLARED), fc.tuple(fc.noBias(scratch))),
  )
  .map(([text, mutations]) => damaged(text, mutations))

const lint = (text) => lintFiles(['spec.md'], () => text)[0]

test('a damaged file never crashes the reader, and every place that it reports exists', () => {
  const reached = { mistakes: 0, declared: 0, inferred: 0, repairs: 0 }
  const holds = (text) => {
    const lines = decodeLines(text)
    const { mistakes = [], analysis } = lint(text)
    for (const { line, column, fix } of mistakes) {
      expect(column).toBeGreaterThanOrEqual(1)
      expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1)
      if (fix) expect(edited(text, fix)).not.toBe(text)
    }
    if (mistakes.length > 0) reached.mistakes++
    if (!analysis) return
    const { spec, findings, warnings } = analysis
    if (spec.requirements.length > 0) reached[spec.inferred ? 'inferred' : 'declared']++
    if (findings.some(({ repairs = [] }) => repairs.length > 0)) reached.repairs++
    for (const { place } of [...spec.requirements, ...spec.declarations, ...findings, ...warnings]) {
      expect([1 <= place.line, place.line <= place.endLine, place.endLine <= lines.length]).toEqual([true, true, true])
    }
    for (const { edit } of findings.flatMap(({ repairs = [] }) => repairs))
      expect(lint(edited(text, edit)).mistakes).toBeUndefined()
    if (spec.inferred && spec.requirements.length > 0)
      expect(importSpec(spec, () => {}).reason ?? '').toMatch(/^$|"<!--" is never closed/)
  }
  fc.assert(fc.property(mutant, holds), { seed: 3, numRuns: 300 })
  expect(Object.entries(reached).filter(([, count]) => count < 50)).toEqual([])
})
