// What a claim takes from the words before it, in its own rule or paragraph.

import type { Word } from '../../model/reading.js'
import { isAnySystem } from '../dictionary.js'
import { wordsOfText } from '../words.js'
import { earlierClaims, isOfAnyFeature } from './cues.js'
import { objectOf, termsWithVerb, type Claim, type PlainRule } from './rule.js'

const PRONOUN = /\b(?:it|its|them|they|their|this|these|those)\b/i
/** How much of a paragraph a sentence can point back into, in characters. */
const LONGEST_LEAD = 300

export interface Antecedent {
  /** `fetch prices and cache them` takes a thing, and `reject bad requests and return 400` only its occasion. */
  readonly gives: 'thing' | 'occasion'
  /** Its telling words that the claim does not repeat. Undefined if nothing says what is meant. */
  readonly words: readonly Word[] | undefined
}

/** The strongest tie comes first. */
export function antecedentsOf(claim: Claim): Antecedent[] {
  const { rule, fact, actor } = claim
  const own = [...actor, ...objectOf(claim)].map(({ word }) => word)
  const repeats = (word: Word | undefined): boolean => own.some(({ kin }) => kin === word?.kin)
  const antecedent = (gives: Antecedent['gives'], words: readonly Word[]): Antecedent => ({
    gives,
    words: words.filter((word) => word.weight === 1 && !repeats(word)),
  })
  const earlier = earlierClaims(claim)
  const objects = earlier
    .map((it) => objectOf(it).map(({ word }) => word))
    .filter((words) => repeats(words.at(-1)) || PRONOUN.test(fact.text))
  // `If it is invalid, return 400` names nothing at all.
  const namesNothing =
    own.length > 0 &&
    own.every(({ measure }) => measure) &&
    /^(?:when|if) (?:it|they)\b/i.test(rule.requirement.sentence)
  const lead = leadOf(rule)
  // `What if the email is taken? The system shall return 409.`
  const hasOccasion = rule.conditions.length > 0 || leadTextOf(rule).trimEnd().endsWith('?')
  const fromLead = lead.length > 0 && pointsBack(claim) ? 'thing' : hasOccasion ? 'occasion' : undefined
  const deeds = earlier.filter(({ holds }) => holds).flatMap((it) => termsWithVerb(it).map(({ word }) => word))
  return [
    ...objects.map((words) => antecedent('thing', words)),
    ...(namesNothing ? [{ gives: 'thing', words: undefined } as const] : []),
    ...(fromLead ? [antecedent(fromLead, lead)] : []),
    antecedent('occasion', deeds),
  ]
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

/** The words of the sentences before it in its paragraph. */
export function leadOf(rule: PlainRule): Word[] {
  const lead = leadTextOf(rule)
  return lead === '' ? [] : wordsOfText(lead).filter(({ text }) => !/\d/.test(text))
}
