// Finds the number in a condition or a response, with what it is compared by.

import { oneLine } from '../../common/text.js'
import { OPPOSITE } from '../../model/expression.js'
import type { Relation } from '../../model/spec.js'
import type { Words } from './words.js'

export interface Quantity {
  /** The words around the comparison. With them folded, they say which quantity it is. */
  readonly before: string
  readonly after: string
  /** A currency's sign. */
  readonly symbol: string
  readonly bounds: readonly { readonly relation: Relation; readonly value: number }[]
  /** It says `within`. */
  readonly isDeadline: boolean
}

const RELATIONS: readonly (readonly [Relation, string])[] = [
  ['<=', 'at most|up to|(?:an? )?maximum of|(?:less|fewer|lower) than or equal to|at or below|within|<=|≤'],
  ['>=', 'at least|(?:an? )?minimum of|(?:greater|more|higher) than or equal to|at or above|>=|≥'],
  ['<', '(?:less|fewer|lower|smaller|shorter) than|below|under|<'],
  ['>', '(?:more|greater|higher|larger|longer|bigger) than|above|over|exceeds?|>'],
  ['=', 'exactly|equal to|equals?|==?'],
]
const NUMBER = '([$€£¥]?)(-?\\d{1,3}(?:,\\d{3}){1,2}|-?\\d{1,8}(?:\\.\\d{1,3})?)(?![\\d]|[.,:/-]\\d)'
const COMPARISON = new RegExp(
  `(?<![^\\s])(?:(not? )?(?:${RELATIONS.map(([, words]) => `(${words})`).join('|')}) ?|(between) )?${NUMBER}`,
  'gi',
)
const UPPER_END = new RegExp(`^\\s*\\S{0,12}? ?and ${NUMBER}`, 'i')
const OR_MORE = /^((?: ?\S+)??) or (?:(more|greater|higher|above|over|longer)|less|fewer|lower|below|under)\b/i

interface Comparison extends Quantity {
  /** The words that compare. Empty for a bare number. */
  readonly words: string
}

function comparisonIn(words: Words): Comparison | undefined {
  const text = words.toString()
  if (!/\d/.test(words.bare)) return undefined
  const matches = [...text.matchAll(COMPARISON)]
  const compared = matches.filter((match) => /^[^\d$€£¥-]/.test(match[0]))
  const [match, other] = compared.length > 0 ? compared : matches
  if (!match || other) return undefined
  const [whole, not, ...groups] = match
  const [between, symbol = '', digits = ''] = groups.slice(RELATIONS.length)
  const which = groups.slice(0, RELATIONS.length).findIndex(Boolean)
  const value = Number(digits.replaceAll(',', ''))
  const relation = RELATIONS[which]?.[0] ?? '='
  const before = text.slice(0, match.index).trim()
  const rest = text.slice(match.index + whole.length)
  const found = {
    before,
    symbol,
    words: (groups[which] ?? between ?? '').toLowerCase(),
    isDeadline: /^within/i.test(whole),
  }
  if (between) {
    const upper = UPPER_END.exec(rest)
    if (!upper) return undefined
    const top = Number(upper[2]?.replaceAll(',', ''))
    const bounds = [
      { relation: '>=', value: Math.min(value, top) },
      { relation: '<=', value: Math.max(value, top) },
    ] as const
    return { ...found, bounds, after: rest.slice(upper[0].length).trim() }
  }
  const open = which < 0 ? OR_MORE.exec(rest) : null
  if (open) {
    const after = oneLine((open[1] ?? '') + rest.slice(open[0].length))
    return { ...found, words: 'or more', bounds: [{ relation: open[2] ? '>=' : '<=', value }], after }
  }
  return { ...found, bounds: [{ relation: not ? OPPOSITE[relation] : relation, value }], after: rest.trim() }
}

export function quantityInCondition(words: Words): Quantity | undefined {
  const comparison = comparisonIn(words)
  return comparison?.before === '' && comparison.after === '' ? undefined : comparison
}

const PICKS_OUT =
  /^(?:reject|refuse|deny|block|flag|ignore|discard|drop|skip|warn|prevent|disallow|filter|hide|highlight)/i
const PLAIN_BOUND = /^(?:at most|at least|up to|(?:an? )?m\w+ of|exactly|between|(?:more|less|fewer|longer) than)$/

/**
 * Only a stated bound or `set … to` fixes a quantity. `reject files under 1 MB` and `reject files over 9 MB` say which
 * files, and can both be done, so a bound counts only where it follows the verb or says how long.
 */
export function quantityInResponse(words: Words): Quantity | undefined {
  const comparison = comparisonIn(words)
  if (!comparison || PICKS_OUT.test(words.bare)) return undefined
  const { before, after, bounds, isDeadline } = comparison
  const isTime =
    /^(?:ms|s|(?:milli)?sec\w*|min\w*|h|hours?|(?:business |working )?days?|weeks?|months?|years?)\b/i.test(after)
  if (isDeadline) return isTime ? comparison : undefined
  if (comparison.words === '') {
    if (/^set .+ to$/i.test(before)) return comparison
    const isLimit = /^(?:limit|restrict|cap) .+ (?:to|at)$/i.test(before)
    return isLimit ? { ...comparison, bounds: bounds.map(({ value }) => ({ relation: '<=', value })) } : undefined
  }
  const followsVerb =
    /^(?:\S+(?: (?:for|in))?)?$/.test(before) &&
    (PLAIN_BOUND.test(comparison.words) || /^(?:be|stay|remain|)$/i.test(before))
  const saysHowMuch = (isTime && /\sfor$/i.test(before)) || /^(?:set|limit|restrict) .+ to$/i.test(before)
  return followsVerb || (saysHowMuch && PLAIN_BOUND.test(comparison.words)) ? comparison : undefined
}
