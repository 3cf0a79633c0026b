import { readdirSync } from 'node:fs'
import { workspace } from '../support/cli.js'

const CLASHING =
  '# Bell\n\nR1: When a door jams, the app shall ring.\n\nR2: When a door jams, the app shall not ring.\n'

test('prints a spec that has the same conflict', () => {
  const { run, write } = workspace({ 'plain.md': CLASHING })
  const { status, stdout, stderr } = run(['import', 'plain.md'])
  expect([status, stderr]).toEqual([0, ''])
  write('spec.ears.md', stdout)
  expect(run(['lint', '--json', 'spec.ears.md']).json).toMatchObject({
    read: { inferred: false },
    conflicts: [{ ids: ['R1', 'R2'] }],
  })
})

test('--out writes the file, and --json says what is in it', () => {
  const { run, read } = workspace({ 'plain.md': CLASHING })
  const { json, stderr } = run(['import', '--json', 'plain.md', '--out', 'new/spec.ears.md'])
  expect(json).toMatchObject({
    ok: true,
    out: 'new/spec.ears.md',
    requirements: 2,
    names: 2,
    text: read('new/spec.ears.md').toString(),
  })
  expect(stderr).toBe('')
})

test.each([
  ['plain.md', 'plain.md', /exists already/],
  ['declared.md', 'out.md', /declares its names already/],
  ['gone.md', 'out.md', /no such file/],
])('importing %s to %s changes nothing', (source, out, message) => {
  const { run, read, folder } = workspace({ 'plain.md': CLASHING, 'declared.md': 'state a: Bool ""' })
  expect(run(['import', source, '--out', out])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
  expect([readdirSync(folder).sort(), read('plain.md').toString()]).toEqual([['declared.md', 'plain.md'], CLASHING])
})
