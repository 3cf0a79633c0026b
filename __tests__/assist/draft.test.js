import { readdirSync } from 'node:fs'
import { withModel } from '../support/model/run.js'
import { apiError, USAGE } from '../support/model/server.js'

const PLAN = '# Doors\n\nAn alarm opens the doors. At night the doors\nstay shut.\n\n- The lobby is *green*.\n'
const GOOD = {
  declarations: [
    'event alarm: Bool "A detector trips." phrase "an alarm is raised"',
    'state night: Bool "The building is closed." phrase "night mode is on"',
    'output open: Bool "Every door is free." phrase "the doors are open" action "open the doors"',
  ],
  requirements: [
    {
      id: 'R1',
      sentence: 'When an alarm is raised, the Building shall open the doors.',
      quote: 'An alarm opens the doors.',
    },
    {
      id: 'R2',
      sentence: 'While night mode is on, the Building shall not open the doors.',
      quote: 'At night the doors stay shut.',
    },
  ],
}
const DRAFT = ['draft', 'plan.md', '--out', 'specs/doors.ears.md']
const withFirst = (change) => ({
  ...GOOD,
  requirements: [{ ...GOOD.requirements[0], ...change }, GOOD.requirements[1]],
})
const TYPO = withFirst({ sentence: 'When an alarm rings, the Building shall open the doors.' })

/** The model gives these in turn, and then the last again. */
const proposing = (proposals, play, files = {}) =>
  withModel({ 'plan.md': PLAN, ...files }, ({ index }) => ({ json: proposals[index] ?? proposals.at(-1) }), play)

test('a contradiction in the plan is the result, and never goes back to the model', () =>
  proposing([GOOD], async ({ api, run, read }) => {
    const { status, json, stderr } = await run([...DRAFT, '--json'])
    expect([status, stderr, api.requests.length]).toEqual([1, '', 1])
    expect(json).toMatchObject({
      ...{ ok: false, rounds: 1, tokenUsage: USAGE, conflicts: [{ ids: ['R1', 'R2'] }] },
      uncited: [{ line: 6, text: 'The lobby is green.' }],
      text: read('specs/doors.ears.md').toString(),
    })
    expect(json.text).toContain('  - source: document, "At night the doors stay shut."\n')
    expect(json.report).toContain((await run(['report', 'specs/doors.ears.md'])).stdout)
    expect(json.report).toContain('- The lobby is green. (line 6)')
  }))

test('without --out the spec is printed, apart from its report', () =>
  proposing([GOOD], async ({ run, write, folder }) => {
    const { stdout, stderr } = await run(['draft', 'plan.md'])
    expect(readdirSync(folder)).toEqual(['plan.md'])
    expect(stderr).toContain('R1 and R2 cannot both hold')
    write('piped.ears.md', stdout)
    expect((await run(['lint', '--json', 'piped.ears.md'])).json.read).toMatchObject({ requirements: 2, unread: 0 })
  }))

test('a malformed reply and a parse error are mended within three rounds', () =>
  proposing([{ requirements: 7 }, TYPO, GOOD], async ({ api, run }) => {
    expect((await run([...DRAFT, '--json'])).json).toMatchObject({ rounds: 3, tokenUsage: { input: 3 * USAGE.input } })
    expect(api.requests[2].data).toEqual({
      plan: PLAN.trimEnd(),
      previous: TYPO,
      faults: [expect.stringMatching(/^R1: "an alarm rings" is not a declared phrase/)],
    })
  }))

test.each([
  ['a parse error that stays', TYPO, 3, /still had faults after 3 rounds.\n {2}R1: "an alarm rings"/],
  [
    'a quote that is not in the plan',
    withFirst({ quote: 'An alarm opens the windows.' }),
    3,
    /R1: The quote .* is not in the plan/,
  ],
  ['no requirement', { ...GOOD, requirements: [] }, 1, /found no requirement/],
])('%s gives no file', (_, proposal, rounds, message) =>
  proposing([proposal], async ({ api, run, folder }) => {
    expect(await run(DRAFT)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) })
    expect([api.requests.length, readdirSync(folder)]).toEqual([rounds, ['plan.md']])
  }),
)

test.each([
  [{ json: GOOD, ending: 'cut off' }, /cut off/],
  [apiError(401, 'No'), /key was refused/],
])('a failed call leaves even a forced file as it was', (reply, message) =>
  withModel(
    { 'plan.md': PLAN, 'specs/doors.ears.md': 'mine' },
    () => reply,
    async ({ run, read }) => {
      expect(await run([...DRAFT, '--force', '--json'])).toMatchObject({
        status: 2,
        json: { error: expect.stringMatching(message) },
      })
      expect(read('specs/doors.ears.md').toString()).toBe('mine')
    },
  ),
)

test('only --force overwrites, and bad arguments cost no token', () =>
  proposing(
    [GOOD],
    async ({ api, run, read }) => {
      for (const [args, message] of [
        [DRAFT, /exists already.*--force/],
        [['draft', 'plan.md', '--force', '--out', './plan.md'], /This is the plan/],
        [['draft', 'plan.md', '--force', '--out', 'specs'], /folder/],
        [['draft', 'plan.md', '--out', 'plan.md/a.ears.md'], /cannot be written/],
        [['draft', 'plan.md', '--timeout', 'soon'], /--timeout must be a number/],
        [['draft', 'none.md'], /no such file/],
        [['draft', 'blank.md'], /no sentence/],
        [['draft', 'binary.md'], /zero byte/],
        [['draft', 'long.md'], /limit of 100,000 characters/],
      ])
        expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
      expect([api.connections, read('specs/doors.ears.md').toString()]).toEqual([0, 'mine'])
      await run([...DRAFT, '--force'])
      expect(read('specs/doors.ears.md').toString()).toContain('R2 While')
    },
    { 'specs/doors.ears.md': 'mine', 'blank.md': '\n---\n', 'binary.md': 'ab\0', 'long.md': 'Word. '.repeat(20_000) },
  ))

test.each([
  ['CRLF and a byte-order mark', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAN}`, 'utf16le')],
  ['non-breaking spaces', PLAN.replaceAll(' ', '\u00A0')],
])('a plan with %s gives the same sources', (_, plan) =>
  proposing(
    [GOOD],
    async ({ run }) => {
      const { json } = await run([...DRAFT, '--json'])
      expect(json.text).toContain('"At night the doors stay shut."')
      expect(json.uncited).toEqual([{ line: 6, text: 'The lobby is green.' }])
    },
    { 'plan.md': plan },
  ),
)
