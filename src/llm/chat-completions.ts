// Any endpoint that speaks OpenAI's chat completions.

import OpenAI, { APIConnectionError } from 'openai'
import * as z from 'zod'
import { guardedFetch, instructionsOf, MAX_TOKENS, type Completion, type Protocol } from './protocol.js'

const CHOICE = z.object({
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
  finish_reason: z.string().nullish(),
})
const COMPLETION = z.object({
  choices: z.tuple([CHOICE], CHOICE),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish(),
})

const ENDINGS = new Map<unknown, Completion['ending']>([
  ['stop', 'finished'],
  ['length', 'cut off'],
  ['content_filter', 'declined'],
])

/** `apiKey` is empty for an endpoint that wants none. */
export function chatCompletionsProtocol(url: URL, apiKey: string, timeout: number): Protocol {
  const client = new OpenAI({
    baseURL: url.origin + url.pathname,
    defaultQuery: Object.fromEntries(url.searchParams),
    // The SDK makes headers from variables such as OPENAI_API_KEY, which are not meant for this endpoint. Only ours are sent.
    apiKey: 'unused',
    fetch: guardedFetch({
      accept: 'application/json',
      'content-type': 'application/json',
      ...(apiKey !== '' && { authorization: `Bearer ${apiKey}` }),
    }),
    timeout,
    maxRetries: 0,
    logLevel: 'off',
  })
  return {
    // GPT-5 refuses the first two.
    dispensable: ['max_tokens', 'temperature', 'response_format'],
    isConnectionError: (error) => error instanceof APIConnectionError,
    async send(request, refused, signal) {
      const isSent = (field: string): boolean => !refused.includes(field)
      const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
        model: request.model,
        messages: [
          { role: 'system', content: instructionsOf(request, isSent('response_format')) },
          { role: 'user', content: JSON.stringify(request.data) },
        ],
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- Ollama knows no other name for it.
        ...(isSent('max_tokens') && { max_tokens: MAX_TOKENS }),
        ...(isSent('temperature') && { temperature: 0 }),
        ...(isSent('response_format') && {
          response_format: { type: 'json_schema', json_schema: { ...request.format, strict: true } },
        }),
      }
      const completion = COMPLETION.safeParse(await client.chat.completions.create(body, { signal })).data
      if (!completion) return undefined
      const [{ message, finish_reason: reason }] = completion.choices
      return {
        text: message.content ?? '',
        ending: message.refusal ? 'declined' : (ENDINGS.get(reason) ?? 'other'),
        usage: { input: completion.usage?.prompt_tokens ?? 0, output: completion.usage?.completion_tokens ?? 0 },
      }
    },
  }
}
