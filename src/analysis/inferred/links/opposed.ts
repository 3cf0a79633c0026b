// One rule asks for what the other rules out: by `not`, by an opposite verb, or by `without`.

import { areLikelyOppositeVerbs, oppositesOfVerb } from '../../../binding/english/contrasts.js'
import { anyOfWords } from '../../../binding/english/dictionary.js'
import type { Gist, Term } from '../../../model/reading.js'
import { actorsOf, akinIn, notSameIn, objectOf, playSameRoles, shareIn, weightOf } from '../likeness.js'
import { termsWithVerb, type Claim, type PlainRule } from '../rule.js'
import { saying, type Link } from './link.js'

/** Qualifiers that only say more about how a thing is done. A ban on the thing covers it however it is done. */
const ADJUNCT = /^(?:in|with|to|from|as|for|delay|duration|period|aside|about)$/
const isVague = anyOfWords('use make perform provide support handle process allow require apply have')

/** `one` is the claim that asks for the thing. */
export function opposedLink(one: Claim, other: Claim): Link | undefined {
  if (!one.isFor || (!one.holds && !other.holds)) return undefined
  const link = { claims: [one, other], ground: 'opposed', differs: [saying(one), saying(other)] } as const
  if (isSurelyOpposed(one, other)) return { ...link, isSure: true, contested: [...one.terms, ...other.terms] }
  return isLikelyOpposed(one, other)
    ? { ...link, isSure: false, contested: [...objectOf(one), ...objectOf(other)] }
    : undefined
}

function isSurelyOpposed(one: Claim, other: Claim): boolean {
  if (one.fact.key === other.fact.key) return one.holds !== other.holds && !other.isImplied
  const [ours, theirs] = [one.fact.gist, other.fact.gist]
  if (other.isImplied || !one.holds || !one.verb || !other.verb || ours.only !== undefined || theirs.only !== undefined)
    return false
  const verbsFit = other.isFor
    ? other.holds && oppositesOfVerb(one.verb).includes(other.verb.key) && !ours.permission && !theirs.permission
    : one.verb.key === other.verb.key
  // That the system never does a thing says nothing of what it lets people do.
  const isSameDoer =
    Boolean(ours.permission) === Boolean(theirs.permission) || (one.actor.length > 0 && other.actor.length > 0)
  if (!verbsFit || !isSameDoer || actorsOf(one, other) !== 'same' || !playSameRoles(one.terms, other.terms))
    return false
  const qualifiersOf = ({ terms }: Gist): Term[] => terms.filter(({ role, isDenied }) => isDenied && role !== 'purpose')
  if (
    notSameIn([...other.terms, ...qualifiersOf(theirs)], [...one.terms, ...qualifiersOf(ours)]).length > 0 ||
    /\b(?:all|every|each)\b/.test(other.terms.map(({ lead }) => lead).join(' ')) !==
      /\b(?:all|every|each)\b/.test(one.terms.map(({ lead }) => lead).join(' '))
  )
    return false
  const more = notSameIn([...one.terms, ...qualifiersOf(ours)], [...other.terms, ...qualifiersOf(theirs)])
  // To show a thing in one place and to hide it are not surely at odds. To show it there and never to show it are.
  return other.isFor
    ? more.length === 0
    : more.every(({ role }) => ADJUNCT.test(role)) &&
        (more.length === 0 || objectOf(other).length > 0 || more.every(({ word }) => word.measure))
}

function isLikelyOpposed(one: Claim, other: Claim): boolean {
  if (other.isFor && !(one.verb && other.verb && areLikelyOppositeVerbs(one.verb, other.verb))) return false
  if (actorsOf(one, other) === 'different') return false
  const asked = [...termsWithVerb(one), ...one.actor]
  // `shall not ring within 5 s` is about the time, and not about ringing.
  if (!other.isFor && other.terms.some(({ word }) => word.measure && !one.rule.kins.has(word.kin))) return false
  const hasVerb =
    other.isFor ||
    !other.verb ||
    other.verb.kind === 'grammar' ||
    asked.some(({ word }) => word.kin === other.verb?.kin) ||
    (isVague(other.verb) && !isNegative(one.verb))
  if (!hasVerb || (!other.isFor && isNegative(one.verb) && one.verb?.kin !== other.verb?.kin)) return false
  const [object, theirs] = [objectOf(one), objectOf(other)]
  if (theirs.length === 0)
    return other.verb !== undefined && (object.length === 0 || weightOf(akinIn(other.terms, asked)) >= 1)
  const shared = weightOf(akinIn(theirs, asked))
  const needed = other.verb && !isVague(other.verb) ? 1 : 1.3
  const covered = Math.max(shareIn(theirs, one.rule), object.length > 0 ? shareIn(object, other.rule) : 0)
  return shared >= Math.min(needed, weightOf(theirs)) && shared >= 0.6 && covered >= 0.66 && !haveOtherHeads(one, other)
}

const isNegative = anyOfWords('prevent block reject deny disable skip avoid suppress bypass exclude hide ignore')

/** `the delete button` is not `the delete dialog`, and `an edit control` is not `a forfeit control`. */
function haveOtherHeads(one: Claim, other: Claim): boolean {
  const foreign = (claim: Claim, { kins }: PlainRule): boolean =>
    objectOf(claim).some(({ word }) => word.weight === 1 && !kins.has(word.kin))
  return foreign(one, other.rule) && foreign(other, one.rule)
}
