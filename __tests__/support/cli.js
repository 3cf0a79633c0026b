import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inject } from 'vitest'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'dist/cli/index.js')

export const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8')

/** A fresh folder with these files, in which the bundled command can be run. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(inject('scratch'), 'workspace-'))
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
