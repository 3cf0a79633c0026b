// What a claim takes from the words before it, in its own rule or paragraph.

import { anyOfWords, isAnySystem } from '../../../english/dictionary.js'
import { wordsOfText } from '../../../english/words.js'
import type { Word } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { objectOf } from '../likeness.js'
import { termsWithVerb, type PlainRule } from '../rule.js'

const PRONOUN = /\b(?:it|its|them|they|their|this|these|those)\b/i
const LATER = /\b(?:then|afterwards|finally|eventually)\b/
/** How much of a paragraph a sentence can point back into, in characters. */
const LONGEST_LEAD = 300
/** These name nothing by themselves. */
export const isOfAnyFeature = anyOfWords(
  `confirm cancel submit succeed fail form maximum minimum default file button export size timeout limit format label length
  duration interval endpoint`,
)
const isWaiting = anyOfWords('wait')

/** `wait for the answer and then enable it`. */
export function comesLater(claim: Claim): boolean {
  const { sentence } = claim.rule.requirement
  const start = sentence.search(claim.rule.inference.scenario ? /(?<=\bTHEN)\b/i : /\b(?:shall|must)\b/i)
  const [firstWord = ''] = claim.fact.text.split(' ')
  const upToIt = sentence.slice(start, Math.max(sentence.lastIndexOf(claim.fact.text), start)) + firstWord
  return LATER.test(upToIt) || earlierClaims(claim).some(({ verb }) => isWaiting(verb))
}

function earlierClaims({ rule: { claims }, fact }: Claim): Claim[] {
  const own = claims.findIndex((claim) => claim.fact === fact)
  return claims.slice(0, own).filter(({ isImplied }) => !isImplied)
}

/**
 * What a claim takes from earlier words that the other rule lacks: a `thing`, as in `fetch prices and cache them`, or just
 * its `occasion`, as in `reject bad requests and return 400`.
 */
export function leaningOf(claim: Claim, other: PlainRule): 'thing' | 'occasion' | undefined {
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

/** `The link` after a sentence about a link, or `if it is invalid`. `It shall ring` is the system. */
function pointsBack({ rule, fact: { subject, text } }: Claim): boolean {
  const { sentence } = rule.requirement
  if (/^it\s/i.test(sentence)) return /^be\b/i.test(text) || PRONOUN.test(text)
  if (/^th(?:is|ese) /i.test(subject) || PRONOUN.test(sentence.replace(/\bit (?:shall|must)\b/gi, ''))) return true
  const words = wordsOfText(subject).filter(({ kind }) => kind !== 'grammar')
  const wasSubject = leadTextOf(rule).toLowerCase().includes(`${subject.toLowerCase()} shall`)
  if (!/^the /i.test(subject) || wasSubject || isAnySystem(words.at(-1))) return false
  return words.every(isOfAnyFeature) || leadOf(rule).some(({ kin }) => kin === words.at(-1)?.kin)
}

/** The sentences before it in its paragraph, unless it starts anew with an id or a label. */
function leadTextOf({ requirement: { origin }, inference }: PlainRule): string {
  return inference.scenario || origin.from > origin.start
    ? ''
    : origin.passage.text.slice(Math.max(origin.start - LONGEST_LEAD, 0), origin.start)
}

function leadOf(rule: PlainRule): Word[] {
  const lead = leadTextOf(rule)
  return lead === '' ? [] : wordsOfText(lead).filter(({ text }) => !/\d/.test(text))
}
