// Finds the place that a claim gives a value to: a status code, a mode, a default, an order.

import { isChoice } from '../../english/contrasts.js'
import { anyOfWords, isPlace } from '../../english/dictionary.js'
import { remembered } from '../../common/collections.js'
import type { Term } from '../../model/reading.js'
import { isOffering, type Claim } from './claims.js'
import { isIndefinite, isQualified, objectOf } from './likeness.js'

export interface Slot {
  /** What kind of place it is. Slots of different kinds are never one. */
  readonly kind: string
  readonly value: readonly Term[]
  /** The terms that say which place it is. */
  readonly place: readonly Term[]
  /** It has just one value, beyond dispute. */
  readonly isSingle: boolean
}

/** With no `place`, it is all of the claim but the value. */
type Found = (Omit<Slot, 'place'> & Partial<Slot>) | undefined

/** The first that recognises a claim decides. */
const FINDERS: readonly ((claim: Claim) => Found)[] = [
  codeIn,
  modeIn,
  targetIn,
  defaultIn,
  preferenceIn,
  orderIn,
  stateIn,
  labelIn,
  officeIn,
  namedDefaultIn,
  errorIn,
  attributeIn,
  storeIn,
]

const slots = new WeakMap<Claim, Slot | undefined>()

export function slotOf(claim: Claim): Slot | undefined {
  if (!claim.isFor || !claim.holds || claim.isImplied) return undefined
  const slot = remembered(slots, claim, () => findSlot(claim))
  // People may be let to do it either way, but it has one default.
  return claim.fact.frame.permission && slot?.kind !== 'default' ? undefined : slot
}

function findSlot(claim: Claim): Slot | undefined {
  const found = FINDERS.reduce<Found>((first, find) => first ?? find(claim), undefined)
  if (!found) return undefined
  const { kind, value, isSingle, place = claim.terms.filter((term) => !value.includes(term)) } = found
  if (value.length === 0 || value.some(({ lead }, at) => at > 0 && /\bor\b/.test(lead))) return undefined
  // `a safe state` may be the very one that the other rule names.
  return { kind, value, place, isSingle: isSingle && (kind === 'status' || !isIndefinite(value)) }
}

function inRole({ terms }: Claim, wanted: string): Term[] {
  return terms.filter(({ role }) => role === wanted)
}

const isReturning = anyOfWords('return respond reject fail send')
const isExiting = anyOfWords('exit')
const isNoting = anyOfWords('log record store')
const isCaller = anyOfWords('user client caller')
const isAnswer = anyOfWords('status code http error response exit')

function isBareNumber({ word: { measure } }: Term): boolean {
  return measure?.comparison === '' && !measure.bounds[0]?.amount.unit
}

/** `Requests for an unknown id` and `reject duplicates with 409` say which answers are meant. */
function occasionOf({ actor, terms }: Claim): Term[] {
  const code = terms.findIndex(isBareNumber)
  const isOccasion = ({ role, word }: Term, at: number): boolean =>
    (/^(?:for|when|that|in|after|before|to|from)$/.test(role) && !isCaller(word)) ||
    (at < code && word.weight === 1 && !isAnswer(word))
  return [...(isQualified({ actor }) ? actor : []), ...terms.filter(isOccasion)]
}

function codeIn(claim: Claim): Found {
  const { verb, terms, fact } = claim
  const [code, another] = terms.filter(isBareNumber)
  if (!code || another) return undefined
  const next = terms[terms.indexOf(code) + 1]
  const countsSomething = next?.lead === '' && next.word.text.endsWith('s') && !/^status$/i.test(next.word.text)
  if (countsSomething) return undefined
  const found = { value: [code], isSingle: true, place: occasionOf(claim) }
  if (isExiting(verb) || /\bexit (?:code|status)\b/i.test(fact.text)) return { kind: 'exit', ...found }
  const number = code.word.measure?.bounds[0]?.amount.value ?? 0
  const isStatus = isReturning(verb) || /\b(?:status|http)\b/i.test(`${fact.subject} ${fact.text}`)
  return number >= 100 && number < 600 && isStatus && !isNoting(verb) ? { kind: 'status', ...found } : undefined
}

const isEntering = anyOfWords('enter transition switch move change go put')
const isMode = anyOfWords('mode state status phase stage')

function modeIn(claim: Claim): Found {
  const mode = isEntering(claim.verb) ? claim.terms.findLast(({ word }) => isMode(word)) : undefined
  if (!mode) return undefined
  const named = inRole(claim, inRole(claim, 'to').length > 0 ? 'to' : mode.role)
  return { kind: 'mode', value: named.filter((term) => term !== mode), isSingle: true }
}

const isRedirecting = anyOfWords('redirect navigate')

function targetIn(claim: Claim): Found {
  if (!claim.verb || !isRedirecting(claim.verb)) return undefined
  const value = inRole(claim, 'to').filter(({ word }) => word.weight === 1)
  return { kind: 'target', value, isSingle: /^redirect/i.test(claim.verb.text) }
}

const isDefault = anyOfWords('default fallback')

function defaultIn(claim: Claim): Found {
  const value = inRole(claim, 'to')
  if (!isDefault(claim.verb) || value.length === 0) return undefined
  return {
    kind: 'default',
    value,
    isSingle: true,
    place: claim.terms.filter(({ role }) => role !== 'to' && role !== 'aside'),
  }
}

