// What the Messages API refuses. Each check gives the status and the message of the refusal, or nothing.
import Ajv from 'ajv/dist/2020.js'

const ajv = new Ajv()

/** By name: the most tokens in a reply, and whether the model takes a temperature and a forced tool. */
export const MODELS = {
  'claude-haiku-4-5-20251001': { maxTokens: 64_000, takesTemperature: true, takesForcedTool: true },
  'claude-sonnet-4-6': { maxTokens: 64_000, takesTemperature: true, takesForcedTool: true },
  'claude-sonnet-5': { maxTokens: 64_000, takesTemperature: false, takesForcedTool: true },
  'claude-opus-5-5': { maxTokens: 64_000, takesTemperature: false, takesForcedTool: false },
}

const strictObject = (properties, required) => ({ type: 'object', properties, required, additionalProperties: false })
const WORDS = { type: 'string', pattern: '\\S' }
const isRequest = ajv.compile(
  strictObject(
    {
      model: WORDS,
      max_tokens: { type: 'integer', minimum: 1 },
      temperature: { type: 'number', minimum: 0, maximum: 1 },
      system: { type: 'string' },
      messages: {
        type: 'array',
        minItems: 1,
        items: strictObject({ role: { enum: ['user', 'assistant'] }, content: WORDS }, ['role', 'content']),
      },
      tools: {
        type: 'array',
        items: strictObject(
          {
            name: { type: 'string', pattern: '^[a-zA-Z0-9_-]{1,64}$' },
            description: { type: 'string' },
            input_schema: { type: 'object', properties: { type: { const: 'object' } }, required: ['type'] },
          },
          ['name', 'input_schema'],
        ),
      },
      tool_choice: {
        oneOf: [
          strictObject({ type: { const: 'tool' }, name: WORDS }, ['type', 'name']),
          strictObject({ type: { const: 'auto' } }, ['type']),
        ],
      },
    },
    ['model', 'max_tokens', 'messages'],
  ),
)

export function refusalOf({ method, url, headers, body }, { key, models }) {
  if (method !== 'POST' || url !== '/v1/messages') return [404, 'Not found']
  const keys = [headers['x-api-key'], headers.authorization?.replace(/^Bearer /, '')].filter(Boolean)
  if (keys.length === 0 || keys.some((given) => given !== key)) return [401, 'invalid x-api-key']
  if (headers['anthropic-version'] !== '2023-06-01') return [400, 'anthropic-version: header is required']
  if (headers['content-type'] !== 'application/json') return [400, 'The body must be JSON']
  if (!isRequest(body)) return [400, ajv.errorsText(isRequest.errors)]
  const model = models[body.model]
  if (!model) return [404, `model: ${body.model}`]
  if (body.max_tokens > model.maxTokens) return [400, `max_tokens: ${body.max_tokens} > ${model.maxTokens}`]
  if (!model.takesTemperature && (body.temperature ?? 1) !== 1)
    return [400, '`temperature` is deprecated for this model.']
  if (!model.takesForcedTool && body.tool_choice?.type === 'tool')
    return [400, 'tool_choice: type "tool" and "any" are not supported for this model.']
  if (!body.messages.every(({ content }) => content.isWellFormed())) return [400, 'no low surrogate in string']
  const fault = toolFault(body)
  return fault && [400, fault]
}

function toolFault({ tools = [], tool_choice: choice }) {
  const names = tools.map(({ name }) => name)
  if (new Set(names).size < names.length) return 'tools: Tool names must be unique.'
  if (choice?.name && !names.includes(choice.name)) return `Tool '${choice.name}' not found in provided tools`
  for (const { input_schema: schema } of tools) {
    if (!ajv.validateSchema(schema)) return 'input_schema: JSON schema is invalid. It must match draft 2020-12'
    if (schema.oneOf ?? schema.allOf ?? schema.anyOf) return 'input_schema does not support oneOf, allOf, or anyOf'
  }
  return undefined
}
