// One rule asks for what the other rules out: by `not`, by an opposite verb, or by `without`.

import { areLikelyOppositeVerbs, oppositesOfVerb } from '../../../binding/english/contrasts.js'
import { anyOfWords } from '../../../binding/english/dictionary.js'
import { DESCRIBES } from '../../../binding/english/terms.js'
import type { Term } from '../../../model/reading.js'
import { isNegative, isRequiring, type Claim } from '../claims.js'
import {
  actorsOf,
  akinIn,
  differInOneWord,
  haveChangedPlaces,
  notSameIn,
  objectOf,
  playSameRoles,
  said,
  shareIn,
  weightOf,
} from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

/** Qualifiers that only say more about how a thing is done. A ban on the thing covers it however it is done. */
const ADJUNCT = /^(?:in|with|to|from|as|for|by|delay|duration|period|aside|about|without)$/
const isVague = anyOfWords('use make perform provide support handle process allow apply have occur run')

/** `one` is the claim that asks for the thing. */
export function opposedLink(one: Claim, other: Claim): Link | undefined {
  if (!one.isFor || (!one.holds && !other.holds)) return undefined
  const isSure = isSurelyOpposed(one, other)
  if (!isSure && !isLikelyOpposed(one, other)) return undefined
  return { claims: [one, other], ground: 'opposed', differs: [saying(one), saying(other)], isSure, contested: [] }
}

function isSurelyOpposed(one: Claim, other: Claim): boolean {
  if (one.isImplied || other.isImplied) return false
  if (one.fact.key === other.fact.key) return one.holds !== other.holds
  const [ours, theirs] = [one.fact.gist, other.fact.gist]
  if (!one.holds || !one.verb || !other.verb || ours.only !== undefined || theirs.only !== undefined) return false
  const verbsFit = other.isFor
    ? other.holds && oppositesOfVerb(one.verb).includes(other.verb.key) && !ours.permission && !theirs.permission
    : one.verb.key === other.verb.key
  // That the system never does a thing says nothing of what it lets people do.
  const isSameDoer =
    Boolean(ours.permission) === Boolean(theirs.permission) || (one.actor.length > 0 && other.actor.length > 0)
  if (!verbsFit || !isSameDoer || actorsOf(one, other) !== 'same') return false
  const [asked, ruledOut] = [said(ours), said(theirs)]
  // What is included in a list is excluded from it.
  const placed = (terms: readonly Term[]): Term[] =>
    terms.map((term) => (other.isFor && term.role === 'from' ? { ...term, role: 'in' } : term))
  const isOneOfList = (term: Term): boolean =>
    !other.isFor &&
    ruledOut.some((it) => /\bor\b/.test(it.lead) && it.role === term.role) &&
    akinIn(
      ruledOut.filter(({ role }) => role === term.role),
      asked,
    ).length > Number(term.role === 'object')
  const saysAll = (terms: readonly Term[]): boolean => terms.some(({ lead }) => /\b(?:all|every|each)\b/.test(lead))
  if (
    !notSameIn(ruledOut, asked).every(isOneOfList) ||
    (saysAll(ruledOut) && !saysAll(asked)) ||
    !playSameRoles(placed(asked), placed(ruledOut))
  )
    return false
  const more = notSameIn(asked, ruledOut)
  // To show a thing in one place and to hide it are not surely at odds. To show it there and never to show it are.
  if (other.isFor) return more.length === 0 && saysAll(asked) === saysAll(ruledOut)
  return more.every(({ role }) => ADJUNCT.test(role)) && (ruledOut.length > 0 || more.every(({ word }) => word.measure))
}

function isLikelyOpposed(one: Claim, other: Claim): boolean {
  if (!verbsAreAtOdds(one, other) || actorsOf(one, other) === 'different') return false
  // `shall not ring within 5 s` is about the time, and not about ringing.
  if (!other.isFor && other.terms.some(({ word }) => word.measure?.timing && !one.rule.kins.has(word.kin))) return false
  const [asked, ruledOut] = [[...termsWithVerb(one), ...one.actor], termsWithVerb(other)]
  const shared = akinIn(ruledOut, other.isImplied ? asked : [...asked, ...one.rule.conditionTerms])
  const share = weightOf(shared) / weightOf(ruledOut)
  if (other.isImplied) {
    const isRuledOutToo = one.rule.claims.some((claim) => !claim.isFor && akinIn(claim.terms, other.terms).length > 0)
    const isItsPoint =
      objectOf(one).length === 0 ||
      akinIn(
        other.terms,
        one.terms.filter(({ role }) => !DESCRIBES.test(role)),
      ).length > 0
    return (
      share >= THRESHOLDS.impliedShare && weightOf(shared) >= THRESHOLDS.impliedWeight && !isRuledOutToo && isItsPoint
    )
  }
  // With `it` for an object, the thing is named in the condition.
  const thingOf = (claim: Claim): Term[] =>
    objectOf(claim).length > 0 ? objectOf(claim) : [...claim.terms, ...claim.rule.conditionTerms]
  const isSameThing =
    shareIn(thingOf(one), other.rule) >= THRESHOLDS.objectShare &&
    shareIn(thingOf(other), one.rule) >= THRESHOLDS.objectShare
  return (
    isSameThing &&
    (share >= THRESHOLDS.deniedShare || (other.isFor && shared.length > 0)) &&
    !differInOneWord(one.terms, other.terms) &&
    !haveChangedPlaces(one.terms, other.terms) &&
    !arePlacedApart(one, other)
  )
}

function verbsAreAtOdds(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [one.verb, other.verb]
  if (other.isFor)
    return ours !== undefined && theirs !== undefined && !other.isImplied && areLikelyOppositeVerbs(ours, theirs)
  if (ours?.kin === theirs?.kin) return true
  if (isNegative(ours) || one.isImplied) return false
  if (!theirs) return other.isImplied
  // `without requiring a reload` rules a reload out, where `optional` does not.
  if (isRequiring(theirs)) return other.isImplied && other.fact.gist.terms.some(({ isDenied }) => isDenied)
  return (
    isVague(theirs) || ((isVague(ours) || other.isImplied) && objectOf(one).some(({ word }) => word.kin === theirs.kin))
  )
}

/** `in the cache` and `in the database`: each names a place, and neither knows the other's. */
function arePlacedApart(one: Claim, other: Claim): boolean {
  const isElsewhere = (role: string, { terms }: Claim, { rule }: Claim): boolean => {
    const place = terms.filter((term) => term.role === role && term.word.weight === 1)
    return place.length > 0 && shareIn(place, rule) === 0
  }
  return ['in', 'to', 'from', 'for'].some((role) => isElsewhere(role, one, other) && isElsewhere(role, other, one))
}
