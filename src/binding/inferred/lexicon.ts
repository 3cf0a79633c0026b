// Gives each distinct fact a name: a Bool, or an Int where several facts compare one quantity.

import { MAX_MAGNITUDE } from '../../common/limits.js'
import { oneLine } from '../../common/text.js'
import type { Place } from '../../markdown/place.js'
import { allOf, anyOf, compareTo, negate } from '../../model/expression.js'
import type { Declaration, Expression } from '../../model/spec.js'
import { denialOf, factsIn, type Fact, type Formula } from './facts.js'
import { fold } from './folding.js'

type Measured = NonNullable<Fact['quantity']>
type Wording = Pick<Declaration, 'type' | 'phrase' | 'action' | 'outcome' | 'as' | 'inferredFrom'>

const WORDS_IN_A_NAME = 6

export class Lexicon {
  readonly declarations: Declaration[] = []
  readonly #byKey = new Map<string, Declaration>()
  readonly #uses = new Map<string, number>()
  readonly #quantities = new Map<string, Measured[]>()
  /** For each fact, its positive wording and its negative one, where the author wrote them. */
  readonly #wordings = new Map<string, { stated?: string; denial?: string }>()

  /** It needs every formula of the file, since a later one may make an earlier number an Int. */
  constructor(formulas: readonly Formula[], checkpoint: () => void) {
    for (const fact of formulas.flatMap(factsIn)) {
      checkpoint()
      const wording = this.#wordings.get(keyOf(fact, fact.key)) ?? {}
      if (fact.denial !== undefined) wording.denial ??= fact.denial
      else if (fact.subject === '') wording.stated ??= fact.text
      this.#wordings.set(keyOf(fact, fact.key), wording)
      if (!fact.quantity) continue
      const key = keyOf(fact, fact.quantity.key)
      if (!this.#quantities.get(key)?.push(fact.quantity)) this.#quantities.set(key, [fact.quantity])
    }
    for (const [key, quantities] of this.#quantities) if (!isShared(key, quantities)) this.#quantities.delete(key)
  }

  expressionOf(formula: Formula, place: Place, isDenied = false): Expression {
    switch (formula.kind) {
      case 'not':
        return negate(this.expressionOf(formula.operand, place, !isDenied))
      case 'and':
      case 'or': {
        const operands = formula.operands.map((operand) => this.expressionOf(operand, place, isDenied))
        return formula.kind === 'and' ? allOf(operands) : anyOf(operands)
      }
      case 'fact': {
        const expression = this.#comparison(formula, place) ?? this.#flag(formula, place)
        const deed = isDenied ? undefined : this.#deedOf(formula)
        return deed ? allOf([this.#flag(deed, place), expression]) : expression
      }
    }
  }

  /** To do a thing within some time is to do it. That matters only where another sentence speaks of the thing. */
  #deedOf({ role, subject, quantity }: Fact): Fact | undefined {
    if (role !== 'output' || !quantity?.isDeadline) return undefined
    const deed = {
      kind: 'fact',
      role,
      subject,
      text: quantity.before,
      key: fold(`${subject} ${quantity.before}`),
    } as const
    return this.#wordings.has(keyOf(deed, deed.key)) ? deed : undefined
  }

  #flag(fact: Fact, place: Place): Expression {
    const key = keyOf(fact, fact.key)
    return {
      kind: 'flag',
      of: this.#byKey.get(key) ?? this.#declare(key, fact, place, flagWording(fact, this.#wordings.get(key))),
    }
  }

  #comparison(fact: Fact, place: Place): Expression | undefined {
    const { quantity } = fact
    const key = keyOf(fact, quantity?.key ?? '')
    const all = this.#quantities.get(key)
    if (!quantity || !all) return undefined
    const of = this.#byKey.get(key) ?? this.#declare(key, fact, place, numberWording(fact, quantity, all))
    const scale = of.inferredFrom?.quantity?.scale ?? 1
    return allOf(quantity.bounds.map(({ relation, value }) => compareTo(of, relation, Math.round(value * scale))))
  }

  #declare(key: string, fact: Fact, place: Place, wording: Wording): Declaration {
    const isNumber = wording.type.kind === 'int'
    const source = isNumber && fact.quantity ? `${fact.quantity.before} ${fact.quantity.after}` : fact.text
    const words =
      source
        .toLowerCase()
        .replace(/['’]s\b/g, '')
        .match(/[a-z\d]+/g)
        ?.filter((word) => !/^(?:the|an?|is|are|be)$/.test(word)) ?? []
    const stem = words
      .slice(0, WORDS_IN_A_NAME)
      .join('_')
      .slice(0, 60)
      .replace(/^(?=\d|[^_]*$)/, fact.role === 'output' ? 'do_' : 'is_')
    const count = (this.#uses.get(stem) ?? 0) + 1
    this.#uses.set(stem, count)
    const declaration: Declaration = {
      index: this.declarations.length,
      name: count > 1 ? `${stem}__${count}` : stem,
      role: isNumber && fact.role !== 'output' ? 'input' : fact.role,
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

/** A response and a condition are never the same name, so plain sentences do not chain. */
function keyOf({ role }: Fact, key: string): string {
  return `${role === 'output' ? 'then' : 'when'} ${key}`
}

function valuesOf(quantities: readonly Measured[]): number[] {
  return quantities.flatMap(({ bounds }) => bounds.map(({ value }) => value))
}

function scaleOf(values: readonly number[]): number {
  return (
    [1, 10, 100].find((scale) => values.every((value) => Math.abs(value * scale - Math.round(value * scale)) < 1e-6)) ??
    1000
  )
}

/** Conditions with bare numbers, such as two error codes, are simply different conditions. */
function isShared(key: string, quantities: readonly Measured[]): boolean {
  const values = valuesOf(quantities)
  const scale = scaleOf(values)
  const isOrdered = key.startsWith('then') || quantities.some(({ bounds }) => bounds[0]?.relation !== '=')
  const differ = new Set(quantities.map(({ bounds }) => JSON.stringify(bounds))).size > 1
  return (
    (differ || new Set(quantities.map(({ before }) => before)).size > 1) &&
    isOrdered &&
    values.every((value) => Math.abs(value) * scale < MAX_MAGNITUDE)
  )
}

function flagWording(
  { subject, text }: Fact,
  { stated = text, denial }: { stated?: string; denial?: string } = {},
): Wording {
  const type = { kind: 'bool' } as const
  if (subject === '') {
    const outcome = { whenTrue: stated, whenFalse: denial ?? denialOf(stated) }
    return { type, phrase: stated, outcome, inferredFrom: { subject } }
  }
  const who = subject.replace(/^(?:The|THE|An?)\b/, (article) => article.toLowerCase())
  return {
    type,
    phrase: text,
    outcome: { whenTrue: `${who} would ${text}`, whenFalse: `${who} would not ${text}` },
    inferredFrom: { subject: who },
  }
}

function numberWording(
  { role, subject }: Fact,
  { before, after, symbol, isDeadline }: Measured,
  all: readonly Measured[],
): Wording {
  const values = valuesOf(all)
  const scale = scaleOf(values)
  const [lowest, highest] = [
    values.reduce((a, b) => Math.min(a, b)) * scale,
    values.reduce((a, b) => Math.max(a, b)) * scale,
  ]
  const goesBelowZero =
    lowest < 0 ||
    all.some(({ bounds }) => bounds.some(({ relation, value }) => value === 0 && /^(?:<|>=)$/.test(relation)))
  const roundUp = (value: number): number =>
    Math.min(10 ** String(Math.round(Math.max(value, 1))).length, MAX_MAGNITUDE)
  const type = { kind: 'int', min: goesBelowZero ? -roundUp(-lowest) : 0, max: roundUp(highest) } as const
  const times = scale > 1 ? ` times ${scale}` : ''
  const measure = before.replace(/\s*\b(?:is|are)$/i, '')
  const isPlain = role !== 'output' && /^\S*$/.test(after) && (measure !== before || /^the \S+( \S+)?$/i.test(before))
  const unit = oneLine(`${symbol} ${after}`)
  const blank = oneLine(`${before} ${isDeadline ? 'within ' : ''}${symbol}N ${after}`)
  const phrase = (isPlain ? measure + (unit && ` in ${unit}`) : `the N in “${blank}”`) + times
  const as =
    role === 'output' && scale === 1
      ? oneLine(`${before || 'be'}${isDeadline ? ' in' : ''} {op} {value} ${unit}`)
      : undefined
  return {
    type,
    phrase,
    as,
    inferredFrom: { subject, quantity: { before: isPlain ? `${measure} is` : before, after, symbol, scale } },
  }
}
