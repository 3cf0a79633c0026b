// Writes expressions in a spec's own words. What is written here parses back to the same meaning.

import { oneLine } from '../common/text.js'
import { RELATION_WORDS, type Relation } from '../values/comparison.js'
import { quantityText, withUnit, type Scale } from '../values/quantity.js'
import { numberOf, tidy } from '../values/ratio.js'
import { isCurrencySign } from '../values/units.js'
import { isInferred, negate, variantsOf, type Atom } from './expression.js'
import { negatedPhrase } from './negation.js'
import type { Declaration, Expression, Sum } from './spec.js'
import { factorOf, isConvertible, leadOf, scaleOf, type SumComparison } from './sums.js'
import { denseBound, isClock, justOverText, soleTimedFact, timedFacts, timingText, type TimedFact } from './times.js'

type AtomWriter = (fact: Atom, holds: boolean) => string

export function nameText({ phrase, name }: Declaration): string {
  return phrase ?? name
}

/** For a glossary, where an action says more than a bare name. */
export function termText({ phrase, action, name }: Declaration): string {
  return phrase ?? action ?? name
}

export function conditionText(expression: Expression): string {
  return textOf(expression, statedFact)
}

/** The words that follow `shall`. */
export function responseText(expression: Expression): string {
  return textOf(expression, demandedFact)
}

/** An output's phrase is often what follows `shall`, such as "ship the order", and then it is no clause by itself. */
export function isVerbPhrase({ role, phrase, action }: Declaration): boolean {
  if (role !== 'output' || phrase === undefined || (action !== undefined && action !== phrase)) return false
  return !/^(?:the|an?)\s|\s(?:is|are)\s/i.test(phrase)
}

/** The name, where the expression compares one name with a number. */
export function soleName(expression: Expression): Declaration | undefined {
  if (expression.kind !== 'compare') return undefined
  const { left, right } = expression
  return right.terms.length === 0 ? nameIn(left) : undefined
}

/** The name, where the sum is nothing else. */
function nameIn({ terms, constant, divisor }: Sum): Declaration | undefined {
  const [term] = terms
  return terms.length === 1 && term?.coefficient === 1 && constant === 0 && !divisor ? term.of : undefined
}

/** Where the expression is a lower and then an upper bound on one name, the range that it allows. */
export function rangeIn(expression: Expression): { of: Declaration; min: number; max: number } | undefined {
  if (expression.kind !== 'and' || expression.operands.length !== 2) return undefined
  const [lower, upper] = expression.operands
  if (lower?.kind !== 'compare' || upper?.kind !== 'compare') return undefined
  const [of, min, max] = [soleName(lower), lower.right.constant, upper.right.constant]
  const isRange = lower.relation === '>=' && upper.relation === '<=' && min <= max
  return of && !isInferred(of) && !isClock(of) && isRange && of === soleName(upper) ? { of, min, max } : undefined
}

function textOf(expression: Expression, write: AtomWriter): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value)
    case 'flag':
    case 'variant':
    case 'compare':
      return write(expression, true)
    case 'not': {
      const { operand } = expression
      if (operand.kind === 'flag' || operand.kind === 'variant') return write(operand, false)
      const timed = write === demandedFact ? soleTimedFact(operand) : undefined
      if (timed && timed.fact.kind === 'flag' && timed.fact.of.action !== undefined)
        return `not ${textOf(operand, write)}`
      return 'operands' in operand ? `not (${textOf(operand, write)})` : textOf(negate(operand), write)
    }
    case 'and':
    case 'or': {
      const range = write === statedFact ? rangeIn(expression) : undefined
      if (range) return `${nameText(range.of)} is ${betweenText(range)}`
      return timedOperandsOf(expression)
        .map(({ fact, times }) => {
          const text = (times ? timedText(fact, write) : textOf(fact, write)) + times
          return 'operands' in fact && fact.kind !== expression.kind && !soleTimedFact(fact) ? `(${text})` : text
        })
        .map((text, at, all) => {
          // After `shall`, `not A or B` forbids both.
          const wouldBanNext = text.startsWith('not ') && all[at + 1]?.startsWith('not ') === false
          return wouldBanNext && expression.kind === 'or' && write === demandedFact ? `(${text})` : text
        })
        .join(` ${expression.kind} `)
    }
  }
}

