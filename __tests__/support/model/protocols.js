// What each API refuses, and how it answers. A refusal is a status and a message.
import Ajv from 'ajv/dist/2020.js'

const ajv = new Ajv()
const strictObject = (properties, required) => ({ type: 'object', properties, required, additionalProperties: false })
const WORDS = { type: 'string', pattern: '\\S' }
const COUNT = { type: 'integer', minimum: 1 }
const SCHEMA = { type: 'object' }
const messagesOf = (...roles) => ({
  type: 'array',
  minItems: 1,
  items: strictObject({ role: { enum: roles }, content: WORDS }, ['role', 'content']),
})

/** Both take only a strict schema, with no bound on a length or a number. */
function schemaFault(schema) {
  if (!ajv.validateSchema(schema) || schema.type !== 'object') return 'The schema is invalid.'
  let fault
  JSON.stringify(schema, (key, part) => {
    if (/^(?:m(?:in|ax)(?:imum|Length|Items)|\$schema)$/.test(key)) fault = `The schema cannot have ${key}.`
    if (part?.type !== 'object') return part
    if (part.additionalProperties !== false) fault = 'additionalProperties must be false.'
    if (Object.keys(part.properties).some((name) => !part.required?.includes(name)))
      fault = 'Every field must be required.'
    return part
  })
  return fault
}

const anthropic = {
  path: '/v1/messages',
  /** By name, the fields that each model refuses. */
  models: { 'claude-haiku-5-5': [], 'claude-sonnet-5-6': [], 'claude-opus-5-6': [], 'claude-3-old': ['output_config'] },
  isRequest: ajv.compile(
    strictObject(
      {
        model: WORDS,
        max_tokens: { ...COUNT, maximum: 64_000 },
        system: WORDS,
        messages: messagesOf('user', 'assistant'),
        output_config: strictObject({
          format: strictObject({ type: { const: 'json_schema' }, schema: SCHEMA }, ['type', 'schema']),
        }),
      },
      ['model', 'max_tokens', 'messages'],
    ),
  ),
  keyOf: (headers) => (headers['anthropic-version'] === '2023-06-01' ? headers['x-api-key'] : undefined),
  schemaOf: (body) => body.output_config?.format.schema,
  instructionsOf: (body) => body.system,
  error: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
  reply: ({ model }, text, ending, { input, output }) => ({
    ...{ id: 'msg_1', type: 'message', role: 'assistant', model, stop_sequence: null },
    content: [{ type: 'text', text }],
    stop_reason: { finished: 'end_turn', 'cut off': 'max_tokens', declined: 'refusal' }[ending],
    usage: { input_tokens: input, output_tokens: output },
  }),
}

const chat = {
  path: '/v1/chat/completions',
  models: {
    'gpt-4.1': [],
    'gpt-5': ['max_tokens', 'temperature'],
    'llama3.3': ['max_completion_tokens'],
    tiny: ['response_format'],
  },
  isRequest: ajv.compile(
    strictObject(
      {
        model: WORDS,
        max_tokens: COUNT,
        temperature: { type: 'number', minimum: 0, maximum: 2 },
        messages: messagesOf('system', 'user', 'assistant'),
        response_format: strictObject(
          {
            type: { const: 'json_schema' },
            json_schema: strictObject(
              { name: { type: 'string', pattern: '^[\\w-]{1,64}$' }, strict: { const: true }, schema: SCHEMA },
              ['name', 'schema'],
            ),
          },
          ['type', 'json_schema'],
        ),
      },
      ['model', 'messages'],
    ),
  ),
  keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ''),
  schemaOf: (body) => body.response_format?.json_schema.schema,
  instructionsOf: (body) => body.messages[0].content,
  error: (message) => ({ error: { type: 'invalid_request_error', message, param: null, code: null } }),
  reply: ({ model }, text, ending, { input, output }) => ({
    ...{ id: 'chatcmpl-1', object: 'chat.completion', created: 0, model },
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: text, refusal: ending === 'declined' ? 'No.' : null },
        finish_reason: ending === 'cut off' ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  }),
}

export const PROTOCOLS = { anthropic, chat }

export function refusalOf(protocol, { method, url, headers, body }, key) {
  if (method !== 'POST' || url.split('?')[0] !== protocol.path) return [404, 'Not found']
  if (protocol.keyOf(headers) !== key) return [401, 'The key is wrong']
  if (headers['content-type'] !== 'application/json') return [400, 'The body must be JSON']
  if (!protocol.isRequest(body)) return [400, ajv.errorsText(protocol.isRequest.errors)]
  if (!protocol.models[body.model]) return [404, `model: ${body.model}`]
  const field = protocol.models[body.model].find((name) => name in body)
  if (field) return [400, `Unsupported parameter: '${field}' is not supported with this model.`]
  if (!body.messages.every(({ content }) => content.isWellFormed())) return [400, 'no low surrogate in string']
  const fault = protocol.schemaOf(body) && schemaFault(protocol.schemaOf(body))
  return fault && [400, fault]
}
