import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { workspace } from '../support/cli.js'
import { CLASHING, lamps } from '../support/shop.js'

test.each(['kiro', 'csv', 'gherkin', 'html'])('%s is the same printed, written and in JSON', (format) => {
  const { run, read } = workspace({ 'a.ears.md': CLASHING, 'out/a': 'An earlier export.' })
  const args = ['export', 'a.ears.md', '--format', format]
  const { status, stdout } = run(args)
  expect([status, stdout]).toEqual([0, expect.stringContaining('R7')])
  expect(run([...args, '--out', 'out/a', '--json']).json).toMatchObject({
    ok: true,
    format,
    out: 'out/a',
    text: stdout,
  })
  expect(read('out/a').toString()).toBe(stdout)
})

test('a sentence that is left out is named', () => {
  const { run } = workspace({ 'a.ears.md': `${CLASHING}\nRefunds must be quick.\n` })
  expect(run(['export', 'a.ears.md', '--format', 'kiro']).stderr).toContain('a.ears.md:11: This could not be read')
})

test.each([
  ['no format', ['a.ears.md', '--out', 'old'], '--format must be kiro, csv, gherkin or html'],
  ['an unknown format', ['a.ears.md', '--format', 'pdf', '--out', 'old'], 'not "pdf"'],
  ['a spec with an error', ['bad.ears.md', '--format', 'csv', '--out', 'old'], 'bad.ears.md:10:5'],
  ['to run out of time', ['big.ears.md', '--format', 'html', '--out', 'old', '--time-limit', '0.001'], 'time limit'],
  ['to overwrite the spec through a link', ['a.ears.md', '--format', 'kiro', '--out', 'link'], 'part of the spec'],
  ['a file in place of a folder', ['a.ears.md', '--format', 'csv', '--out', 'old/a'], 'cannot be written'],
])('it refuses %s, and leaves every file as it was', (_, args, message) => {
  const files = {
    'a.ears.md': CLASHING,
    'bad.ears.md': `${CLASHING}  - waive: gap\n`,
    'big.ears.md': lamps(300),
    old: 'Old.',
  }
  const { run, read, folder } = workspace(files)
  symlinkSync('a.ears.md', join(folder, 'link'))
  expect(run(['export', ...args])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(name).toString()]))).toEqual({
    ...files,
    link: CLASHING,
  })
})
