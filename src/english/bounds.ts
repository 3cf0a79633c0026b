// Tells a number that a response fixes from one that only says which things it is about.

import { hasRole, type Bound, type Frame, type Term } from '../model/reading.js'
import { anyOfWords } from './dictionary.js'

const picksOut = anyOfWords('reject deny block flag ignore discard drop skip warn prevent filter hide highlight accept')
const isAdjusting = anyOfWords('extend shorten increase decrease raise lower reduce reset default')
const isHolding = anyOfWords('keep maintain hold')
const isLimiting = anyOfWords('limit restrict cap')
const PLAIN_BOUND = /(?:equal to|at most|at least|up to|imum of|exactly|between|no \w+ than|within|wait|limit|or more)$/

/** `reject files over 9 MB` and `delete logs older than 30 days` say which ones, and two such rules can both be kept. */
export function selects({ verb, terms }: Frame, term: Term): boolean {
  const { comparison = '', timing } = term.word.measure ?? {}
  if (timing !== undefined) return hasRole(terms[terms.indexOf(term) - 1], 'that', 'when', 'without')
  if (picksOut(verb) || hasRole(term, 'that', 'when', 'without', 'purpose', 'for', 'actor')) return true
  const before = terms[terms.indexOf(term) - 1]
  // `keep the temperature above 20` fixes it, where `keep files above 20 MB` picks some.
  if (isHolding(verb) && before?.role === 'object' && !before.word.text.endsWith('s')) return false
  const followsNoun = before !== undefined && before.role === term.role && term.lead === '' && verb !== undefined
  return comparison !== '' && (term.role === 'with' || (followsNoun && !PLAIN_BOUND.test(comparison)))
}

/** `limit uploads to 5 MB` says at most, though no word of it compares. */
export function boundsOf({ verb }: Frame, { word, role }: Term): readonly Bound[] {
  const bounds = word.measure?.bounds ?? []
  const isCap = isLimiting(verb) && (role === 'to' || role === 'in')
  return isCap ? bounds.map((bound) => (bound.relation === '=' ? { ...bound, relation: '<=' } : bound)) : bounds
}

/** The response gives this number to something that has just one, or states a bound on it. */
export function isBinding(frame: Frame, term: Term): boolean {
  const { measure } = term.word
  if (!measure || term.isDenied || term.role === 'aside' || selects(frame, term)) return false
  const isBounded = boundsOf(frame, term).some(({ relation }) => relation !== '=')
  const isGiven =
    term.role === 'value' ||
    (term.role === 'by' && term.lead === 'by') ||
    (term.role === 'to' && isAdjusting(frame.verb))
  return isBounded || isGiven || /(?:exactly|equal to)$/.test(measure.comparison) || measure.timing === 'duration'
}

/** The one number that a response binds. */
export function boundIn(frame: Frame): Term | undefined {
  const [term, other] = frame.terms.filter((candidate) => isBinding(frame, candidate))
  return other ? undefined : term
}
