// The solver proves a clash of words. This asks whether a careful reader could still take them to mean different things.

import { areAlternatives } from '../../english/contrasts.js'
import { anyOfWords } from '../../english/dictionary.js'
import type { Exclusion } from '../../english/exclusion/exclusion.js'
import { akinIn } from '../../english/exclusion/overlap.js'
import { antecedentsOf, leadOf, type Antecedent } from '../../english/rules/anaphora.js'
import { attributeValueOf } from '../../english/rules/attributes.js'
import { keyOfSigned, type Circumstance, type Claim, type PlainRule } from '../../english/rules/rule.js'
import { areInOtherSections, areLabelledApart, tellOtherStories } from '../../english/rules/surroundings.js'
import { hasRole, type Term } from '../../model/reading.js'
import * as cues from '../../english/rules/cues.js'

/** They are steps of one scenario, which follow each other, or are about different cases or moments. */
export function standApart(one: PlainRule, other: PlainRule): boolean {
  const [ours, theirs] = [one.inference.scenario, other.inference.scenario]
  if (one.spec === other.spec && ours && ours.line === theirs?.line) return true
  return (
    areLabelledApart(one, other) || comesFirst(one, other) || comesFirst(other, one) || crossOppositeWays(one, other)
  )
}

/** `rises above 20%` and `falls below 80%` are two events, though their ranges overlap. */
function crossOppositeWays(one: PlainRule, other: PlainRule): boolean {
  const crossingsOf = ({ conditions }: PlainRule, verb: RegExp): string[] =>
    conditions.flatMap(({ fact: { quantity }, holds }) =>
      holds && quantity && verb.test(quantity.measure.comparison) ? quantity.key : [],
    )
  const [up, down] = [/^(?:rise|go)\w* above/, /^(?:fall|drop|go)\w* below/]
  const meet = (a: PlainRule, b: PlainRule): boolean =>
    crossingsOf(a, up).some((key) => crossingsOf(b, down).includes(key))
  return meet(one, other) || meet(other, one)
}

/** A restart stops a thing and starts it, so one event can ask for both. */
const undoesAStep = anyOfWords('start stop open close connect disconnect')

/** One is about the time before or while a thing happens, and the other about what comes of it. */
function comesFirst(one: PlainRule, other: PlainRule): boolean {
  const isOver = ({ fact }: Circumstance): boolean =>
    other.conditions.some((it) => it.fact.key === fact.key && !cues.isProgressive(it))
  if (one.conditions.some((it) => cues.isProgressive(it) && isOver(it))) return true
  const isEarlier =
    (cues.hasPhase(one, 'before') && !cues.hasPhase(other, 'before')) ||
    (cues.hasPhase(one, 'during') && cues.hasPhase(other, 'after'))
  const verbsOf = ({ conditions }: PlainRule): string[] => conditions.flatMap(({ fact }) => fact.frame.verb?.kin ?? [])
  return isEarlier && verbsOf(one).some((verb) => verbsOf(other).includes(verb))
}

/**
 * They have one trigger, and each adds states of things that the other does not mention: `the account is overdue` and
 * `the customer is on Enterprise`. Two states of one thing, or with no thing named, are taken for alternatives.
 */
export function haveUnrelatedStates(one: PlainRule, other: PlainRule): boolean {
  const ownOf = ({ conditions }: PlainRule, rival: PlainRule): Circumstance[] =>
    conditions.filter((it) => !rival.conditions.some((theirs) => keyOfSigned(theirs) === keyOfSigned(it)))
  const [ours, theirs] = [ownOf(one, other), ownOf(other, one)]
  const isStateOfAThing = ({ fact, terms }: Circumstance): boolean =>
    fact.role === 'state' && terms.length > 1 && terms.some((term) => hasRole(term, 'actor', 'object'))
  if (!one.conditions.some(({ fact }) => fact.role === 'event') || ![...ours, ...theirs].every(isStateOfAThing))
    return false
  const [our = [], their = []] = [ours, theirs].map((states): Term[] => states.flatMap(({ terms }) => terms))
  return akinIn(our, their).length === 0 && !our.some(({ word }) => their.some((it) => areAlternatives(word, it.word)))
}

