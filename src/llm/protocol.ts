import type { ModelRequest, TokenUsage } from '../assist/model.js'

/** What differs between one kind of endpoint and another. */
export interface Protocol {
  /** Fields that some models refuse, with a 400 that names them. A request can do without each. */
  readonly dispensable: readonly string[]
  /** Rejects with the errors of its SDK. Undefined if what came back is no reply of this protocol. */
  readonly send: (
    request: ModelRequest,
    refused: readonly string[],
    signal: AbortSignal,
  ) => Promise<Completion | undefined>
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
  return isSchemaSent
    ? instructions
    : `${instructions}\n\nAnswer only with JSON of this schema: ${JSON.stringify(format.schema)}`
}
