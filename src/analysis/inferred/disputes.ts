// Two responses can have the same words and still not clash, since each leans on what its own rule said before.

import { anyOfWords, isAnySystem } from '../../binding/english/dictionary.js'
import { wordsOfText } from '../../binding/english/words.js'
import type { Word } from '../../model/reading.js'
import type { Claim } from './claims.js'
import { objectOf } from './likeness.js'
import type { Link } from './links/link.js'
import { slotOf } from './links/slots.js'
import { areInOtherSections, tellOtherStories } from './surroundings.js'
import { termsWithVerb, type PlainRule } from './rule.js'

const PRONOUN = /\b(?:it|its|them|they|their|this|these|those)\b/i
const LATER = /\b(?:then|afterwards|finally|eventually)\b/
const HEDGED = /\b(?:shall|must) not (?:just|merely|simply)\b/i
const SUCH = /\bsuch (?!as\b|that\b)|\bin (?:that|this) case\b/i
const ALSO = /\b(?:also|additionally|as well|in addition|too$)\b/i
/** How much of a paragraph a sentence can point back into, in characters. */
const LONGEST_LEAD = 300
const isComplaint = anyOfWords('error warning exception')
const isOfAnyFeature = anyOfWords(
  `confirm cancel submit succeed fail form maximum minimum default file button export size timeout limit format label length
  duration interval endpoint`,
)
const isVersion = anyOfWords('version')
const isWaiting = anyOfWords('wait')

/** `apart` where the claims are about different things or moments, and `doubtful` where they may be. */
export function disputeOf(link: Link): 'apart' | 'doubtful' | undefined {
  const [one, other] = link.claims
  if (comesLater(one) !== comesLater(other) || link.claims.some(({ rule }) => HEDGED.test(rule.requirement.sentence)))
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

/** `wait for the answer and then enable it`. */
function comesLater(claim: Claim): boolean {
  const { sentence } = claim.rule.requirement
  const start = sentence.search(claim.rule.inference.scenario ? /(?<=\bTHEN)\b/i : /\b(?:shall|must)\b/i)
  const [firstWord = ''] = claim.fact.text.split(' ')
  const upToIt = sentence.slice(start, Math.max(sentence.lastIndexOf(claim.fact.text), start)) + firstWord
  return LATER.test(upToIt) || earlierClaims(claim).some(({ verb }) => isWaiting(verb))
}

function earlierClaims({ rule: { claims }, fact }: Claim): Claim[] {
  return claims
    .slice(
      0,
      claims.findIndex((claim) => claim.fact === fact),
    )
    .filter(({ isImplied }) => !isImplied)
}

/**
 * What a claim takes from earlier words that the other rule lacks: a `thing`, as in `fetch prices and cache them`, or just
 * its `occasion`, as in `reject bad requests and return 400`.
 */
function leaningOf(claim: Claim, other: PlainRule): 'thing' | 'occasion' | undefined {
  const { rule, fact, actor } = claim
  const known = new Set([...other.kins, ...leadOf(other).map(({ kin }) => kin)])
  const own = [...actor, ...objectOf(claim)].map(({ word }) => word)
  const isUnknown = ({ weight, kin }: Word): boolean =>
    weight === 1 && !known.has(kin) && !own.some((word) => word.kin === kin)
  const earlier = earlierClaims(claim).map((it) => objectOf(it).map(({ word }) => word))
  const isNamedIn = (words: readonly Word[]): boolean => own.some(({ kin }) => kin === words.at(-1)?.kin)
  if (earlier.some((words) => words.some(isUnknown) && (isNamedIn(words) || PRONOUN.test(fact.text)))) return 'thing'
  // `If it is invalid, return 400` names nothing at all.
  if (
    own.every(({ measure }) => measure) &&
    own.length > 0 &&
    /^(?:when|if) (?:it|they)\b/i.test(rule.requirement.sentence)
  )
    return 'thing'
  if (leadOf(rule).some(isUnknown)) {
    if (pointsBack(claim)) return 'thing'
    if (rule.conditions.length > 0) return 'occasion'
  }
  return earlierClaims(claim).some((it) => it.holds && termsWithVerb(it).some(({ word }) => isUnknown(word)))
    ? 'occasion'
    : undefined
}

/** `The link` or `if it is invalid`. `It shall ring` is the system, and so is a subject that the paragraph has had. */
function pointsBack({ rule, fact: { subject, text } }: Claim): boolean {
  const { sentence } = rule.requirement
  if (/^it\s/i.test(sentence)) return /^be\b/i.test(text)
  const isKnown =
    isAnySystem(wordsOfText(subject).at(-1)) ||
    leadTextOf(rule).toLowerCase().includes(`${subject.toLowerCase()} shall`)
  return (
    (/^th(?:e|is|ese) /i.test(subject) && !isKnown) || PRONOUN.test(sentence.replace(/\bit (?:shall|must)\b/gi, ''))
  )
}

/** The sentences before it in its paragraph. */
function leadTextOf({ requirement: { origin }, inference }: PlainRule): string {
  return inference.scenario ? '' : origin.passage.text.slice(Math.max(origin.start - LONGEST_LEAD, 0), origin.start)
}

function leadOf(rule: PlainRule): Word[] {
  return wordsOfText(leadTextOf(rule)).filter(({ text }) => !/\d/.test(text))
}
