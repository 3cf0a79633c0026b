// Gives each distinct fact a name: a Bool, or a quantity where several facts compare the same one.

import { append, bestOf, remembered } from '../../common/collections.js'
import { MAX_MAGNITUDE } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import type { Place } from '../../markdown/place.js'
import { allOf, compareTo, EXPRESSIONS } from '../../model/expression.js'
import { foldLogic, type Logic } from '../../model/logic.js'
import type { Bound, Fact } from '../../model/reading.js'
import type { Declaration, Expression } from '../../model/spec.js'
import { comparingVerbAt } from '../../values/comparison.js'
import { stepsOf, type QuantityType } from '../../values/quantity.js'
import { denialOf } from './facts.js'

type Wording = Pick<Declaration, 'type' | 'phrase' | 'outcome' | 'as' | 'inferredFrom'>
type Measured = Fact & { readonly quantity: NonNullable<Fact['quantity']> }

/** A fact's positive wording and its negative one, where the author wrote them. */
type Polarities = Partial<Record<'stated' | 'denial', string>>

const WORDS_IN_A_NAME = 6
const MOST_DECIMALS = 6

export class Lexicon {
  /** The declared names, and then the inferred ones. */
  readonly declarations: Declaration[]
  readonly #byKey = new Map<string, Declaration>()
  readonly #uses: Map<string, number>
  readonly #quantities = new Map<string, QuantityType>()
  readonly #measured = new Map<string, Measured[]>()
  readonly #wordings = new Map<string, Polarities>()

  /** It needs every fact of the file, since a later one may make an earlier number a quantity. */
  constructor(declared: readonly Declaration[], facts: readonly Fact[], checkpoint: () => void) {
    this.declarations = [...declared]
    this.#uses = new Map(declared.map(({ name }) => [name, 1]))
    for (const fact of facts) {
      checkpoint()
      const wording = remembered(this.#wordings, nameKeyOf(fact, fact.key), (): Polarities => ({}))
      if (fact.denial !== undefined) wording.denial ??= fact.denial
      else if (fact.subject === '') wording.stated ??= fact.text
      if (isMeasured(fact)) append(this.#measured, nameKeyOf(fact, fact.quantity.key), fact)
    }
    for (const [key, all] of this.#measured) {
      const type = isShared(all) ? typeFor(all.flatMap(({ quantity }) => quantity.measure.bounds)) : undefined
      if (type) this.#quantities.set(key, type)
    }
  }

  expressionOf(logic: Logic<Fact>, place: Place): Expression {
    const bound = (fact: Fact): Expression => fact.declared ?? this.#comparison(fact, place) ?? this.#flag(fact, place)
    return foldLogic(logic, EXPRESSIONS, bound)
  }

  #flag(fact: Fact, place: Place): Expression {
    const key = nameKeyOf(fact, fact.key)
    const of = this.#byKey.get(key) ?? this.#declare(key, fact, place, flagWording(fact, key, this.#wordings.get(key)))
    return { kind: 'flag', of }
  }

  #comparison(fact: Fact, place: Place): Expression | undefined {
    const key = nameKeyOf(fact, fact.quantity?.key ?? '')
    const type = this.#quantities.get(key)
    if (!isMeasured(fact) || !type) return undefined
    const of =
      this.#byKey.get(key) ??
      this.#declare(key, fact, place, quantityWording(fact, key, type, this.#measured.get(key) ?? []))
    return allOf(
      fact.quantity.measure.bounds.map(({ relation, amount }) => compareTo(of, relation, stepsOf(type, amount))),
    )
  }

  #declare(key: string, fact: Fact, place: Place, wording: Wording): Declaration {
    const { before, after } = wording.inferredFrom?.quantity ?? { before: fact.text, after: '' }
    const stem = identifierOf(`${before} ${after}`, fact.role)
    const count = (this.#uses.get(stem) ?? 0) + 1
    this.#uses.set(stem, count)
    const declaration: Declaration = {
      index: this.declarations.length,
      name: count > 1 ? `${stem}__${count}` : stem,
      role: wording.type.kind === 'int' && fact.role !== 'output' ? 'input' : fact.role,
      unwanted: false,
      description: `Inferred from line ${place.line}.`,
      place,
      notes: [],
      ...wording,
    }
    this.declarations.push(declaration)
    this.#byKey.set(key, declaration)
    return declaration
  }
}

