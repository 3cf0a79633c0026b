// How far two lists of terms say the same.

import { hasRole, type Term, type TermRole } from '../../model/reading.js'
import { objectOf, type Claim } from '../rules/rule.js'

/** The terms that surely have no counterpart among the others. */
export function notSameIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(
    ({ word, isDenied }) => !others.some((other) => other.word.key === word.key && other.isDenied === isDenied),
  )
}

export function areSameWords(terms: readonly Term[], others: readonly Term[]): boolean {
  return notSameIn(terms, others).length + notSameIn(others, terms).length === 0
}

export function akinIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(({ word }) => others.some((other) => other.word.kin === word.kin))
}

export function notAkinIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(({ word }) => !others.some((other) => other.word.kin === word.kin))
}

/** For each term that the others have in another role only: its role, and theirs. */
function movesOf(terms: readonly Term[], others: readonly Term[]): (readonly [TermRole, TermRole])[] {
  return terms.flatMap((term) => {
    const roles = others.filter(({ word }) => word.key === term.word.key).map(({ role }) => role)
    return roles[0] === undefined || roles.includes(term.role) ? [] : [[term.role, roles[0]] as const]
  })
}

/** `convert JSON to CSV`, and `convert CSV to JSON`. */
function haveChangedPlaces(terms: readonly Term[], others: readonly Term[]): boolean {
  const moves = movesOf(terms, others)
  return moves.some(([from, to]) => moves.some(([back, forth]) => back === to && forth === from))
}

/** Word order may move a term, as in `send the owner a text`. From `to` to `from` it means something else. */
export function playSameRoles(terms: readonly Term[], others: readonly Term[]): boolean {
  const isMild = movesOf(terms, others)
    .flat()
    .every((role) => hasRole({ role }, 'object', 'to', 'for', 'in', 'with'))
  return isMild && !haveChangedPlaces(terms, others) && !areReordered(objectOf({ terms }), objectOf({ terms: others }))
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

/** Whether the same ones act in both. `the system`, and a passive, can be anyone. */
export function haveSameActor(one: Claim, other: Claim): boolean {
  const [fewer, more] = one.actor.length <= other.actor.length ? [one, other] : [other, one]
  if (more.actor.length === 0 || (fewer.actor.length === 0 && more.rule.hasMainSubject)) return true
  // With no condition, the subject is the rule's case: `Unauthenticated requests shall get 401` is not about all requests.
  const isOwnCase = more.rule.conditions.length === 0 && more.actor.some(({ word }) => !fewer.rule.kins().has(word.kin))
  if (fewer.actor.length === 0) return fewer.fact.frame.permission !== undefined || (isPassive(fewer) && !isOwnCase)
  return (
    fewer.actor.length === more.actor.length &&
    notSameIn(fewer.actor, more.actor).length === 0 &&
    !areReordered(fewer.actor, more.actor)
  )
}

/** A frame leaves out `the system` as an actor, as a passive does. In `the system returns 410` it is there all the same. */
function isPassive({ fact: { subject, text } }: Claim): boolean {
  return subject === '' ? /\b(?:is|are|be|was|were)\b/i.test(text) : /^be\b/i.test(text)
}

/** A term, and the one that stands in its place in another list. */
export type WordEdit = readonly [Term, Term]

/** The words that differ, if one list is as long as the other or is cut short at the end of a phrase. */
export function editsBetween(ours: readonly Term[], theirs: readonly Term[]): WordEdit[] | undefined {
  if ((ours[theirs.length] ?? theirs[ours.length])?.lead === '') return undefined
  return ours.flatMap((our, at) => {
    const their = theirs[at] ?? our
    return our.word.key === their.word.key ? [] : [[our, their] as const]
  })
}
