// Times whole `lint --json` processes, beside Z3 where it is installed: npm run bench -- [--runs N] [--no-z3] [family-size …]
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { baselineScript } from './baseline.js'
import { COMMANDS, prepare, SIZES } from './commands.js'
import { earsText, families } from './families.js'
import { plainFamilies } from './plain.js'
import { storySpec } from './stories.js'

const PLAIN_CASES = ['plain-1000', 'plain-10000', 'bells-1000', 'bells-10000']
const STORY_CASES = ['stories-0', 'stories-100']
const DEFAULT_CASES = ['features-10000', 'table-1000', 'workflow-5000', 'ledger-2000', 'switchboard-1000', 'maze-122']
const PATIENCE_SECONDS = 40
const Z3 = process.env.Z3 ?? 'z3'
const here = (path) => fileURLToPath(new URL(path, import.meta.url))

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
    'no-z3': { type: 'boolean' },
    commands: { type: 'boolean' },
    family: { type: 'string', default: 'features' },
    plain: { type: 'boolean' },
    stories: { type: 'boolean' },
  },
})
const z3Version = values['no-z3'] ? undefined : spawnSync(Z3, ['--version'], { encoding: 'utf8' }).stdout?.trim()

/** The median run, or the first that outlasts the patience. */
function timed(command, args, { runs = Number(values.runs), cwd } = {}) {
  const all = []
  while (all.length < runs) {
    const start = performance.now()
    const run = spawnSync(command, args, { cwd, maxBuffer: 1 << 30, timeout: PATIENCE_SECONDS * 1000 })
    if (run.error) return run
    all.push({ ...run, seconds: (performance.now() - start) / 1000 })
  }
  return all.sort((a, b) => a.seconds - b.seconds)[runs >> 1]
}

const CLI = here('../dist/cli/index.js')
const lintArguments = (path) => [CLI, 'lint', '--json', path]
const setsOf = (lists) => String(lists.map((ids) => ids.toSorted().join(' ')).sort())

function rowFor(name, folder) {
  const [family, size] = name.split('-')
  if (!families[family] || !(Number(size) > 0))
    throw new Error(`${name} is not one of ${Object.keys(families).join(', ')} with a size`)
  const spec = families[family](Number(size), Number(values.seed))
  const [path, script] = [join(folder, 'spec.ears.md'), join(folder, 'questions.smt2')]
  writeFileSync(path, earsText(spec))
  const ours = timed(process.execPath, ['--import', here('peak-memory.js'), ...lintArguments(path)])
  if (ours.error) return { seconds: `over ${PATIENCE_SECONDS}` }
  const { conflicts, complete } = JSON.parse(ours.stdout)
  const isRight = spec.conflicts
    ? complete && setsOf(conflicts.map(({ ids }) => ids)) === setsOf(spec.conflicts)
    : !complete
  if (!isRight) process.exitCode = 1
  if (z3Version) writeFileSync(script, baselineScript(spec))
  const z3 = z3Version && timed(Z3, [script])
  return {
    conflicts: isRight ? conflicts.length : complete ? 'wrong' : 'unfinished',
    seconds: Number(ours.seconds.toFixed(2)),
    'peak MB': Number(ours.stderr),
    ...(z3?.error && { 'Z3 seconds': `over ${PATIENCE_SECONDS}` }),
    ...(z3?.status === 0 && {
      'Z3 seconds': Number(z3.seconds.toFixed(2)),
      ratio: Number((ours.seconds / z3.seconds).toFixed(2)),
    }),
  }
}