/** `the door is open` is `door_open`, and `retry` is `do_retry`. */
function identifierOf(text: string, role: Fact['role']): string {
  const bare = text.toLowerCase().replace(/['’]s\b/g, '')
  const words = bare.match(/[a-z\d]+/g)?.filter((word) => !/^(?:the|an?|is|are|be)$/.test(word)) ?? []
  const stem = words.slice(0, WORDS_IN_A_NAME).join('_').slice(0, 60)
  return stem.replace(/^(?=\d|[^_]*$)/, role === 'output' ? 'do_' : 'is_')
}

/** A response and a condition are never the same name, so plain sentences do not chain. */
export function nameKeyOf({ role }: Fact, key: string): string {
  return `${role === 'output' ? 'then' : 'when'} ${key}`
}

function isMeasured(fact: Fact): fact is Measured {
  return fact.quantity !== undefined
}

/** Conditions with bare numbers, such as two error codes, are simply different conditions. */
function isShared(all: readonly Measured[]): boolean {
  const isOrdered = all.some(({ role, quantity }) => role === 'output' || quantity.measure.bounds[0]?.relation !== '=')
  return isOrdered && new Set(all.map(({ key }) => key)).size > 1
}

/** In the smallest unit that was written, and fine enough for a measure to lie between any two of the amounts. */
export function typeFor(bounds: readonly Bound[]): QuantityType | undefined {
  const amounts = bounds.map(({ amount }) => amount)
  const unit = bestOf(amounts, (amount) => -(amount.unit?.size ?? 0))?.unit
  const written = amounts.reduce((most, it) => Math.max(most, it.unit?.size === unit?.size ? it.decimals : 0), 0)
  for (let decimals = written; decimals <= MOST_DECIMALS; decimals++) {
    const steps = [...new Set(amounts.map((amount) => stepsOf({ decimals, unit }, amount)))].sort((a, b) => a - b)
    const isCount = !unit && decimals === 0
    if (!steps.every((step, at) => Number.isInteger(step) && (isCount || step - 1 !== steps[at - 1]))) continue
    const [lowest = 0, highest = 0] = [steps[0], steps.at(-1)]
    if (Math.max(-lowest, highest) >= MAX_MAGNITUDE) return undefined
    const goesBelowZero =
      lowest < 0 || bounds.some(({ relation, amount }) => amount.value === 0 && /^(?:<|>=)$/.test(relation))
    const roundUp = (value: number): number => 10 ** String(Math.max(value, 1)).length
    return { kind: 'int', min: goesBelowZero ? -roundUp(-lowest) : 0, max: roundUp(highest), decimals, unit }
  }
  return undefined
}

function flagWording({ subject, text }: Fact, key: string, { stated = text, denial }: Polarities = {}): Wording {
  const [type, who] = [{ kind: 'bool' } as const, midSentence(subject)]
  const outcome =
    who === ''
      ? { whenTrue: stated, whenFalse: denial ?? denialOf(stated) }
      : { whenTrue: `${who} would ${text}`, whenFalse: `${who} would not ${text}` }
  return { type, phrase: who === '' ? stated : text, outcome, inferredFrom: { key, subject: who } }
}

function midSentence(subject: string): string {
  return subject.replace(/^(?:The|THE|An?|Only|Each|Every|All)\b/, (article) => article.toLowerCase())
}

function quantityWording(fact: Measured, key: string, type: QuantityType, all: readonly Measured[]): Wording {
  const [{ text, subject }, { word, measure }] = [fact, fact.quantity]
  const at = Math.max(text.lastIndexOf(word.text), 0)
  const [head, after] = [text.slice(0, at).trim(), text.slice(at + word.text.length).trim()]
  // `exceeds 5` has its verb in the comparison, and `for 5 days` its preposition.
  const preposition = { delay: 'after', duration: 'for', period: 'every', none: '' }[measure.timing ?? 'none']
  const link = comparingVerbAt(measure.comparison.split(' '), 0) ? (subject === '' ? 'is' : 'be') : preposition
  const before = oneLine(`${head.replace(/\s*\bdo(?:es)?$/, '')} ${link}`)
  const isOrigin = measure.timing === 'delay' && /^(?:of|after|since)\b/.test(after)
  const quantity = {
    before: isOrigin ? head : before,
    after: isOrigin ? after.replace(/^of\b/, 'after') : after,
    written: [...new Set(all.flatMap((it) => it.quantity.measure.bounds.map(({ amount }) => stepsOf(type, amount))))],
  }
  const name =
    /^(.+) (?:is|are)$/.exec(before)?.[1] ??
    /^set (.+) to$/.exec(before)?.[1] ??
    (before === 'be' ? midSentence(subject) : undefined)
  return {
    type,
    phrase: name ?? `the N in “${oneLine(`${quantity.before} N ${quantity.after}`)}”`,
    inferredFrom: { key, subject: midSentence(subject), quantity },
  }
}
