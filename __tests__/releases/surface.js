// What programs and stored files can see of the bundles in dist/. scripts/pin-release.js records it for a release.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'

const at = (path) => fileURLToPath(new URL(path, import.meta.url))
export const fixture = (name) => readFileSync(at(`fixtures/${name}`), 'utf8')

export const SPECS = ['faults.ears.md', 'clean.ears.md', 'timed.ears.md', 'plain.md']
const OTHER_FILES = {
  'broken.ears.md': 'input total: Int 0..9 "In euros."\n\n- R1 While the sum is 3, the Shop shall stop.\n',
  'scenario.json': '{ "submitted": true, "total": 700, "shipped": false }',
}
const COMMAND_LINES = [
  ...SPECS.map((spec) => `lint ${spec}`),
  'lint faults.ears.md plain.md',
  'lint broken.ears.md',
  'fix faults.ears.md',
  'related --text card plain.md',
  'report faults.ears.md',
  'diff clean.ears.md faults.ears.md',
  'check clean.ears.md --input scenario.json',
  'scenarios clean.ears.md',
  'policy clean.ears.md',
  'emit-smt clean.ears.md',
  'export clean.ears.md --format csv',
  'import plain.md',
  'init fresh',
  'confirm clean.ears.md R1 --by Sales',
]

/** Calls `use` with a function that runs the command in a folder of these files, and one that reads a file there. */
export function withFiles(files, use) {
  const cwd = mkdtempSync(join(tmpdir(), 'ears-review-'))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  const run = (line) =>
    spawnSync(process.execPath, [at('../../dist/cli/index.js'), ...line.split(' ')], { cwd, encoding: 'utf8' })
  try {
    return use(run, (name) => readFileSync(join(cwd, name), 'utf8'))
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

/** Every key with the type of its value, such as `conflicts[].ids[]: string`. */
export function keysOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`))
  if (value === null || typeof value !== 'object')
    return [`${path.slice(1)}: ${value === null ? 'null' : typeof value}`]
  return Object.entries(value).flatMap(([key, item]) => keysOf(item, `${path}.${key}`))
}

export const distinct = (list) => [...new Set(list)].sort()

export async function surface() {
  const { inputs, outputs } = parse(readFileSync(at('../../action.yml'), 'utf8'))
  const exported = Object.keys(await import('../../dist/library/index.js'))
  const files = { ...Object.fromEntries(SPECS.map((name) => [name, fixture(name)])), ...OTHER_FILES }
  return withFiles(files, (run) => {
    const commands = run('help').stdout.match(/(?<=^ {2})(?!help)[a-z-]+/gm)
    const flags = commands.map((name) => [name, distinct(run(`help ${name}`).stdout.match(/(?<=^ {2})--[a-z-]+/gm))])
    const answers = COMMAND_LINES.filter((line) => commands.includes(line.split(' ')[0])).map((line) => {
      const { status, stdout } = run(`${line} --json`)
      return [line, [`exit ${status}`, ...distinct(keysOf(JSON.parse(stdout)))]]
    })
    return {
      exports: exported,
      inputs: Object.keys(inputs),
      outputs: Object.keys(outputs),
      ...Object.fromEntries([...flags.map(([name, list]) => [`help ${name}`, list]), ...answers]),
    }
  })
}
