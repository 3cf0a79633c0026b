// Small words that a frame drops, and that may still be there to tell two rules apart.

import { anyOfWords, isAttribute } from '../dictionary.js'
import { describes } from '../terms.js'
import { objectOf, type Circumstance, type Claim, type PlainRule } from './rule.js'

const isWaiting = anyOfWords('wait')
const isRefusing = anyOfWords('reject deny block')
const isComplaint = anyOfWords('error warning exception')
const isVersion = anyOfWords('version')
/** `the timeout` and `when the user confirms` name nothing by themselves: every feature has its own. */
export const isOfAnyFeature = anyOfWords(
  `confirm cancel submit succeed fail form maximum minimum default file button export size timeout limit format label length
  duration interval endpoint`,
)

const IN_THE_SENTENCE = {
  /** `shall not just log it` does not forbid logging it. */
  hedged: /\b(?:shall|must) not (?:just|merely|simply)\b/i,
  /** `such files` and `in that case` take their case from earlier text. */
  pointing: /\bsuch (?!as\b|that\b)|\bin (?:that|this) case\b/i,
  /** `shall also offer JSON` adds a value, and replaces none. */
  adding: /\b(?:also|additionally|as well|in addition)\b/i,
  /** `shall show the spinner and then hide it` gives steps in a row. */
  stepwise: /\b(?:shall|must)\b.*\bthen\b/i,
  aboutDefault: /\bdefault/i,
}

const IN_THE_CONDITIONS = {
  before: /^(?:before|until)\b|\bbeing\b/i,
  during: /^(?:while|during)\b/i,
  after: /^(?:after|once)\b/i,
}

export function hasCue({ requirement }: PlainRule, cue: keyof typeof IN_THE_SENTENCE): boolean {
  return IN_THE_SENTENCE[cue].test(requirement.sentence)
}

/** Whether some condition is about the time before, during or after its event. */
export function hasPhase({ inference }: PlainRule, phase: keyof typeof IN_THE_CONDITIONS): boolean {
  return inference.provenance.said.some(({ text }) => IN_THE_CONDITIONS[phase].test(text))
}

/** `the door is opening`, which has the stem of `the door is open`. */
export function isProgressive({ fact }: Circumstance): boolean {
  return /(?:^|\b(?:is|are) )\w+ing$/.test(fact.text)
}

/** `the upload has finished`. */
export function isPerfect({ fact }: Circumstance): boolean {
  return /\bha(?:s|ve) (?!been)\w+ed\b/.test(fact.text)
}

/** What the rule's proviso gives way to: the case that the sentence before has, a more specific rule, or what it names. */
export function provisoKindOf({ inference: { proviso } }: PlainRule): 'otherwise' | 'default' | 'named' | undefined {
  if (!proviso) return undefined
  return /^(?:otherwise|else)\b/.test(proviso.key) ? 'otherwise' : /\bdefault/i.test(proviso.key) ? 'default' : 'named'
}

/** The numbers of decimals in its conditions' versions. Version 2.10 comes after 2.9. */
export function versionDecimalsOf({ conditionTerms }: PlainRule): number[] {
  if (!conditionTerms.some(({ word }) => isVersion(word))) return []
  return conditionTerms.flatMap(({ word }) => word.measure?.bounds.map(({ amount }) => amount.decimals) ?? [])
}

/** `Node.js shall be at least 18.9` may well give a version. A measure belongs to `the` something, or has a unit. */
export function mayGiveAVersion({ verb, terms }: Claim): boolean {
  const amount = terms[1]?.word.measure?.bounds[0]?.amount
  const isNamed = !verb && terms[0]?.lead === '' && !isAttribute(terms[0].word)
  return isNamed && amount !== undefined && !amount.unit && amount.value >= 1 && amount.decimals > 0
}

/** The responses that stand before a claim in its rule. */
export function earlierClaims({ rule: { claims }, fact }: Claim): Claim[] {
  const own = claims.findIndex((claim) => claim.fact === fact)
  return claims.slice(0, own).filter(({ isImplied }) => !isImplied)
}

/** An earlier response of its rule turns something down, or is only for some things: `for guests`, `that are empty`. */
export function followsACase(claim: Claim): boolean {
  return earlierClaims(claim).some(({ verb, terms }) => isRefusing(verb) || terms.some(describes))
}

/** The `enable it` of `wait for the answer and then enable it`. */
export function isLaterStep(claim: Claim): boolean {
  const { sentence } = claim.rule.requirement
  const start = sentence.search(claim.rule.inference.scenario ? /(?<=\bTHEN)\b/i : /\b(?:shall|must)\b/i)
  const [firstWord = ''] = claim.fact.text.split(' ')
  const upToIt = sentence.slice(start, Math.max(sentence.lastIndexOf(claim.fact.text), start)) + firstWord
  return (
    /\b(?:then|afterwards|finally|eventually)\b/.test(upToIt) ||
    earlierClaims(claim).some(({ verb }) => isWaiting(verb))
  )
}

/** `Some lamps shall be lit` and `some lamps shall not be lit` can be true of different lamps. */
export function isAboutSome({ fact }: Claim): boolean {
  return /^(?:at least (?:one|\d+)|one|some|half|another)\b/i.test(fact.subject)
}

/** `not show both lists` leaves either list free. */
export function saysBoth({ fact }: Claim): boolean {
  return /\bboth\b/i.test(fact.text)
}

/** `edit their posts` is about fewer posts than `edit posts`. */
export function isAboutTheirOwn({ terms }: Claim): boolean {
  return terms.some(({ lead }) => lead.endsWith('their'))
}

/** `and shall not store the address` stands alone, where `and shall not show an error` says how the first part is done. */
export function isBanOfItsOwn(claim: Claim): boolean {
  return !claim.isFor && objectOf(claim).some(({ word }) => word.weight === 1 && !isComplaint(word))
}

/** Its trigger, or with none its subject, names nothing but what every feature has. */
export function isVague({ rule, verb, actor, terms }: Claim): boolean {
  const subject = [...actor, ...(verb ? [] : objectOf({ terms }))]
  const naming = rule.conditions.length > 0 ? rule.conditionTerms : subject
  return (
    naming.some(({ word }) => isOfAnyFeature(word)) &&
    naming.every(({ word }) => word.weight < 1 || isOfAnyFeature(word))
  )
}
