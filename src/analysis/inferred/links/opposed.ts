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
/** Whatever puts a thing somewhere makes that place hold it. */
const isHolding = anyOfWords('include contain carry have')
const isPutting = anyOfWords(
  'include contain carry have show log record write store send return report state add generate set',
)
const isDismissing = anyOfWords('discard drop ignore reject skip delete cancel')
/** These can be done to a thing on its way out. */
const isNoting = anyOfWords(
  'log record report show flag mark count check validate identify detect archive close invalidate revoke clear',
)
/** `a clear message` is a message, where `a masked number` is hardly the number. */
const isPraise = anyOfWords('clear appropriate proper helpful descriptive meaningful brief friendly prominent')
const isVague = anyOfWords('use make perform provide support handle process allow apply have occur run')

/** `one` is the claim that asks for the thing. */
export function opposedLink(one: Claim, other: Claim): Link | undefined {
  if (!one.isFor || (!one.holds && !other.holds)) return undefined
  const isSure = isSurelyOpposed(one, other) || isPassedOver(one, other)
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
  const more = notSameIn(asked, ruledOut).filter(
    ({ word, role }) => !(role === 'object' && isPraise(word) && word !== objectOf(one).at(-1)?.word),
  )
  // To show a thing in one place and to hide it are not surely at odds. To show it there and never to show it are.
  if (other.isFor) return more.every(({ role }) => role === 'with') && saysAll(asked) === saysAll(ruledOut)
  return (
    more.every(({ role }) => ADJUNCT.test(role)) &&
    (ruledOut.length > 0 || more.every(({ word, role }) => word.measure ?? role === 'with'))
  )
}

/** The other says `in YAML instead of JSON`, and this one is the same with `in JSON`. */
function isPassedOver(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [one.fact.gist, other.fact.gist]
  const from = theirs.terms.findIndex(({ lead }) => /\b(?:rather than|instead of)\b/.test(lead))
  if (from < 0 || one.isImplied || other.isImplied || !one.holds || !other.holds || !other.isFor) return false
  if (ours.verb?.key !== theirs.verb?.key || ours.permission || theirs.permission || actorsOf(one, other) !== 'same')
    return false
  const plain = (terms: readonly Term[]): Term[] => terms.map((term) => ({ ...term, isDenied: false }))
  const passed = plain(theirs.terms.slice(from).filter(({ isDenied }) => isDenied))
  const chosen = notSameIn(other.terms, passed)
  const replacing = notSameIn(chosen, one.terms)
  // What takes the place of the rest stands right before `instead of`.
  const isInItsPlace = replacing.length > 0 && replacing.every(({ role }) => role === theirs.terms[from - 1]?.role)
  return (
    isInItsPlace &&
    notSameIn(passed, chosen).length > 0 &&
    notSameIn(passed, one.terms).length === 0 &&
    notSameIn(one.terms, [...chosen, ...passed]).length === 0
  )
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
    (shareIn(thingOf(one), other.rule) >= THRESHOLDS.objectShare &&
      shareIn(thingOf(other), one.rule) >= THRESHOLDS.objectShare) ||
    (one.verb?.kin === other.verb?.kin && akinIn(one.terms, other.terms).some(({ word }) => word.kind === 'literal'))
  return (
    isSameThing &&
    (share >= THRESHOLDS.deniedShare || (other.isFor && shared.length > 0)) &&
    !differInOneWord(one.terms, other.terms) &&
    !haveChangedPlaces(one.terms, other.terms) &&
    !arePlacedApart(one, other) &&
    !areOtherKinds(one, other)
  )
}

/** In one situation, one rule throws a thing away and the other goes on with it. */
function dismisses(claim: Claim, other: Claim): boolean {
  const situationOf = ({ rule }: Claim): string =>
    rule.conditions.map(({ fact, holds }) => `${String(holds)} ${fact.key}`).join()
  const thingOf = (of: Claim): string =>
    objectOf(of)
      .map(({ word }) => word.kin)
      .join()
  return (
    isDismissing(claim.verb) &&
    !isDismissing(other.verb) &&
    !isNegative(other.verb) &&
    !isNoting(other.verb) &&
    [situationOf, thingOf].every((keyOf) => keyOf(claim) !== '' && keyOf(claim) === keyOf(other))
  )
}

function verbsAreAtOdds(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [one.verb, other.verb]
  if (other.isFor)
    return (
      ours !== undefined &&
      theirs !== undefined &&
      !other.isImplied &&
      (areLikelyOppositeVerbs(ours, theirs) || dismisses(other, one))
    )
  if (ours?.kin === theirs?.kin) return true
  if (isNegative(ours) || one.isImplied) return false
  if (!theirs) return other.isImplied
  if (((isHolding(ours) && isPutting(theirs)) || (isPutting(ours) && isHolding(theirs))) && !other.isImplied)
    return true
  // `write the file, overwriting it` does overwrite.
  if (one.terms.some(({ word }) => word.kin === theirs.kin && /ing$/i.test(word.text))) return true
  // `without requiring a reload` rules a reload out, where `optional` does not.
  if (isRequiring(theirs)) return other.isImplied && other.fact.gist.terms.some(({ isDenied }) => isDenied)
  return (
    (isVague(theirs) && shareIn(objectOf(other).slice(-1), one.rule) > 0) ||
    ((isVague(ours) || other.isImplied) && objectOf(one).some(({ word }) => word.kin === theirs.kin))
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

/** `a spelling warning` and `a grammar warning`: one noun, and before it words that the other rule does not know. */
function areOtherKinds(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [objectOf(one), objectOf(other)]
  const isOwnKind = (object: readonly Term[], { rule }: Claim): boolean => {
    const kind = object.slice(0, -1).filter(({ word }) => word.weight === 1)
    return kind.length > 0 && object.slice(1).every(({ lead }) => lead === '') && shareIn(kind, rule) === 0
  }
  return ours.at(-1)?.word.kin === theirs.at(-1)?.word.kin && isOwnKind(ours, other) && isOwnKind(theirs, one)
}
