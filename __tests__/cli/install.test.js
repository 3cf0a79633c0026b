import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { example, ROOT, workspace } from '../support/cli.js'

const PROGRAM = `import { check, diff, EarsError, lint, parse, type LintReport } from 'ears-review'
const spec = parse(${JSON.stringify(example('mistakes/clash.ears.md'))})
const report: LintReport = lint(spec, { timeLimit: 10 })
// @ts-expect-error A spec comes from parse.
export const misuse = () => lint('text')
export const result = [report.conflicts[0]?.ids, diff(spec, spec).equivalent, check(spec, { submitted: false, total: 0, shipped: true }).ok, EarsError.name]
`

const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, npm_config_offline: 'true' }
const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

function tarball() {
  const { folder } = workspace()
  return join(folder, sh(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim())
}

function gitUrl() {
  const { folder } = workspace()
  for (const path of ['package.json', 'package-lock.json', '.gitignore', 'dist'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true })
  sh(folder, 'git', 'init', '--quiet')
  sh(folder, 'git', 'add', '--all')
  sh(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--message',
    'Release',
  )
  return `git+file://${folder}`
}

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s, the command finds a conflict and the library has its types', (_, source) => {
  const { folder } = workspace({
    'package.json': '{ "type": "module" }',
    'a.ears.md': example('mistakes/clash.ears.md'),
    'use.ts': PROGRAM,
  })
  sh(folder, 'npm', 'install', source())

  const lint = spawnSync(join(folder, 'node_modules/.bin/ears-review'), ['lint', '.'], {
    cwd: folder,
    encoding: 'utf8',
  })
  expect(lint).toMatchObject({ status: 1, stdout: expect.stringContaining('R1 and R2 cannot both hold') })

  sh(
    folder,
    process.execPath,
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--lib',
    'es2022',
    'use.ts',
  )
  const printed = sh(
    folder,
    process.execPath,
    '-e',
    'import("./use.js").then(({ result }) => console.log(JSON.stringify(result)))',
  )
  expect(JSON.parse(printed)).toEqual([['R1', 'R2'], true, false, 'EarsError'])
})
