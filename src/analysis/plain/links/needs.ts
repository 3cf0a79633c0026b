// One rule cannot do without a thing, and the other can.

import { anyOfWords, isPerson } from '../../../english/dictionary.js'
import { remembered } from '../../../common/collections.js'
import type { Term } from '../../../model/reading.js'
import { isNegative, isRequiring, type Claim } from '../claims.js'
import { akinIn, objectOf, shareIn, weightOf } from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import { lackingIn } from '../situation.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

const isUnprompted = anyOfWords('automatically')
const isHandwork = anyOfWords('manually click')
const isOptional = anyOfWords('optional optionally')
const isSupplying = anyOfWords('supply enter select specify give declare create confirm exist')

interface Need {
  readonly isNeeded: boolean
  readonly thing: readonly Term[]
  /** It says `required` or `optional` of the thing, where others only behave so. */
  readonly isStated?: boolean
  /** That is the whole of what it says. */
  readonly isOutright?: boolean
}

const known = new WeakMap<Claim, readonly Need[]>()

export function needsOf(claim: Claim): readonly Need[] {
  return remembered(known, claim, () => needsIn(claim).filter(({ thing }) => thing.length > 0))
}

function needsIn(claim: Claim): Need[] {
  const { verb, isFor, isImplied, actor, terms, said, fact, rule } = claim
  const whole = terms.filter(({ role }) => /^(?:object|to)$/.test(role))
  // In `the locale of a request`, the request is not what is optional.
  const owner = whole.findIndex(({ lead }, at) => at > 0 && /^of\b/.test(lead))
  const part = owner < 0 ? whole : whole.slice(0, owner)
  const named = [part, whole, terms].find((some) => weightOf(some) >= 1) ?? []
  if (isRequiring(verb)) return [{ isNeeded: isFor, thing: named, isStated: true }]
  // `without a prompt` does without one.
  if (isImplied) return verb ? [] : [{ isNeeded: false, thing: terms }]
  // `not save it without a name` needs the name.
  if (!isFor) return [{ isNeeded: true, thing: said.filter(({ role }) => /^(?:without|until)$/.test(role)) }]
  if (isOptional(verb)) return [{ isNeeded: false, thing: named, isStated: true, isOutright: true }]
  const isSupplied =
    isSupplying(verb) &&
    !fact.frame.permission &&
    (actor.some(({ word }) => isPerson(word)) ||
      terms.some(({ role }) => role === 'before') ||
      /^be (?:suppl|given|specif|enter|provid)/i.test(fact.text))
  const qualified = (test: typeof isOptional): Term[] => {
    const at = terms.findIndex(({ word }) => test(word))
    const after = terms.slice(at + 1).filter(({ role }) => role === terms[at]?.role)
    return at < 0 ? [] : after.length > 0 ? after : terms.slice(0, at)
  }
  return [
    { isNeeded: true, thing: isSupplied ? objectOf(claim) : qualified(isRequiring), isStated: true },
    { isNeeded: false, thing: qualified(isOptional), isStated: true },
    // To turn a thing away for lack of a part is to need the part, and to go on is not to.
    { isNeeded: rule.fails, thing: rule.conditions.flatMap(lackingIn) },
  ]
}

/** `one` is the claim that needs the thing. */
export function needLink(one: Claim, other: Claim): Link | undefined {
  const isShared = (term: Term): boolean =>
    one.rule.conditions.some(({ fact }) =>
      other.rule.conditions.some((it) => it.fact.key === fact.key && it.terms.includes(term)),
    )
  const isDemand = one.isFor && !one.isImplied && !one.fact.frame.permission && !isNegative(one.verb)
  const isOptionalToo = needsOf(one).some(({ isNeeded, isStated }) => isStated && !isNeeded)
  for (const spared of needsOf(other).filter(({ isNeeded, thing }) => !isNeeded && !thing.every(isShared))) {
    const needs = needsOf(one).filter(({ isNeeded, isStated }) => isNeeded && (isStated || spared.isStated))
    // What a rule demands is not optional.
    const demanded = spared.isOutright && isDemand && !isOptionalToo ? [termsWithVerb(one)] : []
    const thing = [...needs.map((need) => need.thing), ...demanded].find(
      (terms) =>
        weightOf(akinIn(spared.thing, terms)) >=
        Math.max(1, THRESHOLDS.neededShare * Math.min(weightOf(terms), weightOf(spared.thing))),
    )
    if (!thing) continue
    const lacks = [...one.rule.conditions, ...other.rule.conditions].filter((it) => lackingIn(it).length > 0)
    return {
      claims: [one, other],
      ground: 'opposed',
      isSure: false,
      differs: [saying(one), saying(other)],
      contested: [...thing, ...spared.thing, ...lacks.flatMap(({ terms }) => terms)],
    }
  }
  return undefined
}

/** `one` waits for a person, and the other goes ahead by itself. */
export function handworkLink(one: Claim, other: Claim): Link | undefined {
  const waits = one.isFor && !one.isImplied && (isRequiring(one.verb) || one.fact.frame.only !== undefined)
  const [byHand, byItself] = [
    one.terms.filter(({ word }) => isHandwork(word)),
    other.terms.filter(({ word }) => isUnprompted(word)),
  ]
  if (
    !waits ||
    byHand.length === 0 ||
    byItself.length === 0 ||
    !other.isFor ||
    one.rule.kins.has(byItself[0]?.word.kin ?? '')
  )
    return undefined
  if (shareIn(termsWithVerb(other), one.rule) < THRESHOLDS.claimShare) return undefined
  return {
    claims: [one, other],
    ground: 'opposed',
    isSure: false,
    differs: [saying(one), saying(other)],
    contested: [...byHand, ...byItself],
  }
}
