import { HttpClient } from '@actions/http-client'
import { fetch as undiciFetch, type RequestInit as UndiciInit } from 'undici'

/** Many times what the longest reply that we ask for takes. */
const LONGEST_BODY = 2 ** 20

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
    return new Response(length > 0 ? Buffer.concat(chunks) : null, {
      status: response.status,
      headers: [...response.headers],
    })
  }
}
