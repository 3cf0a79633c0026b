import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMANDS } from '../../src/cli/commands.js'
import { example, ROOT, workspace } from '../support/cli.js'

const GOOD = { submitted: true, declined: false, total: 5, shipped: true, lane: 'standard' }
const { run } = workspace({
  'a.ears.md': example('shop.ears.md'),
  'never.ears.md': example('shop.ears.md').replace(
    '- R1',
    '- A2 Assume that payment is declined.\n- A3 Assume that an order is not submitted.\n- R1',
  ),
  'folder/notes.md': '',
  'broken.json': '{\n  "submitted": true,\n}',
  'list.json': '[]',
  'missing.json': JSON.stringify({ ...GOOD, total: undefined }),
  'unknown.json': JSON.stringify({ ...GOOD, tota: 1 }),
  'range.json': JSON.stringify({ ...GOOD, total: 5001 }),
  'fraction.json': JSON.stringify({ ...GOOD, total: 1.5 }),
  'type.json': JSON.stringify({ ...GOOD, shipped: 'true' }),
  'variant.json': JSON.stringify({ ...GOOD, lane: 'slow' }),
  'declares.ears.md': 'state open: Bool "Open."\nP1 The Shop shall ship the order.\n',
})

test.each([
  ['', 'no command'],
  ['frob', 'unknown command frob'],
  ['lint', 'an argument is missing'],
  ['lint --frob a.ears.md', 'unknown flag --frob'],
  ['lint --format xml a.ears.md', '--format must be'],
  ['lint --time-limit soon a.ears.md', '--time-limit must be'],
  ['lint a.ears.md --time-limit', '--time-limit needs a value'],
  ['lint gone.ears.md', 'no such file'],
  ['lint folder', 'holds no .ears.md file'],
  ['lint *.txt', 'No file matches'],
  ['lint never.ears.md', 'A1, A2, A3 cannot be true together'],
  ['scenarios never.ears.md', 'A1, A2, A3 cannot be true together'],
  ['report folder', 'is a folder'],
  ['emit-smt a.ears.md a.ears.md', 'unexpected argument'],
  ['diff a.ears.md gone.ears.md', 'no such file'],
  ['check a.ears.md', '--input is missing'],
  ['check a.ears.md --input folder', 'is a folder'],
  ['check a.ears.md --input broken.json', 'not valid JSON'],
  ['check a.ears.md --input list.json', 'is a JSON object'],
  ['check a.ears.md --input missing.json', 'is missing total'],
  ['check a.ears.md --input unknown.json', 'unknown name "tota"'],
  ['check a.ears.md --input range.json', 'range 0..5000'],
  ['check a.ears.md --input fraction.json', 'whole number'],
  ['check a.ears.md --input type.json', 'true or false'],
  ['check a.ears.md --input variant.json', 'one of "standard", "express"'],
  ['policy a.ears.md --property declares.ears.md', 'requirements only'],
  ['fix a.ears.md --apply drop-R1', 'no repair named'],
  ['init a.ears.md', 'cannot be written'],
])('"%s" exits 2 and says: %s', (line, cause) => {
  const args = line.split(' ').filter(Boolean)
  const text = run(args)
  expect(text).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
  expect(text.stderr).not.toMatch(/^\s+at /m)
  const json = { ok: false, error: expect.stringContaining(cause), errors: expect.any(Array) }
  expect(run([...args, '--json'])).toMatchObject({ status: 2, stderr: '', json })
})

const overview = run(['help']).stdout

test.each([...COMMANDS.keys()])('%s has help, and is listed', (name) => {
  expect(run([name, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: ears-review ${name} `),
  })
  expect(overview).toContain(`\n  ${name} `)
})

test('--version is the version of the package', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
})
