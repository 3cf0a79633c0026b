// The smallest things that a plain sentence tests or demands.

import { oneLine } from '../../common/text.js'
import { negatedPhrase } from '../../model/phrasing.js'
import type { Role } from '../../model/spec.js'
import { fold } from './folding.js'
import { quantityInCondition, quantityInResponse, type Quantity } from './quantities.js'
import { Words } from './words.js'

export interface Fact {
  readonly kind: 'fact'
  readonly role: Role
  /** Facts with one key are the same fact. */
  readonly key: string
  /** In the positive. For a response it is what follows `shall`, or a whole statement where `subject` is empty. */
  readonly text: string
  /** The author's own words, where they deny it. */
  readonly denial?: string | undefined
  readonly subject: string
  readonly quantity?: (Quantity & { readonly key: string }) | undefined
}

export type Formula =
  | Fact
  | { readonly kind: 'not'; readonly operand: Formula }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Formula[] }

export function joined(kind: 'and' | 'or', operands: readonly Formula[]): Formula {
  return operands.length === 1 && operands[0] ? operands[0] : { kind, operands }
}

export function denied(operand: Formula, isDenied = true): Formula {
  return isDenied ? { kind: 'not', operand } : operand
}

export function factsIn(formula: Formula): Fact[] {
  if (formula.kind === 'fact') return [formula]
  return formula.kind === 'not' ? factsIn(formula.operand) : formula.operands.flatMap(factsIn)
}

const NOT_THE_CASE = 'it is not the case that '
const NEGATION =
  /\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$/i
const SUBORDINATE = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but)\b|[,;:]/i
const POSITIVE = new Map(Object.entries({ cannot: 'can', "can't": 'can', "won't": 'will' }))

/** The statement without the first negation of its main clause, if it has one. */
function affirmed(words: Words, inPlaceOfNo = 'some '): Words | undefined {
  const plain = words.after(new RegExp(`^${NOT_THE_CASE.replaceAll(' ', '\\s+')}`, 'i'))
  if (plain) return plain
  const match = NEGATION.exec(words.bare)
  if (!match || SUBORDINATE.test(words.bare.slice(0, match.index))) return undefined
  const negation = match[0].trim().toLowerCase().replace('’', "'")
  const positive = negation === 'no' ? inPlaceOfNo : (POSITIVE.get(negation) ?? '')
  const cut = (text: string): string =>
    text.slice(0, match.index) + positive + text.slice(match.index + match[0].length)
  return new Words(cut(words.text), cut(words.bare), words.start)
}

export function conditionFact(words: Words, role: Role): Formula {
  const positive = affirmed(words)
  const stated = positive ?? words
  const text = stated.toString()
  const denial = positive && words.toString()
  const quantity = keyed(quantityInCondition(stated), '')
  return denied({ kind: 'fact', role, key: fold(text), text, denial, subject: '', quantity }, positive !== undefined)
}

/** What follows `shall`. */
export function responseFact(subject: string, words: Words): Formula {
  const positive = /^\S+\s+no\s/i.test(words.bare) ? affirmed(words, 'any ') : undefined
  const stated = positive ?? words
  const text = stated.toString()
  const quantity = keyed(quantityInResponse(stated), subject)
  return denied(
    { kind: 'fact', role: 'output', key: fold(`${subject} ${text}`), text, subject, quantity },
    positive !== undefined,
  )
}

/**
 * An outcome with no `shall`, such as `the invoice is not locked`. Its key is that of `the invoice shall be locked`.
 * `lead` is the outcome that it is a detail of.
 */
export function outcomeFact(words: Words, lead = ''): Formula {
  const positive = lead === '' ? affirmed(words) : undefined
  const text = oneLine(`${lead} ${(positive ?? words).text}`)
  const denial = positive && words.toString()
  const key = fold(text.replace(/\bwill\b/i, ''))
  return denied({ kind: 'fact', role: 'output', key, text, denial, subject: '' }, positive !== undefined)
}

function keyed(quantity: Quantity | undefined, subject: string): Fact['quantity'] {
  if (!quantity) return undefined
  const { before, symbol, after, isDeadline } = quantity
  const measure = oneLine(fold(`${subject} ${before}`).replace(/\bbe$/, ''))
  return { ...quantity, key: `${measure} ${isDeadline ? 'within' : ''}#${symbol} ${fold(after)}` }
}

/** `a door jams`, `the user opens a file`: here the verb is plain to see. */
const SIMPLE_STATEMENT =
  /^((?:the|an?) [\w-]*[^\Ws]) ((?!was|does)[a-z]+[^\Wsiu]s)((?: (?:the|an?|it|its|their|on|in|out)\b.*)?)$/i

/** Words that deny a statement, and that `affirmed` takes back to it. */
export function denialOf(statement: string): string {
  const [head = ''] = statement.split(/\s(?:is|are)\b/i, 1)
  const negated = SUBORDINATE.test(head) ? undefined : negatedPhrase(statement)
  if (negated !== undefined) return negated
  const [, who, verb, rest = ''] = SIMPLE_STATEMENT.exec(statement) ?? []
  if (who === undefined || verb === undefined) return NOT_THE_CASE + statement
  const plainVerb = verb === 'has' ? 'have' : verb.replace(/(?<=ss|sh|ch|x|o)es$|s$/, '').replace(/(?<=..)ie$/, 'y')
  return `${who} does not ${plainVerb}${rest}`
}
