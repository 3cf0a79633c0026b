// Builds dist/. Name some of the bundles to build only those: `npm run bundle -- cli`.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const COMPILED = 'build'
const ENTRIES = { cli: 'cli/index.js', action: 'action.js', library: 'index.js' }
/** The library's public types. They import nothing else. */
const DECLARATIONS = ['index.d.ts', 'explain/reports.d.ts']

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

function compile() {
  rmSync(COMPILED, { recursive: true, force: true })
  // `npm run typecheck` checks the types.
  const flags = ['--noEmit', 'false', '--noCheck', '--declaration', '--outDir', COMPILED]
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' })
}

async function bundle(name) {
  const folder = join('dist', name)
  const options = { cache: false, quiet: true, target: 'es2022', license: 'licenses.txt' }
  const { code, assets } = await ncc(resolve(COMPILED, ENTRIES[name]), options)
  rmSync(folder, { recursive: true, force: true })
  write(join(folder, 'index.js'), code, code.startsWith('#!') ? 0o755 : 0o644)
  for (const [file, { source }] of Object.entries(assets)) write(join(folder, file), source)
  if (name === 'library') for (const file of DECLARATIONS) write(join(folder, file), readFileSync(join(COMPILED, file)))
}

try {
  compile()
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENTRIES)) await bundle(name)
} catch (error) {
  // Left uncaught, it would print the line that threw, and ncc is one line of several megabytes.
  console.error(error.message)
  process.exitCode = 1
}
