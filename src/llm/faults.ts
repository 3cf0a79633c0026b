/** What an error of either SDK means: whether to try again, and what to tell the user. */
import * as z from 'zod'
import { messageOf } from '../common/text.js'
import { BodyTooLong, type Protocol } from './protocol.js'

export interface ProviderFault {
  readonly status?: number
  /** Our own words. */
  readonly meaning: string
  /** Those of the server or the SDK, which may hold anything. */
  readonly detail: string
  /** Present if another try may help: the seconds that the server asks for, or else NaN. */
  readonly retryAfter?: number
}

const MEANINGS: Readonly<Record<number, string>> = {
  401: 'the API key was refused',
  403: 'the API key lacks permission for this',
  404: 'the model was not found',
  413: 'the request is too large',
  429: 'the rate limit was reached',
  529: 'the API is overloaded',
}

const HTTP_ERROR = z.object({
  status: z.number(),
  message: z.string(),
  /** Only Anthropic's SDK has the server's words by themselves. */
  apiMessage: z.string().nullish(),
  headers: z.instanceof(Headers).optional(),
})

export function faultOf(error: unknown, { isConnectionError }: Protocol): ProviderFault {
  const refusal = HTTP_ERROR.safeParse(error).data
  if (refusal) {
    const { status, message, apiMessage, headers } = refusal
    const meaning = MEANINGS[status] ?? (status >= 500 ? 'the API had a fault' : 'the API refused the request')
    const mayPass = status === 408 || status === 429 || status >= 500
    const retryAfter = mayPass ? Number(headers?.get('retry-after') ?? NaN) : undefined
    const detail = apiMessage ?? message.replace(/^\d+ /, '')
    return { status, meaning: `${meaning} (HTTP ${status})`, detail, retryAfter }
  }
  if (error instanceof Error && error.cause instanceof BodyTooLong)
    return { meaning: 'the reply is too large', detail: '' }
  if (isConnectionError(error))
    return { meaning: 'the API could not be reached', detail: messageOf(error), retryAfter: NaN }
  // The parser's message quotes a few characters of the body, and a piece of a key would escape redaction.
  if (error instanceof SyntaxError) return { meaning: 'the reply is malformed (it is not JSON)', detail: '' }
  return { meaning: 'the request could not be made', detail: messageOf(error) }
}
