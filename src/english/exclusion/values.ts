// Two claims give different values to something that has one at a time.

import { hasRole, type Term, type Word } from '../../model/reading.js'
import { areAlternatives, areChoices, areOppositeManners, areOppositeVerbs, isChoice } from '../contrasts.js'
import { anyOfWords, isAttribute } from '../dictionary.js'
import { COLORS } from '../lists/opposites.js'
import { attributeValueOf, isAssignment, type AttributeValue } from '../rules/attributes.js'
import { isOutsideAsides, objectOf, typedIn, type Claim } from '../rules/rule.js'
import { wordsWithin } from '../words.js'
import type { Exclusion } from './exclusion.js'
import { areSameWords, editsBetween, haveSameActor, notAkinIn, playSameRoles } from './overlap.js'

type Rivals = readonly [readonly Term[], readonly Term[]]

export const isOffering = anyOfWords(
  'support accept allow provide offer expose handle parse import export read include',
)
const isWorking = anyOfWords('work function meet run operate')
const isStarting = anyOfWords('start open launch default')
const isCircumstance = anyOfWords('mode theme language state phase stage')
const isColor = anyOfWords(COLORS)

export function rivalValues(one: Claim, other: Claim): Exclusion | undefined {
  const rivals = rivalAttributeValues(one, other) ?? rivalWords(one, other)
  if (!rivals || !haveSameActor(one, other)) return undefined
  const differs = [typedIn(one.fact, rivals[0]), typedIn(other.fact, rivals[1])] as const
  return { claims: [one, other], ground: 'values', differs, contested: rivals.flat() }
}

/** `return 400` and `respond with a 422 error`. */
function rivalAttributeValues(one: Claim, other: Claim): Rivals | undefined {
  const [ours, theirs] = [attributeValueOf(one), attributeValueOf(other)]
  if (!ours || ours.attribute !== theirs?.attribute) return undefined
  // To show a thing in one mode and to hide it in another are two cases.
  if (one.verb && other.verb && areOppositeVerbs(one.verb, other.verb)) return undefined
  const all = [...ours.value, ...theirs.value]
  // Amounts are compared as such, across their units.
  if (ours.attribute === 'value' && all.some(({ word }) => word.measure)) return undefined
  const hasOwn = ({ value }: AttributeValue, rival: AttributeValue): boolean =>
    notAkinIn(value, rival.value).some(
      ({ word }) =>
        (word.weight === 1 || all.length === 2) && !rival.value.some((it) => areSpelledAlike(it.word, word)),
    )
  const haveOneOwner = areSameWords(ours.owner, theirs.owner) && playSameRoles(ours.owner, theirs.owner)
  const mayBeQualities = ours.attribute === 'value' || ours.attribute === 'default'
  const areRivals =
    hasOwn(ours, theirs) && hasOwn(theirs, ours) && (!mayBeQualities || areNames(one, ours, other, theirs))
  return haveOneOwner && areRivals ? [ours.value, theirs.value] : undefined
}

/** `/login` may well be the Login page. */
function areSpelledAlike(one: Word, other: Word): boolean {
  return one.kind !== other.kind && one.key.replace(/\W/g, '') === other.key.replace(/\W/g, '')
}

/** A format cannot be both YAML and JSON, but it can be both YAML and readable. */
function areNames(one: Claim, ours: AttributeValue, other: Claim, theirs: AttributeValue): boolean {
  if (areOfOneKind(ours.value, theirs.value)) return true
  const isAssigned = ours.attribute === 'default' || [one, other].some(isAssignment)
  const form = formOf(ours.value)
  return namesASetting(one, ours) && (isAssigned || (form !== undefined && form === formOf(theirs.value)))
}

/** How a value is written, where that shows it to be a name and no quality. */
function formOf([first]: readonly Term[]): string | undefined {
  // A format or a colour has only the others of its list for rivals.
  if (!first || isChoice(first.word) || first.word.text.startsWith('#')) return undefined
  const { kind, text } = first.word
  return kind === 'literal' ? kind : /^\p{Lu}/u.test(text) ? 'name' : text.endsWith('ed') ? 'state' : undefined
}

/** `the theme` has one value, where `the cookie` has several attributes. */
function namesASetting({ actor }: Claim, { attribute, owner }: AttributeValue): boolean {
  if (attribute === 'default' && objectOf({ terms: owner }).length > 0) return true
  const head = [...actor, ...objectOf({ terms: owner })].at(-1)?.word
  return head !== undefined && [head, ...wordsWithin(head).slice(-1)].some(isAttribute)
}

function areOfOneKind(ours: readonly Term[], theirs: readonly Term[]): boolean {
  const isText = (value: readonly Term[]): boolean => value.length === 1 && /^["“].* /.test(value[0]?.word.text ?? '')
  const dimensionOf = ({ measure }: Word): string | undefined =>
    measure && (measure.bounds[0]?.amount.unit?.dimension ?? '')
  const areRivals = ({ word }: Term, { word: rival }: Term): boolean =>
    areAlternatives(word, rival) ||
    (word.measure ? dimensionOf(word) === dimensionOf(rival) && ours.length === theirs.length : word.key === rival.key)
  return (isText(ours) && isText(theirs)) || ours.some((our) => theirs.some((their) => areRivals(our, their)))
}

/** The claims are the same but for one word, and the two words are alternatives: `sort it in ascending order`. */
function rivalWords(one: Claim, other: Claim): Rivals | undefined {
  const isDemand = ({ isImplied, isFor, holds, fact }: Claim): boolean =>
    !isImplied && isFor && holds && !fact.frame.permission
  if (one.verb?.key !== other.verb?.key || !isDemand(one) || !isDemand(other)) return undefined
  const [ours, theirs] = [one.said.filter(isOutsideAsides), other.said.filter(isOutsideAsides)]
  const [edit, another] = editsBetween(ours, theirs) ?? []
  if (!edit || another || edit.some(({ isDenied }) => isDenied)) return undefined
  const [our, their] = edit
  const next = ours[ours.indexOf(our) + 1]
  // `respond in JSON` and `respond in XML`, with nothing else, can be two abilities.
  const saysWhere = one.rule.conditions.length > 0 || Math.min(ours.length, theirs.length) > 1
  return saysWhere && hasOneValue(one.verb, our, next) && areRivalWords(one.verb, our, their.word, next)
    ? [[our], [their]]
    : undefined
}

/** A thing is stored in one format. It may be available in several, and be shown in the light mode and in the dark. */
function hasOneValue(verb: Word | undefined, term: Term, next: Term | undefined): boolean {
  if (!verb) return term.role === 'value'
  // `horizontal lines` and `vertical lines` are two things, and `for guests` names a case.
  if (hasRole(term, 'object', 'for', 'when', 'that') || isOffering(verb) || isWorking(verb)) return false
  return isStarting(verb) || term.role !== 'in' || !isCircumstance(next?.word)
}

function areRivalWords(verb: Word | undefined, term: Term, rival: Word, next: Term | undefined): boolean {
  const { word, role, lead } = term
  // In `with the highest priority`, the noun says that the word is a value.
  const noun = next?.lead === '' && next.role === role ? next.word : undefined
  if ((noun && !isAttribute(noun)) || word.kin === rival.kin) return false
  if (areOppositeManners(word, rival)) return true
  if (areChoices(word, rival)) return noun !== undefined || isColor(word) || lead === 'using' || !verb
  return areAlternatives(word, rival) && (noun !== undefined || hasRole(term, 'value', 'as', 'with'))
}