export function timedOperandsOf({ kind, operands }: Extract<Expression, { kind: 'and' | 'or' }>): TimedFact[] {
  return kind === 'and' ? timedFacts(operands) : operands.map((fact) => ({ fact, times: '' }))
}

/** A `not` in front would deny the time too. */
function timedText(fact: Expression, write: AtomWriter): string {
  const text = textOf(fact, write)
  return fact.kind === 'not' && text.startsWith('not ') ? `${textOf(fact.operand, statedFact)} is false` : text
}

function statedFact(fact: Atom, holds: boolean): string {
  switch (fact.kind) {
    case 'flag': {
      const { role, outcome, inferredFrom } = fact.of
      const isPlainStatement = inferredFrom && (role !== 'output' || inferredFrom.subject === '')
      const phrase = nameText(fact.of)

      if (holds) return phrase
      if (isPlainStatement && outcome?.whenFalse !== undefined) return outcome.whenFalse
      if (isVerbPhrase(fact.of)) return `not ${phrase}`
      const opposite = role === 'output' && fact.of.action !== undefined ? undefined : fact.of.opposite
      const isClause = /^(?:the|an?)\s|\sis\b/i.test(phrase)
      return opposite ?? negatedPhrase(phrase) ?? (isClause ? `not (${phrase})` : `not ${phrase}`)
    }
    case 'variant':
      return `${nameText(fact.of)} is ${holds ? '' : 'not '}${variantText(fact)}`
    case 'compare': {
      const { left, relation, right } = fact
      const of = soleName(fact)
      if (!of) return `${sumText(left, fact)} is ${relationText(relation)}${sumText(right, fact)}`
      if (of.partOf?.aspect === 'held') return `${of.partOf.fact} ${timingText(of, fact)}`
      const { subject = '', quantity } = of.inferredFrom ?? {}
      const amount = boundText(of, relation, right.constant, relationText)
      return quantity
        ? oneLine(`${subject && `${subject} would`} ${quantity.before} ${amount} ${quantity.after}`)
        : `${nameText(of)} is ${amount}`
    }
  }
}

function demandedFact(fact: Atom, holds: boolean): string {
  const not = holds ? '' : 'not '
  switch (fact.kind) {
    case 'flag':
      if (!holds && fact.of.opposite !== undefined) return fact.of.opposite
      return fact.of.action === undefined ? statedFact(fact, holds) : not + fact.of.action
    case 'variant':
      return fact.of.as === undefined ? statedFact(fact, holds) : not + filled(fact.of.as, '', variantText(fact))
    case 'compare': {
      const { left, relation, right } = fact
      const [term] = left.terms
      const pattern = nameIn(left)?.as
      const quantity = term?.of.inferredFrom?.quantity
      if (term && quantity)
        return oneLine(`${quantity.before} ${boundText(term.of, relation, right.constant)} ${quantity.after}`)
      if (pattern === undefined) return statedFact(fact, holds)
      if (relation === '!=') return `not ${filled(pattern, '', sumText(right, fact))}`
      if (relation !== '=' && !pattern.includes('{op}')) return statedFact(fact, holds)
      return filled(pattern, relationText(relation), sumText(right, fact))
    }
  }
}

function filled(pattern: string, op: string, value: string): string {
  const inNumber = value === '1' ? pattern.replace(/(\{value\} \p{L}+[^\Wsiue])s\b/u, '$1') : pattern
  return inNumber.replace(/\{op\} ?/, op).replace('{value}', () => value)
}

