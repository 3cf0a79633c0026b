/** The way to Anthropic's Messages API. The SDK is large, so import this file only at the moment it is needed. */
import { setTimeout as sleep } from 'node:timers/promises'
import Anthropic, { APIConnectionTimeoutError } from '@anthropic-ai/sdk'
import { LARGE_MODEL, NO_TOKENS, type Answer, type Ask, type Question } from '../assist/model.js'
import { explain, statusOf, waitAfter } from './faults.js'
import { answerIn } from './reply.js'

export interface Connection {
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

/** Who answers when the API no longer has a model. */
const SUCCESSORS = new Map([[LARGE_MODEL, 'claude-sonnet-4-6']])

/** Connects to nothing until it is asked. `ANTHROPIC_BASE_URL` is read by the SDK. The key is in nothing it returns. */
export function modelAt({ apiKey, timeoutSeconds }: Connection): Ask {
  const outage = (reason: string): Answer => ({ kind: 'outage', reason, usage: NO_TOKENS })
  if (!/^[!-~]+$/.test(apiKey)) return () => Promise.resolve(outage('the API key holds a character that no key has.'))
  const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS)

  return async (question) => {
    const signal = AbortSignal.timeout(timeout)
    try {
      const { body, model } = await send(clientFor(apiKey, timeout), question, signal)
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

async function send(
  client: Anthropic,
  { model, instructions, tool, data }: Question,
  signal: AbortSignal,
): Promise<{ readonly body: unknown; readonly model: string }> {
  const request = {
    max_tokens: MAX_TOKENS,
    system: instructions,
    messages: [{ role: 'user', content: JSON.stringify(data) }],
    tools: [{ name: tool.name, description: tool.description, input_schema: { ...tool.schema, type: 'object' } }],
    tool_choice: { type: 'tool', name: tool.name },
  } satisfies Omit<Anthropic.MessageCreateParamsNonStreaming, 'model'>
  // Models after Claude Opus 4.6 refuse a temperature, and are asked again without.
  let sampling: object | undefined = { temperature: 0 }

  for (let retries = 0; ;) {
    try {
      return { body: await client.messages.create({ model, ...request, ...sampling }, { signal }), model }
    } catch (error) {
      const successor = statusOf(error) === 404 ? SUCCESSORS.get(model) : undefined
      const wait = retries < MOST_RETRIES ? waitAfter(error, retries) : undefined
      if (successor !== undefined) model = successor
      else if (sampling && statusOf(error) === 400 && explain(error).detail.includes('temperature'))
        sampling = undefined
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
