// Two responses that are nearly one, with something turned around.

import { anyOfWords } from '../../../english/dictionary.js'
import { isTelling } from '../../../english/terms.js'
import type { Term } from '../../../model/reading.js'
import { isOffering, type Claim } from '../claims.js'
import type { Difference } from '../edits.js'
import { akinIn, haveChangedPlaces } from '../likeness.js'
import { THRESHOLDS } from '../thresholds.js'

const isReversing = anyOfWords('reverse inverse opposite')
const isOrdering = anyOfWords('sort order precedence priority sequence')

/** Where one says `before` and the other `after`, one tells `can` and the other `cannot`, or a ranking is in another order. */
export function turnIn(one: Claim, other: Claim): Difference | undefined {
  const [ours, theirs] = [one.said, other.said]
  const shared = akinIn(ours, theirs).length
  const isWhole = shared === ours.length && shared === theirs.length
  if (
    !isWhole &&
    (shared < THRESHOLDS.copyWeight || shared < THRESHOLDS.copyShare * Math.min(ours.length, theirs.length))
  )
    return undefined
  const quoting = (term: Term, text: string): Term[] => [{ ...term, word: { ...term.word, text } }]
  for (const [at, our] of ours.entries()) {
    const their = theirs.find((_, to) => ours[at - 1]?.word.key === theirs[to - 1]?.word.key)
    if (!their) continue
    if (
      /^(?:before after|after before|over under|under over)$/.test(`${our.role} ${their.role}`) &&
      ours[at - 1]?.role !== our.role
    )
      return {
        ours: quoting(our, our.lead.split(' ')[0] ?? ''),
        theirs: quoting(their, their.lead.split(' ')[0] ?? ''),
      }
    if (
      isReversing(our.word) !== isReversing(their.word) &&
      [
        ours[at + 1]?.word.key === their.word.key,
        theirs[theirs.indexOf(their) + 1]?.word.key === our.word.key,
      ].includes(true)
    )
      return {
        ours: isReversing(our.word) ? ours.slice(at, at + 2) : [our],
        theirs: isReversing(our.word) ? [their] : theirs.slice(theirs.indexOf(their)).slice(0, 2),
      }
    // What is told is not a case that the rule picks out.
    if (isTelling(one.verb) && our.word.key === their.word.key && our.isDenied !== their.isDenied)
      return { ours: quoting(our, one.fact.text), theirs: quoting(their, other.fact.text) }
  }
  if (isWhole && !isOffering(one.verb) && !one.fact.frame.permission && haveChangedPlaces(ours, theirs))
    return { ours, theirs }
  return isWhole && isRanking(one, ours) ? reorderingOf(ours, theirs) : undefined
}

function isRanking({ verb }: Claim, terms: readonly Term[]): boolean {
  const isList = terms.some(({ lead, word }) => lead.includes(',') || word.text === '>')
  return isList && (isOrdering(verb) || terms.some(({ word }) => isOrdering(word)))
}

function reorderingOf(ours: readonly Term[], theirs: readonly Term[]): Difference | undefined {
  const differs = (term: Term, at: number): boolean => term.word.kin !== theirs[at]?.word.kin
  const [start, end] = [ours.findIndex(differs), ours.findLastIndex(differs) + 1]
  const isInList = ours.slice(start, end).some(({ lead, word }) => lead.includes(',') || word.text === '>')
  return start >= 0 && isInList ? { ours: ours.slice(start, end), theirs: theirs.slice(start, end) } : undefined
}
