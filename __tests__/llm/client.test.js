// The real SDKs, in the bundled command, against the stand-ins.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { CLI, ROOT, workspace } from '../support/cli.js'
import { FIRST_PASS, judge, SECOND_PASS } from '../support/model/judge.js'
import { KEPT, silent } from '../support/model/opinion.js'
import { PROTOCOLS, refusalOf } from '../support/model/protocols.js'
import { withModel } from '../support/model/run.js'
import { apiError, KEY } from '../support/model/server.js'

const FILES = {
  'a.ears.md': `output open: Bool "The door."\n\n- R1 The Door shall open.\n  - intent: It is never shut.\n`,
  'plan.md': `${KEPT}\n`,
}
const INTENT = ['intent', '--json', 'a.ears.md']
const CHAT = { protocol: 'chat' }
const at = ({ url }, model) => ['--model-url', `${url}/v1`, '--model', model]

test('Anthropic is asked for JSON of a schema, and the default models are current', () =>
  withModel(FILES, judge(), async ({ api, run }) => {
    expect((await run(INTENT)).status).toBe(0)
    expect(api.requests.map(({ body, format }) => [body.model, format])).toEqual([
      ['claude-haiku-5-5', FIRST_PASS],
      ['claude-sonnet-5-6', SECOND_PASS],
    ])
  }))

test('every kind of request has the type that its SDK declares', async () => {
  const bodiesOver = (protocol) =>
    withModel(
      FILES,
      (request) => (request.data.claims ? judge()(request) : { ...silent(), ending: 'cut off' }),
      async ({ api, run }) => {
        for (const args of [INTENT, ['draft', 'plan.md'], ['lint', '--ask-model', 'plan.md']]) await run(args)
        expect(new Set(api.requests.map(({ format }) => format)).size).toBe(4)
        return `[${api.requests.map(({ raw }) => raw).join()}]`
      },
      { protocol },
    )
  const [messages, completions] = await Promise.all(['anthropic', 'chat'].map(bodiesOver))
  const { folder } = workspace({
    'requests.mts': `import type Anthropic from '@anthropic-ai/sdk'
      import type OpenAI from 'openai'
      export const messages: Anthropic.MessageCreateParamsNonStreaming[] = ${messages}
      export const completions: OpenAI.ChatCompletionCreateParamsNonStreaming[] = ${completions}
      // @ts-expect-error A field that the SDK does not know is refused.
      export const wrong: Anthropic.MessageCreateParamsNonStreaming = { ...messages[0], unknown: 1 }`,
  })
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'))
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext', 'requests.mts']
  const printed = execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { cwd: folder })
  expect(printed.toString()).toBe('')
})

