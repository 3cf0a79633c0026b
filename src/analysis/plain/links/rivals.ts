// Two rules ask for the same deed and differ in one place, as a sentence and its stale copy do.

import { anyOfWords } from '../../../english/dictionary.js'
import type { Term } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { soleReplacement, type Difference } from '../edits.js'
import { actorsOf, akinIn, isOutsideAsides, isQualified, notSameIn, shareIn, typedIn, weightOf } from '../likeness.js'
import { THRESHOLDS } from '../thresholds.js'
import { choicesIn } from './choices.js'
import type { Link } from './link.js'
import { addsAnother, hasOneValue, isEdit, rivalryOf, takesMany } from './rivalry.js'
import { turnIn } from './turns.js'

const isAccess = anyOfWords('access')

export function rivalLink(one: Claim, other: Claim): Link | undefined {
  const isDemand = ({ isImplied, isFor, holds }: Claim): boolean => !isImplied && isFor && holds
  if (!isDemand(one) || !isDemand(other) || actorsOf(one, other) === 'different') return undefined
  // People may be let to do it either way.
  if (one.fact.frame.permission && other.fact.frame.permission && !isAccess(one.verb)) return undefined
  const isSameDeed = one.verb?.kin === other.verb?.kin && one.fact.frame.permission === other.fact.frame.permission
  // A subject that says which things are meant is part of what a copy would repeat.
  const isCopy =
    isSameDeed &&
    [one, other].every((claim) => !isQualified(claim) || shareIn(claim.actor, (claim === one ? other : one).rule) > 0.5)
  const link = isCopy ? copyLink(one, other) : undefined
  const choices = (link ?? takesMany(one.verb)) ? undefined : choicesIn(one, other)
  return choices ? linkOf(one, other, 'values', choices) : link
}

function linkOf(one: Claim, other: Claim, ground: Link['ground'], { ours, theirs }: Difference): Link {
  const differs = [typedIn(one.fact, ours), typedIn(other.fact, theirs)] as const
  return { claims: [one, other], ground, isSure: false, differs, contested: [...ours, ...theirs] }
}

function copyLink(one: Claim, other: Claim): Link | undefined {
  const [all, allTheirs] = [one.said, other.said]
  const turn = turnIn(one, other)
  if (turn) return { ...linkOf(one, other, 'values', turn), contested: [...all, ...allTheirs] }
  return (
    replacementLink(one, all.filter(isOutsideAsides), other, allTheirs.filter(isOutsideAsides)) ??
    (all.every(isOutsideAsides) && allTheirs.every(isOutsideAsides)
      ? undefined
      : replacementLink(one, all, other, allTheirs))
  )
}

function replacementLink(one: Claim, ours: readonly Term[], other: Claim, theirs: readonly Term[]): Link | undefined {
  const difference = soleReplacement(ours, theirs)
  if (!difference) return undefined
  // A longer sentence that has the other's value further on may just list more.
  const areNew = [notSameIn(difference.ours, theirs).length > 0, notSameIn(difference.theirs, ours).length > 0]
  if (!(ours.length === theirs.length ? areNew.some(Boolean) : areNew.every(Boolean))) return undefined
  const unchanged = weightOf(akinIn(ours, theirs)) + (one.verb?.weight ?? 0) + one.rule.conditions.length
  if (unchanged < (difference.isAlone ? THRESHOLDS.valueContext : THRESHOLDS.copyWeight)) return undefined
  // `the header is blue` and `the footer is blue` agree.
  if (!one.verb && difference.ours[0]?.role === 'object') return undefined
  const next = ours[ours.indexOf(difference.ours.at(-1) as Term) + 1]
  const rivalry = rivalryOf(difference, next, one.verb)
  const saysMore =
    !difference.isAlone || ours.length - difference.ours.length !== theirs.length - difference.theirs.length
  if (rivalry !== 'sure' && addsAnother(one, other, saysMore)) return undefined
  if (rivalry === 'copy' || (!rivalry && difference.isAlone && isEdit(difference, next, one, other)))
    return linkOf(one, other, 'copy', difference)
  const isCertain =
    difference.isAlone &&
    difference.ours.every(isOutsideAsides) &&
    one.verb?.key === other.verb?.key &&
    actorsOf(one, other) === 'same' &&
    !one.fact.frame.permission &&
    hasOneValue(one, difference, next)
  return rivalry && { ...linkOf(one, other, 'values', difference), isSure: rivalry === 'sure' && isCertain }
}
