// One rule asks for what the other rules out: by `not`, by an opposite verb, or by `without`.

import { hasRole, type Term, type TermRole } from '../../model/reading.js'
import { oppositesOfVerb } from '../contrasts.js'
import { anyOfWords } from '../dictionary.js'
import { haveSameConditions, isOutsideAsides, objectOf, saying, type Claim } from '../rules/rule.js'
import { wordsWithin } from '../words.js'
import type { Exclusion } from './exclusion.js'
import { akinIn, areSameWords, haveSameActor, notSameIn, playSameRoles } from './overlap.js'

/** Phrases that only say more about how a thing is done. A ban on the thing covers it however it is done. */
const ADJUNCTS: readonly TermRole[] = [
  'in',
  'with',
  'without',
  'to',
  'from',
  'as',
  'for',
  'by',
  'about',
  'aside',
  'delay',
  'duration',
  'period',
]

const isSwitching = anyOfWords(
  'open close start stop lock unlock expand collapse increase decrease connect disconnect mute unmute enable disable',
)
const isDeleting = anyOfWords('delete')
const isStorage = anyOfWords('disk database storage server system')
const isDisguise = anyOfWords(
  'hash hashed mask masked redact redacted encrypt encrypted digest anonymize truncate asterisk dot',
)
/** `a clear message` is a message, where `a masked number` is hardly the number. */
const isPraise = anyOfWords('clear appropriate proper helpful descriptive meaningful brief friendly prominent')

export function withoutPraise(terms: readonly Term[]): Term[] {
  const head = objectOf({ terms }).at(-1)
  return terms.filter((term) => term === head || term.role !== 'object' || !isPraise(term.word))
}

export function opposed(one: Claim, other: Claim): Exclusion | undefined {
  if (!isRuledOutBy(one, other) && !isRuledOutBy(other, one)) return undefined
  return { claims: [one, other], ground: 'opposed', differs: [saying(one), saying(other)], contested: [] }
}

function isRuledOutBy(one: Claim, other: Claim): boolean {
  if (!one.isFor || (!one.holds && !other.holds) || areBothWays(one, other)) return false
  return isDenied(one, other) || isPassedOver(one, other) || isDoneWithout(one, other)
}

/** With no condition, `open within 3 s` and `close within 3 s` say how each is done, and not that it is. */
export function areBothWays(one: Claim, other: Claim): boolean {
  const saysHow = ({ verb, rule, terms }: Claim): boolean =>
    isSwitching(verb) &&
    rule.conditions.length === 0 &&
    terms.some(
      (term) =>
        hasRole(term, 'with', 'delay', 'as', 'per', 'over', 'under', 'in') || /ly$|^according$/.test(term.word.text),
    )
  return other.isFor && one.verb?.key !== other.verb?.key && [one, other].every(saysHow)
}

/** The other says `not`, or has the opposite verb, about the same thing. */
function isDenied(one: Claim, other: Claim): boolean {
  if (one.isImplied || other.isImplied) return false
  if (one.fact.key === other.fact.key) return one.holds !== other.holds
  const [ours, theirs] = [one.fact.frame, other.fact.frame]
  if (!one.holds || !one.verb || !other.verb || ours.only !== undefined || theirs.only !== undefined) return false
  const verbsFit = other.isFor
    ? other.holds && oppositesOfVerb(one.verb).includes(other.verb.key) && !ours.permission && !theirs.permission
    : one.verb.key === other.verb.key
  // That the system never does a thing says nothing of what it lets people do.
  const isSameDoer =
    Boolean(ours.permission) === Boolean(theirs.permission) || (one.actor.length > 0 && other.actor.length > 0)
  if (!verbsFit || !isSameDoer || !haveSameActor(one, other)) return false
  // That one doer shall not do it leaves others free to, and a passive names none.
  const bansOneDoer = !other.isFor && other.actor.length > 0 && !other.rule.hasMainSubject
  return !(bansOneDoer && one.actor.length === 0 && !ours.permission) && isCoveredBy(one, other)
}

