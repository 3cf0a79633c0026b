// The words of EARS itself, which both readers share.

export const CLAUSE_KEYWORDS = ['while', 'when', 'if', 'where'] as const
export const STRONG_VERBS = ['shall', 'must'] as const
export const WEAK_VERBS = ['should', 'may', 'might', 'could', 'can'] as const

/** Words that let the system off. */
export const ESCAPES = ['if', 'where', 'when', 'whenever', 'wherever']
  .flatMap((keyword) =>
    ['possible', 'practical', 'practicable', 'feasible', 'necessary', 'applicable'].map((word) => `${keyword} ${word}`),
  )
  .concat('as far as possible', 'to the extent possible', 'if needed', 'if appropriate', 'where appropriate')

/** Words that no test can pin down. */
export const HEDGES = [
  ...['timely', 'reasonable', 'prompt'].flatMap((word) =>
    ['manner', 'way', 'fashion'].map((noun) => `in a ${word} ${noun}`),
  ),
  ...['in a reasonable time', 'within a reasonable time', 'in reasonable time', 'within reasonable time'],
  ...['as soon as possible', 'in most cases', 'in general', 'and so on', 'and so forth', 'and/or similar', 'etc'],
  ...['timely', 'normally', 'usually', 'typically', 'generally', 'ideally', 'preferably', 'mostly', 'often'],
  ...['reasonable', 'reasonably', 'adequate', 'adequately', 'sufficient', 'sufficiently', 'promptly', 'properly'],
  ...['approximately', 'roughly', 'eventually', 'soon', 'probably', 'possibly', 'sometimes'],
]

/**
 * The inside of a character class that holds every letter, and some symbols too. It is for telling the shape of a line:
 * the exact class takes milliseconds to compile in each pattern, which shows in a small lint.
 */
export const LETTERS = 'A-Za-z\\u00AA-\\u1FFF\\u2C00-\\uFFEF'

export const WEAK_MODAL = /\b(?:should|may|might|could|can|cannot)\b/i

const QUOTATION = /"[^"\n]{0,400}"|“[^“”]{0,400}”|‘[^‘’]{0,400}’(?!\w)|(?<![\w'])'[^'\n]{0,400}'(?!\w)/g

/** The text with every quotation blanked out, so that offsets stay as they are. */
export function withoutQuotations(text: string): string {
  return text.replace(QUOTATION, (quotation) => '_'.repeat(quotation.length))
}
