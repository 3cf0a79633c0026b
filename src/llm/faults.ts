/** What an error of the SDK means: whether to try again, and what to tell the user. */
import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk'

const FIRST_WAIT_SECONDS = 0.5
const LONGEST_WAIT_SECONDS = 10

const MEANINGS: Readonly<Record<number, string>> = {
  401: 'the API key was refused',
  403: 'the API key lacks permission for this',
  404: 'the model was not found',
  413: 'the request is too large',
  429: 'the rate limit was reached',
  529: 'the API is overloaded',
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof APIError ? (error as APIError).status : undefined
}

/** The seconds to wait before another try. Undefined if none would help, or the server asks for too long a wait. */
export function waitAfter(error: unknown, retries: number): number | undefined {
  const backoff = FIRST_WAIT_SECONDS * 2 ** retries
  if (error instanceof APIConnectionError) return error instanceof APIConnectionTimeoutError ? undefined : backoff
  const status = statusOf(error) ?? 0
  if (status !== 408 && status !== 429 && status < 500) return undefined
  const asked = Number((error as APIError).headers?.get('retry-after') ?? NaN)
  const wait = asked >= 0 ? asked : backoff
  return wait <= LONGEST_WAIT_SECONDS ? wait : undefined
}

/** Our own words, and those of the server or the SDK, which may hold anything. */
export function explain(error: unknown): { readonly meaning: string; readonly detail: string } {
  const status = statusOf(error)
  const message = error instanceof Error ? error.message : String(error)
  if (status !== undefined) {
    const meaning = MEANINGS[status] ?? (status >= 500 ? 'the API had a fault' : 'the API refused the request')
    const { apiMessage } = error as APIError
    return { meaning: `${meaning} (HTTP ${status})`, detail: typeof apiMessage === 'string' ? apiMessage : '' }
  }
  if (error instanceof APIConnectionError) return { meaning: 'the API could not be reached', detail: message }
  // The parser's message quotes a few characters of the body, and a piece of a key would escape redaction.
  if (error instanceof SyntaxError) return { meaning: 'the reply is malformed (it is not JSON)', detail: '' }
  return { meaning: 'the request could not be made', detail: message }
}