/** What one asks for is what the other rules out, or a case of it: `show the log in red`, and `not show the log`. */
function isCoveredBy(one: Claim, other: Claim): boolean {
  const [asked, ruledOut] = [one.said, other.said]
  if (changesTheDeed(notSameIn(asked, ruledOut), one)) return false
  const rest = restAfter(ruledOut, asked)
  if (rest && (other.isFor ? /^(?:, )?(?:with|and|\(|whatever|regardless)/.test(rest[0]?.lead ?? '') : saysMore(rest)))
    return true
  // What is included in a list is excluded from it.
  const isInside = other.isFor && [...asked, ...ruledOut].some(({ role }) => role === 'in')
  const placed = (terms: readonly Term[]): Term[] =>
    terms.map((term) => (isInside && term.role === 'from' ? { ...term, role: 'in' } : term))
  const isOneOfList = (term: Term): boolean => {
    const list = ruledOut.filter(({ role }) => role === term.role)
    const isChoice = !other.isFor && list.some(({ lead }) => /\bor\b/.test(lead))
    return isChoice && akinIn(list, asked).length > Number(term.role === 'object')
  }
  const saysAll = (terms: readonly Term[]): boolean => terms.some(({ lead }) => /\b(?:all|every|each)\b/.test(lead))
  if (!notSameIn(ruledOut, asked).every(isOneOfList) || (saysAll(ruledOut) && !saysAll(asked))) return false
  if (!playSameRoles(placed(asked), placed(ruledOut))) return false
  const more = notSameIn(withoutPraise(asked), ruledOut)
  // To show a thing in one place and to hide it are not surely at odds. To show it there and never to show it are.
  if (other.isFor) return more.every(({ role }) => role === 'with') && saysAll(asked) === saysAll(ruledOut)
  return (
    more.every((term) => hasRole(term, ...ADJUNCTS)) &&
    (ruledOut.length > 0 || more.every(({ word, role }) => word.measure ?? role === 'with'))
  )
}

/** The other says `in YAML instead of JSON`, and this one is the same with `in JSON`. */
function isPassedOver(one: Claim, other: Claim): boolean {
  const [ours, theirs] = [one.fact.frame, other.fact.frame]
  const from = theirs.terms.findIndex(({ lead }) => /\b(?:rather than|instead of)\b/.test(lead))
  if (from < 0 || one.isImplied || other.isImplied || !one.holds || !other.holds || !other.isFor) return false
  if (ours.verb?.key !== theirs.verb?.key || ours.permission || theirs.permission || !haveSameActor(one, other))
    return false
  const plain = (terms: readonly Term[]): Term[] => terms.map((term) => ({ ...term, isDenied: false }))
  const passed = plain(theirs.terms.slice(from).filter(({ isDenied }) => isDenied))
  const chosen = notSameIn(other.terms, passed)
  const replacing = notSameIn(chosen, one.terms).filter(isOutsideAsides)
  // What takes the place of the rest stands right before `instead of`.
  const isInItsPlace =
    replacing.length > 0 &&
    replacing.every(({ role }) => role === theirs.terms.slice(0, from).findLast(isOutsideAsides)?.role)
  return (
    isInItsPlace &&
    notSameIn(passed, chosen).length > 0 &&
    notSameIn(passed, one.terms).length === 0 &&
    notSameIn(one.terms, [...chosen, ...passed]).every((term) => hasRole(term, 'with', 'aside'))
  )
}

/** What a phrase goes on with, if it starts with just the words of the shorter one. */
function restAfter(short: readonly Term[], long: readonly Term[]): readonly Term[] | undefined {
  const marksOf = ({ word, role, isDenied, lead }: Term): string =>
    [word.key, role, isDenied, /\b(?:all|every|each|or|of)\b/.exec(lead)?.[0]].join()
  const rest = long.slice(short.length)
  const isStart =
    short.length > 0 && rest.length > 0 && short.every((term, at) => marksOf(term) === marksOf(long[at] as Term))
  return isStart &&
    !rest.some(({ lead }) => /\bor\b/.test(lead) && rest[0]?.role !== 'regardless' && rest[0]?.role !== 'aside')
    ? rest
    : undefined
}

/** They add to what was said, where `password` and `changes`, or `list` and `of names`, make another thing. */
function saysMore([first, second]: readonly Term[]): boolean {
  if (!first || first.word.measure?.timing) return false
  if (first.lead !== '') return !/^(?:of|the|an?)\b/.test(first.lead)
  return /\w{4}ly$/.test(first.word.text) || (/ing$/.test(first.word.text) && /^(?:the|an?)$/.test(second?.lead ?? ''))
}

/** To remove it from a list is not to delete it, and to store it as a hash is not to store it. */
function changesTheDeed(more: readonly Term[], { verb }: Claim): boolean {
  const from = more.filter(({ role }) => role === 'from')
  return (
    (isDeleting(verb) && from.length > 0 && !from.some(({ word }) => isStorage(word))) ||
    more.some(({ word }) => [word, ...wordsWithin(word)].some(isDisguise))
  )
}

/** On one occasion, the other says `without asking the owner`, and this one just `ask the owner`. */
function isDoneWithout(one: Claim, other: Claim): boolean {
  if (!other.isImplied || other.isPassedOver || one.isImplied || !other.verb) return false
  const isSameDeed = one.verb?.key === other.verb.key && !one.fact.frame.permission && !other.fact.frame.permission
  return (
    isSameDeed &&
    haveSameConditions(one.rule, other.rule) &&
    haveSameActor(one, other) &&
    areSameWords(one.said, other.terms)
  )
}
