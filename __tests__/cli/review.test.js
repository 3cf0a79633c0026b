import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { apart, CLASHING, CLEAN, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }

let root
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd: root,
    env,
    encoding: 'utf8',
  })

function commit(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    if (content === null) rmSync(join(root, path))
    else writeFileSync(join(root, path), content)
  }
  git('add', '--all')
  git('commit', '--quiet', '--message', 'Change')
}

/** Leaves HEAD on a branch with `head`. If there is `later`, main has moved on to it. */
function branch(base, head, later) {
  commit(base)
  git('branch', 'change')
  if (later) commit(later)
  git('switch', '--quiet', 'change')
  commit(head)
}

const run = (args, cwd = root) => spawnSync(process.execPath, [CLI, 'review', ...args], { cwd, env, encoding: 'utf8' })
const review = (...args) => run(['--base', 'main', ...args])

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'ears-review-git-'))
  git('init', '--quiet', '--initial-branch=main')
})
afterEach(() => rmSync(root, { recursive: true }))

test('it prints a clash in the commit from any folder, and leaves uncommitted work alone', () => {
  branch({ [SPEC]: CLEAN }, { [SPEC]: CLASHING })
  writeFileSync(join(root, SPEC), CLEAN)
  const { status, stdout } = run(['--base', 'main'], join(root, 'specs'))

  expect(status).toBe(1)
  expect(stdout).toMatch(
    /^New:\n {2}specs\/shop.ears.md:9: R2 and R7 cannot both hold[^]*Which should win\?[^]*1 conflict/,
  )
  expect(readFileSync(join(root, SPEC), 'utf8')).toBe(CLEAN)
  expect(git('status', '--short')).toBe(` M ${SPEC}\n`)
})

test('it judges the merge, and not the branch alone', () => {
  const ship = '- R8 When an order is submitted and the total is at least 1000, the Shop shall ship the order.'
  branch(
    { [SPEC]: shop(R1, R2, apart('a')) },
    { [SPEC]: shop(R1, R2, apart('a'), r7(1000)) },
    { [SPEC]: shop(ship, R1, R2, apart('a')) },
  )

  expect(review('--only-new')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(':19: R8 and R7 cannot both hold'),
  })
  expect(git('status', '--short')).toBe('')
})

test('a branch that does not merge is judged alone, and that is said', () => {
  branch({ [SPEC]: CLEAN }, { [SPEC]: CLASHING }, { [SPEC]: shop(R1, R2, r7(2000)) })
  expect(review()).toMatchObject({ status: 1, stdout: expect.stringContaining('does not merge cleanly') })
})

test('--only-new follows a rename, and --fail-on and --paths choose what counts', () => {
  branch({ [SPEC]: CLASHING }, { [SPEC]: null, 'né w.ears.md': `Moved.\n\n${CLASHING}` })

  expect(review()).toMatchObject({ status: 1, stdout: expect.stringContaining('With --only-new, it would pass') })
  expect(review('--fail-on', 'gaps').status).toBe(0)
  expect(review('--paths', 'other/**')).toMatchObject({ status: 0, stdout: 'No spec changed.\n' })
  const { status, stdout } = review('--only-new', '--json')
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject({ passes: true, findings: [{ path: 'né w.ears.md', new: false }] })
})

test("it takes the base's settings file, as the action does, and a flag wins over that", () => {
  const SETTINGS = '.github/ears-review.yml'
  branch({ [SETTINGS]: 'paths: docs/*\nfail-on: gaps\n' }, { 'docs/shop.md': CLASHING, [SETTINGS]: 'fail-on: none\n' })
  writeFileSync(join(root, SETTINGS), 'not: [committed')

  expect(review()).toMatchObject({ status: 0, stdout: expect.stringMatching(/R2 and R7[^]*Loosens the check/) })
  expect(review('--fail-on', 'conflicts').status).toBe(1)
  commit({ [SETTINGS]: '\nonly-new: perhaps\n' })
  expect(review()).toMatchObject({ status: 2, stderr: expect.stringMatching(/ears-review.yml:2:.*"only-new" must be/) })
})

test('a spec that does not parse exits with 2', () => {
  branch({ [SPEC]: CLEAN }, { [SPEC]: `${CLEAN}- R9 The Shop shall fly.\n` })
  expect(review()).toMatchObject({ status: 2, stdout: expect.stringContaining(`${SPEC}:10: "fly"`) })
})

test.each([
  [[], '--base is required'],
  [['--base', 'nowhere'], '"nowhere" is not a commit'],
  [['--base=--output=x'], 'is not a commit'],
  [['--base', 'main', '--fail-on', 'typos'], '--fail-on must be'],
])('%j exits with 2 and says why', (args, words) => {
  commit({ [SPEC]: CLEAN })
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) })
})

test('outside a repository it exits with 2', () => {
  rmSync(join(root, '.git'), { recursive: true })
  expect(review()).toMatchObject({ status: 2, stderr: expect.stringContaining('not a git repository') })
})
