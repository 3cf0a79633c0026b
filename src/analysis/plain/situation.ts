// The words of a rule that say where a claim applies, wherever in the sentence they stand.

import { anyOfWords } from '../../english/dictionary.js'
import { remembered } from '../../common/collections.js'
import type { Term } from '../../model/reading.js'
import type { Claim } from './claims.js'
import type { Circumstance, PlainRule } from './rule.js'

const LIMITS = /^(?:when|for|that|after|before|until|during)$/
const QUALIFIES = /\b(?:for|with|without|that|which|who|whose|to|in|on|of|no)\b/

const isAbsent = anyOfWords('empty blank missing absent exclude lack unset nonexistent')
const isGiven = anyOfWords('provide supply give present set specify configure declare exist have include contain pass')

const isWrong = anyOfWords('invalid unknown fail exceed expired reject duplicate')

const known = new WeakMap<Claim, readonly Term[]>()

/** Its conditions, what its subject says after the noun, and the phrases such as `for guests` in its response. */
export function situationOf(claim: Claim): readonly Term[] {
  return remembered(known, claim, () => {
    const { rule, actor, fact } = claim
    const qualifier = actor.findIndex(({ lead }, at) => at > 0 && QUALIFIES.test(lead))
    return [
      ...rule.conditionTerms,
      ...(qualifier < 0 ? [] : actor.slice(qualifier)),
      ...fact.frame.terms.filter(({ role }) => LIMITS.test(role)),
    ]
  })
}

/** The things that a condition says are not there: `no token is sent`, `the name is empty`, `called without a token`. */
export function lackingIn({ terms, holds, fact: { denial = '' } }: Circumstance): Term[] {
  const lacks = holds
    ? terms.some(({ word }) => isAbsent(word))
    : /\bno\b/i.test(denial) || terms.some(({ word, role }) => /^(?:verb|value)$/.test(role) && isGiven(word))
  return terms.filter(({ word, role, isDenied }) =>
    lacks ? role !== 'verb' && !isAbsent(word) && !isGiven(word) : isDenied && role === 'without',
  )
}

/** Something is missing, wrong or denied in it. */
export function isTroubled(claim: Claim): boolean {
  return (
    claim.rule.conditions.some(({ holds }) => !holds) ||
    [...situationOf(claim), ...claim.actor, ...claim.fact.frame.terms.filter(({ role }) => role === 'object')].some(
      ({ word, isDenied, role }) =>
        (isDenied && role !== 'without') ||
        isAbsent(word) ||
        isWrong({ key: word.kin }) ||
        /^un\w+(?:ed|ble|own)$/i.test(word.text),
    )
  )
}

/** It says that some circumstance makes no difference. */
export function holdsRegardless({ requirement }: PlainRule): boolean {
  return /\b(?:whether (?:or not|in|it)|regardless|irrespective|wh(?:at|ich)ever|even (?:if|when|with|for)|in any case|for any reason|always)\b/i.test(
    requirement.sentence,
  )
}

/** Both have conditions, and the same ones. */
export function haveOneSituation(one: Claim, other: Claim): boolean {
  const keyOf = ({ rule }: Claim): string =>
    rule.conditions.map(({ fact, holds }) => `${String(holds)} ${fact.key}`).join()
  return keyOf(one) !== '' && keyOf(one) === keyOf(other)
}
