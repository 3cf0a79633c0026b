// Two rules give different values to something that has one at a time.

import { areChoices, areOppositeManners, isChoice, isManner } from '../../../binding/english/contrasts.js'
import { anyOfWords, isPlace } from '../../../binding/english/dictionary.js'
import type { Term, Word } from '../../../model/reading.js'
import {
  actorsOf,
  akinIn,
  notAkinIn,
  notSameIn,
  objectOf,
  playSameRoles,
  shareIn,
  typedIn,
  weightOf,
} from '../likeness.js'
import { termsWithVerb, type Claim } from '../rule.js'
import type { Link } from './link.js'

const isEntering = anyOfWords('enter transition switch move change go put')
const isMode = anyOfWords('mode state status phase stage')
const isReturning = anyOfWords('return respond reject fail send')
const isExiting = anyOfWords('exit')
const isRedirecting = anyOfWords('redirect navigate')
const isSorting = anyOfWords('sort order rank')
const isDefault = anyOfWords('default fallback')
const isLabelling = anyOfWords('label title name call')
const isStoring = anyOfWords('store hold keep write')
const isMarking = anyOfWords('mark treat report classify')

interface Slot {
  /** What kind of place it is. Slots of different kinds are never one. */
  readonly kind: string
  readonly value: readonly Term[]
  /** The terms that say which place it is. */
  readonly place: readonly Term[]
  /** It has just one value, beyond dispute. */
  readonly isSingle: boolean
}

const slots = new WeakMap<Claim, Slot | undefined>()

export function slotOf(claim: Claim): Slot | undefined {
  if (!slots.has(claim))
    slots.set(claim, claim.isFor && claim.holds && !claim.fact.gist.permission ? findSlot(claim) : undefined)
  return slots.get(claim)
}

function findSlot({ verb, terms, fact }: Claim): Slot | undefined {
  const inRole = (wanted: string): Term[] => terms.filter(({ role }) => role === wanted)
  const slot = (
    kind: string,
    value: readonly Term[],
    isSingle: boolean,
    place = terms.filter((term) => !value.includes(term)),
  ): Slot | undefined =>
    value.length > 0 && !value.some(({ lead }, at) => at > 0 && /\bor\b/.test(lead))
      ? { kind, value, place, isSingle }
      : undefined

  const codes = terms.filter(({ word: { measure } }) => measure?.comparison === '' && !measure.bounds[0]?.amount.unit)
  const code = codes[0]?.word.measure?.bounds[0]?.amount.value ?? -1
  const afterCode = terms[terms.indexOf(codes[0] as Term) + 1]
  const isCode =
    codes.length === 1 &&
    (!afterCode || afterCode.lead !== '' || !afterCode.word.text.endsWith('s') || /^status$/i.test(afterCode.word.text))
  if (isCode && isExiting(verb)) return slot('exit', codes, true, [])
  if (
    isCode &&
    code >= 100 &&
    code < 600 &&
    (isReturning(verb) || /\b(?:status|http)\b/i.test(`${fact.subject} ${fact.text}`))
  )
    return slot(
      'status',
      codes,
      true,
      terms.filter(({ role }) => /^(?:for|when|in|after|before)$/.test(role)),
    )
  const mode = isEntering(verb) ? terms.findLast(({ word }) => isMode(word)) : undefined
  if (mode) {
    const value = inRole('to').length > 0 ? inRole('to') : inRole(mode.role)
    return slot(
      'mode',
      value.filter((term) => term !== mode),
      true,
      terms.filter((term) => !value.includes(term)).concat(value.includes(mode) ? mode : []),
    )
  }
  if (isRedirecting(verb))
    return slot(
      'target',
      inRole('to').filter(({ word }) => word.weight === 1),
      /^redirect/i.test(verb?.text ?? ''),
    )
  if (isDefault(verb) && inRole('to').length > 0) return slot('default', inRole('to'), true)
  if (isSorting(verb)) return slot('order', inRole('by'), false)
  if (!verb) {
    const value = inRole('value')
    const isNamed =
      value.every(({ word }) => word.kind !== 'word' || isChoice(word)) ||
      /^set\b/i.test(fact.text) ||
      isPlace(inRole('object').at(-1)?.word)
    // `the current time` and `now` may be one value, where `past due` and `cancelled` are not.
    return isNamed
      ? slot('value', value, value.length <= 3 && !/\b(?:the|an?|its|their)$/.test(value[0]?.lead ?? ''))
      : undefined
  }
  const label = terms.filter(
    (term, at) =>
      term.word.kind === 'literal' &&
      (at === 0 ? false : isLabelling(terms[at - 1]?.word) || (isLabelling(verb) && term.role === 'object')),
  )
  if (label.length === 1) return slot('label', label, true)
  if (isMarking(verb) && inRole('as').length > 0) return slot('as', inRole('as'), false)
  return isStoring(verb) ? slot('store', inRole('in'), false) : undefined
}

