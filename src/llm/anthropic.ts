// Anthropic's Messages API. The SDK reads `ANTHROPIC_BASE_URL`.

import Anthropic, { APIConnectionError } from '@anthropic-ai/sdk'
import * as z from 'zod'
import { guardedFetch, instructionsOf, MAX_TOKENS, type Completion, type Protocol } from './protocol.js'

/** The SDK's types promise this shape, but it passes on whatever a server or a proxy sends. */
const MESSAGE = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
})

const ENDINGS = new Map<unknown, Completion['ending']>([
  ['end_turn', 'finished'],
  ['max_tokens', 'cut off'],
  ['model_context_window_exceeded', 'cut off'],
  ['refusal', 'declined'],
])

export function anthropicProtocol(apiKey: string, timeout: number): Protocol {
  const client = new Anthropic({
    // Given a key, the SDK looks for no other credentials.
    apiKey,
    // This version of the API is the one that gateways speak.
    defaultHeaders: { 'anthropic-version': '2023-06-01', 'x-api-key': apiKey },
    fetch: guardedFetch(),
    timeout,
    // The SDK would wait for as long as a server tells it to.
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
  })
  return {
    dispensable: ['output_config'],
    isConnectionError: (error) => error instanceof APIConnectionError,
    async send(request, refused, signal) {
      const isSchemaSent = !refused.includes('output_config')
      const body: Anthropic.MessageCreateParamsNonStreaming = {
        model: request.model,
        max_tokens: MAX_TOKENS,
        system: instructionsOf(request, isSchemaSent),
        messages: [{ role: 'user', content: JSON.stringify(request.data) }],
        output_config: isSchemaSent ? { format: { type: 'json_schema', schema: request.format.schema } } : undefined,
      }
      const message = MESSAGE.safeParse(await client.messages.create(body, { signal })).data
      if (!message) return undefined
      return {
        text: message.content.flatMap(({ type, text }) => (type === 'text' ? text : [])).join(''),
        ending: ENDINGS.get(message.stop_reason) ?? 'other',
        usage: { input: message.usage?.input_tokens ?? 0, output: message.usage?.output_tokens ?? 0 },
      }
    },
  }
}
