// What a model is sent, and which of its opinions count.
import { execFileSync } from 'node:child_process'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { corpusOf } from '../../src/assist/opinions/corpus.js'
import { readWithModel } from '../../src/assist/opinions/read.js'
import { rewriteOf } from '../../src/assist/opinions/rewrite.js'
import { lintFiles } from '../../src/lint/lint.js'
import { analysesIn } from '../../src/lint/result.js'
import { example, ROOT } from '../support/cli.js'
import { KEPT, linesSent, opining, SHREDDED, silent, SITUATION } from '../support/model/opinion.js'
import { runScript, withModel } from '../support/model/run.js'
import { apiError, onModelApi } from '../support/model/server.js'
import { file } from '../support/shop.js'

const analysesOf = (files) => analysesIn(lintFiles(Object.keys(files), (path) => files[path]))

/** With `base`, only what differs from it is changed. */
async function reading(files, { respond = opining(), base, budget = 200_000 } = {}) {
  const analyses = analysesOf(files)
  const specs = analyses.map(({ spec }) => spec)
  const isEdited = ({ path }) => files[path] !== base[path]
  const edited = base && {
    now: specs.filter(isEdited),
    before: analysesOf(base)
      .map(({ spec }) => spec)
      .filter(isEdited),
  }
  const requests = []
  const ask = async (request) => (
    requests.push(request),
    { kind: 'answered', model: 'm', usage: { input: 1, output: 1 }, ...respond(request) }
  )
  const reported = analyses.flatMap(({ findings, warnings }) => [...findings, ...warnings])
  const result = await readWithModel(corpusOf(specs, edited), reported, { ask, model: 'm', budget })
  const sent = requests.flatMap(linesSent)
  return { ...result, requests, sent, marked: sent.filter(({ isChanged }) => isChanged).map(({ typed }) => typed) }
}

const PAIR = { 'a.md': file('## Bin', '', KEPT), 'b.md': file('## Purge', '', SHREDDED) }
const requirement = (name, ...lines) => [`### Requirement: ${name}`, ...lines, '']

describe('what is sent', () => {
  test('is the text as typed, with prose, tables and code', async () => {
    const lines = [
      '# Plans',
      'Some **prose**.',
      '| Plan | Seats |',
      '| --- | --- |',
      '| Free | 3 |',
      '```yaml',
      'seats: 5',
      '```',
      KEPT,
    ]
    const { sent } = await reading({ 'a.md': file('---', 'owner: sales', '---', lines) })
    expect(sent.map(({ line, typed }) => [line, typed])).toEqual(lines.map((typed, at) => [at + 4, typed]))
  })

  test('leaves out history, what is replaced or retired, other projects and declared specs', async () => {
    const files = {
      'openspec/specs/bin/spec.md': file(
        requirement('Bin', 'The app SHALL keep replaced.'),
        requirement('List', 'The app SHALL list current.'),
      ),
      'openspec/changes/c/specs/bin/spec.md': file(
        '## MODIFIED Requirements',
        requirement('Bin', 'The app SHALL keep fresh.'),
        '## REMOVED Requirements',
        requirement('Old', 'The app SHALL beep retired.'),
      ),
      'openspec/changes/archive/x/specs/bin/spec.md': file('The app SHALL keep archived.'),
      'blog/.kiro/specs/a/requirements.md': file('The app SHALL keep foreign.'),
      'shop.ears.md': example('shop.ears.md'),
    }
    const base = { ...files, 'openspec/changes/c/specs/bin/spec.md': '', 'shop.ears.md': '' }
    const { sent } = await reading(files, { base })
    expect(sent.flatMap(({ typed }) => /(\w+)\.$/.exec(typed)?.[1] ?? []).sort()).toEqual(['current', 'fresh'])
  })

  test.each([
    [
      'moved, wrapped and numbered anew',
      ['1. The app shall ring.', '2. The app shall log it.'],
      ['1. The app shall **log**', '   it.', '2. The app shall ring.'],
      [],
    ],
    ['given a note', [KEPT], [KEPT, '  - why: People slip.'], []],
    ['copied', ['## A', KEPT], ['## A', KEPT, '## B', KEPT], ['## B', KEPT]],
    [
      'a scenario that loses a step',
      ['- GIVEN a guest', '- WHEN it rains', '- THEN the roof shuts'],
      ['- WHEN it rains', '- THEN the roof shuts'],
      ['- WHEN it rains', '- THEN the roof shuts'],
    ],
  ])('marks what is changed in text that is %s', async (_, before, after, marked) => {
    expect((await reading({ 'a.md': file(after) }, { base: { 'a.md': file(before) } })).marked).toEqual(marked)
  })

  const filler = (n) =>
    file(`## Topic ${n}`, '', `The app shall paint widget ${n}. ${'Nothing else is known. '.repeat(80)}`)
  const LARGE = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`f${n}.md`, filler(n)]))
  const tokensOf = ({ instructions, format, data }) =>
    Buffer.byteLength(JSON.stringify([instructions, format, data])) / 3

  test('for one line is its own file and then the most alike, within 60,000 tokens', async () => {
    const base = { ...LARGE, 'z.md': PAIR['a.md'], 'b.md': filler('own') }
    const { requests, sent, opinions } = await reading({ ...base, 'b.md': base['b.md'] + PAIR['b.md'] }, { base })
    expect([requests.length, opinions.length, sent.some(({ typed }) => typed === '## Topic own')]).toEqual([1, 1, true])
    expect(tokensOf(requests[0])).toBeGreaterThan(55_000)
    expect(tokensOf(requests[0])).toBeLessThanOrEqual(60_000)
  })

  test.each([200_000, 50_000, 3000, 10])('for a large change is split, and keeps to a budget of %d', async (budget) => {
    const { requests, read, unread, marked } = await reading(LARGE, { budget, respond: silent })
    expect(requests.map(tokensOf).reduce((sum, tokens) => sum + tokens, 0)).toBeLessThanOrEqual(budget)
    expect([read + unread.length, marked.length, unread.length === 0]).toEqual([150, 2 * read, budget === 200_000])
  })
})

