/** The way to Anthropic's Messages API. The SDK is large, so import this file only at the moment it is needed. */
import { setTimeout as sleep } from 'node:timers/promises'
import Anthropic, { APIConnectionTimeoutError } from '@anthropic-ai/sdk'
import { LARGE_MODEL, NO_TOKENS, type ModelReply, type Ask, type ModelRequest } from '../assist/model.js'
import { explain, statusOf, waitAfter } from './faults.js'
import { answerIn } from './reply.js'

export interface Provider {
  readonly apiKey: string
  /** For one question, with its retries. */
  readonly timeoutSeconds: number
}

/** Past about 21,000 the SDK wants a streamed reply. */
const MAX_TOKENS = 16_000
const MOST_RETRIES = 2
const LONGEST_DETAIL = 300
const LONGEST_TIMER_MS = 2 ** 31 - 1
/** A shorter key is a placeholder for a proxy, and could be an ordinary word of a reply. */
const SHORTEST_SECRET = 8
const HIDDEN = '[key]'

/** Who answers for a retired model that was once a default, and so may still be named in a workflow. */
const SUCCESSORS = new Map([['claude-sonnet-4-5-20250929', LARGE_MODEL]])

/** What newer models refuse, with a 400 that names the field. A request can do without either. */
const DISPENSABLE = ['temperature', 'tool_choice'] as const

/** By model, the fields that it has refused. */
type Refusals = Map<string, readonly (typeof DISPENSABLE)[number][]>

/** Connects to nothing until it is asked. `ANTHROPIC_BASE_URL` is read by the SDK. The key is in nothing it returns. */
export function modelAt({ apiKey, timeoutSeconds }: Provider): Ask {
  const outage = (reason: string): ModelReply => ({ kind: 'outage', reason, usage: NO_TOKENS })
  if (!/^[!-~]+$/.test(apiKey)) return () => Promise.resolve(outage('the API key holds a character that no key has.'))
  const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS)
  const refusals: Refusals = new Map()

  return async (question) => {
    const signal = AbortSignal.timeout(timeout)
    try {
      const { body, model } = await send(clientFor(apiKey, timeout), question, refusals, signal)
      return answerIn(apiKey.length < SHORTEST_SECRET ? body : without(apiKey, body), question.tool.name, model)
    } catch (error) {
      if (signal.aborted || error instanceof APIConnectionTimeoutError)
        return outage(`the request timed out after ${timeoutSeconds} s.`)
      const { meaning, detail } = explain(error)
      const said = detail.replaceAll(apiKey, HIDDEN).slice(0, LONGEST_DETAIL).replace(/\.$/, '')
      return outage(said === '' ? `${meaning}.` : `${meaning}: ${said}.`)
    }
  }
}

function clientFor(apiKey: string, timeout: number): Anthropic {
  return new Anthropic({
    // Given a key, the SDK looks for no other credentials.
    apiKey,
    // The SDK's own version of the API has no temperature. This one has, and is the one that gateways speak.
    defaultHeaders: { 'anthropic-version': '2023-06-01', 'x-api-key': apiKey },
    fetchOptions: { redirect: 'error' },
    timeout,
    // The SDK would wait for as long as a server tells it to.
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
  })
}

function requestOf(
  { instructions, tool, data }: ModelRequest,
  model: string,
  refusals: Refusals,
): Anthropic.MessageCreateParamsNonStreaming {
  const refused = refusals.get(model) ?? []
  const mayForce = !refused.includes('tool_choice')
  return {
    model,
    max_tokens: MAX_TOKENS,
    system: mayForce ? instructions : `${instructions}\n\nAnswer only by calling the tool ${tool.name}, exactly once.`,
    messages: [{ role: 'user', content: JSON.stringify(data) }],
    tools: [{ name: tool.name, description: tool.description, input_schema: { ...tool.schema, type: 'object' } }],
    tool_choice: mayForce ? { type: 'tool', name: tool.name } : { type: 'auto' },
    ...(!refused.includes('temperature') && { temperature: 0 }),
  }
}

async function send(
  client: Anthropic,
  question: ModelRequest,
  refusals: Refusals,
  signal: AbortSignal,
): Promise<{ readonly body: unknown; readonly model: string }> {
  for (let [model, retries] = [question.model, 0]; ;) {
    const refused = refusals.get(model) ?? []
    try {
      return { body: await client.messages.create(requestOf(question, model, refusals), { signal }), model }
    } catch (error) {
      const successor = statusOf(error) === 404 ? SUCCESSORS.get(model) : undefined
      const complaint = statusOf(error) === 400 ? explain(error).detail : ''
      const field = DISPENSABLE.find((name) => !refused.includes(name) && complaint.includes(name))
      const wait = retries < MOST_RETRIES ? waitAfter(error, retries) : undefined
      if (successor !== undefined) model = successor
      else if (field) refusals.set(model, [...refused, field])
      else if (wait === undefined) throw error
      else {
        retries++
        await sleep(wait * 1000, undefined, { signal })
      }
    }
  }
}

/** A copy of some JSON in which no string holds the secret. */
function without(secret: string, value: unknown): unknown {
  const hide = (_: string, part: unknown): unknown =>
    typeof part === 'string' ? part.replaceAll(secret, HIDDEN) : part
  return JSON.parse(JSON.stringify(value ?? null, hide))
}
