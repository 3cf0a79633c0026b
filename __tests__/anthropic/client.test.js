// The real SDK, in the bundled command, against the stand-in.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FIRST_PASS, judge, SECOND_PASS, spoiling } from '../support/anthropic/judge.js'
import { MODELS, refusalOf } from '../support/anthropic/rules.js'
import { withModel } from '../support/anthropic/run.js'
import { apiError, KEY } from '../support/anthropic/server.js'
import { CLI } from '../support/cli.js'

const FILES = {
  'a.ears.md': `output open: Bool "The door."\n\n- R1 The Door shall open.\n  - intent: It is never shut.\n`,
  'plan.md': 'The door is never shut.\n',
}
const INTENT = ['intent', '--json', 'a.ears.md']
const AT_ONCE = { 'retry-after': '0' }
const half = (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{"content":')

test('a request forces one tool, at temperature 0, and uses the default models', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    expect((await run(INTENT)).status).toBe(0)
    expect(api.requests.map(({ body }) => [body.model, body.temperature, body.tools.length, body.tool_choice])).toEqual(
      [
        ['claude-haiku-4-5-20251001', 0, 1, { type: 'tool', name: FIRST_PASS }],
        ['claude-sonnet-4-6', 0, 1, { type: 'tool', name: SECOND_PASS }],
      ],
    )
  }))

const IMPATIENT = ['--timeout', '3']

test.each([
  ['401', () => apiError(401, `bad key ${KEY}`), 1, /key was refused \(HTTP 401\): bad key \[key\]/],
  ['429', () => apiError(429, 'Slow down', AT_ONCE), 3, /rate limit was reached \(HTTP 429\)/],
  ['429 for an hour', () => apiError(429, 'Slow down', { 'retry-after': '3600' }), 1, /rate limit/],
  ['529', () => apiError(529, 'Overloaded', AT_ONCE), 3, /overloaded \(HTTP 529\)/],
  ['a hung server', () => () => undefined, 1, /timed out after 3 s/, IMPATIENT],
  ['a body that never ends', () => half, 1, /timed out after 3 s/, IMPATIENT],
  ['a page of HTML', () => (response) => response.end('<html>Sign in</html>'), 1, /malformed/],
  ['broken JSON', () => (response) => (half(response), response.end()), 1, /malformed/],
  ['a cut-off reply', spoiling(FIRST_PASS, (_, reply) => ({ ...reply, stop_reason: 'max_tokens' })), 1, /max_tokens/],
  ['a refusal', () => ({ content: [], stop_reason: 'refusal' }), 1, /declined/],
  ['prose', () => ({ content: [{ type: 'text', text: 'Fine.' }], stop_reason: 'end_turn' }), 1, /did not use the tool/],
])('%s is an error with a clear message', (_, respond, requests, message, flags = []) =>
  withModel(FILES, respond, async ({ api, run }) => {
    const { status, json, stderr } = await run([...INTENT, ...flags], { ANTHROPIC_LOG: 'debug' })
    expect(json.results).toMatchObject([{ status: 'error', error: expect.stringMatching(message) }])
    expect([status, json.ok, stderr, api.requests.length]).toEqual([2, false, '', requests])
  }),
)

test.each([
  ['an overload', apiError(529, 'Overloaded')],
  ['a dropped connection', (response) => response.destroy()],
])('%s that passes is retried', (_, fault) =>
  withModel(
    FILES,
    (request) => (request.index === 0 ? fault : judge()(request)),
    async ({ run }) => expect((await run(INTENT)).json.results[0].status).toBe('confirmed'),
  ),
)

test('a redirect is not followed, since the key would go with it', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    api.respond = () => ({ status: 307, headers: { location: `${api.url}/elsewhere` }, body: {} })
    expect((await run(INTENT)).json.error).toMatch(/could not be reached/)
    expect(api.requests.map(({ url }) => url)).not.toContain('/elsewhere')
  }))