describe('an opinion', () => {
  const withSide =
    (change) =>
    ({ passages: [one, other] }) => ({ passages: [{ ...one, ...change }, other] })

  test.each([
    ['quotes in other dress', withSide({ quote: '**Shred** a  deleted file' }), 1],
    ['invents a quotation', withSide({ quote: 'burn the file' }), 0],
    ['gives the wrong line', withSide({ line: 1 }), 0],
    ['gives the wrong file', withSide({ file: 'a.md' }), 0],
    ['quotes nothing', withSide({ quote: ' ' }), 0],
    ['has one passage twice', ({ passages: [one] }) => ({ passages: [one, one] }), 0],
    ['states no situation', () => ({ situation: 'N/A' }), 0],
  ])('that %s', async (_, change, count) => {
    const { opinions, dropped } = await reading(PAIR, { respond: opining(change) })
    expect([opinions.length, dropped]).toEqual([count, 1 - count])
  })

  test('is dropped if no side is changed, or if the pair is reported already', async () => {
    const unchanged = await reading({ ...PAIR, 'c.md': 'The app shall ring.\n' }, { base: PAIR })
    const respond = opining(undefined, ['shall ring', 'shall not ring'])
    const proved = await reading(
      { 'a.md': file('- R1 The app shall ring.', '- R2 The app shall not ring.') },
      { respond },
    )
    for (const { opinions, dropped } of [unchanged, proved]) expect([opinions, dropped]).toEqual([[], 1])
  })

  const PROSE = 'We shred a deleted file.'
  const TABLE = ['| What | How |', '| --- | --- |', '| Purge | We shred a deleted file |', '| Other | None |']
  test.each([
    [[SHREDDED, '  - waive: question with a.md#R1, Only at night.'], true],
    [[SHREDDED, '  - overrides: a.md#R1'], true],
    [[PROSE, '', '- waive: conflict with a.md#Bin, Only at night.'], true],
    [[...TABLE, '', '- overrides: a.md#R1'], true],
    [[PROSE, '', '- waive: question with a.md#R1, REASON'], false],
    [[SHREDDED, '  - waive: question with a.md#R7, Only at night.'], false],
    [[SHREDDED, '- R3 The app shall ring.', '  - overrides: a.md#R1'], false],
  ])('beside %j is settled: %s', async (lines, isSettled) => {
    const { opinions, settled } = await reading({ ...PAIR, 'b.md': file(lines) })
    expect([opinions.length, settled.length]).toEqual(isSettled ? [0, 1] : [1, 0])
  })

  test.each(['waive: question with Purge, Only at night.', 'overrides: Purge'])(
    'is settled by %j, which names a section of prose, and lint has no complaint',
    async (note) => {
      const files = { 'a.md': file('## Purge', '', PROSE, '', '## Bin', '', KEPT, `  - ${note}`) }
      expect([(await reading(files)).settled.length, analysesOf(files)[0].warnings]).toEqual([1, []])
    },
  )

  const WRAPPED = [
    '- R2 The system shall shred a deleted file at',
    '  once.',
    '- R3 When asked, the system shall not ring.',
  ]
  test.each([
    ['at once', 'after a month', '- R2 The system shall shred a deleted file after a month.'],
    ['tomorrow', 'later', undefined],
    ['e', 'a', undefined],
    ['at once', 'later.\n- R4 The app shall hum', undefined],
    ['shall shred', 'shreds', undefined],
    ['- R2', '<!-- R2', undefined],
    ['The system shall shred a deleted file at once', 'When asked, the system shall ring', undefined],
  ])('that would replace %j by %j has the rewrite %j', async (replace, by, text) => {
    const respond = opining(() => ({ rewrite: { replace, with: by } }))
    const { opinions } = await reading({ ...PAIR, 'b.md': file(WRAPPED) }, { respond })
    expect(rewriteOf(opinions[0])).toEqual(text && { line: 1, endLine: 2, text })
  })
})

