// Finds a number in free words, with the words that compare it and those that say what kind of time it is.

import { finderOf, type Found } from '../common/finder.js'
import type { Measure } from '../model/reading.js'
import { amountAt, magnitudeOf, mayBeInAmount, spelledAmountAt, type Amount } from '../values/amount.js'
import { comparingVerbAt, openEndAt, operatorAt, OPPOSITE, type Relation } from '../values/comparison.js'
import { isTime, unitAt } from '../values/units.js'
import { isGrammar } from './dictionary.js'

const timingAt = finderOf<{ readonly timing: Measure['timing']; readonly relation?: Relation }>([
  [{ timing: 'delay', relation: '<=' }, ['within']],
  [{ timing: 'delay', relation: '<' }, ['before']],
  [{ timing: 'delay' }, ['after', 'in']],
  [{ timing: 'duration' }, ['for', 'for another']],
  [{ timing: 'period' }, ['every', 'once every']],
])

const SEVERAL: Measure = {
  bounds: [{ relation: '>=', amount: { value: 2, decimals: 0 } }],
  comparison: 'several',
  timing: undefined,
}

export function isNumeric(word: string): boolean {
  return mayBeInAmount(word) || /^(?:multiple|several|once)$/.test(word)
}

/** `isNegative` tells a minus from a dash, by what it touches. */
export function measureAt(
  words: readonly string[],
  at: number,
  isNegative: (at: number) => boolean,
): Found<Measure> | undefined {
  if (/^(?:multiple|several)$/.test(words[at] ?? '')) return { value: SEVERAL, end: at + 1 }
  const prefix = timingAt(words, at)
  const isDenied = words[prefix?.end ?? at] === 'not'
  const from = (prefix?.end ?? at) + Number(isDenied)
  const operator = operatorAt(words, from) ?? comparingVerbAt(words, from)
  const numberAt = (index: number): Found<Amount> | undefined => {
    if (words[index] === 'once' && (operator || /^(?:\W?|per|for|in|at)$/.test(words[index + 1] ?? '')))
      return { value: { value: 1, decimals: 0 }, end: index + 1 }
    const each = prefix?.value.timing === 'period' && index === prefix.end ? unitAt(words, index) : undefined
    if (each && (isGrammar(words[each.end] ?? '') || !/^\w/.test(words[each.end] ?? '')))
      return { value: { value: 1, decimals: 0, unit: each.value }, end: each.end }
    const found = isNegative(index)
      ? amountAt(words, index + 1)
      : (amountAt(words, index) ?? spelledAmountAt(words, index))
    if (found && (found.value.isAmbiguous || isVersion(words, found.value))) return undefined
    return found && isNegative(index) ? { ...found, value: { ...found.value, value: -found.value.value } } : found
  }
  const first = numberAt(operator?.end ?? from)
  if (!first || (isDenied && (!operator || !prefix))) return undefined

  const link = words[first.end] ?? ''
  const isDashed = (link === 'to' || link === '-') && (words[at - 1] !== 'from' || !first.value.unit)
  const isRange = operator ? operator.value === 'between' && link === 'and' : isDashed
  const second = isRange ? numberAt(first.end + 1) : undefined
  const unit = first.value.unit ?? second?.value.unit
  if ((prefix && !isTime(unit)) || (operator?.value === 'between' && !second)) return undefined
  const comparison = words.slice(at, operator?.end ?? from).join(' ')
  const timing = /\b(?:sooner|later|earlier) than/.test(comparison) ? 'delay' : prefix?.value.timing
  if (second) {
    const low = { ...first.value, unit }
    const high = { ...second.value, unit: second.value.unit ?? unit }
    if (magnitudeOf(low) > magnitudeOf(high) || low.unit?.dimension !== high.unit?.dimension) return undefined
    const bounds = [
      { relation: '>=', amount: low },
      { relation: '<=', amount: high },
    ] as const
    return { value: { bounds, comparison: comparison || 'between', timing }, end: second.end }
  }
  const hasPlus = words[first.end] === '+' && !numberAt(first.end + 1)
  const openEnd = hasPlus ? ({ value: '>=', end: first.end + 1 } as const) : openEndAt(words, first.end)
  // In `10 seats or more`, the noun stays a word of its own.
  const afterNoun = unit || isGrammar(link) ? undefined : openEndAt(words, first.end + 1)
  const open = operator ? undefined : (openEnd ?? (afterNoun && { ...afterNoun, end: first.end }))
  const stated = operator?.value === 'between' ? undefined : operator?.value
  const limit = operator || prefix ? undefined : limitNamedBefore(words, at)
  if (limit && !open)
    return { value: { bounds: [{ relation: limit, amount: first.value }], comparison: LIMIT, timing }, end: first.end }
  const relation = stated ?? open?.value ?? prefix?.value.relation ?? '='
  const bounds = [{ relation: isDenied ? OPPOSITE[relation] : relation, amount: first.value }]
  const compared = open ? `${comparison} or more`.trim() : comparison
  return { value: { bounds, comparison: compared, timing }, end: (open ?? first).end }
}

/** As decimals, 3.9 would be later than 3.12. */
function isVersion(words: readonly string[], { decimals, unit }: Amount): boolean {
  return decimals > 0 && !unit && words.some((word) => /^(?:versions?|releases?|firmware|newer|later)$/.test(word))
}

/** The comparison of `max 5` and of `a minimum width of 5`, which say what the limit is. */
const LIMIT = 'limit'

function limitNamedBefore(words: readonly string[], at: number): Relation | undefined {
  const lead = words.slice(Math.max(at - 4, 0), at).join(' ')
  const [, extreme] = /(?<!\d )\b(max|min)(?:imum)?(?: :|(?: \w+){1,2} of)?$/.exec(lead) ?? []
  return extreme === undefined ? undefined : extreme === 'max' ? '<=' : '>='
}

/** The same for the same bounds, whatever their units. */
export function keyOfMeasure({ bounds, timing }: Measure): string {
  return `#${timing ?? ''}${bounds.map(({ relation, amount }) => `${relation}${magnitudeOf(amount)}${amount.unit?.dimension ?? ''}`).join('')}`
}
