import { readdirSync } from 'node:fs'
import { example, workspace } from '../support/cli.js'

test('a lint keeps no cache of its own', () => {
  const [{ run }, { folder }] = [workspace({ 'a.ears.md': example('mistakes/clash.ears.md') }), workspace()]
  const { status } = run(['lint', 'a.ears.md'], { env: { TMPDIR: folder } })
  expect([status, readdirSync(folder).filter((name) => name !== 'node-compile-cache')]).toEqual([1, []])
})
