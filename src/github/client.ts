import { setTimeout as sleep } from 'node:timers/promises'
import { defaults } from '@actions/github/lib/utils'
import { Octokit } from '@octokit/rest'

const PAUSES_BEFORE_RETRY_MS = [250, 1000]
const REQUEST_TIMEOUT_MS = 20_000
const MOST_TIMEOUTS_IN_A_ROW = 2
const MOST_RATE_LIMIT_RETRIES = 3
/** For a whole run. GitHub asks for a minute after a secondary limit; the primary one can take an hour to lift. */
const MOST_WAITING_MS = 125_000
const UNSTATED_WAIT_MS = 60_000

export interface ApiAccess {
  readonly token: string
  readonly apiUrl: string
  readonly graphqlUrl: string
  readonly owner: string
  readonly repo: string
}

export interface Client {
  readonly octokit: Octokit
  readonly repository: { readonly owner: string; readonly repo: string }
  readonly graphql: <Data>(query: string, variables: Readonly<Record<string, unknown>>) => Promise<Data>
}

/**
 * `uncertain`: no proper answer came, so a write may or may not have taken effect. The others took no effect.
 * `invalid` is GitHub refusing what was asked, such as a comment on a line outside the diff.
 */
export type ApiFault = 'uncertain' | 'rate-limited' | 'forbidden' | 'locked' | 'not-found' | 'invalid'

export class ApiError extends Error {
  readonly fault: ApiFault
  readonly waitMs: number

  constructor(fault: ApiFault, message: string, waitMs = 0) {
    super(message)
    this.fault = fault
    this.waitMs = waitMs
  }
}

export function faultOf(error: unknown): ApiFault | undefined {
  return error instanceof ApiError ? error.fault : undefined
}

/** Undefined where the read fails with one of these faults. Any other failure is still a failure. */
export async function unless<Value>(faults: readonly ApiFault[], read: Promise<Value>): Promise<Value | undefined> {
  try {
    return await read
  } catch (error) {
    if (error instanceof ApiError && faults.includes(error.fault)) return undefined
    throw error
  }
}

/** Undefined where GitHub says that there is no such thing, or that it cannot make it. */
export function unlessMissing<Value>(read: Promise<Value>): Promise<Value | undefined> {
  return unless(['not-found', 'invalid'], read)
}

/**
 * Every failure of this client is an `ApiError`. Reads are retried, and anything is retried after a rate limit. A write
 * that may have taken effect never is: its caller must look first. Octokit's retry plug-in cannot tell those apart.
 */
export function connect({ token, apiUrl, graphqlUrl, owner, repo }: ApiAccess): Client {
  const silent = (): void => undefined
  const log = { debug: silent, info: silent, warn: silent, error: silent }
  const octokit = new Octokit({ ...defaults, baseUrl: apiUrl, auth: token, userAgent: 'ears-review', log })
  let waited = 0
  let timeouts = 0
  /** Once it is set, nothing more is sent. GitHub may ban a client that goes on past a rate limit. */
  let lastWord: ApiError | undefined

  octokit.hook.wrap('request', async (request, options) => {
    const isRead = options.method === 'GET' || (options.url === graphqlUrl && !options.query.startsWith('mutation'))
    const pauses = isRead ? [...PAUSES_BEFORE_RETRY_MS] : []
    for (let attempt = 0; ; attempt++) {
      if (lastWord) throw lastWord
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS)
      // Inner hooks are bound to this very object, so a copy would not reach them.
      options.request = { ...options.request, signal }
      try {
        const response = await request(options)
        timeouts = 0
        return checked(response, options.url === graphqlUrl)
      } catch (thrown) {
        if (signal.aborted && ++timeouts >= MOST_TIMEOUTS_IN_A_ROW)
          lastWord = new ApiError('uncertain', 'GitHub has stopped answering')
        const error = thrown instanceof ApiError ? thrown : classify(thrown)
        const isLimited = error.fault === 'rate-limited'
        const mayWait = attempt < MOST_RATE_LIMIT_RETRIES && waited + error.waitMs <= MOST_WAITING_MS
        if (isLimited && !mayWait) lastWord = error
        const waitMs = isLimited && mayWait ? error.waitMs : undefined
        const pause = error.fault === 'uncertain' ? pauses.shift() : waitMs
        if (pause === undefined) throw error
        waited += error.waitMs
        await sleep(pause)
      }
    }
  })

  const graphql = async <Data>(query: string, variables: Readonly<Record<string, unknown>>): Promise<Data> => {
    const response = await octokit.request<{ data: Data }>({ method: 'POST', url: graphqlUrl, query, variables })
    return response.data.data
  }
  return { octokit, repository: { owner, repo }, graphql }
}