function plainRowFor(name, folder) {
  const [family, size] = name.split('-')
  if (!plainFamilies[family])
    throw new Error(`${name} is not one of ${Object.keys(plainFamilies).join(', ')} with a size`)
  const { files, conflicts, questions } = plainFamilies[family](Number(size))
  const cwd = join(folder, name)
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }
  const run = timed(
    process.execPath,
    ['--import', here('peak-memory.js'), CLI, 'lint', '--json', ...Object.keys(files)],
    { cwd },
  )
  if (run.error) return { seconds: `over ${PATIENCE_SECONDS}` }
  const reports = JSON.parse(run.stdout).files
  const found = {
    conflicts: reports.flatMap((report) => report.conflicts).length,
    questions: reports.flatMap(({ warnings }) => warnings.filter(({ kind }) => kind === 'question')).length,
  }
  if (found.conflicts !== conflicts || found.questions !== questions) process.exitCode = 1
  return {
    files: reports.length,
    ...found,
    planted: conflicts + questions,
    seconds: Number(run.seconds.toFixed(2)),
    'peak MB': Number(run.stderr),
  }
}

function storyRowFor(name, folder) {
  const { text, statuses } = storySpec(Number(name.split('-')[1]), Number(values.seed))
  const [run, bare] = [text, text.replace(/^G\d.*\n/gm, '')].map((content) => {
    const path = join(folder, 'stories.ears.md')
    writeFileSync(path, content)
    return timed(process.execPath, ['--import', here('peak-memory.js'), ...lintArguments(path)])
  })
  const found = run.error ? [] : JSON.parse(run.stdout).guarantees.map(({ status }) => status)
  const isRight = String(found) === String(statuses)
  if (!isRight) process.exitCode = 1
  if (run.error) return { seconds: `over ${PATIENCE_SECONDS}` }
  return {
    guarantees: isRight ? found.length : 'wrong',
    seconds: Number(run.seconds.toFixed(2)),
    'with no guarantee': Number(bare.seconds.toFixed(2)),
    'peak MB': Number(run.stderr),
  }
}

function growthOf(name, folder) {
  if (!COMMANDS[name]) throw new Error(`${name} is not one of ${Object.keys(COMMANDS).join(', ')}`)
  const args = ['--import', here('peak-memory.js'), CLI, ...COMMANDS[name]]
  const runs = SIZES.map((size) => timed(process.execPath, args, { cwd: join(folder, String(size)) }))
  const failed = runs.find(({ error, status }) => error || (status !== 0 && status !== 1))
  if (failed) {
    process.exitCode = 1
    return { failed: failed.error ? `over ${PATIENCE_SECONDS} s` : String(failed.stderr).slice(0, 80) }
  }
  const [small, large] = runs
  return {
    ...Object.fromEntries(runs.map(({ seconds }, i) => [`seconds at ${SIZES[i]}`, Number(seconds.toFixed(2))])),
    growth: Number((large.seconds / small.seconds).toFixed(1)),
    'peak MB': Number(/\d+$/.exec(large.stderr)),
  }
}

function showTable(defaults, rowOf) {
  console.table(Object.fromEntries((positionals.length > 0 ? positionals : defaults).map((it) => [it, rowOf(it)])))
}

function benchCommands(folder) {
  if (!families[values.family]) throw new Error(`${values.family} is not one of ${Object.keys(families).join(', ')}`)
  for (const size of SIZES) prepare(join(folder, String(size)), values.family, size, Number(values.seed))
  showTable(Object.keys(COMMANDS), (name) => growthOf(name, folder))
}

function benchLint(folder) {
  showTable(DEFAULT_CASES, (name) => rowFor(name, folder))
  const [bare, small] = [['-e', '0'], lintArguments(here('../examples/shop.ears.md'))].map(
    (args) => timed(process.execPath, args, { runs: 15 }).seconds,
  )
  console.log(`A small lint takes ${Math.round(small * 1000)} ms, ${(small / bare).toFixed(1)} times "node -e 0".`)
}

const folder = mkdtempSync(join(tmpdir(), 'ears-review-bench-'))
try {
  console.log(`Node ${process.version}, ${z3Version ?? 'no Z3'}, ${cpus().length} cores of ${cpus()[0].model}`)
  if (values.commands) benchCommands(folder)
  else if (values.plain) showTable(PLAIN_CASES, (name) => plainRowFor(name, folder))
  else if (values.stories) showTable(STORY_CASES, (name) => storyRowFor(name, folder))
  else benchLint(folder)
} finally {
  rmSync(folder, { recursive: true })
}
