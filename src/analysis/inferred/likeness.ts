// How far two lists of terms say the same.

import type { Fact, Term } from '../../model/reading.js'
import { isPerson, type Claim, type PlainRule } from './rule.js'

export function weightOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { word, role }) => sum + (role === 'aside' ? word.weight / 4 : word.weight), 0)
}

/** The terms that surely have no counterpart among the others. */
export function notSameIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  return terms.filter(({ word }) => !others.some((other) => other.word.key === word.key))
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

/** A term that is `to` in one and `from` in the other, or has changed places with another, means something else. */
export function playSameRoles(terms: readonly Term[], others: readonly Term[]): boolean {
  const rolesOf = (term: Term, among: readonly Term[]): string[] =>
    among.filter(({ word }) => word.key === term.word.key).map(({ role }) => role)
  const moved = terms.flatMap((term) => {
    const [role, ...more] = rolesOf(term, others)
    return role === undefined || role === term.role || more.includes(term.role) ? [] : [[term.role, role] as const]
  })
  return moved.every(
    ([from, to]) =>
      FREE_ROLES.test(from) && FREE_ROLES.test(to) && !moved.some(([back, forth]) => back === to && forth === from),
  )
}

/** Word order moves a term between these: `send the owner a text`, `send a text to the owner`. */
const FREE_ROLES = /^(?:object|to|for|in|with)$/

/** Whether the same ones act in both. `the system`, and a passive, can be anyone. */
export function actorsOf(one: Claim, other: Claim): 'same' | 'maybe' | 'different' {
  const [fewer, more] = one.actor.length <= other.actor.length ? [one, other] : [other, one]
  if (more.actor.length === 0) return 'same'
  if (fewer.actor.length === 0)
    return more.rule.hasMainSubject || !isSystemSubject(fewer) || fewer.fact.gist.permission ? 'same' : 'maybe'
  const unshared = notSameIn(fewer.actor, more.actor)
  if (unshared.length === 0) return fewer.actor.length === more.actor.length ? 'same' : 'maybe'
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
