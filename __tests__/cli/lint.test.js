import { spawnSync } from 'node:child_process'
import { readFileSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import Ajv from 'ajv-draft-04'
import addFormats from 'ajv-formats'
import { earsText, families } from '../../bench/families.js'
import { CLI, example, workspace } from '../support/cli.js'

const [CLEAN, CLASH] = [example('shop.ears.md'), example('mistakes/clash.ears.md')]
const BROKEN = CLASH.replace('When an order is', 'When an order was')
const ESCAPE = '\u001b['

test.each([
  ['a clean spec', CLEAN, 0],
  ['a finding', CLASH, 1],
  ['a parse error', BROKEN, 2],
])('%s has its exit code in every format', (_, text, status) => {
  const { run } = workspace({ 'a.ears.md': text })
  for (const flags of [[], ['--format', 'sarif'], ['--format=json']])
    expect(run(['lint', ...flags, 'a.ears.md']).status).toBe(status)
  expect(run(['lint', '--json', 'a.ears.md'])).toMatchObject({
    status,
    stderr: '',
    json: { ok: status === 0, spec: 'a.ears.md' },
  })
})

test('folders and globs find each spec once, and one bad file does not hide the others', () => {
  const { run } = workspace({
    'specs/a.ears.md': CLEAN,
    'specs/.deep/B.EARS.MD': CLASH,
    'specs/c.ears.md': BROKEN,
    'specs/notes.md': 'Prose.',
    'specs/node_modules/d.ears.md': BROKEN,
  })
  const { status, json } = run(['lint', '--json', 'specs', './specs/a.ears.md'])
  expect(status).toBe(2)
  expect(Object.keys(json)).toEqual(['ok', 'files'])
  expect(json.files.map(({ spec, ok }) => [spec, ok])).toEqual([
    ['specs/.deep/B.EARS.MD', false],
    ['specs/a.ears.md', true],
    ['specs/c.ears.md', false],
  ])
  expect(run(['lint', '--json', '**/a.*.md']).json).toMatchObject({ ok: true, spec: 'specs/a.ears.md' })
  expect(run(['lint', 'specs']).stdout).toContain('3 files: 1 clean, 1 with findings, 1 not checked.')
})

test('a file whose name looks like a glob is that file', () => {
  expect(workspace({ '[id].ears.md': CLASH }).run(['lint', '[id].ears.md']).status).toBe(1)
})

test('standard input is read as a spec', () => {
  const { status, stdout } = workspace().run(['lint', '-'], { input: CLASH })
  expect(status).toBe(1)
  expect(stdout).toMatch(/^<stdin>:8:3: conflict: R1 and R2/)
})

test('an include cannot leave the repository, by path or by link', () => {
  const { run, folder } = workspace({
    'secret.ears.md': CLEAN,
    'repo/.git/HEAD': '',
    'repo/path.ears.md': 'include "../secret.ears.md"\n',
    'repo/link.ears.md': 'include "door.ears.md"\n',
  })
  symlinkSync('../secret.ears.md', join(folder, 'repo/door.ears.md'))
  for (const name of ['path', 'link'])
    expect(run(['lint', `repo/${name}.ears.md`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('outside the repository'),
    })
})

test('colour needs a terminal or FORCE_COLOR, and NO_COLOR wins', () => {
  const { run } = workspace({ 'a.ears.md': CLASH })
  const isColoured = (env) => run(['lint', 'a.ears.md'], { env }).stdout.includes(ESCAPE)
  expect([{}, { CI: 'true' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(isColoured)).toEqual([
    false,
    false,
    true,
    false,
  ])
})

test('text from a spec or a file name cannot steer the terminal or a runner', () => {
  const name = '::error::a.ears.md'
  const { stdout } = workspace({ [name]: CLASH.replace('the Shop', 'the \u001b[2J ##[error] Shop') }).run([
    'lint',
    name,
  ])
  expect(stdout).toContain('R1 and R2')
  expect(stdout.includes(ESCAPE) || /^\s*::|##\[/m.test(stdout)).toBe(false)
})

test('a closed pipe is not an error', () => {
  const { folder } = workspace({
    'a.ears.md': earsText(families.workflow(1500)),
  })
  const script = '{ "$0" "$1" lint a.ears.md; echo "exit $?" >&2; } | head -c 1'
  expect(spawnSync('sh', ['-c', script, process.execPath, CLI], { cwd: folder, encoding: 'utf8' }).stderr).toBe(
    'exit 1\n',
  )
})

test('at the time limit, a run with no conflict found exits 2', () => {
  const { run } = workspace({ 'a.ears.md': earsText(families.pigeons(14)) })
  expect(run(['lint', '--json', '--time-limit', '1', 'a.ears.md'])).toMatchObject({ status: 2, json: { ok: false } })
})

describe('with a settings file', () => {
  const SETTINGS = '.github/ears-review.yml'

  test('no arguments mean its paths, from any folder', () => {
    const { run, folder } = workspace({
      [SETTINGS]: 'paths: [docs/**/*.md, "!docs/old/**"]',
      'docs/a.md': CLEAN,
      'docs/more/B.MD': CLASH,
      'docs/old/c.md': BROKEN,
    })
    const specsFrom = (cwd) => run(['lint', '--json'], { cwd }).json.files.map(({ spec }) => spec)

    expect(specsFrom(folder)).toEqual(['docs/a.md', 'docs/more/B.MD'])
    expect(specsFrom(`${folder}/docs/more`)).toEqual(['../a.md', 'B.MD'])
  })

  test('its time limit holds for every command that has one, unless the flag is given', () => {
    const { run } = workspace({ [SETTINGS]: 'time-limit: 0.2', 'a.ears.md': earsText(families.pigeons(14)) })

    expect(run(['policy', 'a.ears.md']).stderr).toMatch(/\b0\.2\b/)
    expect(run(['policy', 'a.ears.md', '--time-limit', '0.1']).stderr).toMatch(/\b0\.1\b/)
  })

  test.each([
    [{ [SETTINGS]: '\npath: docs/*' }, `${SETTINGS}:2:1: error: "path" is not a setting`],
    [{ [SETTINGS]: 'paths: docs/*' }, 'No file matches'],
    [{ '.github/ears-review.yaml': '' }, `Rename it to ${SETTINGS}`],
  ])('%j exits with 2 and says why', (files, words) => {
    expect(workspace(files).run(['lint'])).toMatchObject({ status: 2, stderr: expect.stringContaining(words) })
  })
})

test('a SARIF message links each related location, since code scanning shows no other', () => {
  const { run } = workspace({
    'a.ears.md': CLASH,
    'b.ears.md':
      '- R1 When an order is submitted, the Shop shall ship the order.\n' +
      '- R2 When an order is submitted and the address is unknown, the Shop shall not ship the order.\n',
  })
  const { results } = run(['lint', '--format', 'sarif', '.']).json.runs[0]

  for (const kind of ['conflict', 'exception']) {
    const { message, relatedLocations } = results.find(({ ruleId }) => ruleId === kind)
    expect(relatedLocations).toHaveLength(2)
    for (const { id, message: label } of relatedLocations) expect(message.text).toContain(`[${label.text}](${id})`)
  }
})

test('SARIF is valid against the 2.1.0 schema, with findings, warnings and errors', () => {
  const schemaPath = createRequire(import.meta.url).resolve('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json')
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }))
  const validate = ajv.compile(JSON.parse(readFileSync(schemaPath, 'utf8')))
  const { run } = workspace({ 'a #é.ears.md': example('mistakes/chain.ears.md'), 'b.ears.md': BROKEN })
  const { json } = run(['lint', '--format', 'sarif', '.'])
  expect(validate(json) ? [] : validate.errors).toEqual([])
  const [{ results, invocations }] = json.runs
  expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
    'conflict error',
    'open warning',
    'open warning',
    'error error',
  ])
  expect(results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'a%20%23%C3%A9.ears.md' },
    region: { startLine: 12 },
  })
  expect(invocations).toEqual([{ executionSuccessful: false }])
})
