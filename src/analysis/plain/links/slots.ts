// Two rules give different values to something that has one at a time.

import { areAlternatives, areLikelyOppositeVerbs, doTheSame } from '../../../english/contrasts.js'
import type { Term, Word } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { actorsOf, notAkinIn, notSameIn, objectOf, playSameRoles, shareIn, typedIn } from '../likeness.js'
import { slotOf, type Slot } from '../slot.js'
import { THRESHOLDS } from '../thresholds.js'
import type { Link } from './link.js'
import { areRivalValues } from './values.js'

export function slotLink(one: Claim, other: Claim): Link | undefined {
  const [ours, theirs] = [slotOf(one), slotOf(other)]
  if (!ours || ours.kind !== theirs?.kind || actorsOf(one, other) === 'different') return undefined
  // To show a thing in one mode and to hide it in another are two cases.
  if (one.verb && other.verb && areLikelyOppositeVerbs(one.verb, other.verb)) return undefined
  const isTelling = ({ word }: Term): boolean => word.weight === 1 || ours.value.length + theirs.value.length === 2
  const hasOwn = ({ value }: Slot, rival: Slot): boolean =>
    notAkinIn(value, rival.value).some(
      (term) => isTelling(term) && !rival.value.some(({ word }) => areSpelledAlike(word, term.word)),
    )
  // A thing has many qualities, and only two that are alternatives differ.
  const differ =
    ours.kind === 'quality'
      ? ours.value.some(({ word }) => theirs.value.some((rival) => areAlternatives(word, rival.word)))
      : hasOwn(ours, theirs) && hasOwn(theirs, ours)
  // Amounts of one place are compared as amounts, across their units.
  if (!differ || (ours.kind === 'value' && [...ours.value, ...theirs.value].some(({ word }) => word.measure)))
    return undefined
  const isSamePlace = notSameIn(ours.place, theirs.place).length + notSameIn(theirs.place, ours.place).length === 0
  const isLikelyPlace =
    (ours.kind !== 'as' || one.verb?.kin === other.verb?.kin || doTheSame(one.verb, other.verb)) &&
    Math.max(
      shareIn(objectOf({ terms: ours.place }), other.rule),
      shareIn(objectOf({ terms: theirs.place }), one.rule),
    ) >= 0.99 &&
    Math.min(shareIn(ours.place, other.rule), shareIn(theirs.place, one.rule)) >= THRESHOLDS.placeShare
  const isKnownTo = ({ value }: Slot, { terms }: Claim): boolean => notAkinIn(value, terms).length === 0
  if (!isSamePlace && (!isLikelyPlace || isKnownTo(ours, other) || isKnownTo(theirs, one))) return undefined
  const isSure =
    isSamePlace &&
    (ours.kind !== 'as' || one.verb?.key === other.verb?.key) &&
    ours.isSingle &&
    theirs.isSingle &&
    (!/^(?:default|value)$/.test(ours.kind) || areRivalValues(one, ours, other, theirs)) &&
    actorsOf(one, other) === 'same' &&
    playSameRoles(ours.place, theirs.place)
  const differs = [typedIn(one.fact, ours.value), typedIn(other.fact, theirs.value)] as const
  return { claims: [one, other], ground: 'values', isSure, differs, contested: [...ours.value, ...theirs.value] }
}

/** `/login` may well be the Login page. */
function areSpelledAlike(one: Word, other: Word): boolean {
  return one.kind !== other.kind && one.key.replace(/\W/g, '') === other.key.replace(/\W/g, '')
}