type Headers = Readonly<Record<string, string | number | undefined>>

interface Answer {
  readonly status: number
  readonly headers: Headers
  readonly data: unknown
}

const GRAPHQL_FAULTS: Readonly<Record<string, ApiFault>> = {
  RATE_LIMITED: 'rate-limited',
  RATE_LIMIT: 'rate-limited',
  FORBIDDEN: 'forbidden',
  INSUFFICIENT_SCOPES: 'forbidden',
  NOT_FOUND: 'not-found',
}

/** Octokit hands over a body that was cut off as a string, and GraphQL reports its errors with status 200. */
function checked<Response extends Answer>(response: Response, isGraphql: boolean): Response {
  const { status, headers, data } = response
  if (status === 204) return response
  if (typeof data !== 'object' || data === null || data instanceof ArrayBuffer)
    throw new ApiError('uncertain', "GitHub's answer was cut off")
  if (!isGraphql) return response
  const answer = data as { data?: unknown; errors?: { type?: string; message: string }[] | null }
  const [error] = answer.errors ?? []
  if (!error && answer.data) return response
  if (!error) throw new ApiError('uncertain', "GitHub's answer had no data")
  const fault = GRAPHQL_FAULTS[error.type ?? ''] ?? (/not accessible/i.test(error.message) ? 'forbidden' : 'uncertain')
  throw new ApiError(fault, `GitHub answered: ${error.message}`, fault === 'rate-limited' ? waitOf(headers) : 0)
}

function classify(thrown: unknown): ApiError {
  const { message, response } = thrown as { message: string; response?: Answer }
  if (!response) return new ApiError('uncertain', `GitHub could not be reached: ${message}`)
  const { status, headers, data } = response
  const text = `GitHub answered ${status}: ${message.slice(0, 200)}`
  const isLimited = 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message)
  if (status === 429 || (status === 403 && isLimited) || (status === 422 && saysTooFast(data)))
    return new ApiError('rate-limited', text, waitOf(headers))
  if (status === 403 && /\blocked\b/i.test(message)) return new ApiError('locked', text)
  if (status === 401 || status === 403) return new ApiError('forbidden', text)
  if (status === 404 || status === 410) return new ApiError('not-found', text)
  return new ApiError(status >= 400 && status < 500 ? 'invalid' : 'uncertain', text)
}

function saysTooFast(body: unknown): boolean {
  const { errors } = (body ?? {}) as { errors?: unknown }
  return Array.isArray(errors) && errors.some((error: { code?: unknown } | null) => error?.code === 'abuse')
}

function waitOf(headers: Headers): number {
  const retryAfter = Number(headers['retry-after'])
  if (retryAfter >= 0) return retryAfter * 1000
  // Every answer names a reset time, which matters only once the allowance is spent.
  const reset = Number(headers['x-ratelimit-remaining']) > 0 ? NaN : Number(headers['x-ratelimit-reset'])
  return reset > 0 ? Math.max(0, reset * 1000 - Date.now()) + 1000 : UNSTATED_WAIT_MS
}
