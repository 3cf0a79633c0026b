// Finds the value that a claim gives to something which has just one: a status code, a mode, a default, a label.

import { remembered } from '../../common/collections.js'
import { hasRole, type Term } from '../../model/reading.js'
import { isChoice } from '../contrasts.js'
import { anyOfWords, isAttribute } from '../dictionary.js'
import { objectOf, type Claim } from './rule.js'

export interface AttributeValue {
  /** Such as `status` or `mode`. Values of different attributes never clash. */
  readonly attribute: string
  readonly value: readonly Term[]
  /** The terms that say whose attribute it is. */
  readonly owner: readonly Term[]
}

/** With no `owner`, that is all of the claim but the value. */
type Found = (Omit<AttributeValue, 'owner'> & Partial<AttributeValue>) | undefined

/** The first that recognises a claim decides. */
const FINDERS: readonly ((claim: Claim) => Found)[] = [
  codeIn,
  modeIn,
  targetIn,
  defaultIn,
  stateIn,
  labelIn,
  treatmentIn,
]

const known = new WeakMap<Claim, AttributeValue | undefined>()

export function attributeValueOf(claim: Claim): AttributeValue | undefined {
  return claim.isFor && claim.holds && !claim.isImplied ? remembered(known, claim, () => find(claim)) : undefined
}

function find(claim: Claim): AttributeValue | undefined {
  const found = FINDERS.reduce<Found>((first, finder) => first ?? finder(claim), undefined)
  // People may be let to do it either way, but it has one default.
  if (!found || (claim.fact.frame.permission && found.attribute !== 'default')) return undefined
  const { attribute, value, owner = claim.terms.filter((term) => !value.includes(term)) } = found
  if (value.length === 0 || value.some(({ lead }, at) => at > 0 && /\bor\b/.test(lead))) return undefined
  // `a safe state` may be the very one that the other rule names.
  return attribute !== 'status' && /\ban?$/.test(value[0]?.lead ?? '') ? undefined : { attribute, value, owner }
}

function inRole({ terms }: Claim, wanted: Term['role']): Term[] {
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
  const isOccasion = (term: Term, at: number): boolean =>
    (hasRole(term, 'for', 'when', 'that', 'in', 'after', 'before', 'to', 'from') && !isCaller(term.word)) ||
    (at < code && term.word.weight === 1 && !isAnswer(term.word))
  const isQualified = actor.some(({ lead }) => /\b(?:for|with|without|that|to)\b/.test(lead))
  return [...(isQualified ? actor : []), ...terms.filter(isOccasion)]
}

/** `return 404`, `exit with code 2`. */
function codeIn(claim: Claim): Found {
  const { verb, terms, fact } = claim
  const [code, another] = terms.filter(isBareNumber)
  if (!code || another) return undefined
  const next = terms[terms.indexOf(code) + 1]
  const countsSomething = next?.lead === '' && next.word.text.endsWith('s') && !/^status$/i.test(next.word.text)
  if (countsSomething) return undefined
  const found = { value: [code], owner: occasionOf(claim) }
  if (isExiting(verb) || /\bexit (?:code|status)\b/i.test(fact.text)) return { attribute: 'exit', ...found }
  const number = code.word.measure?.bounds[0]?.amount.value ?? 0
  const isStatus = isReturning(verb) || /\b(?:status|http)\b/i.test(`${fact.subject} ${fact.text}`)
  return number >= 100 && number < 600 && isStatus && !isNoting(verb) ? { attribute: 'status', ...found } : undefined
}

const isEntering = anyOfWords('enter transition switch move change go put')
const isMode = anyOfWords('mode state status phase stage')

/** `enter standby mode`. */
function modeIn(claim: Claim): Found {
  const mode = isEntering(claim.verb) ? claim.terms.findLast(({ word }) => isMode(word)) : undefined
  if (!mode) return undefined
  const named = inRole(claim, inRole(claim, 'to').length > 0 ? 'to' : mode.role)
  return { attribute: 'mode', value: named.filter((term) => term !== mode) }
}

/** `redirect to the inbox`. */
function targetIn(claim: Claim): Found {
  if (!/^redirect/i.test(claim.verb?.text ?? '')) return undefined
  const owner = claim.terms.filter(({ role }) => role !== 'to')
  return { attribute: 'target', value: inRole(claim, 'to').filter(({ word }) => word.weight === 1), owner }
}

const isDefault = anyOfWords('default fallback')

/** `default the theme to dark`. */
function defaultIn(claim: Claim): Found {
  const value = inRole(claim, 'to')
  if (!isDefault(claim.verb) || value.length === 0) return undefined
  return { attribute: 'default', value, owner: claim.terms.filter((term) => !hasRole(term, 'to', 'aside')) }
}

const LONGEST_NAME = 3

/** `The status shall be past due`. A thing can be both `fast` and `safe`, and `the current time` may be `now`. */
function stateIn(claim: Claim): Found {
  if (claim.verb) return undefined
  const value = inRole(claim, 'value')
  const isNamed =
    value.every(({ word }) => word.kind !== 'word' || isChoice(word)) ||
    isAssignment(claim) ||
    isAttribute(objectOf(claim).at(-1)?.word)
  const isName = value.length <= LONGEST_NAME && !/\b(?:the|an?|its|their)$/.test(value[0]?.lead ?? '')
  return { attribute: 'value', value: isNamed && isName ? value : [] }
}

/** It says `set X to`. */
export function isAssignment({ fact }: Claim): boolean {
  return /^set\b/i.test(fact.text)
}

const isLabelling = anyOfWords('label title name call')
const isTagging = anyOfWords('add apply assign attach')
const takesTags = anyOfWords('issue pr ticket email message')

/** `a button labelled "Save"`. An issue may have many labels. */
function labelIn({ verb, terms }: Claim): Found {
  const value = terms.filter(
    ({ word, role }, at) =>
      at > 0 &&
      word.kind === 'literal' &&
      (isLabelling(terms[at - 1]?.word) || (isLabelling(verb) && role === 'object')),
  )
  if (value.length !== 1) return undefined
  return { attribute: 'label', value: isTagging(verb) || terms.some(({ word }) => takesTags(word)) ? [] : value }
}

const isShowing = anyOfWords('show')

/** `treat it as zero`, and `with the title as the key`. */
function treatmentIn(claim: Claim): Found {
  const { verb, terms } = claim
  const [noun] = inRole(claim, 'as')
  if (!noun) return undefined
  if ((isDefault(noun.word) || isAttribute(noun.word)) && terms[terms.indexOf(noun) - 1]?.role === 'with') {
    const owner = terms.filter((term) => !hasRole(term, 'with', 'as', 'aside'))
    return { attribute: isDefault(noun.word) ? 'default' : noun.word.kin, value: inRole(claim, 'with'), owner }
  }
  const isSingle = /^(?:treat|classify)/i.test(verb?.text ?? '') || (isShowing(verb) && noun.word.kind === 'literal')
  return verb && isSingle ? { attribute: `${verb.key} as`, value: inRole(claim, 'as') } : undefined
}
