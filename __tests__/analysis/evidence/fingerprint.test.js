import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { signaturesOf } from '../../../src/analysis/evidence/audit.js'
import { statementsIn } from '../../../src/model/expression.js'
import { fingerprintOf } from '../../../src/analysis/evidence/fingerprint.js'
import { readSpec } from '../../../src/binding/read.js'
import { lintText } from '../../support/lint-text.js'
import { file } from '../../support/shop.js'

const specOf = (text) => readSpec('a.ears.md', text).spec
const printOf = (text) => fingerprintOf(specOf(text).requirements.at(-1))

const NAMES = [
  'enum Lane { standard, express }',
  'input total: Int 0..5000 "In euros." phrase "the total"',
  'output lane: Lane "The queue." phrase "the lane" as "use the {value} lane"',
]
const SENTENCE = 'While the total is at least 100, the Shop shall use the express lane.'
const SPEC = file(NAMES, '', `- R1 ${SENTENCE}`)

test.each([
  ['confirmed-v1.ears.md', 6],
  ['confirmed-v1-plain.md', 2],
  ['confirmed-v1-borrowed.md', 18],
])('every version 1 fingerprint in %s still holds', (name, count) => {
  const signatures = statementsIn(specOf(readFileSync(new URL(`fixtures/${name}`, import.meta.url)))).flatMap(
    signaturesOf,
  )
  expect(signatures.map(({ version, isCurrent }) => [version, isCurrent])).toEqual(Array(count).fill(['v1', true]))
})

test('version 1 is the hash of the text that the manual describes', () => {
  const canonical = file(
    'while the total is at least 100 , the shop shall use the express lane',
    'input\tint 0 5000\tthe total\t\t',
    'output\tenum express standard\tthe lane\t\tuse the { value } lane',
  )
  expect(printOf(SPEC)).toBe(`v1:${createHash('sha256').update(canonical).digest('hex').slice(0, 12)}`)
})

test.each([
  [
    'moving and renumbering',
    file(NAMES, '', '- R1 The Shop shall use the standard lane.', '', `## More`, '', `R9 ${SENTENCE}`),
  ],
  ['re-wrapping', SPEC.replace('100, the Shop shall use the', '100,\n  the  Shop shall use\n  the')],
  ['re-casing', SPEC.replace(SENTENCE, SENTENCE.toUpperCase())],
  ['dress', SPEC.replace('R1', '**R1:**').replace('shall', '**shall**').replace('lane.', 'lane')],
  ['CRLF and a byte-order mark', `\ufeff${SPEC.replaceAll('\n', '\r\n')}`],
  [
    'another order of declarations and variants',
    file(NAMES.toReversed(), '', `- R1 ${SENTENCE}`).replace('standard, express', 'express, standard'),
  ],
  [
    'a new description, bare name or other declaration',
    SPEC.replace('In euros', 'Net').replace('input total', 'state s: Bool "S."\ninput sum'),
  ],
  ['notes', `${SPEC}  - why: Large orders matter.\n`],
])('it survives %s', (_, text) => {
  expect(printOf(text)).toBe(printOf(SPEC))
})

test.each([
  ['a bound', '100', '101'],
  ['a relation', 'at least', 'at most'],
  ['a range', '0..5000', '0..6000'],
  ['a phrase', /the total/g, 'the sum'],
  ['a phrase that the sentence does not use', '"the lane"', '"the queue"'],
  ['a variant', 'standard,', 'standard, bulk,'],
  ['a role', 'input total', 'output total'],
  ['the response', 'shall use', 'shall not use'],
  ['the verb', 'shall', 'may'],
  ['the system', 'Shop', 'Courier'],
])('it goes stale when %s changes', (_, from, to) => {
  const confirmed = `${SPEC}  - confirmed: Smith, Jones & Co, 2026-03-02, ${printOf(SPEC)}\n`
  expect(lintText(confirmed).evidence).toEqual([])
  expect(lintText(confirmed.replace(from, to)).evidence).toMatchObject([
    {
      id: 'R1',
      status: 'stale',
      severity: 'warning',
      text: expect.stringContaining('Smith, Jones & Co confirmed it on 2026-03-02'),
    },
  ])
})

test('a plain sentence goes stale with its lead-in, and not with its neighbours', () => {
  const sentence = '- R2 While the load is at least 50 kg, the lift shall stop.\n'
  expect(printOf(`- R1 While the load is at least 9000 kg, the lift shall ring.\n${sentence}`)).toBe(printOf(sentence))
  const ledBy = (state) => printOf(`- While the door is ${state}:\n  - R2 The lift shall stop.\n`)
  expect(ledBy('open')).not.toBe(ledBy('shut'))
})

test('version 2 is the hash of a borrowed condition as it was typed', () => {
  const canonical = file('the lift shall stop', 'while the doors are not open')
  const text =
    '- R1 When the door is not open, the lift shall wait.\n- While the doors are **not** open:\n  - R2 The lift shall stop.\n'
  expect(printOf(text)).toBe(`v2:${createHash('sha256').update(canonical).digest('hex').slice(0, 12)}`)
})

test('a version 1 fingerprint still goes stale with a borrowed condition', () => {
  const fixture = readFileSync(new URL('fixtures/confirmed-v1-borrowed.md', import.meta.url), 'utf8')
  const edited = fixture.replace('above 500 kg', 'above 600 kg').replace('the brakes do not hold', 'the brakes hold')
  expect(lintText(edited).evidence.map(({ id, status }) => `${id} ${status}`)).toEqual(['R13 stale', 'R31b stale'])
})
