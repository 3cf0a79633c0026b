// A language model reads the plain text of a pull request.
import { readFileSync } from 'node:fs'
import { digestOf } from '../../src/common/digest.js'
import { answersIn, memoryOf } from '../../src/review/model-memory.js'
import { suggestionIn } from '../support/github/pull-request.js'
import { editedEvent, pullRequestEvent, pushEvent, runAction } from '../support/github/runner.js'
import { KEPT, linesSent, opining, SHREDDED, silent, SITUATION } from '../support/model/opinion.js'
import { apiError, KEY, onModelApi } from '../support/model/server.js'
import { bodyOf, commentWrites, failing, scenario, summaryOf } from '../support/scenario.js'
import { file } from '../support/shop.js'

const BASE = {
  'bin.ears.md': file('## Bin', '', KEPT),
  'purge.ears.md': file('## Purge', '', '- R9 The job shall run.'),
}
const purge = (...lines) => ({ 'purge.ears.md': file('## Purge', '', '- R9 The job shall run.', ...lines) })
const GATE = { 'fail-on': 'conflicts, opinions' }

function read(name, play, options) {
  scenario(name, ({ github, open }) =>
    onModelApi(
      opining(),
      (api) => {
        const runOn = async (event, inputs) => {
          const env = { ANTHROPIC_BASE_URL: api.url }
          const result = await runAction(github, event, { 'ask-model': true, ...api.inputs, ...inputs }, env)
          expect(JSON.stringify([{ ...result, requests: result.requests.map(({ body }) => body) }])).not.toContain(KEY)
          return result
        }
        const run = (pull, inputs) => runOn(pullRequestEvent(pull), inputs)
        return play({ github, api, run, runOn, open: (head = purge(SHREDDED), base = BASE) => open(head, base) })
      },
      options,
    ),
  )
}