test('lint asks only with the flag, and neither an opinion nor an outage changes its exit code', () =>
  withModel(PAIR, opining(), async ({ api, run }) => {
    await run(['lint', '*.md'])
    expect(api.requests).toEqual([])

    const { status, json } = await run(['lint', '--json', '--ask-model', '*.md'])
    expect([status, json.ok, json.opinions]).toMatchObject([
      0,
      true,
      { judged: 2, errors: [], model: 'claude-sonnet-5-6' },
    ])
    expect(json.files.flatMap(({ warnings }) => warnings)).toMatchObject([
      {
        ...{ kind: 'question', opinion: true, confidence: 'sure', line: 3, text: expect.stringContaining(SITUATION) },
        requirements: [{ id: 'a.md#R1', path: 'a.md', line: 3 }, { id: 'R2' }],
      },
    ])

    api.respond = () => apiError(401, 'No')
    expect(await run(['lint', '--ask-model', '*.md'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('did not read'),
    })
  }))

test('review asks about what the branch changes, and can fail on it', () =>
  withModel(
    { 'a.ears.md': PAIR['a.md'] },
    opining(),
    async ({ api, run, folder, write }) => {
      const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull }
      const git = (line) =>
        execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...line.split(' ')], {
          cwd: folder,
          env,
        })
      for (const line of ['init -q -b main', 'add .', 'commit -qm Base', 'switch -qc change']) git(line)
      write('b.ears.md', PAIR['b.md'])
      for (const line of ['add .', 'commit -qm Change']) git(line)
      const review = (...flags) => run(['review', '--base', 'main', ...flags], env)

      expect(await review('--ask-model')).toMatchObject({ status: 0, stdout: expect.stringContaining(SITUATION) })
      expect((await review('--ask-model', '--fail-on', 'opinions')).status).toBe(1)
      expect(await review('--fail-on', 'opinions')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('needs --ask-model'),
      })
      api.respond = () => apiError(401, 'No')
      expect((await review('--ask-model', '--fail-on', 'opinions')).status).toBe(2)
    },
    { protocol: 'chat' },
  ))

test('the measuring script takes no outage for a result', () =>
  onModelApi(
    () => apiError(401, 'No'),
    async (api) => {
      const result = await runScript(api, [join(ROOT, 'scripts/measure-plain.js'), '--ask-model'])
      expect(result).toMatchObject({ status: 2, stdout: '' })
    },
  ))