/** `use the default "draft"`. */
function namedDefaultIn({ terms }: Claim): Found {
  const value = terms.find(
    ({ word, role }, at) =>
      isDefault(terms[at - 1]?.word) && word.kind === 'literal' && /^["“'`]|^\w+$/.test(word.text) && role !== 'aside',
  )
  return value && { kind: 'default', value: [value], isSingle: false, place: [] }
}

const isPreferring = anyOfWords('prefer')

function preferenceIn(claim: Claim): Found {
  if (!isPreferring(claim.verb)) return undefined
  return { kind: 'preference', value: objectOf(claim).filter(({ word }) => !isPlace(word)), isSingle: false }
}

const isSorting = anyOfWords('sort order rank')
const isOrder = anyOfWords('alphabetical alphabetically chronological chronologically newest oldest')

function orderIn(claim: Claim): Found {
  const { verb, terms } = claim
  const sorted = terms.find(({ word }, at) => isSorting(word) && terms[at + 1]?.role === 'by')
  const orders = terms.filter(
    ({ word }, at) =>
      isOrder(word) && (word.text.endsWith('ly') || /^(?:first|order)$/.test(terms[at + 1]?.word.text ?? '')),
  )
  if (!isSorting(verb) && !sorted && orders.length === 0) return undefined
  const place = objectOf(claim).filter((term) => term !== sorted && !orders.includes(term))
  return { kind: 'order', value: inRole(claim, 'by').length > 0 ? inRole(claim, 'by') : orders, isSingle: false, place }
}

/** What something `shall be`. */
function stateIn(claim: Claim): Found {
  if (claim.verb) return undefined
  const value = inRole(claim, 'value')
  const isNamed =
    value.every(({ word }) => word.kind !== 'word' || isChoice(word)) ||
    /^set\b/i.test(claim.fact.text) ||
    isPlace(objectOf(claim).at(-1)?.word)
  if (!isNamed) return { kind: 'quality', value: value.length === 1 ? value : [], isSingle: false }
  // `the current time` and `now` may be one value, where `past due` and `cancelled` are not.
  return { kind: 'value', value, isSingle: value.length <= 3 && !/\b(?:the|an?|its|their)$/.test(value[0]?.lead ?? '') }
}

const isLabelling = anyOfWords('label title name call')
const isTagging = anyOfWords('add apply assign attach')
const takesTags = anyOfWords('issue pr ticket email message')

function labelIn({ verb, terms }: Claim): Found {
  const value = terms.filter(
    ({ word, role }, at) =>
      at > 0 &&
      word.kind === 'literal' &&
      (isLabelling(terms[at - 1]?.word) || (isLabelling(verb) && role === 'object')),
  )
  const isTag = isTagging(verb) || terms.some(({ word }) => takesTags(word))
  return value.length === 1 ? { kind: 'label', value, isSingle: !isTag } : undefined
}

const isShowing = anyOfWords('show')

/** `treat it as zero`, and `with the title as the key`. */
function officeIn(claim: Claim): Found {
  const { verb, terms } = claim
  const [office] = inRole(claim, 'as')
  if (!office) return undefined
  if ((isDefault(office.word) || isPlace(office.word)) && terms[terms.indexOf(office) - 1]?.role === 'with') {
    const place = terms.filter(({ role }) => !/^(?:with|as|aside)$/.test(role))
    return {
      kind: isDefault(office.word) ? 'default' : office.word.kin,
      value: inRole(claim, 'with'),
      isSingle: true,
      place,
    }
  }
  const isSingle = /^(?:treat|classify)/i.test(verb?.text ?? '') || (isShowing(verb) && office.word.kind === 'literal')
  return isOffering(verb) ? undefined : { kind: 'as', value: inRole(claim, 'as'), isSingle }
}

const isThrowing = anyOfWords('throw raise')
const ERROR_NAME = /^Err\p{Lu}|\w(?:Error|Exception)$/u

function errorIn(claim: Claim): Found {
  if (!isReturning(claim.verb) && !isThrowing(claim.verb)) return undefined
  const value = claim.terms.filter(({ word, role }) => ERROR_NAME.test(word.text) && role !== 'aside')
  return value.length === 1 ? { kind: 'error', value, isSingle: false, place: occasionOf(claim) } : undefined
}

/** `in landscape format`, `to the last position`. */
function attributeIn(claim: Claim): Found {
  const { verb, terms } = claim
  const noun = terms.find(({ word, role, lead }) => /^(?:in|to|with)$/.test(role) && lead === '' && isPlace(word))
  if (!noun || isOffering(verb)) return undefined
  const before = terms.slice(0, terms.indexOf(noun))
  const value = before.slice(
    Math.max(
      before.findLastIndex(({ lead }) => lead !== ''),
      0,
    ),
  )
  return { kind: noun.word.kin, value, isSingle: false, place: objectOf(claim) }
}

const isStoring = anyOfWords('store hold keep write')

function storeIn(claim: Claim): Found {
  return isStoring(claim.verb) ? { kind: 'store', value: inRole(claim, 'in'), isSingle: false } : undefined
}