describe.each(Object.keys(PROTOCOLS))('over %s', (protocol) => {
  const using = (respond, play) => withModel(FILES, respond, play, { protocol })

  test.concurrent.each([
    ['an overload', apiError(529, 'Overloaded')],
    ['a dropped connection', (response) => response.destroy()],
  ])('%s that passes is retried', (_, fault) =>
    using(
      (request) => (request.index === 0 ? fault : judge()(request)),
      async ({ run }) => expect((await run(INTENT)).json.results[0].status).toBe('confirmed'),
    ),
  )

  test.concurrent('a redirect is not followed, since the key would go with it', () =>
    using(judge(), async ({ api, run }) => {
      api.respond = () => apiError(307, '', { location: `${api.url}/elsewhere` })
      expect((await run(INTENT)).json.error).toMatch(/could not be reached/)
      expect(api.requests.map(({ url }) => url)).not.toContain('/elsewhere')
    }),
  )

  test.concurrent('a key that comes back inside an answer is hidden', () =>
    using(judge({ verdict: () => ({ explanation: `I saw ${KEY}.` }) }), async ({ run }) => {
      const { json, stderr } = await run(INTENT, { ANTHROPIC_LOG: 'debug', OPENAI_LOG: 'debug' })
      expect([json.results[0].comparison.explanation, stderr]).toEqual(['I saw [key].', ''])
    }),
  )

  test.concurrent('a key that cannot be a header is neither sent nor shown', () =>
    using(judge(), async ({ api, run }) => {
      const { json } = await run(INTENT, { ANTHROPIC_API_KEY: `${KEY}\nmore`, MODEL_API_KEY: `${KEY}\nmore` })
      expect([json.error, api.connections]).toEqual([expect.stringMatching(/API key holds a character/), 0])
    }),
  )

  test.concurrent('the proxy is honoured', () =>
    using(judge(), async ({ api, run }) => {
      const tunnels = []
      const proxy = createServer().on('connect', ({ url }, client) => {
        tunnels.push(url)
        const server = connect(api.port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'))
        for (const [from, to] of [
          [client, server],
          [server, client],
        ])
          from.on('error', () => to.destroy()).pipe(to)
      })
      await once(proxy.listen(0, '127.0.0.1'), 'listening')
      // No resolver knows this name, so only the proxy can lead to the stand-in.
      const url = 'http://model.invalid'
      const env = { http_proxy: `http://127.0.0.1:${proxy.address().port}`, ANTHROPIC_BASE_URL: url }
      const { status } = await run([...INTENT, ...(protocol === 'chat' ? at({ url }, 'gpt-4.1') : [])], env)
      proxy.close()
      expect([status, [...new Set(tunnels)]]).toEqual([0, ['model.invalid:80']])
    }),
  )

  test.concurrent('the stand-in refuses what the API refuses', () =>
    using(judge(), async ({ api, run }) => {
      await run(INTENT)
      const [good] = api.requests
      const statusOf = (change, key = KEY) => refusalOf(PROTOCOLS[protocol], { ...good, ...change }, key)?.[0]
      expect([statusOf({}), statusOf({}, 'other')]).toEqual([undefined, 401])
      for (const body of [
        { ...good.body, unknown: 1 },
        { ...good.body, messages: [{ role: 'user', content: ' ' }] },
        JSON.parse(good.raw.replace('"additionalProperties":false', '"additionalProperties":true')),
        JSON.parse(good.raw.replace('"type":"string"', '"type":"string","minLength":1')),
      ])
        expect(statusOf({ body })).toBe(400)
    }),
  )
})

test.each([
  ['gpt-5', 4, ['messages', 'model', 'response_format']],
  ['llama3.3', 2, ['max_tokens', 'messages', 'model', 'response_format', 'temperature']],
  ['tiny', 3, ['max_tokens', 'messages', 'model', 'temperature']],
])('a field that %s refuses is sent once', (model, requests, fields) =>
  withModel(
    FILES,
    judge(),
    async ({ api, run }) => {
      expect((await run([...INTENT, ...at(api, model)])).json).toMatchObject({
        ok: true,
        models: { informalize: model },
      })
      expect([api.requests.length, Object.keys(api.requests.at(-1).body).sort()]).toEqual([requests, fields])
    },
    CHAT,
  ),
)

test('a model that takes no schema is told it in words, and may fence its answer', () =>
  withModel(
    FILES,
    (request) => ({ text: `\`\`\`json\n${JSON.stringify(judge()(request).json)}\n\`\`\`` }),
    async ({ run }) => expect((await run([...INTENT, '--model', 'claude-3-old'])).json.ok).toBe(true),
  ))

test("an endpoint that wants no key gets none, and never another provider's", () =>
  withModel(
    FILES,
    judge(),
    async ({ api, run }) => {
      const env = {
        ANTHROPIC_API_KEY: KEY,
        OPENAI_API_KEY: KEY,
        OPENAI_ORG_ID: KEY,
        OPENAI_CUSTOM_HEADERS: `x-key: ${KEY}`,
      }
      const url = `${api.url}/v1/chat/completions?api-version=1`
      expect((await run([...INTENT, '--model-url', url, '--model', 'llama3.3'], env)).status).toBe(0)
      expect(JSON.stringify(api.requests)).not.toContain(KEY)
      expect(api.requests[0].url).toBe('/v1/chat/completions?api-version=1')
    },
    { ...CHAT, hasKey: false },
  ))

test.each([
  [['--model-url', 'localhost:11434', '--model', 'm'], /must be a URL/],
  [['--model-url', 'http://me:secret@localhost', '--model', 'm'], /no user name or password/],
  [['--model-url', 'http://localhost'], /needs --model/],
])('%j is refused', (flags, message) => {
  const { status, stderr } = workspace(FILES).run(['intent', 'a.ears.md', ...flags])
  expect([status, stderr, stderr.includes('secret')]).toEqual([2, expect.stringMatching(message), false])
})

test.each([[INTENT], [['draft', '--json', 'plan.md']], [['lint', '--json', '--ask-model', 'plan.md']]])(
  'with no key and no URL, %j connects to nothing',
  (args) =>
    withModel(FILES, judge(), async ({ api, run }) => {
      const { status, json } = await run(args, {
        ANTHROPIC_API_KEY: ' ',
        ANTHROPIC_AUTH_TOKEN: KEY,
        MODEL_API_KEY: KEY,
      })
      expect([status, json.error, api.connections]).toEqual([2, expect.stringContaining('ANTHROPIC_API_KEY'), 0])
    }),
)

test('a retired default gives way to its successor, and an unknown model is named', () =>
  withModel(FILES, judge(), async ({ run }) => {
    const { json } = await run([
      ...INTENT,
      '--compare-model',
      'claude-sonnet-4-6',
      '--informalize-model',
      'claude-opus-5-6',
    ])
    expect(json).toMatchObject({ ok: true, models: { informalize: 'claude-opus-5-6', compare: 'claude-sonnet-5-6' } })
    expect((await run([...INTENT, '--compare-model', 'nobody'])).json.error).toMatch(
      /not found \(HTTP 404\): model: nobody/,
    )
  }))

test.each(['anthropic-version', 'OPENAI_API_KEY'])(
  'the SDK with %s is in a part of the bundle that lint does not load',
  (mark) => {
    const parts = readdirSync(dirname(CLI), { recursive: true }).filter(
      (file) => file.endsWith('.js') && readFileSync(join(dirname(CLI), file), 'utf8').includes(mark),
    )
    expect(parts).not.toEqual([])
    expect(parts).not.toContain('main.js')
  },
)
