/** Asks a model, over either protocol. Import this file only at the moment it is needed, since what it loads is large. */
import { setTimeout as sleep } from 'node:timers/promises'
import {
  LARGE_MODEL,
  outage,
  refusing,
  SMALL_MODEL,
  type Ask,
  type ModelReply,
  type ModelRequest,
} from '../assist/model.js'
import { faultOf } from './faults.js'
import type { Completion, Protocol } from './protocol.js'
import type { Provider } from './provider.js'

const MOST_RETRIES = 2
const FIRST_WAIT_SECONDS = 0.5
const LONGEST_WAIT_SECONDS = 10
const LONGEST_DETAIL = 300
const LONGEST_TIMER_MS = 2 ** 31 - 1
/** A shorter key is a placeholder for a proxy, and could be an ordinary word of a reply. */
const SHORTEST_SECRET = 8

/** Who answers for a model that was once a default, and so may still be named in a workflow once it is retired. */
const SUCCESSORS = new Map([
  ['claude-sonnet-4-5-20250929', LARGE_MODEL],
  ['claude-sonnet-4-6', LARGE_MODEL],
  ['claude-haiku-4-5-20251001', SMALL_MODEL],
])

const EARLY_ENDINGS: Readonly<Record<Exclude<Completion['ending'], 'finished'>, string>> = {
  'cut off': 'the reply was cut off at its length limit (max_tokens).',
  declined: 'the model declined to answer.',
  other: 'the reply ended early.',
}

/** By model, the fields that it has refused. */
type Refusals = Map<string, readonly string[]>

/** Connects to nothing until it is asked. The timeout is for one request with its retries. The key is in nothing it returns. */
export async function modelAt(provider: Provider, timeoutSeconds: number): Promise<Ask> {
  const { apiKey } = provider
  if (!/^[!-~]*$/.test(apiKey)) return refusing('the API key holds a character that no key has.')
  const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS)
  const protocol = await protocolOf(provider)
  const hide = (text: string): string => (apiKey.length < SHORTEST_SECRET ? text : text.replaceAll(apiKey, '[key]'))
  const refusals: Refusals = new Map()

  return async (request) => {
    const signal = AbortSignal.timeout(timeout)
    try {
      const { completion, model } = await send(protocol, request, refusals, signal)
      return completion ? replyIn(completion, model, hide) : outage('the reply is malformed (it is not a message).')
    } catch (error) {
      if (signal.aborted) return outage(`the request timed out after ${timeoutSeconds} s.`)
      const { meaning, detail } = faultOf(error, protocol)
      const said = hide(detail).slice(0, LONGEST_DETAIL).replace(/\.$/, '')
      return outage(said === '' ? `${meaning}.` : `${meaning}: ${said}.`)
    }
  }
}

/** Our own signal ends a request, so the SDK's timer is set past it. */
async function protocolOf({ url, apiKey }: Provider): Promise<Protocol> {
  if (url) return (await import('./chat-completions.js')).chatCompletionsProtocol(url, apiKey, LONGEST_TIMER_MS)
  return (await import('./anthropic.js')).anthropicProtocol(apiKey, LONGEST_TIMER_MS)
}

async function send(
  protocol: Protocol,
  request: ModelRequest,
  refusals: Refusals,
  signal: AbortSignal,
): Promise<{ readonly completion: Completion | undefined; readonly model: string }> {
  for (let [model, retries] = [request.model, 0]; ;) {
    const refused = refusals.get(model) ?? []
    try {
      return { completion: await protocol.send({ ...request, model }, refused, signal), model }
    } catch (error) {
      const { status, detail, retryAfter } = faultOf(error, protocol)
      const successor = status === 404 ? SUCCESSORS.get(model) : undefined
      const blamed = status === 400 ? protocol.dispensable.filter((name) => detail.includes(name)) : []
      const field = blamed.find((name) => !refused.includes(name))
      const wait = retryAfter !== undefined && retryAfter >= 0 ? retryAfter : FIRST_WAIT_SECONDS * 2 ** retries
      if (successor !== undefined) model = successor
      else if (field !== undefined) refusals.set(model, [...refused, field])
      else if (retryAfter === undefined || retries++ === MOST_RETRIES || wait > LONGEST_WAIT_SECONDS) throw error
      else await sleep(wait * 1000, undefined, { signal })
    }
  }
}

/** A reply that ended early is not used at all, since even an entry that looks whole may have lost its end. */
function replyIn({ text, ending, usage }: Completion, model: string, hide: (text: string) => string): ModelReply {
  if (ending !== 'finished') return { kind: 'unusable', reason: EARLY_ENDINGS[ending], usage }
  try {
    // A model that was only told the schema tends to put a fence round its answer.
    const bare = text.trim().replace(/^```(?:json)?\n([^]*)```$/, '$1')
    const json: unknown = JSON.parse(bare, (_, value: unknown) => (typeof value === 'string' ? hide(value) : value))
    return { kind: 'answered', json, model, usage }
  } catch {
    return { kind: 'unusable', reason: 'the reply is malformed (it is not JSON).', usage }
  }
}
