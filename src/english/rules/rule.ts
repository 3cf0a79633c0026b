// A plain requirement, laid out for comparing it with others. `claims.ts` makes these.

import type { Fact, Frame, Term, Word } from '../../model/reading.js'
import type { Inference, Requirement, Spec } from '../../model/spec.js'

export interface PlainRule {
  readonly requirement: Requirement
  readonly inference: Inference
  readonly spec: Spec
  readonly claims: readonly Claim[]
  readonly conditions: readonly Circumstance[]
  readonly conditionTerms: readonly Term[]
  /** The kin of every word that it has. */
  readonly kins: () => ReadonlySet<string>
  /** Its subject is the one that most rules of its file have, and so what they mean by "the system". */
  readonly hasMainSubject: boolean
}

/** A fact that a rule demands or tests, and whether as true or as false. */
export interface SignedFact {
  readonly fact: Fact
  readonly holds: boolean
}

/** One fact of a condition. Its verb is a term here too. */
export interface Circumstance extends SignedFact {
  readonly terms: readonly Term[]
}

/** One thing that a response asks for or against. A response such as `save it without asking` makes several. */
export interface Claim extends SignedFact {
  readonly rule: PlainRule
  /** The thing is done or allowed. */
  readonly isFor: boolean
  readonly verb: Word | undefined
  readonly actor: readonly Term[]
  /** Without the actor, the reasons, and what the response rules out on the side. */
  readonly terms: readonly Term[]
  /** The same, with what it rules out. */
  readonly said: readonly Term[]
  /** It is a part of the response, such as its `without …`, or what a verb such as `prevent` implies. */
  readonly isImplied: boolean
  /** It follows `rather than`, and has no verb of its own. */
  readonly isPassedOver: boolean
}

export function keyOfSigned({ fact, holds }: SignedFact): string {
  return `${String(holds)} ${fact.key}`
}

/** Both have conditions, and the same ones. */
export function haveSameConditions(one: PlainRule, other: PlainRule): boolean {
  const [ours, theirs] = [one, other].map(({ conditions }) => conditions.map(keyOfSigned).join())
  return ours !== '' && ours === theirs
}

export function termsWithVerb(frame: Pick<Frame, 'verb' | 'terms'> & Partial<Frame>): readonly Term[] {
  const { verb, otherVerbs = [], terms } = frame
  if (!verb || verb.kind === 'grammar') return terms
  return [{ word: verb, role: 'verb', isDenied: false, lead: '' }, ...otherVerbs, ...terms]
}

export function objectOf({ terms }: Pick<Claim, 'terms'>): Term[] {
  return terms.filter(({ role }) => role === 'object')
}

export function isOutsideAsides({ role }: Term): boolean {
  return role !== 'aside'
}

/** The author's words from the first of the terms to the last, or the words themselves where those cannot be told. */
export function typedIn({ text }: Pick<Fact, 'text'>, terms: readonly Term[]): string {
  const words = terms.map(({ word }) => word.text)
  const [first = '', last = ''] = [words[0], words.at(-1)]
  const start = text.indexOf(first)
  const end = text.indexOf(last, start + (words.length > 1 ? first.length : 0))
  return start < 0 || end < 0 ? words.join(' ') : text.slice(start, end + last.length)
}

/** All of the response that a claim comes from, in the author's words. */
export function saying({ fact: { text, denial, subject, frame }, holds }: Claim): string {
  if (subject === '') return holds ? text : (denial ?? `not ${text}`)
  // `be retained` says nothing without its subject.
  const needsSubject = /^(?:be|remain|stay)\b/i.test(text) || frame.terms.every(({ role }) => role === 'actor')
  return `${needsSubject ? `${subject} shall ` : ''}${holds ? '' : 'not '}${text}`
}
