import { readdirSync } from 'node:fs'
import { workspace } from '../support/cli.js'
import { CLEAN, file, R1, R2, r7, shop, VOCABULARY } from '../support/shop.js'

const SIGNED = ['--by', 'Legal', '--date', '2026-03-02']
const NOTE = 'confirmed: Legal, 2026-03-02, v1:HASH'
const SENTENCE = R2.slice(2)

function confirmed(content, args = ['R2', ...SIGNED], more = {}) {
  const space = workspace({ 'a.ears.md': content, ...more })
  const result = space.run(['confirm', 'a.ears.md', ...args])
  const bytes = space.read('a.ears.md')
  return { ...space, ...result, bytes, text: bytes.toString().replace(/v1:[\da-f]{12}/g, 'v1:HASH') }
}

test.each([
  ['a list item', [R2], `  - ${NOTE}`, [R1]],
  ['a numbered item in a quote', [`> 10. ${SENTENCE}`], `>     - ${NOTE}`, []],
  ['a task', [`- [ ] ${SENTENCE}`], `  - ${NOTE}`, []],
  ['a wrapped item', [R2.replace(', the', ',\n  the')], `  - ${NOTE}`, [R1]],
  ['an item with notes', [R2, '    * why: So,', '      really.'], `    * ${NOTE}`, [R1]],
  ['an item that goes on in prose', [R2, '  That is new.'], `  - ${NOTE}`, [R1]],
  ['a line among lines', [R1.slice(2), SENTENCE], `- ${NOTE}`, [r7(1000).slice(2)]],
  ['a paragraph under a heading', ['### R2', '', SENTENCE.slice(3)], `- ${NOTE}`, []],
])('it adds one line under %s', (_, above, added, below) => {
  const { status, text, run } = confirmed(shop(above, below))
  expect([status, text]).toEqual([0, shop(above, added, below)])
  expect(run(['lint', '--json', 'a.ears.md']).json.evidence).toEqual([])
})

test('it keeps the encoding, the line endings and a missing last one', () => {
  const encode = (text) => Buffer.from(`\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`, 'utf16le')
  const { bytes, json } = confirmed(encode(CLEAN), ['r7', ...SIGNED, '--json'])
  expect(json).toMatchObject({ ok: true, id: 'R7', line: 10, by: 'Legal', date: '2026-03-02' })
  expect(bytes).toEqual(encode(`${CLEAN}  - ${NOTE.replace('v1:HASH', json.fingerprint)}`))
})

test('it renews the same person’s confirmation, and leaves those of others', () => {
  const old = (who) => `  - confirmed: ${who}, 2025-01-01, v1:000000000000`
  const { text, run } = confirmed(shop(R1, R2, old('legal'), old('Legal, EU'), r7(1000)))
  expect(text).toContain(`  - ${NOTE}\n  - confirmed: Legal, EU, 2025-01-01`)
  expect(run(['lint', '--json', 'a.ears.md']).json.evidence).toMatchObject([{ line: 10, status: 'stale' }])
  expect(confirmed(shop(R2, '  - confirmed: Legal')).text).toBe(shop(R2, `  - ${NOTE}`))
})

test('it dates the note today, and works on plain sentences', () => {
  const { text } = confirmed('1. The lift shall stop.\n2. The door shall open.\n', ['L1', '--by', 'Ana'])
  const [, date] = /^1\. .*\n {3}- confirmed: Ana, (\S+), v1:HASH\n2\. /.exec(text)
  expect(Math.abs(Date.parse(date) - Date.now())).toBeLessThan(2 * 86_400_000)
})

const TABLE = shop('| id | text |', '| - | - |', `| R2 | ${SENTENCE.slice(3)} |`, `| R1 | ${R1.slice(5)} |`)

test.each([
  ['no such id', CLEAN, ['R9', ...SIGNED], 'no requirement with the id "R9"'],
  ['no name', CLEAN, ['R2'], '--by needs'],
  ['a name of two lines', CLEAN, ['R2', '--by', 'Ana\n- R9 The Shop shall ship the order.'], 'one line'],
  ['a bad date', CLEAN, ['R2', '--by', 'Ana', '--date', '2026-13-01'], '--date must be'],
  ['a file that cannot be read', shop(R2, '- R3 The Shop shall fly.'), ['R2', ...SIGNED], 'a.ears.md:8'],
  ['a row of a table', TABLE, ['R2', ...SIGNED], 'A note cannot stand under R2'],
  ['a repeated id', 'R2 The lift shall stop.\n\nR2 The door shall open.\n', ['R2', ...SIGNED], 'lines 1 and 3'],
  ['an included requirement', 'include "b.md"\n', ['b.md#R2', ...SIGNED], 'Confirm it in b.md'],
])('it refuses %s, and writes nothing', (_, content, args, message) => {
  const { status, stderr, text, folder } = confirmed(content, args, { 'b.md': file(VOCABULARY, R2) })
  expect([status, stderr, text]).toEqual([2, expect.stringContaining(message), content])
  expect(readdirSync(folder).sort()).toEqual(['a.ears.md', 'b.md'])
})
