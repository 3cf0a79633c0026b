// A stand-in for the Messages API on a loopback port. It checks each request, and a test supplies the model's part.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { MODELS, refusalOf } from './rules.js'

export const KEY = 'sk-ant-stand-in-0123456789abcdef'
export const USAGE = { input: 100, output: 20 }

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

/** A reply that the API gives in place of a message. */
export function apiError(status, message, headers = {}) {
  return { status, headers, body: { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } } }
}

/**
 * `respond({tool, data, body, index})` gives `{input}` with any fields of the message to override, or `{status, headers,
 * body}`, or a function that is handed the raw response.
 */
export async function onMessagesApi(respond, play, { models = MODELS } = {}) {
  const api = { requests: [], connections: 0, respond }
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming
    const raw = await text(incoming)
    const request = { method, url, headers, raw, body: JSON.parse(raw || 'null'), index: api.requests.length }
    api.requests.push(request)
    const refusal = refusalOf(request, { key: KEY, models })
    if (!refusal) {
      request.tool = request.body.tool_choice?.name ?? request.body.tools?.[0].name
      request.data = JSON.parse(request.body.messages.at(-1).content)
    }
    const reply = refusal ? apiError(...refusal) : await api.respond(request)
    if (typeof reply === 'function') return reply(response)
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    response.end(JSON.stringify(reply.status ? reply.body : messageOf(request, reply)))
  })
  server.on('connection', () => api.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  api.url = `http://127.0.0.1:${server.address().port}`
  api.env = { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: KEY }
  try {
    return await play(api)
  } finally {
    server.close()
    server.closeAllConnections()
  }
}

function messageOf({ body, tool, index }, { input, ...overrides }) {
  return {
    id: `msg_${index}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: [{ type: 'tool_use', id: `toolu_${index}`, name: tool, input }],
    stop_reason: 'tool_use',
    stop_sequence: null,
    usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
    ...overrides,
  }
}
