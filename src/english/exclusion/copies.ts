// Which changes of one word make a sentence disagree with its copy. Two names, such as Google and GitHub, do not.

import { hasRole, type Bound, type Term } from '../../model/reading.js'
import { magnitudeOf } from '../../values/amount.js'
import { boundsOf, selects } from '../bounds.js'
import { areAntonyms, areOppositeVerbs } from '../contrasts.js'
import { anyOfWords } from '../dictionary.js'
import {
  isOutsideAsides,
  objectOf,
  termsWithVerb,
  type Circumstance,
  type Claim,
  type PlainRule,
} from '../rules/rule.js'
import { describes } from '../terms.js'
import type { Exclusion } from './exclusion.js'
import { areBothWays } from './opposed.js'
import { editsBetween, haveSameActor, type WordEdit } from './overlap.js'
import { isOffering } from './values.js'

/** It can be done at one moment and again at another, as with a reminder after 7 days and after 14. */
const isRepeatable = anyOfWords('send email notify remind alert warn log record')

/** A number, or what is typed in quotes or as code. */
export function isValue({ word }: Term): boolean {
  return word.measure !== undefined || word.kind === 'literal'
}

/** The verb and what follows it, without brackets and without adverbs such as `permanently`. */
export function comparedTermsOf({ verb, said }: Claim): readonly Term[] {
  const isLightAdverb = ({ word }: Term): boolean => word.weight < 1 && word.text.endsWith('ly')
  return termsWithVerb({ verb, terms: said.filter((term) => isOutsideAsides(term) && !isLightAdverb(term)) })
}

/** The one change that makes the later claim from the earlier one, which may be cut short too. */
export function editIn(earlier: Claim, later: Claim): Pick<Exclusion, 'ground' | 'contested'> | undefined {
  if (earlier.isImplied || later.isImplied || !haveSameActor(earlier, later)) return undefined
  const [ours, theirs] = [comparedTermsOf(earlier), comparedTermsOf(later)]
  const outside = editsBetween(ours, theirs)
  // With no trigger to say what it is about, a copy keeps more than its verb.
  if (!outside || (Math.min(ours.length, theirs.length) < 2 && earlier.rule.conditions.length === 0)) return undefined
  // `files inside the project` are not `files outside the project`.
  const isMoved = (term: Term, their = term): boolean => term.role !== their.role && term.isDenied === their.isDenied
  if (ours.some((term, at) => isMoved(term, theirs[at]))) return undefined
  const turned = ours.filter((term, at) => term.isDenied !== (theirs[at] ?? term).isDenied)
  if (turned.length > 0 || earlier.isFor !== later.isFor)
    return outside.length === 0 && isCopiedDenial(earlier, later, turned)
      ? { ground: 'opposed', contested: [] }
      : undefined
  // The change may be in brackets: `hold the cart (15 minutes by default)`.
  const [edit, ...more] = outside.length > 0 ? outside : (editsBetween(earlier.said, later.said) ?? [])
  // `32 × 32` and `40 × 40` differ by one change, made twice.
  if (!edit || more.some((it) => it.some(({ word }, side) => word.key !== edit[side]?.word.key))) return undefined
  if (![areCopiedNumbers, areCopiedLiterals, areCopiedOpposites].some((test) => test(earlier, later, edit)))
    return undefined
  return edit[0].role === 'verb' ? { ground: 'opposed', contested: [] } : { ground: 'values', contested: edit }
}

/** One says `shall not`, or has `turned` a phrase round: `with a receipt` and `without a receipt`. */
function isCopiedDenial(one: Claim, other: Claim, turned: readonly Term[]): boolean {
  if (one.isFor === other.isFor) return one.isFor && !turned.some(describes)
  // A ban that goes on, as in `not delete files that are shared`, leaves room for the rest.
  const [asked, banned] = one.isFor ? [one, other] : [other, one]
  return turned.length === 0 && banned.said.length <= asked.said.length && one.fact.frame.only === other.fact.frame.only
}

/** It does the thing. A system can support several versions, and let people do a thing either way. */
function isDemand({ isFor, verb, fact }: Claim): boolean {
  return isFor && !fact.frame.permission && !isOffering(verb)
}

/** Which ways the bounds point: `<`, `>`, `=`, or `>,<` for a range. */
function sidesOf(bounds: readonly Bound[]): string {
  return bounds.map(({ relation }) => relation.charAt(0)).join()
}

