// The solver proves a clash of words. This asks whether a careful reader could still take them to mean different things.

import { anyOfWords } from '../../../english/dictionary.js'
import type { Claim } from '../claims.js'
import { objectOf } from '../likeness.js'
import type { Link } from '../links/link.js'
import { slotOf } from '../slot.js'
import { comesLater, isOfAnyFeature, leaningOf } from './leaning.js'
import { areInOtherSections, tellOtherStories } from './surroundings.js'

const HEDGED = /\b(?:shall|must) not (?:just|merely|simply)\b/i
const SUCH = /\bsuch (?!as\b|that\b)|\bin (?:that|this) case\b/i
/** Each may be true of other ones. */
const SOME = /^(?:at least (?:one|\d+)|one|some|half|another)\b/i
const ALSO = /\b(?:also|additionally|as well|in addition)\b/i
const isComplaint = anyOfWords('error warning exception')
const isVersion = anyOfWords('version')

/** `apart` where the claims are about different things or moments, and `doubtful` where they may be. */
export function disputeOf(link: Link): 'apart' | 'doubtful' | undefined {
  const [one, other] = link.claims
  if (comesLater(one) !== comesLater(other) || link.claims.some(({ rule }) => HEDGED.test(rule.requirement.sentence)))
    return 'apart'
  if (
    link.claims.every(({ fact }) => SOME.test(fact.subject)) ||
    (link.claims.some(({ isFor, fact }) => !isFor && /\bboth\b/i.test(fact.text)) &&
      !link.claims.every(({ fact }) => /\bboth\b/i.test(fact.text)))
  )
    return 'apart'
  // Each flow has its own next page and its own answers.
  if (/^(?:target|status)$/.test(slotOf(one)?.kind ?? '') && tellOtherStories(one.rule, other.rule)) return 'doubtful'
  if (
    link.claims.some(({ rule }) => SUCH.test(rule.requirement.sentence)) ||
    (link.claims.every(isVague) && areInOtherSections(one.rule, other.rule))
  )
    return 'doubtful'
  const [ours, theirs] = [leaningOf(one, other.rule), leaningOf(other, one.rule)]
  if (ours && theirs) {
    const haveOnlyOccasions = ours === 'occasion' && theirs === 'occasion'
    return haveOnlyOccasions && (one.rule.conditions.length > 0 || !link.isSure) ? 'doubtful' : 'apart'
  }
  const [leaning, firm] = ours ? [one, other] : [other, one]
  // A condition of its own already says when it applies, and a ban that holds everywhere holds on its occasion too.
  const isSettled =
    (ours ?? theirs) !== 'thing' && (leaning.rule.conditions.length > 0 || !firm.isFor || isBanOfItsOwn(leaning))
  return ((ours ?? theirs) && !isSettled) || differInSmallWords(link) ? 'doubtful' : undefined
}

/** `and shall not store the address` stands alone, where `and shall not show an error` says how the first part is done. */
function isBanOfItsOwn(claim: Claim): boolean {
  return !claim.isFor && objectOf(claim).some(({ word }) => word.weight === 1 && !isComplaint(word))
}

/** `the timeout` and `when the user confirms` are those of whatever the section is about. */
function isVague({ rule, verb, actor, terms }: Claim): boolean {
  const subject = [...actor, ...(verb ? [] : objectOf({ terms }))]
  const naming = rule.conditions.length > 0 ? rule.conditionTerms : subject
  return (
    naming.some(({ word }) => isOfAnyFeature(word)) &&
    naming.every(({ word }) => word.weight < 1 || isOfAnyFeature(word))
  )
}

/** A word that the reading drops may be there to tell the two apart. */
function differInSmallWords({ claims, ground, contested }: Link): boolean {
  // Version 2.10 comes after 2.9.
  const decimalsOf = ({ rule }: Claim): number[] =>
    rule.conditionTerms.some(({ word }) => isVersion(word))
      ? rule.conditionTerms.flatMap(({ word }) => word.measure?.bounds.map(({ amount }) => amount.decimals) ?? [])
      : []
  if (new Set(claims.flatMap(decimalsOf).filter(Boolean)).size > 1) return true
  const onlyOne = (test: (claim: Claim) => boolean): boolean => claims.filter(test).length === 1
  const asideOf = ({ said }: Claim): string =>
    said.flatMap(({ role, word }) => (role === 'aside' && !word.measure ? word.key : [])).join()
  const [ours = '', theirs = ''] = claims.map(asideOf)
  if (ground !== 'opposed')
    return (
      claims.some(({ rule }) => ALSO.test(rule.requirement.sentence)) ||
      (contested.some(({ word }) => word.measure) && ours !== '' && theirs !== '' && ours !== theirs)
    )
  const isOwn = (claim: Claim): boolean => claim.terms.some(({ lead }) => lead.endsWith('their'))
  const isOver = ({ rule }: Claim): boolean =>
    rule.conditions.some(({ fact }) => /\bha(?:s|ve) (?!been)\w+ed\b/.test(fact.text))
  return (
    (onlyOne(isOwn) && claims.some((claim) => isOwn(claim) && !claim.isFor)) ||
    (onlyOne(isOver) && claims.every(({ rule, holds }) => holds && rule.conditions.length > 0))
  )
}
