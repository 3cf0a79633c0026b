// What the clients of all protocols have in common.

import { HttpClient } from '@actions/http-client'
import { fetch as undiciFetch, type RequestInit as UndiciInit } from 'undici'
import type { ModelRequest, TokenUsage } from '../assist/model.js'

/** Many times what the longest reply that we ask for takes. */
const LONGEST_BODY = 2 ** 20

/** Names of fields of a request's body. */
export type Fields = readonly string[]

/** What differs between one kind of endpoint and another. */
export interface Protocol {
  /** Fields that some models refuse, with a 400 that names them. A request can do without each. */
  readonly dispensable: Fields
  /** Rejects with the errors of its SDK. Undefined if what came back is no reply of this protocol. */
  readonly send: (request: ModelRequest, refused: Fields, signal: AbortSignal) => Promise<Completion | undefined>
  readonly isConnectionError: (error: unknown) => boolean
}

export interface Completion {
  readonly text: string
  /** Why the model stopped. */
  readonly ending: 'finished' | 'cut off' | 'declined' | 'other'
  readonly usage: TokenUsage
}

/** Past about 21,000, Anthropic's SDK wants a streamed reply. */
export const MAX_TOKENS = 16_000

/** Where the endpoint will not hold a reply to a schema, the model is told in words. */
export function instructionsOf({ instructions, format }: ModelRequest, isSchemaSent: boolean): string {
  if (isSchemaSent) return instructions
  return `${instructions}\n\nAnswer only with JSON of this schema: ${JSON.stringify(format.schema)}`
}

export class BodyTooLong extends Error {}

/**
 * `fetch` for an SDK. It goes through `https_proxy`, which Node's own does not, follows no redirect, since the key would
 * go along, and reads only so much. With `headers`, it sends those in place of the SDK's.
 */
export function guardedFetch(headers?: Readonly<Record<string, string>>): typeof fetch {
  const client = new HttpClient()
  return async (input, init) => {
    const url = input instanceof Request ? input.url : String(input)
    const response = await undiciFetch(url, {
      ...(init as UndiciInit),
      headers: headers ?? [...new Headers(init?.headers)],
      dispatcher: client.getAgentDispatcher(url),
      redirect: 'error',
    })
    const chunks: Uint8Array[] = []
    let length = 0
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((length += chunk.length) > LONGEST_BODY) throw new BodyTooLong()
      chunks.push(chunk)
    }
    const body = length > 0 ? Buffer.concat(chunks) : null
    return new Response(body, { status: response.status, headers: [...response.headers] })
  }
}