export function valuesLink(one: Claim, other: Claim): Link | undefined {
  if (
    !one.isFor ||
    !other.isFor ||
    !one.holds ||
    !other.holds ||
    one.fact.key === other.fact.key ||
    actorsOf(one, other) === 'different'
  )
    return undefined
  return slotLink(one, other) ?? rivalLink(one, other)
}

function linkOf(one: Claim, other: Claim, ours: readonly Term[], theirs: readonly Term[], isSure: boolean): Link {
  return {
    claims: [one, other],
    ground: 'values',
    isSure,
    differs: [typedIn(one.fact, ours), typedIn(other.fact, theirs)],
    contested: [...ours, ...theirs],
  }
}

function slotLink(one: Claim, other: Claim): Link | undefined {
  const [ours, theirs] = [slotOf(one), slotOf(other)]
  if (!ours || ours.kind !== theirs?.kind) return undefined
  const isTelling = ({ word }: Term): boolean => word.weight === 1
  const differ =
    notAkinIn(ours.value, theirs.value).some(isTelling) && notAkinIn(theirs.value, ours.value).some(isTelling)
  // Amounts of one place are compared as amounts, across their units.
  if (!differ || (ours.kind === 'value' && [...ours.value, ...theirs.value].some(({ word }) => word.measure)))
    return undefined
  const isSamePlace = notSameIn(ours.place, theirs.place).length + notSameIn(theirs.place, ours.place).length === 0
  const isLikelyPlace =
    Math.max(
      shareIn(objectOf({ terms: ours.place }), other.rule),
      shareIn(objectOf({ terms: theirs.place }), one.rule),
    ) >= 0.99 && Math.min(shareIn(ours.place, other.rule), shareIn(theirs.place, one.rule)) >= 0.5
  if (!isSamePlace && !isLikelyPlace) return undefined
  const isSure =
    isSamePlace &&
    ours.isSingle &&
    theirs.isSingle &&
    actorsOf(one, other) === 'same' &&
    playSameRoles(ours.place, theirs.place)
  return linkOf(one, other, ours.value, theirs.value, isSure)
}

/** Ascending against descending, or JSON against YAML, wherever they stand. */
function rivalLink(one: Claim, other: Claim): Link | undefined {
  const [ours, theirs] = [notSameIn(one.terms, other.terms), notSameIn(other.terms, one.terms)]
  for (const our of ours) {
    const their = theirs.find(({ word }) => areOppositeManners(our.word, word) || areChoices(our.word, word))
    if (!their) continue
    const isSameDeed =
      one.verb?.key === other.verb?.key && ours.length + theirs.length === 2 && actorsOf(one, other) === 'same'
    // `horizontal lines` and `vertical lines` are two things, and a rule that allows one format forbids no other.
    const isAttribute = our.role === 'object' && one.terms[one.terms.indexOf(our) + 1]?.role === 'object'
    if (
      one.fact.gist.permission ??
      other.fact.gist.permission ??
      (isOffering(one.verb) && isOffering(other.verb) && !isSameDeed)
    )
      return undefined
    if (isSameDeed)
      return linkOf(
        one,
        other,
        [our],
        [their],
        !isAttribute &&
          !isOffering(one.verb) &&
          (isManner(our.word) || /^(?:in|with|as)$/.test(our.role)) &&
          !isAdditive(one.verb, our),
      )
    const shared = weightOf(akinIn(termsWithVerb(one), termsWithVerb(other)))
    const covered = Math.max(
      shareIn(
        objectOf(one).filter((term) => term !== our),
        other.rule,
      ),
      shareIn(
        objectOf(other).filter((term) => term !== their),
        one.rule,
      ),
    )
    if (shared >= 1.3 && covered >= 0.66) return linkOf(one, other, [our], [their], false)
  }
  return undefined
}

export const isOffering = anyOfWords('support accept allow provide offer handle parse import export')

/** A thing can be sent in two formats or stored in two places. It is shown in one colour, and hashed one way. */
function isAdditive(verb: Word | undefined, { word }: Term): boolean {
  return isChoice(word) && !isColoured(word) && !isEncoding(verb)
}

const isColoured = anyOfWords('red green blue yellow orange purple gray black white amber pink')
const isEncoding = anyOfWords('hash encode encrypt format serialize')
