// Two rules ask for the same deed and differ in one place, as a sentence and its stale copy do.

import {
  areAlternatives,
  areChoices,
  areOppositeManners,
  isChoice,
  isManner,
} from '../../../binding/english/contrasts.js'
import { anyOfWords, isPlace } from '../../../binding/english/dictionary.js'
import { DESCRIBES } from '../../../binding/english/terms.js'
import type { Term, Word } from '../../../model/reading.js'
import type { Claim } from '../claims.js'
import {
  actorsOf,
  akinIn,
  isNumbering,
  isOutsideAsides,
  notAkinIn,
  notSameIn,
  objectOf,
  shareIn,
  soleDifference,
  typedIn,
  weightOf,
  type Difference,
} from '../likeness.js'
import { termsWithVerb } from '../rule.js'
import type { Link } from './link.js'

/** After these, any word names a choice: `using bcrypt`, `as zero`. */
const NAMES_A_CHOICE = /^(?:using|via|as|as an?)$/
export const isOffering = anyOfWords('support accept allow provide offer handle parse import export read include')
const isColor = anyOfWords('red green blue yellow orange purple gray black white amber pink')
const isOrdering = anyOfWords('order precedence priority sequence')

export function rivalLink(one: Claim, other: Claim): Link | undefined {
  if (
    one.isImplied ||
    other.isImplied ||
    !one.isFor ||
    !other.isFor ||
    !one.holds ||
    !other.holds ||
    actorsOf(one, other) === 'different'
  )
    return undefined
  const linkOf = (ground: Link['ground'], { ours, theirs }: Difference, isSure = false): Link => ({
    claims: [one, other],
    ground,
    isSure,
    differs: [typedIn(one.fact, ours), typedIn(other.fact, theirs)],
    contested: [...ours, ...theirs],
  })
  const isSameDeed = one.verb?.kin === other.verb?.kin && one.fact.gist.permission === other.fact.gist.permission
  const [ours, theirs] = [one.terms.filter(isOutsideAsides), other.terms.filter(isOutsideAsides)]
  const reordered = isSameDeed ? reorderingOf(ours, theirs) : undefined
  if (reordered) return linkOf('values', reordered)
  const difference = isSameDeed ? soleDifference(ours, theirs) : undefined
  const isNew =
    difference && notSameIn(difference.ours, theirs).length > 0 && notSameIn(difference.theirs, ours).length > 0
  if (
    isNew &&
    weightOf(ours) - weightOf(difference.ours) + (one.verb?.weight ?? 0) + one.rule.conditions.length >= 1.3
  ) {
    const isCertain =
      one.verb?.key === other.verb?.key &&
      actorsOf(one, other) === 'same' &&
      !one.fact.gist.permission &&
      !isOffering(one.verb)
    const rivalry = rivalryOf(difference, ours[ours.indexOf(difference.ours.at(-1) as Term) + 1], one.verb)
    if (rivalry) return linkOf(rivalry === 'copy' ? 'copy' : 'values', difference, rivalry === 'sure' && isCertain)
  }
  const choices = choicesIn(one, other)
  return choices && linkOf('values', choices)
}

/** `next` is the term after the difference. */
function rivalryOf(
  { ours, theirs }: Difference,
  next: Term | undefined,
  verb: Word | undefined,
): 'sure' | 'likely' | 'copy' | undefined {
  const [our, their] = [ours[0], theirs[0]]
  // Amounts are compared as such, where a tighter bound is no difference.
  const isAmount = (term: Term): boolean => term.word.measure !== undefined && !isNumbering(term)
  if (!our || !their || [...ours, ...theirs].some(isAmount) || /^(?:for|when|that)$/.test(our.role)) return undefined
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
    (ours.length + theirs.length === 2 && (isNamed(ours) || isNamed(theirs)) && our.role !== 'object')
  return areValues && isOneValue(ours) && isOneValue(theirs) && akinIn(ours, theirs).length === 0 ? 'copy' : undefined
}

/** The same terms with `before` for `after`, or the same list of priorities in another order. */
function reorderingOf(ours: readonly Term[], theirs: readonly Term[]): Difference | undefined {
  if (ours.length !== theirs.length || notSameIn(ours, theirs).length + notSameIn(theirs, ours).length > 0)
    return undefined
  const isTurned = (term: Term, at: number): boolean =>
    term.word.key === theirs[at]?.word.key && /^(?:before after|after before)$/.test(`${term.role} ${theirs[at].role}`)
  const isList =
    ours.some(({ word }) => isOrdering(word)) &&
    ours.filter(({ lead, word }) => lead.includes(',') || word.text === '>').length > 1
  const differs = (term: Term, at: number): boolean =>
    isList ? term.word.key !== theirs[at]?.word.key : isTurned(term, at)
  const [start, end] = [ours.findIndex(differs), ours.findLastIndex(differs) + 1]
  const turned = (term: Term, at: number): Term =>
    at === 0 && !isList ? { ...term, word: { ...term.word, text: term.role } } : term
  return start < 0
    ? undefined
    : { ours: ours.slice(start, end).map(turned), theirs: theirs.slice(start, end).map(turned) }
}

/** JSON against YAML, or ascending against descending, in two sentences that are otherwise much alike. */
function choicesIn(one: Claim, other: Claim): Difference | undefined {
  if (one.fact.gist.permission || other.fact.gist.permission) return undefined
  const ownOf = ({ terms }: Claim, { rule }: Claim): Term[] =>
    terms.filter(
      ({ word, role }) =>
        (isChoice(word) || isManner(word) || isPath(word)) && !rule.kins.has(word.kin) && !DESCRIBES.test(role),
    )
  for (const our of ownOf(one, other)) {
    const their = ownOf(other, one).find(
      ({ word }) =>
        areOppositeManners(our.word, word) ||
        areChoices(our.word, word) ||
        (isPath(our.word) && isPath(word) && our.role !== 'object'),
    )
    if (!their) continue
    const [object, theirObject] = [
      objectOf(one).filter((term) => term !== our),
      objectOf(other).filter((term) => term !== their),
    ]
    const isAlike =
      weightOf(akinIn(termsWithVerb(one), termsWithVerb(other))) >=
        (isOffering(one.verb) || isOffering(other.verb) || isPath(our.word) ? 4 : 2) &&
      Math.min(shareIn(object, other.rule), shareIn(theirObject, one.rule)) >= 0.5
    if (isAlike) return { ours: [our], theirs: [their] }
  }
  return undefined
}

function isPath({ kind, key }: Word): boolean {
  return kind === 'literal' && /^\S*\w\/\S*$/.test(key)
}
