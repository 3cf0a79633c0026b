import { parse as parseYaml } from 'yaml'
import { reportDocument } from '../../../src/explain/document.js'
import { fileJson } from '../../../src/explain/json.js'
import { sarifLog } from '../../../src/explain/sarif.js'
import { lintFiles } from '../../../src/lint/lint.js'
import { lintText } from '../../support/lint-text.js'
import { CLEAN, file, lamps, R1, R2, r7, shop, VOCABULARY } from '../../support/shop.js'

const under = (notes) => notes.map((note) => `  - ${note}`)
/** R1 is on line 7, and its notes follow. */
const noted = (...notes) => lintText(shop(R1, under(notes), R2, r7(1000)))
const brief = ({ evidence }) => evidence.map(({ line, status, severity }) => `${line} ${status} ${severity}`)
const resultOf = (text) => lintFiles(['a.ears.md'], () => text)[0]

test('a spec that uses none of it sees none of it', () => {
  expect(lintText(CLEAN)).toMatchObject({ ok: true, evidence: [], guarantees: [], warnings: [] })
  expect(noted('owner: Ana', 'why: It is the law.', 'note: verify: later')).toMatchObject({ ok: true, evidence: [] })
})

describe('failing directions', () => {
  const statusOf = (statement) => noted('verify: `npm test`', `fails when: ${statement}`).evidence[0]?.status

  test('a command with none blocks, is quoted, and is given no words to copy', () => {
    const report = noted('verify: `npm test -- refunds`')
    expect(report).toMatchObject({
      ok: false,
      evidence: [{ id: 'R1', line: 8, status: 'missing', severity: 'blocker' }],
    })
    expect(report.evidence[0].text).toContain('"npm test -- refunds"')
    expect(report.evidence[0].text).not.toMatch(/exit/)
  })

  test.each([
    ['empty', ['', '` `']],
    [
      'placeholder',
      [
        'TBD',
        'tbd.',
        'TODO',
        'TODO: ask QA',
        'n/a',
        'N/A',
        'none',
        '?',
        '???',
        '…',
        '...',
        '-',
        '`TBD`',
        '**TBD**',
        '[to be determined]',
      ],
    ],
    [
      'vacuous',
      [
        'it fails',
        "It doesn't work.",
        'it does not work',
        'an error occurs',
        'the test fails',
        'something goes wrong',
        '"it fails"',
      ],
    ],
    [
      undefined,
      [
        'non-zero exit',
        'exit 1',
        '404',
        '$? != 0',
        'there is "error"',
        'TODO comments remain',
        'none of the rows match',
        '超时',
        'the refund test fails',
      ],
    ],
  ])('a statement is %s', (status, statements) => {
    expect(statements.map((it) => [it, statusOf(it)])).toEqual(statements.map((it) => [it, status]))
  })

  test('each belongs to the nearest command before it, and the first counts', () => {
    const notes = ['fails when: exit 1', 'verify: a', 'verify: b', 'why: So.', 'fails when: exit 1', 'fails when: TBD']
    expect(brief(noted(...notes, 'verify: c', 'fails when: TBD', 'fails when: exit 1'))).toEqual([
      '8 orphan warning',
      '9 missing blocker',
      '15 placeholder blocker',
    ])
  })

  test('one under the next requirement does not count', () => {
    const report = lintText(shop(R1, under(['verify: a']), R2, under(['fails when: exit 1']), r7(1000)))
    expect(brief(report)).toEqual(['8 missing blocker', '10 orphan warning'])
  })

  test('a test that is not written yet is silent, and a warning fails nothing', () => {
    expect(noted('verify: MISSING — refunds', 'verify: `MISSING - more`', 'fails when: TBD').evidence).toEqual([])
    expect(noted('verify: a', 'fails when: it fails').ok).toBe(true)
  })
})

test.each([
  ['source: blog, somewhere', '"blog" is no kind of source'],
  ['source: ticket', 'does not say which ticket'],
  ['confirmed: Legal', 'WHO, DATE, FINGERPRINT'],
  ['confirmed: Legal, 2026-02-30, v1:000000000000', '"2026-02-30" is not a date'],
  ['confirmed: Legal, 2026-03-02, v9:000000000000', 'unknown version "v9"'],
  ['confirmed: Legal, 2026-03-02, v1:00', 'is damaged'],
  ['verify:', 'names no command'],
])('"%s" is malformed, on its own line', (note, message) => {
  expect(noted('source: Regulation, Directive 2011/83/EU, article 13', note)).toMatchObject({
    ok: false,
    evidence: [{ id: 'R1', line: 9, status: 'malformed', text: expect.stringContaining(message) }],
  })
})