/** `idle for 24 hours` and `idle for 48 hours`. `status 404` and `status 500` are two cases, as are `below 5` and `above 9`. */
export function areCopiedThresholds(
  { fact, terms }: Circumstance,
  other: Circumstance,
  { claims }: PlainRule,
): boolean {
  const [ours, theirs] = [fact.quantity?.measure, other.fact.quantity?.measure]
  if (ours?.bounds.length !== 1 || !theirs || sidesOf(ours.bounds) !== sidesOf(theirs.bounds)) return false
  if (claims.every(({ verb }) => isRepeatable(verb))) return false
  const at = terms.findIndex(({ word }) => word === fact.quantity?.word)
  const isCount = terms.slice(at + 1, at + 4).some(({ word }) => /[^su]s$/i.test(word.text))
  return ours.bounds[0]?.amount.unit !== undefined || ours.comparison !== '' || isCount
}

/**
 * `charge $19` and `charge $24`. A `later` bound that is tighter refines the earlier one, unless that promised `up to` its
 * number. One that is looser has no effect, unless it was meant to replace the earlier one.
 */
function areCopiedNumbers(earlier: Claim, later: Claim, [our, their]: WordEdit): boolean {
  const [ours, theirs] = [our.word.measure, their.word.measure]
  if (!ours || !theirs || ours.timing !== theirs.timing) return false
  const [ourBounds, theirBounds] = [boundsOf(earlier.fact.frame, our), boundsOf(later.fact.frame, their)]
  const [[was], [now], sides] = [ourBounds, theirBounds, sidesOf(ourBounds)]
  if (!was || !now || was.amount.unit?.dimension !== now.amount.unit?.dimension) return false
  const isSameWay = sides === sidesOf(theirBounds)
  // In `at least once every 20 seconds`, the period is a bound too.
  const isBound = ours.timing === 'period' && earlier.terms.some((it) => it !== our && it.word.measure?.comparison)
  if (sides === '=' && !isBound)
    return isSameWay && isDemand(earlier) && !(ours.timing === 'delay' && isRepeatable(earlier.verb))
  const isLooser = magnitudeOf(now.amount) > magnitudeOf(was.amount) === ((sides !== '>') === earlier.isFor)
  if (!isSameWay) return now.relation === '=' && ourBounds.length === 1 && isLooser && isDemand(later)
  return (
    isLooser ||
    ourBounds.length > 1 ||
    ours.comparison === 'up to' ||
    (selects(earlier.fact.frame, our) && earlier.fact.frame.only === undefined)
  )
}

/**
 * `write the log to "a.txt"` and `to "b.txt"`, or on one trigger `use "a" as the size` and `use "b" as the size`. A quoted
 * object, or another file's name for a thing, is one more thing: `show a "Save" button` and `show a "Print" button`.
 */
function areCopiedLiterals(one: Claim, other: Claim, [our, their]: WordEdit): boolean {
  if (our.word.kind !== 'literal' || their.word.kind !== 'literal' || one.rule.spec !== other.rule.spec) return false
  const hasTrigger = one.rule.conditions.length > 0
  const isOfOneThing = hasRole(our, 'object')
    ? hasTrigger && [one, other].every(({ terms }) => terms[1]?.role === 'as')
    : !describes(our) && (hasTrigger || /\b(?:the|its|their)$/.test(objectOf(one)[0]?.lead ?? ''))
  return isDemand(one) && isDemand(other) && isOfOneThing
}

/** `keep the record` and `delete the record`. With no trigger, `the old list` and `the new list` are two things. */
function areCopiedOpposites(one: Claim, other: Claim, [our, their]: WordEdit): boolean {
  if (!one.isFor || [one, other].some(({ fact }) => fact.frame.permission)) return false
  if (our.role === 'verb') return areOppositeVerbs(our.word, their.word) && !areBothWays(one, other)
  const isQualifier =
    !our.word.text.endsWith('ly') && (hasRole(our, 'object') || one.said[one.said.indexOf(our) + 1]?.lead === '')
  const picksAThing = describes(our) || (isQualifier && one.rule.conditions.length === 0)
  return isDemand(one) && !picksAThing && areAntonyms(our.word, their.word)
}
