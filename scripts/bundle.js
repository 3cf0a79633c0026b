// Builds dist/. Vitest runs this before any test, so no test sees a stale bundle.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import license from 'rollup-plugin-license'
import typescript from 'typescript'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
/** The library's public types. They import nothing else. */
const DECLARATIONS = ['index', 'model/reports']

function write(path, content) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true })
  writeFileSync(join(ROOT, path), content)
}

/** A warning, such as one about an import that cannot be found, is a broken bundle. */
function onLog(level, log, report) {
  report(level === 'warn' ? 'error' : level, log)
}

const SHARED = { cwd: ROOT, onLog, transform: { target: 'es2022' }, checks: { pluginTimings: false } }

/** The command carries the exported page's script as text, in the module that src/cli/page-script.d.ts describes. */
const pageScript = {
  name: 'page-script',
  resolveId: { filter: { id: /\/page-script\.js$/ }, handler: () => '\0page-script' },
  load: {
    filter: { id: /^\0page-script$/ },
    async handler() {
      const output = { format: 'iife', minify: true, comments: false }
      const page = await build({ ...SHARED, input: 'src/page/main.ts', platform: 'browser', write: false, output })
      const [{ code }] = page.output
      if (/<\/script|<!--/i.test(code)) throw new Error("The page's script cannot stand in a script element.")
      return `export const PAGE_SCRIPT = ${JSON.stringify(code)}`
    },
  },
}

async function bundle(folder, input, output) {
  const dir = join(ROOT, 'dist', folder)
  rmSync(dir, { recursive: true, force: true })
  const notices = license({ cwd: ROOT, thirdParty: { output: join(dir, 'licenses.txt') } })
  await build({
    ...SHARED,
    input,
    platform: 'node',
    plugins: [pageScript, notices],
    output: { dir, chunkFileNames: 'chunks/[name].js', comments: false, ...output },
  })
  write(`dist/${folder}/package.json`, `{ "type": "${output.format === 'cjs' ? 'commonjs' : 'module'}" }\n`)
}

/** Start-up is most of a small lint, and Node loads minified CommonJS fastest. */
async function bundleCommand() {
  await bundle(
    'cli',
    { main: 'src/cli/index.ts' },
    { format: 'cjs', minify: true, strict: true, dynamicImportInCjs: false },
  )
  const launcher = readFileSync(join(ROOT, 'src/cli/launcher.cts'), 'utf8')
  write('dist/cli/index.js', typescript.transpile(launcher, { target: 'es2022', module: 'preserve' }))
  chmodSync(join(ROOT, 'dist/cli/index.js'), 0o755)
}

async function bundleLibrary() {
  await bundle('library', { index: 'src/index.ts' }, { format: 'esm' })
  for (const name of DECLARATIONS) {
    const source = readFileSync(join(ROOT, `src/${name}.ts`), 'utf8')
    write(`dist/library/${name}.d.ts`, typescript.transpileDeclaration(source, {}).outputText)
  }
}

/** The action stays readable, for audits. */
const bundleAction = () => bundle('action', { index: 'src/action.ts' }, { format: 'esm' })

export default async function bundleAll() {
  for (const step of [bundleCommand, bundleLibrary, bundleAction]) await step()
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleAll()
