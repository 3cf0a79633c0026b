/** All that this folder knows of a language model: a function that answers a request with JSON of a given shape. */

export interface ReplyFormat {
  readonly name: string
  /** A strict JSON Schema for an object: every field is required, and there is no other. */
  readonly schema: Record<string, unknown>
}

export interface ModelRequest {
  readonly model: string
  /** Our own words only. Whatever a user or a model wrote goes in `data`, which is sent as JSON. */
  readonly instructions: string
  readonly format: ReplyFormat
  readonly data: object
}

export interface TokenUsage {
  readonly input: number
  readonly output: number
}

export type ModelReply = { readonly usage: TokenUsage } & (
  | {
      readonly kind: 'answered'
      /** Not yet validated. */
      readonly json: unknown
      /** The one that answered, which is not the one asked for if that has been retired. */
      readonly model: string
    }
  /** `unusable`: this reply is of no use. `outage`: another request would fare no better. */
  | { readonly kind: 'unusable' | 'outage'; readonly reason: string }
)

/** Never rejects. */
export type Ask = (request: ModelRequest) => Promise<ModelReply>

export const SMALL_MODEL = 'claude-haiku-5-5'
export const LARGE_MODEL = 'claude-sonnet-5-6'

/** In input tokens, for one run. */
export const DEFAULT_BUDGET = 200_000

export const MODEL_TIMEOUT_SECONDS = 120
export const DRAFT_TIMEOUT_SECONDS = 300

export const NO_TOKENS: TokenUsage = { input: 0, output: 0 }

export function totalOf(a: TokenUsage, b: TokenUsage): TokenUsage {
  return { input: a.input + b.input, output: a.output + b.output }
}

export function describeUsage({ input, output }: TokenUsage): string {
  return `Tokens: ${input} in, ${output} out.`
}

export function outage(reason: string): ModelReply {
  return { kind: 'outage', reason, usage: NO_TOKENS }
}

/** Stands in for a model that cannot be asked. */
export function refusing(reason: string): Ask {
  return () => Promise.resolve(outage(reason))
}