function variantText({ of, variant }: Extract<Atom, { kind: 'variant' }>): string {
  return variantsOf(of)[variant] ?? String(variant)
}

/** One side of a comparison. */
export function sumText(sum: Sum, comparison: SumComparison, nameOf = nameText): string {
  const { terms, constant, divisor = 1 } = sum
  const lead = scaleOf(leadOf(comparison))
  const parts = terms.map((term) => {
    const factor = numberOf(factorOf(term, sum, lead))
    return { isNegative: factor < 0, text: factorText(Math.abs(factor), scaleOf(term.of), lead) + nameOf(term.of) }
  })
  const number = { isNegative: constant < 0, text: quantityText(lead, Math.abs(constant) / divisor) }
  if (parts[0]?.isNegative && constant >= 0) parts.unshift(number)
  else if (constant !== 0 || parts.length === 0) parts.push(number)
  return parts
    .map(({ isNegative, text }, index) => (index === 0 ? (isNegative ? '-' : '') : isNegative ? ' - ' : ' + ') + text)
    .join('')
}

function factorText(factor: number, scale: Scale, lead: Scale): string {
  const isForeign = lead.unit !== undefined && !isConvertible(scale, lead)
  if (isForeign && (scale.unit !== undefined || factor !== 1)) return `${withUnit(String(factor), lead.unit)} times `
  if (factor === 1) return ''
  return factor < 1 ? `${tidy(factor * 100)}% of ` : factor === 2 ? 'twice ' : `${factor} times `
}

function relationText(relation: Relation): string {
  return relation === '>' ? 'greater than ' : RELATION_WORDS[relation]
}

export function amountText({ type }: Declaration, steps: number): string {
  return type.kind === 'int' ? quantityText(type, steps) : String(steps)
}

export function betweenText({ of, min, max }: NonNullable<ReturnType<typeof rangeIn>>): string {
  return `between ${amountText(of, min)} and ${amountText(of, max)}`
}

/** "at least $5". For an inferred name it keeps to the authors' numbers: "more than $500", and not "at least $501". */
export function boundText(
  of: Declaration,
  relation: Relation,
  steps: number,
  wordsFor = (it: Relation): string => RELATION_WORDS[it],
): string {
  if (isClock(of)) {
    const [dense, limit] = denseBound(relation, steps)
    return RELATION_WORDS[dense] + ((dense === '=' ? justOverText(of, limit) : undefined) ?? amountText(of, limit))
  }
  const written = of.inferredFrom?.quantity?.written ?? [steps]
  const neighbour = steps + (relation === '<=' ? 1 : relation === '>=' ? -1 : 0)
  const { decimals = 0, unit } = scaleOf(of)
  // Nobody writes "at least 2.1 days", where "at least $2.01" is how prices are written.
  const isRound = decimals > 0 && neighbour !== steps && neighbour % 10 ** decimals === 0
  const isRounder = isRound && !isInferred(of) && !isCurrencySign(unit?.label ?? '')
  if (isRounder || (!written.includes(steps) && written.includes(neighbour)))
    return RELATION_WORDS[relation === '<=' ? '<' : '>'] + amountText(of, neighbour)
  return (isInferred(of) ? RELATION_WORDS[relation] : wordsFor(relation)) + amountText(of, steps)
}

/** `during checkout` is a condition that needs no keyword, and has no verb to deny. */
export function opensWithPreposition(text: string): boolean {
  return /^(?:during|in|for|after|before|upon|on|at(?! least| most)|with|without|until|within|under)\s/i.test(text)
}

/** A phrase that opened its sentence has a capital for that reason alone. */
export function insideSentence(text: string): string {
  const isCommon = opensWithPreposition(text) || /^(?:The|An?)\s/.test(text)
  return isCommon ? text.replace(/^\w+/, (word) => word.toLowerCase()) : text
}