test('a key that comes back inside an answer is hidden', () =>
  withModel(FILES, judge({ verdict: () => ({ explanation: `I saw ${KEY}.` }) }), async ({ run }) => {
    expect((await run(INTENT)).json.results[0].comparison.explanation).toBe('I saw [key].')
  }))

test('a key that cannot be a header is neither sent nor shown', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    const { json } = await run(INTENT, { ANTHROPIC_API_KEY: `${KEY}\nmore` })
    expect([json.error, api.connections]).toEqual([expect.stringMatching(/API key holds a character/), 0])
  }))

test.each([[INTENT], [['draft', '--json', 'plan.md']]])('with no key, %j connects to nothing', (args) =>
  withModel(FILES, judge(), async ({ api, run }) => {
    for (const key of [undefined, ' ']) {
      const { status, json } = await run(args, { ANTHROPIC_API_KEY: key, ANTHROPIC_AUTH_TOKEN: KEY })
      expect([status, json.error]).toEqual([2, expect.stringContaining('ANTHROPIC_API_KEY')])
    }
    expect(api.connections).toBe(0)
  }),
)

test('a retired model gives way to its successor, and the result says so', () =>
  withModel(FILES, judge(), async ({ run }) => {
    const { json } = await run([...INTENT, '--compare-model', 'claude-sonnet-4-5-20250929'])
    expect(json).toMatchObject({ ok: true, models: { compare: 'claude-sonnet-4-6' } })
  }))

test('a model that refuses a forced tool is told to use it, and what it refuses is sent once', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    const models = ['--informalize-model', 'claude-opus-5-5', '--compare-model', 'claude-opus-5-5']
    expect((await run([...INTENT, ...models])).json.results).toMatchObject([{ status: 'confirmed' }])
    expect(api.requests.map(({ body }) => body.tool_choice.type)).toEqual(['tool', 'tool', 'auto', 'auto'])
    expect(api.requests.at(-1).body.system).toContain(SECOND_PASS)
  }))

test('models are options, also those that take no temperature', () =>
  withModel(FILES, judge(), async ({ run }) => {
    const chosen = await run([
      ...INTENT,
      '--informalize-model',
      'claude-sonnet-4-6',
      '--compare-model',
      'claude-sonnet-5',
    ])
    expect(chosen.json).toMatchObject({
      ok: true,
      models: { informalize: 'claude-sonnet-4-6', compare: 'claude-sonnet-5' },
    })
    expect((await run([...INTENT, '--compare-model', 'nobody'])).json.error).toMatch(
      /not found \(HTTP 404\): model: nobody/,
    )
  }))

test('the SDK is in a part of the bundle that lint does not load', () => {
  const holdsSdk = (file) => readFileSync(join(dirname(CLI), file), 'utf8').includes('anthropic-version')
  const parts = readdirSync(dirname(CLI), { recursive: true }).filter((file) => file.endsWith('.js') && holdsSdk(file))
  expect(parts).not.toEqual([])
  expect(parts).not.toContain('main.js')
})

test('the stand-in refuses what the API refuses', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    await run(INTENT)
    const [good] = api.requests
    const statusOf = (change) => refusalOf({ ...good, ...change }, { key: KEY, models: MODELS })?.[0]
    const [tool] = good.body.tools
    expect(statusOf({})).toBeUndefined()
    expect(statusOf({ headers: { ...good.headers, 'x-api-key': 'other' } })).toBe(401)
    for (const change of [
      { max_tokens: undefined },
      { max_tokens: 1e6 },
      { temperature: 2 },
      { unknown: 1 },
      { messages: [{ role: 'system', content: 'x' }] },
      { messages: [{ role: 'user', content: ' ' }] },
      { tool_choice: { type: 'tool', name: 'other' } },
      { tools: [tool, tool] },
      { tools: [{ ...tool, input_schema: { type: 'array' } }] },
      { tools: [{ ...tool, input_schema: { type: 'object', required: 'id' } }] },
    ])
      expect([change, statusOf({ body: { ...good.body, ...change } })]).toEqual([change, 400])
  }))
