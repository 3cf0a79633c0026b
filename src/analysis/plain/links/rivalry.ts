// What the one difference between two responses amounts to.

import { selects } from '../../../english/bounds.js'
import { areAlternatives, areChoices, areOppositeManners } from '../../../english/contrasts.js'
import { anyOfWords, isPlace } from '../../../english/dictionary.js'
import { COLORS } from '../../../english/lists/opposites.js'
import { LIMIT } from '../../../english/measures.js'
import { isTelling } from '../../../english/terms.js'
import type { Term, Word } from '../../../model/reading.js'
import { isOffering, type Claim } from '../claims.js'
import type { Difference } from '../edits.js'
import { akinIn, isIndefinite, isNumbering, notAkinIn, objectOf } from '../likeness.js'
import { haveOneSituation } from '../situation.js'

/** After these, any word names a choice: `using bcrypt`, `as zero`. */
const NAMES_A_CHOICE = /^(?:using|via|as|as an?)$/

const isWorking = anyOfWords('work function meet run operate')
const isStarting = anyOfWords('start open launch default')
const isCircumstance = anyOfWords('mode theme language state phase stage')
const isUsing = anyOfWords('use apply follow')
const isAdding = anyOfWords('provide show create include support add offer expose define implement log record send')
export const takesMany = anyOfWords('integrate import require maintain validate')
const isColor = anyOfWords(COLORS)

/** `next` is the term after the difference. */
export function rivalryOf(
  { ours, theirs }: Difference,
  next: Term | undefined,
  verb: Word | undefined,
): 'sure' | 'likely' | 'copy' | undefined {
  const [our, their] = [ours[0], theirs[0]]
  // Amounts are compared as such, where a tighter bound is no difference.
  const isAmount = (term: Term): boolean => term.word.measure !== undefined && !isNumbering(term)
  if (
    !our ||
    !their ||
    [...ours, ...theirs].some((term) => term.isDenied || isAmount(term)) ||
    /^(?:for|when|that)$/.test(our.role)
  )
    return undefined
  if (notAkinIn(ours, theirs).length === 0 || notAkinIn(theirs, ours).length === 0) return undefined
  const noun = next?.lead === '' && next.role === our.role ? next.word : undefined
  if (ours.length + theirs.length === 2) {
    const [word, rival] = [our.word, their.word]
    // `horizontal lines` and `vertical lines` are two things, where `highest priority` and `lowest priority` are two values.
    const isValue = noun ? isPlace(noun) && (our.role !== 'object' || !verb) : our.role !== 'object' || !verb
    if (isValue && areOppositeManners(word, rival)) return 'sure'
    if (isValue && areChoices(word, rival))
      return noun || isColor(word) || our.lead === 'using' || !verb ? 'sure' : 'likely'
    if (isValue && areAlternatives(word, rival)) return noun || /^(?:value|as|with)$/.test(our.role) ? 'sure' : 'likely'
    if (areOppositeManners(word, rival) && !noun) return 'likely'
  }
  if (isPlace(noun) && our.role !== 'object') return 'likely'
  const isName = ({ word }: Term): boolean =>
    word.kind === 'literal' ||
    /^\p{Lu}?\p{Ll}*[\p{Lu}\d]/u.test(our.role === 'object' ? word.text.slice(1) : word.text) ||
    word.kind === 'amount'
  const isNamed = (terms: readonly Term[]): boolean =>
    terms.filter((term) => !isName(term)).length < Math.min(terms.length, 2) ||
    (terms.length === 1 && NAMES_A_CHOICE.test(terms[0]?.lead ?? ''))
  const isOneValue = (terms: readonly Term[]): boolean =>
    terms.every(({ lead, role }, at) => role === our.role && (at === 0 || lead === ''))
  // `Bootstrap` at the start of an object is a name only beside another one.
  const isProper = (terms: readonly Term[]): boolean => terms.every(({ word }) => /^\p{Lu}/u.test(word.text))
  const areValues =
    (isNamed(ours) && (isNamed(theirs) || isProper(theirs))) ||
    (isNamed(theirs) && isProper(ours)) ||
    (isProper(ours) && isProper(theirs) && (noun !== undefined || isUsing(verb))) ||
    (ours.length + theirs.length === 2 && (isNamed(ours) || isNamed(theirs)) && our.role !== 'object')
  return areValues && isOneValue(ours) && isOneValue(theirs) && akinIn(ours, theirs).length === 0 ? 'copy' : undefined
}

/** The difference is of the kind that an edit leaves: another limit on which things are meant, or a word for its rival. */
export function isEdit({ ours, theirs }: Difference, next: Term | undefined, one: Claim, other: Claim): boolean {
  const [our, their] = [ours[0], theirs[0]]
  if (!our || !their || our.isDenied !== their.isDenied || our.role === 'for') return false
  if (our.word.measure && their.word.measure)
    return (
      ours.length + theirs.length === 2 &&
      our.word.measure.comparison !== '' &&
      our.word.measure.comparison !== LIMIT &&
      !our.word.measure.timing &&
      our.word.measure.comparison === their.word.measure.comparison &&
      selects(one.fact.frame, our) &&
      selects(other.fact.frame, their)
    )
  if (isOffering(one.verb) || one.fact.frame.permission || isTelling(one.verb)) return false
  const isOneValue = [...ours.slice(1), ...theirs.slice(1)].every(({ lead }) => lead === '')
  const isComplement =
    /^(?:to|as|from|by)$/.test(our.role) && [...ours, ...theirs].every(({ role }) => role === our.role)
  // `from the replica`, `from the main store`: the same is done to the same thing, with another source or means.
  if (isComplement && objectOf(one).length > 0 && our.lead !== '' && their.lead !== '') return true
  if (!isOneValue) return false
  if (ours.some((term) => theirs.some(({ word }) => areAlternatives(term.word, word)))) return true
  // One thing is used for a purpose, where several can be shown or sent.
  if (isUsing(one.verb) && our.role === 'object' && next?.lead === '') return true
  // `in the same tab`, `in a background tab`.
  return next?.lead === '' && /^(?:in|to|with|as|from|by)$/.test(our.role) && akinIn(ours, theirs).length === 0
}

/** `provide a Save button` and `provide an Export button` are entries of a list, unless they answer one trigger. */
export function addsAnother(one: Claim, other: Claim, saysMore: boolean): boolean {
  const areIntroduced = [one, other].every((claim) => isIndefinite(objectOf(claim)))
  return takesMany(one.verb) || (isAdding(one.verb) && (areIntroduced || saysMore) && !haveOneSituation(one, other))
}

/** A thing is stored in one format. It may be available in several, and be shown in the light mode and in the dark. */
export function hasOneValue({ verb }: Claim, { ours }: Difference, next: Term | undefined): boolean {
  if (!verb) return ours[0]?.role === 'value'
  return (
    !isOffering(verb) && !isWorking(verb) && (isStarting(verb) || ours[0]?.role !== 'in' || !isCircumstance(next?.word))
  )
}