describe('require', () => {
  const requiring = (yaml, ...notes) => lintText(`---\n${yaml}\n---\n${shop(R1, under(notes), R2, r7(1000))}`)
  const lacking = ({ evidence }) => evidence.filter(({ id }) => id === 'R2').map(({ text }) => /"(.*?)"/.exec(text)[1])

  test.each([
    'require: [source, verify]',
    'title: x\nrequire: [ "source", \'verify\' ] # for the audit\ntags: [why]',
    'require:\n  - source\n\n  # why\n  - verify\nother:\n  - why',
    'require:\n- source\n- fails when',
    '"require": [\n  why,\n  verify,\n]',
    'require: source',
    'require: []',
    'site:\n  require: [why]',
  ])('reads %j as a YAML parser does', (yaml) => {
    expect(lacking(requiring(yaml))).toEqual([parseYaml(yaml).require ?? []].flat())
  })

  test('blocks each requirement that lacks a key, and names a key that is not ours', () => {
    expect(brief(requiring('title: x\nrequire: [why, sauce]', 'why: So.'))).toEqual([
      '3 malformed blocker',
      '13 required blocker',
      '14 required blocker',
    ])
  })
})

test('notes under plain sentences block only once the file has taken them up', () => {
  const plain = file('- R1 The Shop shall ship the order.', under(['Verify: by hand', 'Source: the brief']))
  expect(lintText(plain)).toMatchObject({ ok: true, evidence: [{ severity: 'warning' }, { severity: 'warning' }] })
  expect(lintText(`---\nrequire: [verify]\n---\n${plain}`).ok).toBe(false)
  expect(lintText(`${plain}  - fails when: TBD\n`).ok).toBe(false)
})

describe('waivers', () => {
  const withGap = (...notes) => lintText(file(VOCABULARY, under(notes), '', R1, R2))

  test('turn a finding into a warning that shows the reason', () => {
    expect(withGap().gaps).toHaveLength(1)
    expect(withGap('waive: gap, Large orders are handled by hand, for now.')).toMatchObject({
      ok: true,
      gaps: [],
      evidence: [],
      warnings: [{ kind: 'waived', text: expect.stringContaining('Large orders are handled by hand, for now.') }],
    })
  })

  test.each([
    ['gaps', [R1, R2]],
    ['duplicate', [R1, R2, r7(1000), R2.replace('R2', 'R8')]],
    ['unused', [R1, R2, r7(1000), '', 'state open: Bool "The shop is open."']],
    ['unused', [R1, R2, r7(1000), '', 'enum Lane { slow }']],
    ['guarantee', [R1, R2, r7(1000), '- G1 Guarantee that the order is shipped.']],
    ['evidence', [R1, R2, r7(1000), '  - verify: by hand']],
  ])('cover %s', (kind, lines) => {
    expect(lintText(shop(...lines)).ok).toBe(false)
    expect(lintText(shop(...lines, under([`waive: ${kind}, We know.`]))).ok).toBe(true)
  })

  test('cover nothing else', () => {
    const report = lintText(
      shop(R1, under(['waive: duplicate, No.', 'waive: typo, No.']), R2, r7(1000), R2.replace('R2', 'R8')),
    )
    expect(report.duplicate).toHaveLength(1)
    expect(brief(report)).toEqual(['8 unmatched warning', '9 unmatched warning'])
  })

  test('never cover a conflict', () => {
    const report = lintText(shop(R1, R2, r7(500), under(['waive: conflict, We know.'])))
    expect(report).toMatchObject({ ok: false, conflicts: [{ ids: ['R2', 'R7'] }] })
    expect(report.evidence[0].text).toContain('a conflict cannot be waived')
  })

  test.each(['waive: gap', 'waive: gap, ', 'waive: gap, …', 'waive:'])('"%s" is an error', (note) => {
    expect(() => withGap(note)).toThrow('spec.ears.md:4: A waiver needs a reason')
    expect(fileJson(resultOf(shop(R1, under([note])))).errors).toMatchObject([{ line: 8 }])
  })

  test('in a shared vocabulary serve the files that include it', () => {
    const files = { v: file(VOCABULARY, under(['waive: gap, Later.'])), a: file('include "v.md"', '', R1, R2) }
    const reports = lintFiles(['v.md', 'a.md'], (path) => files[path[0]]).map(fileJson)
    expect(reports).toMatchObject([
      { ok: true, evidence: [] },
      { ok: true, warnings: [{ kind: 'waived' }] },
    ])
  })
})

test('SARIF has blockers as errors and the rest as warnings', () => {
  const text = shop(
    R1,
    under(['fails when: x', 'verify: a']),
    R2,
    r7(1000),
    '- G1 Guarantee that the order is shipped.',
  )
  const { results } = sarifLog([resultOf(text)]).runs[0]
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'evidence error',
    'guarantee error',
    'evidence warning',
  ])
})

test('a report starts with the requirements that are in the most conflicts', () => {
  const firstSection = (text) => reportDocument(resultOf(text).analysis).split(/^## /m)[1]
  const ship = (n) => `- R${n} While the total is ${n}000, the Shop shall ship the order.`
  expect(firstSection(shop(R1, ship(2), ship(3), ship(4), r7(3000)))).toBe(
    file(
      'Decide these first',
      '',
      '- R1 is in 3 of the 5 conflicts, with R2, R3 and R4. Where should it apply?',
      '- R3 is in 2 of the 5 conflicts, with R1 and R7. Where should it apply?',
      '- R4 is in 2 of the 5 conflicts, with R1 and R7. Where should it apply?',
      '- R7 is in 2 of the 5 conflicts, with R3 and R4. Where should it apply?',
      '',
    ),
  )
  expect(firstSection(lamps(2))).toContain('each conflict is a decision of its own')
})
