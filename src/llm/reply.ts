import * as z from 'zod'
import { NO_TOKENS, type ModelReply } from '../assist/model.js'

/** The SDK's types promise this shape, but it passes on whatever a server or a proxy sends. */
const MESSAGE = z.object({
  content: z.array(z.object({ type: z.string(), name: z.unknown().optional(), input: z.unknown().optional() })),
  stop_reason: z.string().nullish(),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
})

const EARLY_STOPS = new Map([
  ['max_tokens', 'the reply was cut off at its length limit (max_tokens).'],
  ['model_context_window_exceeded', "the reply was cut off at the end of the model's context window."],
  ['refusal', 'the model declined to answer.'],
])

/** A reply that ended early is not used at all, since even an entry that looks whole may have lost its end. */
export function answerIn(body: unknown, toolName: string, model: string): ModelReply {
  const message = MESSAGE.safeParse(body).data
  if (!message) return { kind: 'outage', reason: 'the reply is malformed (it is not a message).', usage: NO_TOKENS }
  const usage = { input: message.usage?.input_tokens ?? 0, output: message.usage?.output_tokens ?? 0 }
  const unusable = (reason: string): ModelReply => ({ kind: 'unusable', reason, usage })

  const stop = message.stop_reason ?? ''
  if (stop !== 'tool_use' && stop !== 'end_turn') return unusable(EARLY_STOPS.get(stop) ?? 'the reply ended early.')
  const [call, another] = message.content.filter(({ type, name }) => type === 'tool_use' && name === toolName)
  if (!call) return unusable('the reply is malformed (the model did not use the tool).')
  if (another) return unusable('the reply is malformed (the model used the tool twice).')
  return { kind: 'answered', input: call.input, model, usage }
}
