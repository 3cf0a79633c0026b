// Whether two things that something `shall be` exclude each other. A format can be both YAML and readable.

import { areAlternatives, isChoice } from '../../../english/contrasts.js'
import { isPlace } from '../../../english/dictionary.js'
import { wordsWithin } from '../../../english/words.js'
import type { Term, Word } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import { objectOf } from '../likeness.js'
import type { Slot } from '../slot.js'

export function areRivalValues(one: Claim, ours: Slot, other: Claim, theirs: Slot): boolean {
  if (areOfOneKind(ours.value, theirs.value)) return true
  const isAssigned = ours.kind === 'default' || [one, other].some(({ fact }) => /^set\b/i.test(fact.text))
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
function namesASetting({ actor }: Claim, { kind, place }: Slot): boolean {
  if (kind === 'default' && objectOf({ terms: place }).length > 0) return true
  const head = [...actor, ...objectOf({ terms: place })].at(-1)?.word
  return head !== undefined && [head, ...wordsWithin(head).slice(-1)].some(isPlace)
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
