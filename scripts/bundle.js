// Builds dist/. Name some of the bundles to build only those: `npm run bundle -- cli`.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const ENTRIES = { cli: 'src/cli/index.ts', action: 'src/action.ts', library: 'src/index.ts' }

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

async function bundle(name) {
  const folder = join('dist', name)
  const { code, assets } = await ncc(resolve(ENTRIES[name]), {
    cache: false,
    quiet: true,
    transpileOnly: true,
    target: 'es2022',
    license: 'licenses.txt',
  })
  rmSync(folder, { recursive: true, force: true })
  write(join(folder, 'index.js'), code, code.startsWith('#!') ? 0o755 : 0o644)
  for (const [file, { source }] of Object.entries(assets)) write(join(folder, file), source)
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENTRIES)
for (const name of names) if (existsSync(ENTRIES[name])) await bundle(name)
