// A stand-in for a model's API on a loopback port. It checks each request, and a test supplies the model's part.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { PROTOCOLS, refusalOf } from './protocols.js'

export const KEY = 'sk-stand-in-0123456789abcdef'
export const USAGE = { input: 100, output: 20 }

/** A reply that the API gives in place of an answer. */
export function apiError(status, message, headers = {}) {
  return { status, headers, message }
}

/** For each protocol, what points the command and the action at the stand-in. */
const SETUPS = {
  anthropic: (url, key) => ({
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key },
    flags: [],
    inputs: { 'anthropic-api-key': key },
  }),
  chat: (url, key) => ({
    env: { MODEL_API_KEY: key },
    flags: ['--model-url', `${url}/v1`, '--model', 'gpt-4.1'],
    inputs: { 'model-url': `${url}/v1`, 'model-api-key': key ?? '', model: 'gpt-4.1' },
  }),
}

/**
 * `respond({format, data, body, index})` gives `{json}` or `{text}` with perhaps an `ending`, or an `apiError`, or a
 * function that is handed the raw response.
 */
export async function onModelApi(respond, play, { protocol: name = 'anthropic', hasKey = true } = {}) {
  const [protocol, key] = [PROTOCOLS[name], hasKey ? KEY : undefined]
  const api = { requests: [], connections: 0, respond }
  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, response) => {
    const { method, url, headers } = incoming
    const raw = await text(incoming)
    const request = { method, url, headers, raw, body: JSON.parse(raw || 'null'), index: api.requests.length }
    api.requests.push(request)
    const refusal = refusalOf(protocol, request, key)
    if (!refusal) {
      const told = /"title":"(\w+)"/.exec(protocol.instructionsOf(request.body))?.[1]
      request.format = protocol.schemaOf(request.body)?.title ?? told
      request.data = JSON.parse(request.body.messages.at(-1).content)
    }
    const reply = refusal ? apiError(...refusal) : await api.respond(request)
    if (typeof reply === 'function') return reply(response)
    const { status, json, text: said = JSON.stringify(json), ending = 'finished' } = reply
    response.writeHead(status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    response.end(
      JSON.stringify(status ? protocol.error(reply.message) : protocol.reply(request.body, said, ending, USAGE)),
    )
  })
  server.on('connection', () => api.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  api.port = server.address().port
  api.url = `http://127.0.0.1:${api.port}`
  try {
    return await play(Object.assign(api, SETUPS[name](api.url, key)))
  } finally {
    server.close()
    server.closeAllConnections()
  }
}
