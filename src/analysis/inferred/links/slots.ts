// Two rules give different values to something that has one at a time.

import { areAlternatives, areLikelyOppositeVerbs, doTheSame, isChoice } from '../../../binding/english/contrasts.js'
import { anyOfWords, isPlace } from '../../../binding/english/dictionary.js'
import { remembered } from '../../../common/collections.js'

import type { Term, Word } from '../../../model/reading.js'
import { isOffering, type Claim } from '../claims.js'
import { actorsOf, isQualified, notAkinIn, notSameIn, objectOf, playSameRoles, shareIn, typedIn } from '../likeness.js'
import { THRESHOLDS } from '../thresholds.js'
import type { Link } from './link.js'
import { areRivalValues } from './values.js'

const isEntering = anyOfWords('enter transition switch move change go put')
const isMode = anyOfWords('mode state status phase stage')
const isReturning = anyOfWords('return respond reject fail send')
const isExiting = anyOfWords('exit')
const isRedirecting = anyOfWords('redirect navigate')
const isSorting = anyOfWords('sort order rank')
const isOrder = anyOfWords('alphabetical alphabetically chronological chronologically newest oldest')

const isNoting = anyOfWords('log record store')
const isTagging = anyOfWords('add apply assign attach')
const takesTags = anyOfWords('issue pr ticket email message')
const isCaller = anyOfWords('user client caller')
const isAnswer = anyOfWords('status code http error response exit')
const isDefault = anyOfWords('default fallback')
const isLabelling = anyOfWords('label title name call')
const isStoring = anyOfWords('store hold keep write')
const isPreferring = anyOfWords('prefer')

const isShowing = anyOfWords('show')
const isThrowing = anyOfWords('throw raise')
const ERROR_NAME = /^Err\p{Lu}|\w(?:Error|Exception)$/u

export interface Slot {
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
  if (!claim.isFor || !claim.holds || claim.isImplied) return undefined
  const slot = remembered(slots, claim, () => findSlot(claim))
  // People may be let to do it either way, but it has one default.
  return claim.fact.gist.permission && slot?.kind !== 'default' ? undefined : slot
}