/** `apart` where the claims are about different things or moments. Otherwise, why they may be. */
export function disputeOf(exclusion: Omit<Exclusion, 'differs'>): 'apart' | 'headings' | 'context' | undefined {
  const { claims } = exclusion
  const [one, other] = claims
  const isPartialBan = claims.some((it) => !it.isFor && cues.saysBoth(it)) && !claims.every(cues.saysBoth)
  if (cues.isLaterStep(one) !== cues.isLaterStep(other) || claims.every(cues.isAboutSome) || isPartialBan)
    return 'apart'
  if (claims.some(({ rule }) => cues.hasCue(rule, 'hedged'))) return 'apart'
  // Each flow has its own next page and its own answers.
  const attribute = attributeValueOf(one)?.attribute
  if ((attribute === 'target' || attribute === 'status') && tellOtherStories(one.rule, other.rule)) return 'headings'
  if (claims.every(cues.isVague) && areInOtherSections(one.rule, other.rule)) return 'headings'
  if (exclusion.ground === 'opposed' && claims.every(({ isFor, verb }) => isFor && undoesAStep(verb))) return 'context'
  if (claims.some(({ rule }) => cues.hasCue(rule, 'pointing'))) return 'context'
  return disputeOverAnaphora(one, other) ?? (differInSmallWords(exclusion) ? 'context' : undefined)
}

function disputeOverAnaphora(one: Claim, other: Claim): 'apart' | 'context' | undefined {
  const [ours, theirs] = [takenFromEarlier(one, other.rule), takenFromEarlier(other, one.rule)]
  if (ours && theirs)
    return ours === 'occasion' && theirs === 'occasion' && one.rule.conditions.length > 0 ? 'context' : 'apart'
  const [taken, taker, firm] = ours ? [ours, one, other] : [theirs, other, one]
  if (!taken) return undefined
  // A condition of its own already says when it applies, and a ban that holds everywhere holds on its occasion too.
  if (taken === 'occasion' && (taker.rule.conditions.length > 0 || !firm.isFor)) return undefined
  // `refuse a locked account and not start a session` has its case in its first part, and the other rule has its own.
  if (taker.rule.conditions.length === 0 && firm.rule.conditions.length > 0 && cues.followsACase(taker)) return 'apart'
  return taken === 'occasion' && cues.isBanOfItsOwn(taker) ? undefined : 'context'
}

/** What a claim takes from earlier words that the other rule knows nothing of. */
function takenFromEarlier(claim: Claim, other: PlainRule): Antecedent['gives'] | undefined {
  const known = new Set([...other.kins(), ...leadOf(other).map(({ kin }) => kin)])
  return antecedentsOf(claim).find(({ words }) => words?.some(({ kin }) => !known.has(kin)) ?? true)?.gives
}

function differInSmallWords({ claims, ground, contested }: Omit<Exclusion, 'differs'>): boolean {
  if (new Set(claims.flatMap(({ rule }) => cues.versionDecimalsOf(rule)).filter(Boolean)).size > 1) return true
  const decimals = new Set(contested.map(({ word }) => word.measure?.bounds[0]?.amount.decimals))
  if (decimals.size > 1 && claims.every(cues.mayGiveAVersion)) return true
  if (ground === 'values') {
    // `5 MB (images)` and `50 MB (videos)`.
    const asides = claims.map(({ said }) =>
      said.flatMap(({ role, word }) => (role === 'aside' && !word.measure ? word.key : [])).join(),
    )
    const haveOtherAsides =
      !asides.includes('') && asides[0] !== asides[1] && contested.some(({ word }) => word.measure)
    return haveOtherAsides || claims.some(({ rule }) => cues.hasCue(rule, 'adding'))
  }
  const [narrow, ...alsoNarrow] = claims.filter(cues.isAboutTheirOwn)
  const areOtherMoments =
    claims.filter(({ rule }) => rule.conditions.some(cues.isPerfect)).length === 1 &&
    claims.every(({ rule, holds }) => holds && rule.conditions.length > 0)
  return (narrow?.isFor === false && alsoNarrow.length === 0) || areOtherMoments
}
