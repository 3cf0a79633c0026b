// `only` rules out every other actor or case.

import type { Fact } from '../../../model/reading.js'
import { isNegative, isOffering, type Claim } from '../claims.js'
import { akinIn, shareIn, typedIn, weightOf } from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

const WHICHEVER = /\b(?:whether|regardless|irrespective)\b/i
const UNIVERSAL = /\b(?:any|anyone|every|everyone|all|regardless|always|whether)\b/i

export function onlyLink(one: Claim, other: Claim): Link | undefined {
  const { only, terms: all } = one.fact.gist
  if (
    only === undefined ||
    one.isImplied ||
    !one.isFor ||
    !other.isFor ||
    !one.holds ||
    !other.holds ||
    other.fact.gist.only !== undefined ||
    isNegative(other.verb)
  )
    return undefined
  const role = all[only]?.role
  if (role === 'aside' || /\bthe only\b/.test(all[only]?.lead ?? '')) return undefined
  const restricted = all.slice(only).filter((term) => term.role === role)
  const telling = restricted.filter(({ word }) => word.weight === 1)
  const deed = [
    ...termsWithVerb({ verb: one.verb, terms: all.slice(0, only) }),
    ...all.slice(only).filter((term) => term.role !== role),
    ...one.rule.conditionTerms,
  ]
  const asked = [...termsWithVerb(other), ...other.actor]
  if (
    telling.length === 0 ||
    weightOf(akinIn(deed, [...asked, ...other.rule.conditionTerms])) <
      Math.min(THRESHOLDS.restrictedWeight, weightOf(deed)) ||
    shareIn(deed, other.rule) < THRESHOLDS.restrictedShare
  )
    return undefined

  const rivals = (role === 'actor' ? other.actor : other.terms).filter(
    ({ word }) => word.weight === 1 && !one.rule.kins.has(word.kin),
  )
  const isUniversal = UNIVERSAL.test(other.rule.requirement.sentence)
  // A rule that names what `only` allows keeps to it, unless it lists more beside that.
  const listsMore = rivals.some(
    (term) =>
      /\b(?:and|or)\b|,/.test(term.lead) &&
      akinIn(
        other.terms.filter((it) => it.role === term.role),
        telling,
      ).length > 0,
  )
  const mentioned = [
    ...asked.filter(
      (term) => term.role !== 'object' || role === 'object' || !deed.some(({ word }) => word.kin === term.word.kin),
    ),
    ...other.rule.conditionTerms,
  ]
  const isNamed = weightOf(akinIn(telling, mentioned)) > weightOf(telling) * (role === 'object' ? 0.99 : 0.5)
  const isSameDeed =
    one.verb?.kin === other.verb?.kin ||
    other.terms.some(({ word }) => word.kin === one.verb?.kin) ||
    (one.fact.gist.permission !== undefined && other.fact.gist.permission !== undefined) ||
    (isOffering(one.verb) && isOffering(other.verb))
  const isInItsPlace = rivals.some((term) => term.role === role || role === 'actor')
  if (
    !isSameDeed ||
    (isNamed ? !listsMore && !WHICHEVER.test(other.fact.text) : !isUniversal && !isInItsPlace) ||
    telling.some(({ word }) => word.measure)
  )
    return undefined
  const sentenceOf = ({ fact }: Claim): Pick<Fact, 'text'> => ({ text: `${fact.subject} ${fact.text}` })
  const differs = [
    `only ${typedIn(sentenceOf(one), restricted)}`,
    role === 'actor' && other.actor.length > 0 ? typedIn(sentenceOf(other), other.actor) : saying(other),
  ] as const
  return {
    claims: [one, other],
    ground: 'only',
    isSure: false,
    differs,
    contested: [...restricted, ...rivals, ...other.actor],
  }
}
