// How far two lists of terms say the same.

import { isPerson } from '../../english/dictionary.js'
import type { Fact, Term } from '../../model/reading.js'
import type { Claim } from './claims.js'
import type { PlainRule } from './rule.js'

export function weightOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { word, role }) => sum + (role === 'aside' ? word.weight / 4 : word.weight), 0)
}

/** The terms that surely have no counterpart among the others. */
export function notSameIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(
    ({ word, isDenied }) => !others.some((other) => other.word.key === word.key && other.isDenied === isDenied),
  )
}

export function akinIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(({ word }) => others.some((other) => other.word.kin === word.kin))
}

export function notAkinIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(({ word }) => !others.some((other) => other.word.kin === word.kin))
}

/** How much of the terms' weight the rule has too, anywhere in its sentence. All of nothing is there. */
export function shareIn(terms: readonly Term[], { kins }: PlainRule): number {
  const whole = weightOf(terms)
  return whole === 0 ? 1 : weightOf(terms.filter(({ word }) => kins.has(word.kin))) / whole
}

export function objectOf({ terms }: Pick<Claim, 'terms'>): Term[] {
  return terms.filter(({ role }) => role === 'object')
}

/** For each term that the others have in another role only: its role, and theirs. */
function movesOf(terms: readonly Term[], others: readonly Term[]): (readonly [string, string])[] {
  return terms.flatMap((term) => {
    const roles = others.filter(({ word }) => word.key === term.word.key).map(({ role }) => role)
    return roles[0] === undefined || roles.includes(term.role) ? [] : [[term.role, roles[0]] as const]
  })
}

/** `convert JSON to CSV`, and `convert CSV to JSON`. */
export function haveChangedPlaces(terms: readonly Term[], others: readonly Term[]): boolean {
  const moves = movesOf(terms, others)
  return moves.some(([from, to]) => moves.some(([back, forth]) => back === to && forth === from))
}

/** A term that is `to` in one and `from` in the other means something else. */
export function playSameRoles(terms: readonly Term[], others: readonly Term[]): boolean {
  return (
    movesOf(terms, others)
      .flat()
      .every((role) => FREE_ROLES.test(role)) &&
    !haveChangedPlaces(terms, others) &&
    !areReordered(objectOf({ terms }), objectOf({ terms: others }))
  )
}

/** A `backup database` is no `database backup`, and `from 9 to 5` is not `from 5 to 9`. */
function areReordered(terms: readonly Term[], others: readonly Term[]): boolean {
  const isFixed = (list: readonly Term[]): boolean =>
    list.slice(1).every(({ lead }) => !/\b(?:and|or|of|the|an?)\b|,/.test(lead) || list[0]?.lead === 'between')
  return (
    terms.length === others.length &&
    notSameIn(terms, others).length === 0 &&
    terms.some(({ word }, at) => word.key !== others[at]?.word.key) &&
    [terms, others].every(isFixed)
  )
}

/** Word order moves a term between these: `send the owner a text`, `send a text to the owner`. */
const FREE_ROLES = /^(?:object|to|for|in|with)$/

/** Whether the same ones act in both. `the system`, and a passive, can be anyone. */
export function actorsOf(one: Claim, other: Claim): 'same' | 'maybe' | 'different' {
  const [fewer, more] = one.actor.length <= other.actor.length ? [one, other] : [other, one]
  if (more.actor.length === 0) return 'same'
  if (fewer.actor.length === 0)
    return more.rule.hasMainSubject || !isSystemSubject(fewer) || fewer.fact.frame.permission ? 'same' : 'maybe'
  const unshared = notSameIn(fewer.actor, more.actor)
  if (unshared.length === 0)
    return fewer.actor.length === more.actor.length && !areReordered(fewer.actor, more.actor) ? 'same' : 'maybe'
  const isAnyone = ({ actor }: Claim): boolean => weightOf(actor) < 0.5
  const arePeople = [one, other].map(({ actor }) => actor.some(({ word }) => isPerson(word)))
  if (arePeople.every(Boolean)) return isAnyone(one) || isAnyone(other) ? 'maybe' : 'different'
  return arePeople.some(Boolean) ||
    one.rule.hasMainSubject ||
    other.rule.hasMainSubject ||
    notAkinIn(fewer.actor, more.actor).length === 0
    ? 'maybe'
    : 'different'
}

function isSystemSubject({ fact: { subject, text } }: Claim): boolean {
  return subject !== '' && !/^be\b/i.test(text)
}

/** The author's words from the first of the terms to the last, or the words themselves where those cannot be told. */
export function typedIn({ text }: Pick<Fact, 'text'>, terms: readonly Term[]): string {
  const words = terms.map(({ word }) => word.text)
  const [first = '', last = ''] = [words[0], words.at(-1)]
  const start = text.indexOf(first)
  const end = text.indexOf(last, start + (words.length > 1 ? first.length : 0))
  return start < 0 || end < 0 ? words.join(' ') : text.slice(start, end + last.length)
}

export function isOutsideAsides({ role }: Term): boolean {
  return role !== 'aside'
}

/** The 2 of `step 2` and of `version 2` counts nothing. It is a name. */
export function isNumbering({ word: { measure } }: Term): boolean {
  return measure?.isLabel === true
}

/** `a public course` and `a protected course`: with all else alike, the one word is there to tell them apart. */
export function differInOneWord(ours: readonly Term[], theirs: readonly Term[]): boolean {
  const ownOf = (terms: readonly Term[], others: readonly Term[]): Term[] =>
    notAkinIn(terms, others).filter((term) => isOutsideAsides(term) && term.word.weight === 1)
  const [[own, more], [rival, others]] = [ownOf(ours, theirs), ownOf(theirs, ours)]
  return own !== undefined && own.role === rival?.role && !more && !others && !own.word.measure && ours.length > 1
}

/** Its subject is such as `requests for an unknown id`. */
export function isQualified({ actor }: Pick<Claim, 'actor'>): boolean {
  return actor.some(({ lead }) => /\b(?:for|with|without|that|to)\b/.test(lead))
}

/** `a button`, where `the button` would be one that is there already. */
export function isIndefinite(terms: readonly Term[]): boolean {
  return /\ban?$/.test(terms[0]?.lead ?? '')
}
