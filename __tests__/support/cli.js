import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli/index.js')

export const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8')

const folders = []
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })))

/** A fresh folder with these files, in which the bundled command can be run. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ears-review-'))
  folders.push(folder)
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  for (const [path, content] of Object.entries(files)) write(path, content)
  const run = (args, { env, ...options } = {}) => {
    const spawned = {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      env: { PATH: process.env.PATH, ...env },
      ...options,
    }
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], spawned)
    return { status, stdout, stderr, json: stdout.startsWith('{') ? JSON.parse(stdout) : undefined }
  }
  return { folder, write, run, read: (path) => readFileSync(join(folder, path)) }
}
