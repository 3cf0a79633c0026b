// `only` rules out every other actor or case.

import { areAlternatives } from '../../../binding/english/contrasts.js'
import { akinIn, shareIn, typedIn, weightOf } from '../likeness.js'
import { isPerson, termsWithVerb, type Claim } from '../rule.js'
import { saying, type Link } from './link.js'

export function onlyLink(one: Claim, other: Claim): Link | undefined {
  const { only, terms: all } = one.fact.gist
  if (
    only === undefined ||
    !one.isFor ||
    !other.isFor ||
    !one.holds ||
    !other.holds ||
    other.fact.gist.only !== undefined
  )
    return undefined
  const role = all[only]?.role
  const restricted = all.slice(only).filter((term) => term.role === role || role === 'when')
  const telling = restricted.filter(({ word }) => word.weight === 1)
  // A rule that names what `only` allows may well keep to it.
  const isNamed =
    telling.length === 0 ||
    (role === 'object' ? shareIn(telling, other.rule) > 0.99 : shareIn(telling, other.rule) > 0.5)
  const deed = termsWithVerb(one).filter((term) => !restricted.includes(term))
  const asked = termsWithVerb(other)
  const isSameDeed =
    weightOf(akinIn(deed, asked)) >= Math.min(1.3, weightOf(deed)) &&
    shareIn(deed, other.rule) >= 0.66 &&
    (one.verb === undefined || other.rule.kins.has(one.verb.kin))
  if (isNamed || !isSameDeed || deed.length === 0) return undefined
  const rivals = (role === 'actor' ? other.actor : other.terms).filter(
    ({ word, role: its }) =>
      !one.rule.kins.has(word.kin) && (its === role || restricted.some((term) => areAlternatives(term.word, word))),
  )
  const isUniversal = /\b(?:any|anyone|every|everyone|all|regardless|always|whether)\b/i.test(
    other.rule.requirement.sentence,
  )
  const hasOtherActor = role === 'actor' && other.actor.some(({ word }) => isPerson(word))
  const isContrasted = rivals.some(({ word }) => restricted.some((term) => areAlternatives(term.word, word)))
  if (
    !isContrasted &&
    !(hasOtherActor && (rivals.some(({ word }) => word.weight === 1) || isUniversal)) &&
    !(weightOf(akinIn(deed, asked)) >= 2 && (isUniversal || rivals.length > 0))
  )
    return undefined
  const differs = [
    `only ${typedIn({ text: `${one.fact.subject} ${one.fact.text}` }, restricted)}`,
    role === 'actor' ? typedIn({ text: `${other.fact.subject} ${other.fact.text}` }, other.actor) : saying(other),
  ] as const
  return {
    claims: [one, other],
    ground: 'only',
    isSure: false,
    differs,
    contested: [...restricted, ...rivals, ...other.actor],
  }
}
