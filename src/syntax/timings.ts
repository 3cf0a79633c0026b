// Reads what follows a fact to say when or how long: `within 24 hours`, `for more than 30 s`.

import { finderOf, type Found } from '../common/finder.js'
import { quoted } from '../common/text.js'
import { allOf, compareTo, isOutput, negate } from '../model/expression.js'
import type { Bound } from '../model/reading.js'
import type { Declaration, Expression, Timing } from '../model/spec.js'
import { isConvertible, scaleOf } from '../model/sums.js'
import { clockNameOf, draftClock, timedNameOf } from '../model/times.js'
import { amountAt, spelledAmountAt, type Amount } from '../values/amount.js'
import { openEndAt, operatorAt } from '../values/comparison.js'
import { ROOM, stepsOf } from '../values/quantity.js'
import { isTime, unitNamed } from '../values/units.js'
import type { WordingMatch } from './comparison.js'
import type { Cursor } from './cursor.js'
import { LARGEST_TOTAL } from './sums.js'

interface TimePhrase {
  readonly opener: Opener
  /** It has no word of comparison. */
  readonly isBare: boolean
  readonly bounds: readonly Bound[]
}

type Opener = 'within' | 'after' | 'in' | 'for' | 'compared'

const openerAt = finderOf<Opener>((['within', 'after', 'in', 'for'] as const).map((word) => [word, [word]]))
const NO_TIME: Amount = { value: 0, decimals: 0, unit: unitNamed('s') }
/** The times of one word, which may also stand before their action. */
export const ADVERBS: ReadonlyMap<string, TimePhrase> = new Map([
  ['immediately', { opener: 'within', isBare: true, bounds: [{ relation: '<=', amount: NO_TIME }] }],
  ['eventually', { opener: 'after', isBare: false, bounds: [{ relation: '>=', amount: NO_TIME }] }],
])

function phraseAt({ words }: Cursor, at: number): Found<TimePhrase> | undefined {
  const adverb = ADVERBS.get(words[at] ?? '')
  if (adverb) return { value: adverb, end: at + 1 }
  const isCompared = words[at] === 'no' && /^(?:sooner|earlier|later)$/.test(words[at + 1] ?? '')
  const opener: Found<Opener> | undefined = isCompared ? { value: 'compared', end: at } : openerAt(words, at)
  if (!opener) return undefined
  const isOther = words[opener.end] === 'not'
  const operator = isOther ? { value: '!=' as const, end: opener.end + 1 } : operatorAt(words, opener.end)
  const timeAt = (from: number): Found<Amount> | undefined => amountAt(words, from) ?? spelledAmountAt(words, from)
  const first = timeAt(operator?.end ?? opener.end)
  if (!first) return undefined
  if (operator?.value === 'between') {
    const last = words[first.end] === 'and' ? timeAt(first.end + 1) : undefined
    if (!last) return undefined
    const bounds: Bound[] = [
      { relation: '>=', amount: { ...first.value, unit: first.value.unit ?? last.value.unit } },
      { relation: '<=', amount: last.value },
    ]
    return { value: { opener: opener.value, isBare: false, bounds }, end: last.end }
  }
  const open = operator ? undefined : openEndAt(words, first.end)
  const relation = operator?.value ?? open?.value ?? (opener.value === 'within' ? '<=' : '=')
  const bounds = [{ relation, amount: first.value }]
  return { value: { opener: opener.value, isBare: !operator && !open, bounds }, end: (open ?? first).end }
}

/** The wording with the times that follow it. `from` is where they start, if that is not its end. */
export function withTimes(cursor: Cursor, marked: WordingMatch, from = marked.end): WordingMatch {
  const { words } = cursor
  const owner = timedNameOf(marked.value)
  // "The order is not shipped within 2 days" denies the deadline. It sets none for not shipping.
  const isDenial = marked.wording === 'phrase' && marked.value.kind === 'not' && owner !== undefined && isOutput(owner)
  const deniesTime = isDenial && phraseAt(cursor, from)?.value.opener !== 'for'
  const facts = [deniesTime ? negate(marked.value) : marked.value]
  let timed = marked
  for (let at = from, found; (found = phraseAt(cursor, at));) {
    const { opener, bounds } = found.value
    const timing = opener !== 'for' ? 'delay' : owner && isOutput(owner) ? 'duration' : 'held'
    const clock =
      owner && bounds.every(({ amount }) => isTime(amount.unit)) ? clockFor(cursor, owner, timing, bounds) : undefined
    const message = faultOf(found.value, quoted(cursor.typed(at, found.end)), owner, clock)
    const end = Math.max(found.end, timed.end)
    if (message !== undefined || !clock) return { ...timed, end, misfit: { at, message: message ?? '' } }
    facts.push(
      ...bounds.map(({ relation, amount }): Expression => compareTo(clock, relation, stepsOf(scaleOf(clock), amount))),
    )
    const lasts = timing === 'duration' && bounds.some(({ relation }) => relation === '=' || relation === '>=')
    const value = deniesTime ? negate(allOf([...facts])) : allOf([...facts])
    timed = { ...timed, value, end, lasts: timed.lasts === true || lasts }
    at = end + Number(/^(?:and|but)$/.test(words[end] ?? ''))
  }
  return timed
}

/** The name that holds this time: the spec's own if its steps are fine enough for the bounds, and else a new one. */
function clockFor({ language }: Cursor, owner: Declaration, timing: Timing, bounds: readonly Bound[]): Declaration {
  const amounts = bounds.map(({ amount }) => amount)
  const known = language.vocabulary.clocks.get(clockNameOf(owner, timing))
  if (known?.type.kind !== 'int') return draftClock(owner, timing, amounts)
  const { type } = known
  const suits = (amount: Amount): boolean =>
    !isConvertible(amount, type) || (stepsOf(type, amount) % ROOM === 0 && stepsOf(type, amount) < type.max)
  return amounts.every(suits) || type.max > LARGEST_TOTAL ? known : draftClock(owner, timing, amounts)
}

function faultOf(
  { opener, isBare, bounds }: TimePhrase,
  typed: string,
  owner: Declaration | undefined,
  clock: Declaration | undefined,
): string | undefined {
  if (!owner) return `${typed} can follow only a state, one value of a choice, or an action. Declare a state for this.`
  if (!clock) return `${typed} needs a unit of time, such as seconds, hours or days.`
  if (!isOutput(owner) && bounds[0]?.amount === NO_TIME && opener === 'after')
    return `${typed} goes with an action. To promise that a state stays within reach, write "Guarantee that it can always come about that …".`
  if (!isOutput(owner) && (opener !== 'for' || owner.role === 'event'))
    return `${typed} cannot follow this fact. A state lasts "for" a time, and an action happens "within" or "after" one.`
  if (isBare && (opener === 'after' || opener === 'in'))
    return `${typed} may be a deadline or a wait. Write "within", "after at least" or "after exactly".`
  const scale = scaleOf(clock)
  if (bounds.some(({ amount }) => amount.value > 0 && !isConvertible(amount, scale)))
    return `${typed} does not convert to the ${scale.dense?.written[0]?.unit?.label ?? ''} in which this is timed elsewhere. Use one kind of unit.`
  return clock.type.kind === 'int' && !(clock.type.max <= LARGEST_TOTAL)
    ? `${typed} is too long for a spec with times as fine as this one's.`
    : undefined
}
