// Builds dist/. Name some of the bundles to build only those: `npm run bundle -- cli`.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const COMPILED = 'build'
const ENTRIES = { cli: 'cli/index.js', action: 'action.js', library: 'index.js' }
const OPTIONS = { cache: false, quiet: true, target: 'es2022' }
/** Start-up is most of a small lint, and Node loads minified CommonJS fastest. The action stays readable, for audits. */
const FAST_START = { esm: false, minify: true }
/** The library's public types. They import nothing else. */
const DECLARATIONS = ['index.d.ts', 'model/reports.d.ts']

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

function compile() {
  rmSync(COMPILED, { recursive: true, force: true })
  // `npm run typecheck` checks the types.
  const flags = ['--noEmit', 'false', '--noCheck', '--declaration', '--outDir', COMPILED]
  for (const project of ['.', 'src/page'])
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project, ...flags], { stdio: 'inherit' })
}

/** The command carries the exported page's script as text, in the module that src/cli/page-script.d.ts describes. */
async function bundlePageScript() {
  const { code } = await ncc(resolve(COMPILED, 'page/main.js'), { ...OPTIONS, minify: true })
  if (/<\/script|<!--|["']node:/i.test(code)) throw new Error("The page's script cannot stand in a script element.")
  write(join(COMPILED, 'cli/page-script.js'), `export const PAGE_SCRIPT = ${JSON.stringify(code)}\n`)
}

async function bundle(name) {
  const folder = join('dist', name)
  if (name === 'cli') await bundlePageScript()
  const options = { ...OPTIONS, ...(name === 'cli' && FAST_START), license: 'licenses.txt' }
  const { code, assets } = await ncc(resolve(COMPILED, ENTRIES[name]), options)
  rmSync(folder, { recursive: true, force: true })
  write(join(folder, name === 'cli' ? 'main.js' : 'index.js'), code)
  for (const [file, { source }] of Object.entries(assets)) write(join(folder, file), source)
  if (name === 'cli') {
    write(join(folder, 'index.js'), readFileSync(join(COMPILED, 'cli/launcher.cjs')), 0o755)
    write(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
  }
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
