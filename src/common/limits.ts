export const MAX_BYTES = 8 * 1024 * 1024
export const MAX_REQUIREMENTS = 50_000
/** Levels of parentheses, of lists and quotes, or of includes. */
export const MAX_DEPTH = 64
export const MAX_PHRASE_WORDS = 200
export const MAX_MAGNITUDE = 1_000_000_000

/** The checkpoint for work that has no time limit. */
export const NO_LIMIT = (): void => undefined

/** The file cannot be read any further. Unlike other mistakes, this one is reported alone. */
export class Refusal extends Error {
  readonly line: number
  readonly column: number

  constructor(message: string, line = 1, column = 1) {
    super(message)
    this.line = line
    this.column = column
  }
}

export const TOO_MANY_REQUIREMENTS = 'This is past the limit of 50,000 requirements. Split the spec into several files.'
