// Frozen, as all of this folder is.

import { oneLine } from '../../../common/text.js'
import { OPPOSITE, type Relation } from '../../../values/comparison.js'
import { foldV1, type AtomV1 } from './conditions.js'

export interface ComparisonV1 {
  readonly key: string
  readonly before: string
  readonly after: string
  readonly symbol: string
  readonly bounds: readonly { readonly relation: Relation; readonly value: number }[]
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
const WORDS = { '=': '', '!=': 'not', '<': 'less than', '<=': 'at most', '>': 'greater than', '>=': 'at least' }

export function comparisonV1({ text, bare }: AtomV1): ComparisonV1 | undefined {
  const matches = /\d/.test(bare) ? [...text.matchAll(COMPARISON)] : []
  const compared = matches.filter((match) => /^[^\d$€£¥-]/.test(match[0]))
  const [match, other] = compared.length > 0 ? compared : matches
  if (!match || other) return undefined
  const [whole, not, ...groups] = match
  const [between, symbol = '', digits = ''] = groups.slice(RELATIONS.length)
  const relation = RELATIONS[groups.slice(0, RELATIONS.length).findIndex(Boolean)]?.[0]
  const [value, before, rest] = [
    Number(digits.replaceAll(',', '')),
    text.slice(0, match.index).trim(),
    text.slice(match.index + whole.length),
  ]
  const found = (bounds: ComparisonV1['bounds'], after: string): ComparisonV1 | undefined => {
    const key = `${oneLine(foldV1(before).replace(/\bbe$/, ''))} ${/^within/i.test(whole) ? 'within' : ''}#${symbol} ${foldV1(after)}`
    return before === '' && after === '' ? undefined : { key, before, after, symbol, bounds }
  }
  if (between) {
    const upper = UPPER_END.exec(rest)
    const top = Number(upper?.[2]?.replaceAll(',', ''))
    const bounds = [
      { relation: '>=', value: Math.min(value, top) },
      { relation: '<=', value: Math.max(value, top) },
    ] as const
    return upper ? found(bounds, rest.slice(upper[0].length).trim()) : undefined
  }
  const open = relation ? null : OR_MORE.exec(rest)
  if (open)
    return found([{ relation: open[2] ? '>=' : '<=', value }], oneLine((open[1] ?? '') + rest.slice(open[0].length)))
  return found([{ relation: not ? OPPOSITE[relation ?? '='] : (relation ?? '='), value }], rest.trim())
}

/** `all` are the file's comparisons of the same quantity. Undefined if they did not make it a number. */
export function spelledV1(
  { bounds }: ComparisonV1,
  all: readonly ComparisonV1[],
  isDenied: boolean,
): string | undefined {
  const values = all.flatMap((one) => one.bounds.map(({ value }) => value))
  const scale =
    [1, 10, 100].find((by) => values.every((value) => Math.abs(value * by - Math.round(value * by)) < 1e-6)) ?? 1000
  const varies = new Set(all.map((one) => JSON.stringify([one.bounds, one.before]))).size > 1
  const [[first], [bound, upper]] = [all, bounds]
  if (
    !first ||
    !bound ||
    !varies ||
    all.every((one) => one.bounds[0]?.relation === '=') ||
    values.some((value) => Math.abs(value) * scale >= 1e9)
  )
    return undefined
  const { before, after, symbol } = first
  const measure = before.replace(/\s*\b(?:is|are)$/i, '')
  const isPlain = /^\S*$/.test(after) && (measure !== before || /^the \S+( \S+)?$/i.test(before))
  if (!upper)
    return `${isPlain ? `${measure} is` : before} ${WORDS[isDenied ? OPPOSITE[bound.relation] : bound.relation]} ${symbol}${Math.round(bound.value * scale) / scale} ${after}`
  const unit = oneLine(`${symbol} ${after}`)
  const name = isPlain ? measure + (unit && ` in ${unit}`) : `the N in “${before} ${symbol}N ${after}”`
  const range = `${name}${scale > 1 ? ` times ${scale}` : ''} is between ${Math.round(bound.value * scale)} and ${Math.round(upper.value * scale)}`
  return isDenied ? `not (${range})` : range
}