const AT_ONCE = { 'retry-after': '0' }
const half = (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{"content":')
const FAULTS = [
  [() => apiError(401, `bad key ${KEY}`), 1, /key was refused \(HTTP 401\): bad key \[key\]/],
  [() => apiError(429, 'Slow down', AT_ONCE), 3, /rate limit was reached/],
  [() => apiError(429, 'Slow down', { 'retry-after': '3600' }), 1, /rate limit was reached/],
  [() => apiError(500, 'Oops', AT_ONCE), 3, /had a fault \(HTTP 500\)/],
  [() => half, 1, /timed out after 3 s/, { 'model-timeout': 3 }],
  [() => (response) => response.end('<html>Sign in</html>'), 1, /malformed/],
  [() => ({ text: 'x'.repeat(2 ** 21) }), 1, /too large/],
  [() => ({ ...silent(), ending: 'cut off' }), 1, /cut off/],
  [() => ({ text: '', ending: 'declined' }), 1, /declined/],
  [() => ({ text: 'All is well.' }), 1, /not JSON/],
  [opining(() => ({ confidence: 'certain' })), 1, /malformed \(contradictions.0.confidence/],
]

for (const protocol of ['anthropic', 'chat']) {
  read(
    `over ${protocol}, a sure opinion blocks under the gate until a waiver settles it, and nothing is asked twice`,
    async ({ github, api, open, run, runOn }) => {
      const pull = open()
      const first = await run(pull, GATE)
      expect([first.status, first.report.title, first.outputs['exit-code']]).toEqual([
        1,
        '1 model opinion to settle',
        '0',
      ])
      expect(linesSent(api.requests[0]).filter(({ isChanged }) => isChanged)).toMatchObject([{ typed: SHREDDED }])
      expect(pull.threads).toMatchObject([{ path: 'purge.ears.md', line: 4 }])
      for (const part of [
        'language model is sure',
        SITUATION,
        'Which should win?',
        'bin.ears.md?plain=1#L3',
        'It blocks',
      ])
        expect(bodyOf(pull.threads[0])).toContain(part)
      expect(summaryOf(pull)).toMatch(/read 1 changed section, beside 1 other section\. Tokens: 100 in, 20 out/)
      expect(first.report.questions).toMatchObject([{ kind: 'question', opinion: true, blocks: true }])
      expect(github.checkRuns[0].annotations).toMatchObject([{ annotation_level: 'failure', start_line: 4 }])

      api.respond = silent
      const again = await runOn(editedEvent(pull), GATE)
      expect([again.status, commentWrites(again)]).toEqual([1, []])
      pull.push({ 'main.c': 'int main;\n' })
      pull.resolve(pull.threads[0], 'author')
      expect([(await run(pull, GATE)).status, pull.threads.length]).toEqual([1, 1])

      const [, waiver] = /`(- waive: .*), REASON`/.exec(bodyOf(pull.threads[0]))
      pull.push(purge(SHREDDED, `  ${waiver}, Only the nightly job shreds.`))
      expect((await run(pull, GATE)).status).toBe(0)
      expect(summaryOf(pull)).toContain('Opinions that a note settles')
      expect(api.requests).toHaveLength(1)
    },
    { protocol },
  )

  read(
    `over ${protocol}, no fault is green under the gate, and the next run asks again`,
    async ({ api, open, run }) => {
      const pull = open()
      for (const [respond, requests, message, inputs] of FAULTS) {
        Object.assign(api, { respond, requests: [] })
        const { status, report } = await run(pull, { ...GATE, ...inputs })
        expect([status, report.title, report.opinions.errors, api.requests.length]).toEqual([
          ...[1, '1 changed section not read by the model'],
          ...[[expect.stringMatching(message)], requests],
        ])
      }
      api.respond = silent
      expect((await run(pull, GATE)).status).toBe(0)
      expect(summaryOf(pull)).toContain('✅')
    },
    { protocol },
  )

  read(
    `over ${protocol}, what does not fit in the budget is named, and a later run reads it`,
    async ({ api, open, run }) => {
      const section = (n) => [
        `## Part ${n}`,
        '',
        `Part ${n} has these notes. ${'It is kept in a drawer. '.repeat(100)}`,
        '',
      ]
      const pull = open({ 'notes.ears.md': file([1, 2, 3, 4].flatMap(section), '- R1 The clerk shall file it.') })
      const inputs = { ...GATE, 'model-budget': 4500 }
      const { status, report } = await run(pull, inputs)
      expect([status, report.opinions.judged, report.opinions.unread.map(({ line }) => line)]).toEqual([1, 2, [11, 15]])
      expect(summaryOf(pull)).toMatch(/did not fit in the budget of 4500 tokens[^]*read 2 of 4 changed sections/)
      expect(Buffer.byteLength(api.requests[0].raw)).toBeLessThan(4500 * 3)

      expect((await run(pull, inputs)).status).toBe(0)
      const marked = linesSent(api.requests[1]).filter(({ isChanged, typed }) => isChanged && typed.startsWith('#'))
      expect(marked.map(({ typed }) => typed)).toEqual(['## Part 3', '## Part 4'])
    },
    { protocol },
  )
}

read('with no gate, an opinion and an outage are advice, and neither is shown as clean', async ({ api, open, run }) => {
  const pull = open()
  api.respond = () => apiError(401, 'No')
  const refused = await run(pull, { 'fail-on': 'all, questions' })
  expect([refused.status, summaryOf(pull)]).toEqual([0, expect.stringContaining('⚠️')])
  expect(refused.commands).toMatchObject([{ name: 'warning', message: expect.stringContaining('key was refused') }])
  api.respond = opining()
  expect(await run(pull, { 'fail-on': 'all, questions' })).toMatchObject({
    status: 0,
    report: { title: '1 model opinion, not blocking' },
  })
  expect(bodyOf(pull.threads[0])).toContain('does not block')
})

read('a likely opinion does not block', async ({ api, open, run }) => {
  api.respond = opining(() => ({ confidence: 'likely' }))
  const pull = open()
  expect([(await run(pull, GATE)).status, pull.threads.length]).toEqual([0, 1])
})

read(
  'an opinion outlasts an edit beside it, lapses with its passage, and is back if that is',
  async ({ api, open, run }) => {
    const pull = open()
    await run(pull, GATE)
    api.respond = silent
    pull.push(purge('- R8 The job shall log.', SHREDDED))
    expect([(await run(pull, GATE)).status, api.requests.length, pull.openThreads.length]).toEqual([1, 2, 1])
    pull.push({ 'bin.ears.md': file('## Bin', '', '- R1 The system shall list the deleted files.') })
    expect([(await run(pull, GATE)).status, api.requests.length, pull.openThreads.length]).toEqual([0, 3, 0])
    pull.push({ 'bin.ears.md': BASE['bin.ears.md'] })
    expect([(await run(pull, GATE)).status, api.requests.length, pull.openThreads.length]).toEqual([1, 3, 1])
  },
)

read('a rewrite is a suggestion, and committing it ends the thread', async ({ api, open, run }) => {
  api.respond = opining(() => ({ rewrite: { replace: 'shred a deleted file at once', with: 'empty the bin monthly' } }))
  const pull = open()
  await run(pull, GATE)
  const [thread] = pull.threads
  expect(suggestionIn(bodyOf(thread))).toBe('- R2 The system shall empty the bin monthly.\n')
  pull.applySuggestion(thread)
  expect([(await run(pull, GATE)).status, pull.openThreads]).toEqual([0, []])
})

read("the model's words stay text", async ({ api, open, run }) => {
  const situation =
    '@everyone <img src=x> [a](https://example.com)\n::error::x ##[error]y\n```suggestion\nx\n```\n<!-- ears-review v1'
  api.respond = opining(() => ({ situation: situation + ' and so on'.repeat(9000) }))
  const pull = open()
  const { jobSummary, commands } = await run(pull, { 'check-name': '' })
  expect(commands).toMatchObject([{ name: 'warning', title: 'Model opinion' }])
  for (const markdown of [bodyOf(pull.threads[0]), summaryOf(pull), `\n${jobSummary}`]) {
    expect(markdown).toContain('everyone')
    expect(markdown.replace(/.*\n/, '')).not.toMatch(/@everyone|<img|https:\/\/example|```|<!--/)
  }
})

read(
  'the answers outlast a run that fails, and count only in a comment of its own',
  async ({ github, api, open, run }) => {
    const pull = open()
    await run(pull, GATE)
    api.respond = silent
    for (const route of ['GET /git/trees/{tree_sha}', 'GET /issues/{issue_number}/comments']) {
      github.fault = failing(route, { status: 403, message: 'No' })
      const { status, requests } = await run(pull, GATE)
      expect([status, pull.openThreads.length, requests.some((it) => it.route === route)]).toEqual([1, 1, true])
    }
    github.fault = () => undefined
    expect([(await run(pull, GATE)).report.title, api.requests.length]).toEqual(['1 model opinion to settle', 1])

    const other = open({ ...purge(SHREDDED), 'other.c': '' })
    other.comment('stranger', summaryOf(pull))
    expect([(await run(other, GATE)).status, api.requests.length]).toEqual([0, 2])
  },
)

read('a fork stays not checked and is told why, and a push ignores the gate', async ({ api, open, run, runOn }) => {
  const pull = open()
  const keyless = { ...GATE, 'anthropic-api-key': '' }
  const { status, jobSummary } = await run(pull, keyless)
  expect([status, jobSummary]).toEqual([1, expect.stringContaining('a maintainer has to push its branch')])
  expect((await run(open({ 'main.c': '' }), keyless)).status).toBe(0)
  expect((await runOn(pushEvent(pull.base, pull.head), GATE)).status).toBe(0)
  expect(api.connections).toBe(0)
})

read(
  'the gate is a wrong input with no model or no comments, and so is a URL with no model',
  async ({ github, api, open, runOn }) => {
    const event = pullRequestEvent(open())
    event.payload.pull_request.head.repo = { full_name: github.repository }
    for (const [inputs, message] of [
      [{ 'ask-model': false }, /needs "ask-model: true"/],
      [{ 'anthropic-api-key': '' }, /"anthropic-api-key" or "model-url"/],
      [{ comment: false }, /needs "comment: true"/],
      [{ 'model-url': api.url }, /"model" is required/],
      [{ 'model-budget': 'lots' }, /"model-budget" must be a whole number/],
    ])
      expect(await runOn(event, { ...GATE, ...inputs })).toMatchObject({
        status: 1,
        log: expect.stringMatching(message),
      })
    expect(api.connections).toBe(0)
  },
)

read('no plain text is sent without ask-model', async ({ api, open, run }) => {
  expect([(await run(open(), { 'ask-model': false })).status, api.connections]).toEqual([0, 0])
})

read('a stored memory of version 1 still answers', async ({ api, open, run }) => {
  const pull = open()
  const marker = readFileSync(new URL('fixtures/memory-v1.txt', import.meta.url), 'utf8')
  pull.issueComments.push(pull.newComment({ login: 'github-actions[bot]', type: 'Bot' }, marker))
  expect([(await run(pull, GATE)).report.title, api.connections]).toEqual(['1 model opinion to settle', 0])
})

test('a memory that is too long forgets its oldest answers, and one that is damaged has none', () => {
  const answer = (model) => ({
    sections: [1, 2, 3, 4].map((part) => digestOf(model, String(part))),
    context: 0,
    opinions: [],
    dropped: 0,
    model,
    usage: { input: 1, output: 1 },
  })
  const answers = Array.from({ length: 1100 }, (_, at) => answer(String(at)))
  const memory = memoryOf(answers)
  expect(memory).toMatch(/^1:[\w.]{20000,29998}$/)
  expect(answersIn(memory)).toEqual(answers.slice(-answersIn(memory).length))
  expect([answersIn(memory.slice(0, 500)), answersIn('2:abc'), answersIn(undefined)]).toEqual([[], [], []])
})