function findSlot({ verb, actor, terms, fact }: Claim): Slot | undefined {
  const inRole = (wanted: string): Term[] => terms.filter(({ role }) => role === wanted)
  const slot = (
    kind: string,
    value: readonly Term[],
    isSingle: boolean,
    place = terms.filter((term) => !value.includes(term)),
  ): Slot | undefined =>
    value.length > 0 && !value.some(({ lead }, at) => at > 0 && /\bor\b/.test(lead))
      ? // `a safe state` may be the very one that the other rule names.
        { kind, value, place, isSingle: isSingle && (kind === 'status' || !/\ban?$/.test(value[0]?.lead ?? '')) }
      : undefined

  const codes = terms.filter(({ word: { measure } }) => measure?.comparison === '' && !measure.bounds[0]?.amount.unit)
  const code = codes[0]?.word.measure?.bounds[0]?.amount.value ?? -1
  const afterCode = terms[terms.indexOf(codes[0] as Term) + 1]
  const isCode =
    codes.length === 1 &&
    (!afterCode || afterCode.lead !== '' || !afterCode.word.text.endsWith('s') || /^status$/i.test(afterCode.word.text))
  // `Requests for an unknown id` and `reject duplicates with 409` say which answers are meant.
  const occasion = [
    ...(isQualified({ actor }) ? actor : []),
    ...terms.filter(
      ({ role, word }, at) =>
        (/^(?:for|when|that|in|after|before|to|from)$/.test(role) && !isCaller(word)) ||
        (at < terms.indexOf(codes[0] as Term) && word.weight === 1 && !isAnswer(word)),
    ),
  ]
  if (isCode && (isExiting(verb) || /\bexit (?:code|status)\b/i.test(fact.text)))
    return slot('exit', codes, true, occasion)
  if (
    isCode &&
    code >= 100 &&
    code < 600 &&
    !isNoting(verb) &&
    (isReturning(verb) || /\b(?:status|http)\b/i.test(`${fact.subject} ${fact.text}`))
  )
    return slot('status', codes, true, occasion)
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
  if (isDefault(verb) && inRole('to').length > 0)
    return slot(
      'default',
      inRole('to'),
      true,
      terms.filter(({ role }) => role !== 'to' && role !== 'aside'),
    )
  if (isPreferring(verb))
    return slot(
      'preference',
      inRole('object').filter(({ word }) => !isPlace(word)),
      false,
    )
  const sorted = terms.find(({ word }, at) => isSorting(word) && terms[at + 1]?.role === 'by')
  const orders = terms.filter(
    ({ word }, at) =>
      isOrder(word) && (word.text.endsWith('ly') || /^(?:first|order)$/.test(terms[at + 1]?.word.text ?? '')),
  )
  if (isSorting(verb) || sorted || orders.length > 0) {
    const value = inRole('by').length > 0 ? inRole('by') : orders
    return slot(
      'order',
      value,
      false,
      objectOf({ terms }).filter((term) => term !== sorted && !orders.includes(term)),
    )
  }
  if (!verb) {
    const value = inRole('value')
    const isNamed =
      value.every(({ word }) => word.kind !== 'word' || isChoice(word)) ||
      /^set\b/i.test(fact.text) ||
      isPlace(inRole('object').at(-1)?.word)
    // `the current time` and `now` may be one value, where `past due` and `cancelled` are not.
    return isNamed
      ? slot('value', value, value.length <= 3 && !/\b(?:the|an?|its|their)$/.test(value[0]?.lead ?? ''))
      : slot('quality', value.length === 1 ? value : [], false)
  }
  const label = terms.filter(
    (term, at) =>
      term.word.kind === 'literal' &&
      (at === 0 ? false : isLabelling(terms[at - 1]?.word) || (isLabelling(verb) && term.role === 'object')),
  )
  if (label.length === 1) return slot('label', label, !isTagging(verb) && !terms.some(({ word }) => takesTags(word)))
  // `with the title as the key`.
  const [office] = inRole('as')
  if (office && (isDefault(office.word) || isPlace(office.word)) && terms[terms.indexOf(office) - 1]?.role === 'with')
    return slot(
      isDefault(office.word) ? 'default' : office.word.kin,
      inRole('with'),
      true,
      terms.filter(({ role }) => !/^(?:with|as|aside)$/.test(role)),
    )
  if (office && !isOffering(verb) && office.lead !== 'as soon')
    return slot(
      'as',
      inRole('as'),
      /^(?:treat|classify)/i.test(verb.text) || (isShowing(verb) && office.word.kind === 'literal'),
    )
  const named = terms.findIndex(
    ({ word }, at) =>
      isDefault(word) &&
      /^["“'`]|^\w+$/.test(terms[at + 1]?.word.text ?? '') &&
      terms[at + 1]?.word.kind === 'literal' &&
      terms[at + 1]?.role !== 'aside',
  )
  if (named >= 0) return slot('default', terms.slice(named + 1, named + 2), false, [])
  const errors = terms.filter(({ word, role }) => ERROR_NAME.test(word.text) && role !== 'aside')
  if (errors.length === 1 && (isReturning(verb) || isThrowing(verb))) return slot('error', errors, false, occasion)
  // `in alphabetical order`, `to the last position`.
  const noun = terms.find(({ word, role, lead }) => /^(?:in|to|with)$/.test(role) && lead === '' && isPlace(word))
  const modifiers = noun
    ? terms.slice(
        Math.max(
          terms.findLastIndex(({ lead }, at) => lead !== '' && at < terms.indexOf(noun)),
          0,
        ),
        terms.indexOf(noun),
      )
    : []
  if (noun && !isOffering(verb)) return slot(noun.word.kin, modifiers, false, objectOf({ terms }))
  return isStoring(verb) ? slot('store', inRole('in'), false) : undefined
}

export function slotLink(one: Claim, other: Claim): Link | undefined {
  const [ours, theirs] = [slotOf(one), slotOf(other)]
  if (!ours || ours.kind !== theirs?.kind || actorsOf(one, other) === 'different') return undefined
  // To show a thing in one mode and to hide it in another are two cases.
  if (one.verb && other.verb && areLikelyOppositeVerbs(one.verb, other.verb)) return undefined
  const isTelling = ({ word }: Term): boolean => word.weight === 1 || ours.value.length + theirs.value.length === 2
  const hasOwn = ({ value }: Slot, rival: Slot): boolean =>
    notAkinIn(value, rival.value).some(
      (term) => isTelling(term) && !rival.value.some(({ word }) => areSpelledAlike(word, term.word)),
    )
  // A thing has many qualities, and only two that are alternatives differ.
  const differ =
    ours.kind === 'quality'
      ? ours.value.some(({ word }) => theirs.value.some((rival) => areAlternatives(word, rival.word)))
      : hasOwn(ours, theirs) && hasOwn(theirs, ours)
  // Amounts of one place are compared as amounts, across their units.
  if (!differ || (ours.kind === 'value' && [...ours.value, ...theirs.value].some(({ word }) => word.measure)))
    return undefined
  const isSamePlace = notSameIn(ours.place, theirs.place).length + notSameIn(theirs.place, ours.place).length === 0
  const isLikelyPlace =
    (ours.kind !== 'as' || one.verb?.kin === other.verb?.kin || doTheSame(one.verb, other.verb)) &&
    Math.max(
      shareIn(objectOf({ terms: ours.place }), other.rule),
      shareIn(objectOf({ terms: theirs.place }), one.rule),
    ) >= 0.99 &&
    Math.min(shareIn(ours.place, other.rule), shareIn(theirs.place, one.rule)) >= THRESHOLDS.placeShare
  const isKnownTo = ({ value }: Slot, { terms }: Claim): boolean => notAkinIn(value, terms).length === 0
  if (!isSamePlace && (!isLikelyPlace || isKnownTo(ours, other) || isKnownTo(theirs, one))) return undefined
  const isSure =
    isSamePlace &&
    (ours.kind !== 'as' || one.verb?.key === other.verb?.key) &&
    ours.isSingle &&
    theirs.isSingle &&
    (!/^(?:default|value)$/.test(ours.kind) || areRivalValues(one, ours, other, theirs)) &&
    actorsOf(one, other) === 'same' &&
    playSameRoles(ours.place, theirs.place)
  const differs = [typedIn(one.fact, ours.value), typedIn(other.fact, theirs.value)] as const
  return { claims: [one, other], ground: 'values', isSure, differs, contested: [...ours.value, ...theirs.value] }
}

/** `/login` may well be the Login page. */
function areSpelledAlike(one: Word, other: Word): boolean {
  return one.kind !== other.kind && one.key.replace(/\W/g, '') === other.key.replace(/\W/g, '')
}
