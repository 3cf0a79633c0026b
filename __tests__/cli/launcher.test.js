import { readdirSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { example, workspace } from '../support/cli.js'

function launcher(env) {
  const [{ run }, { folder, write }] = [workspace({ 'a.ears.md': example('mistakes/clash.ears.md') }), workspace()]
  const lint = (more) => run(['lint', 'a.ears.md'], { env: { TMPDIR: folder, ...env, ...more } })
  return { lint, folder, write }
}

test('the second lint starts from the cache, and prints the same', () => {
  const { lint, folder } = launcher()
  const first = lint()
  const [name, ...others] = readdirSync(folder)
  const written = statSync(join(folder, name))
  expect([first.status, others, written.mode & 0o077]).toEqual([1, [], 0])
  expect(lint()).toEqual(first)
  expect(statSync(join(folder, name)).ino).toBe(written.ino)
})

test('a cache that is cut short, is foreign or cannot be written changes nothing', () => {
  const { lint, folder, write } = launcher()
  const first = lint()
  const [name] = readdirSync(folder)
  truncateSync(join(folder, name), 5000)
  expect(lint()).toEqual(first)
  expect(statSync(join(folder, name)).size).toBeGreaterThan(5000)
  write(name, 'Something else.')
  expect(lint()).toEqual(first)
  expect(lint({ TMPDIR: join(folder, 'missing') })).toEqual(first)
})

test('NODE_DISABLE_COMPILE_CACHE turns it off', () => {
  const { lint, folder } = launcher({ NODE_DISABLE_COMPILE_CACHE: '1' })
  expect([lint().status, readdirSync(folder)]).toEqual([1, []])
})
