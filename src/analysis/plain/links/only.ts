// `only` rules out every other actor or case.

import { doTheSame } from '../../../english/contrasts.js'
import { isTelling } from '../../../english/terms.js'
import type { Term } from '../../../model/reading.js'
import { isNegative, isOffering, type Claim } from '../claims.js'
import { akinIn, differInOneWord, shareIn, typedIn, weightOf } from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'
import { saying, type Link } from './link.js'

const WHICHEVER = /\b(?:whether|regardless|irrespective)\b/i
const UNIVERSAL = /\b(?:any|anyone|every|everyone|all|regardless|always|whether)\b/i
const EVERY = /\b(?:any|every|all|both)\b/
const PLACE = /^(?:in|to|with)$/
const JOINS = /\b(?:and|or)\b|,/

interface Restriction {
  readonly role: string
  /** What is let through. */
  readonly allowed: readonly Term[]
  /** The rest of the claim, and its conditions. */
  readonly deed: readonly Term[]
}

export function onlyLink(one: Claim, other: Claim): Link | undefined {
  const restriction = restrictionIn(one)
  if (!restriction || !other.isFor || !other.holds || other.fact.frame.only !== undefined || isNegative(other.verb))
    return undefined
  const { role, allowed } = restriction
  const isSameDeed = areOneDeed(one, other)
  const rivals = (role === 'actor' ? other.actor : other.terms).filter(
    ({ word }) => word.weight === 1 && !one.rule.kins.has(word.kin),
  )
  // `only when the train is stopped`, and `when the train is moving`.
  const { conditionTerms } = other.rule
  const isOtherCase =
    role === 'when' &&
    akinIn(allowed, conditionTerms).length > 0 &&
    differInOneWord(allowed.map(asCondition), conditionTerms.map(asCondition))
  const isBroken =
    (isSameDeed && isOtherCase) ||
    listsMore(other, one, restriction, isSameDeed) ||
    (isSameDeed && (coversAll(other, one, restriction) || namesAnother(other, restriction, rivals)))
  if (!isBroken) return undefined
  const typed = ({ fact }: Claim, terms: readonly Term[]): string =>
    typedIn({ text: `${fact.subject} ${fact.text}` }, terms)
  return {
    claims: [one, other],
    ground: 'only',
    isSure: false,
    differs: [
      `only ${typed(one, allowed)}`,
      role === 'actor' && other.actor.length > 0 ? typed(other, other.actor) : saying(other),
    ],
    contested: [...allowed, ...rivals, ...other.actor, ...(isOtherCase ? conditionTerms : [])],
  }
}

function asCondition(term: Term): Term {
  return { ...term, role: 'when' }
}

function restrictionIn({ fact: { frame }, verb, rule, isFor, holds, isImplied }: Claim): Restriction | undefined {
  const { only, terms } = frame
  const first = only === undefined ? undefined : terms[only]
  if (
    !first ||
    isImplied ||
    !isFor ||
    !holds ||
    first.role === 'aside' ||
    (first.role === 'that' && isTelling(verb)) ||
    /\bthe only\b/.test(first.lead)
  )
    return undefined
  const { role } = first
  // In `only those attempts that fail`, the clause does the restricting.
  const isAllowed = (term: Term): boolean => !term.isDenied && (term.role === role || term.role === 'that')
  const allowed = terms.slice(only).filter(isAllowed)
  const rest = terms.filter((term) => !allowed.includes(term))
  return allowed.some(({ word }) => word.weight === 1)
    ? { role, allowed, deed: [...termsWithVerb({ verb, terms: rest }), ...rule.conditionTerms] }
    : undefined
}

function areOneDeed(one: Claim, other: Claim): boolean {
  return (
    one.verb?.kin === other.verb?.kin ||
    doTheSame(one.verb, other.verb) ||
    other.terms.some(({ word, role }) => word.kin === one.verb?.kin && (role === 'object' || role === 'to')) ||
    (one.fact.frame.permission !== undefined && other.fact.frame.permission !== undefined) ||
    (isOffering(one.verb) && isOffering(other.verb))
  )
}

/** The claim has a list, with an entry that is allowed and one that is not. */
function listsMore(claim: Claim, { rule }: Claim, { allowed, role }: Restriction, isSameDeed: boolean): boolean {
  const lists: Term[][][] = []
  claim.fact.frame.terms.forEach((term, at, all) => {
    const list = lists.at(-1)
    if (!list || term.role !== all[at - 1]?.role) lists.push([[term]])
    else if (JOINS.test(term.lead)) list.push([term])
    else list.at(-1)?.push(term)
  })
  const telling = (terms: readonly Term[]): Term[] => terms.filter(({ word }) => word.weight === 1)
  const isAllowed = (entry: readonly Term[]): boolean => akinIn(telling(entry), allowed).length > 0
  const isOwn = (entry: readonly Term[]): boolean => telling(entry).some(({ word }) => !rule.kins.has(word.kin))
  return lists.some(
    (entries) =>
      (entries[0]?.[0]?.role === role || !/^(?:that|when|for)$/.test(entries[0]?.[0]?.role ?? '')) &&
      entries.some(
        (entry) =>
          isAllowed(entry) &&
          shareIn(entry, rule) >= 0.5 &&
          (isSameDeed || weightOf(akinIn(entry, allowed)) >= weightOf(entry) / 2),
      ) &&
      entries.some((entry) => isOwn(entry) && (!isAllowed(entry) || entries.some((it) => isAllowed(it) && !isOwn(it)))),
  )
}

/** `all attempts`, against `only attempts that fail`. */
function coversAll(claim: Claim, { rule }: Claim, { allowed }: Restriction): boolean {
  const { terms } = claim.fact.frame
  const start = terms.findIndex(({ lead }) => EVERY.test(lead))
  const all = terms.slice(start).filter(({ role }) => role === terms[start]?.role)
  return start >= 0 && shareIn(all, rule) >= 0.5 && shareIn(allowed, claim.rule) < 0.7
}

/** It does the deed, and for something else than what is allowed, or for anything. */
function namesAnother(claim: Claim, { role, allowed, deed }: Restriction, rivals: readonly Term[]): boolean {
  const asked = [...termsWithVerb(claim), ...claim.actor]
  const telling = allowed.filter(({ word }) => word.weight === 1)
  if (
    weightOf(akinIn(deed, [...asked, ...claim.rule.conditionTerms])) <
      Math.min(THRESHOLDS.restrictedWeight, weightOf(deed)) ||
    shareIn(deed, claim.rule) < THRESHOLDS.restrictedShare ||
    telling.some(({ word }) => word.measure)
  )
    return false
  const mentioned = [
    ...asked.filter((term) => term.role !== 'object' || role === 'object' || akinIn([term], deed).length === 0),
    ...claim.rule.conditionTerms,
  ]
  const isNamed = weightOf(akinIn(telling, mentioned)) > weightOf(telling) * (role === 'object' ? 0.99 : 0.5)
  return isNamed
    ? WHICHEVER.test(claim.fact.text)
    : UNIVERSAL.test(claim.rule.requirement.sentence) ||
        rivals.some((term) => term.role === role || role === 'actor' || [role, term.role].every((it) => PLACE.test(it)))
}
