// The words of EARS itself, which both readers share.

import { finderOf } from '../common/finder.js'
import type { Strength } from '../model/reading.js'
import type { Clause } from '../model/spec.js'

export const CLAUSE_KEYWORDS = ['while', 'when', 'if', 'where'] as const
export const STRONG_VERBS = ['shall', 'must'] as const
export const WEAK_VERBS = ['should', 'may', 'might', 'could', 'can'] as const

/** The words before which a declared wording may end. */
export const ENDS_WORDING: ReadonlySet<string> = new Set([
  ...['', '.', ',', ';', ')', 'and', 'or', 'nor', 'then', 'unless', 'only'],
  ...CLAUSE_KEYWORDS,
])

/** Words that excuse any failure. */
const ESCAPES = ['if', 'where', 'when', 'whenever', 'wherever']
  .flatMap((keyword) =>
    ['possible', 'practical', 'practicable', 'feasible', 'necessary', 'applicable'].map((word) => `${keyword} ${word}`),
  )
  .concat('as far as possible', 'to the extent possible', 'if needed', 'if appropriate', 'where appropriate')

/** Words that no test can pin down. */
const HEDGES = [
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

export const escapeAt = finderOf([['escape', ESCAPES]])
export const hedgeAt = finderOf([['hedge', HEDGES.map((hedge) => hedge.replace('/', ' / '))]])

const STRENGTHS = new Map<string, Strength>([
  ...['shall', 'must', "shan't", "shalln't", "mustn't"].map((verb) => [verb, 'must'] as const),
  ['should', 'should'],
  ["shouldn't", 'should'],
  ['may', 'may'],
])

/** How firmly a verb of a plain sentence binds. Undefined for any other word. */
export function strengthOf(word: string): Strength | undefined {
  return STRENGTHS.get(word)
}

/** The words that open a condition in a plain sentence, by the keyword of EARS that they stand for. */
export const PLAIN_KEYWORDS: readonly (readonly [Clause['keyword'], readonly string[]])[] = [
  ['while', ['while', 'given', 'given that', 'as long as']],
  ['when', ['when', 'whenever', 'once', 'as soon as', 'each time', 'every time']],
  ['if', ['if', 'in case', 'in case of', 'in the event that', 'provided that']],
  ['where', ['where']],
]

/** These are part of the condition that they open: `before a sale` is not `after a sale`. */
export const PREPOSITIONS: typeof PLAIN_KEYWORDS = [
  ['while', ['during', 'in', 'for']],
  ['when', ['after', 'before', 'upon', 'on', 'at', 'with', 'without', 'until', 'within', 'under']],
]

export const OPENS_CONDITION = new RegExp(
  `^(?:${[...PLAIN_KEYWORDS, ...PREPOSITIONS]
    .flatMap(([, words]) => words)
    .join('|')
    .replaceAll(' ', '\\s+')})\\b(?!-)`,
  'i',
)
export const STRONG_VERB = /(?<![\w-])(?:shall|must|(?:sha|shall|must)n['’]t)(?![\w-])/i
export const WEAK_VERB = /(?<![\w-])(?:should|shouldn['’]t|SHOULD|Should|may|MAY)(?![\w-])/
/** A prohibition with no `shall`. `Never` and `Do not` are orders only where they open the sentence or follow its conditions. */
export const BAN =
  /\b(?:cannot|can['’]t|won['’]t|will\s+(?:not|never))\s|(?:^|[,:]\s+|\d\s+)(?:never|do\s+not|don['’]t)\s/i

/** The verb of such a prohibition, as tokens. */
export const banAt = finderOf([
  ['modal', ['cannot', "can ' t", "won ' t", 'will not', 'will never']],
  ['order', ['never', 'do not', "don ' t"]],
])
