import { listText } from '../common/text.js'
import { RELATION_WORDS, type Relation } from '../values/comparison.js'
import { printValue, valuesText } from '../values/value.js'
import { hasValue, isDriver, isInferred, negate } from './expression.js'
import { inThirdPerson, negatedPhrase } from './negation.js'
import {
  betweenText,
  boundText,
  conditionText,
  isVerbPhrase,
  nameText,
  rangeIn,
  soleName,
  timedOperandsOf,
} from './phrasing.js'
import type { Binding, Bindings, Declaration, Expression, Requirement, Statement } from './spec.js'
import { soleTimedFact, timedFacts, type TimedFact } from './times.js'

/** A situation is told in the present, as the requirements are. What a scenario did is told in the past. */
export type Tense = 'present' | 'past'

export function idsText(statements: readonly { readonly id: string }[], joiner: 'and' | 'or' = 'and'): string {
  const ids = statements.map(({ id }) => id)
  return listText(ids, joiner)
}

/** As it is written in a scenario. */
export function valueText({ of: { type }, value }: Binding): string {
  return printValue(type, value)
}

/** `scenario` is the whole that the bindings are part of. It tells whether a mode moves or stays. */
export function bindingsText(bindings: Bindings, wanted: Tense = 'present', scenario = bindings): string {
  // Only "is" and "are" can be put into the past, and one list keeps to one tense.
  const hasNoPast = ({ of }: Binding): boolean =>
    isDriver(of) && of.type.kind === 'bool' && !/\b(?:is|are|was|were)\b|ed$/.test(of.phrase ?? 'is')
  const tense = wanted === 'past' && bindings.some(hasNoPast) ? 'present' : wanted
  const untrue = new Set(bindings.flatMap(({ of, value }) => (of.type.kind === 'bool' && value === 0 ? of.name : [])))
  // What does not happen has no time worth telling.
  const delays = new Map(
    scenario.flatMap(({ of, value }) => (of.partOf?.aspect === 'delay' ? [[of.partOf.name, value]] : [])),
  )
  const told = bindings.filter(({ of: { partOf }, value }) =>
    partOf?.aspect === 'reversal'
      ? value > (delays.get(partOf.name) ?? 0)
      : !(value === 0 && untrue.has(partOf?.name ?? '')),
  )
  const facts = timedFacts(told.map(({ of, value }) => hasValue(of, value)))
  const texts = facts.map((timed) => stayText(timed.fact, tense, scenario) ?? timedFactText(timed, tense))
  return listText(texts, 'and')
}

/** Where the fact is that a mode's next value is the one that it has. */
function stayText(fact: Expression, tense: Tense, scenario: Bindings): string | undefined {
  if (fact.kind !== 'variant' || fact.of.partOf?.aspect !== 'next') return undefined
  const { name, fact: subject } = fact.of.partOf
  const now = scenario.find(({ of }) => of.name === name)
  if (now?.value !== fact.variant) return undefined
  return `${subject} ${tense === 'past' ? 'stayed' : 'stays'} ${valueText(now)}`
}

/** "The heater is not on within 2 s" denies a deadline, so a deadline for turning it off is told by that action. */
function timedFactText({ fact, times }: TimedFact, tense: Tense, holds = true): string {
  const of = times && fact.kind === 'not' && fact.operand.kind === 'flag' ? fact.operand.of : undefined
  if (of?.opposite === undefined || of.action === undefined) return factText(holds ? fact : negate(fact), tense) + times
  return actionText(of.opposite, holds, tense) + times
}

/** An expression as a clause that can follow "when" or "that". */
export function factText(expression: Expression, tense: Tense = 'present'): string {
  switch (expression.kind) {
    case 'constant':
      return expression.value ? 'anything goes' : 'the impossible happens'
    case 'flag':
      return flagText(expression.of, true, tense)
    case 'variant':
      return valueClause(expression.of, '=', valueText({ of: expression.of, value: expression.variant }), tense)
    case 'compare': {
      const of = soleName(expression)
      if (!of || isInferred(of)) return conditionText(expression)
      return valueClause(of, '=', boundText(of, expression.relation, expression.right.constant), tense)
    }
    case 'not':
      return negatedText(expression.operand, tense)
    case 'and':
    case 'or':
      return rangeText(expression, tense) ?? junctionText(expression, tense)
  }
}

/** What follows a time that does not count from now. */
export function sinceText(since: Expression | undefined, tense: Tense = 'present'): string {
  return since ? `, counted from when ${factText(since, tense)}` : ''
}

/** What is undecided about an output: "whether the order is shipped", "what the lane is". */
export function questionText(output: Declaration): string {
  if (output.type.kind !== 'bool') return `what ${nameText(output)} is`
  if (output.phrase === undefined && output.action !== undefined && !output.outcome)
    return `whether to ${output.action}`
  return isVerbPhrase(output) ? `whether to ${nameText(output)}` : `whether ${flagText(output, true, 'present')}`
}

type Junction = Extract<Expression, { kind: 'and' | 'or' }>

function negatedText(operand: Expression, tense: Tense): string {
  if (operand.kind === 'flag') return flagText(operand.of, false, tense)
  if (operand.kind === 'variant')
    return valueClause(operand.of, '!=', valueText({ of: operand.of, value: operand.variant }), tense)
  const timed = soleTimedFact(operand)
  if (timed) return timedFactText(timed, tense, false)
  if (!('operands' in operand)) return factText(negate(operand), tense)
  return factText({ kind: operand.kind === 'and' ? 'or' : 'and', operands: operand.operands.map(negate) }, tense)
}

function junctionText(junction: Junction, tense: Tense): string {
  const { kind } = junction
  const isCompound = (operand: Expression): boolean =>
    'operands' in operand && !rangeText(operand, tense) && !soleTimedFact(operand)
  const texts = timedOperandsOf(junction).map(({ fact: operand, times }) => {
    const inner = operand.kind === 'not' && 'operands' in operand.operand && !soleTimedFact(operand.operand)
    const text = timedFactText({ fact: operand, times }, tense)
    return inner || (isCompound(operand) && operand.kind !== kind) ? `(${text})` : text
  })
  return listText(texts, kind)
}

/** "the total is between 500 and 999" */
function rangeText(expression: Expression, tense: Tense): string | undefined {
  const range = rangeIn(expression)
  return range ? valueClause(range.of, '=', betweenText(range), tense) : inferredRangeText(expression)
}

/** "a refund is more than $500 and less than $1,000" */
function inferredRangeText(expression: Expression): string | undefined {
  const [lower, upper, more] = expression.kind === 'and' ? expression.operands : []
  if (lower?.kind !== 'compare' || upper?.kind !== 'compare' || more) return undefined
  const of = soleName(lower)
  if (!of || !isInferred(of) || of !== soleName(upper)) return undefined
  const [from, to] = [lower, upper].map(({ relation, right }) => boundText(of, relation, right.constant))
  return conditionText(lower).replace(from ?? '', (bound) => `${bound} and ${to ?? ''}`)
}

function valueClause(of: Declaration, relation: Relation, value: string, tense: Tense): string {
  const words = RELATION_WORDS[relation] + value
  if (tense === 'past' && of.says !== undefined) return of.says.replace('{value}', () => words)
  if (of.partOf?.aspect === 'next') {
    const verb =
      relation === '=' ? { past: 'became', present: 'becomes' } : { past: 'did not become', present: 'does not become' }
    return `${of.partOf.fact} ${verb[tense]} ${value}`
  }
  return `${nameText(of)} ${tense === 'past' ? 'was' : 'is'} ${words}`
}

function flagText(of: Declaration, holds: boolean, tense: Tense): string {
  const { outcome, phrase } = of
  if (outcome && (tense === 'past' || phrase === undefined || isVerbPhrase(of)))
    return holds ? outcome.whenTrue : (outcome.whenFalse ?? negatedOutcome(outcome.whenTrue))
  if (!holds && of.opposite !== undefined && of.action !== undefined && (phrase === undefined || isVerbPhrase(of)))
    return actionText(of.opposite, true, tense)
  const be = tense === 'past' ? 'was' : 'is'
  if (phrase === undefined && of.action === undefined) return `${of.name} ${be} ${String(holds)}`
  if (phrase === undefined || isVerbPhrase(of)) return actionText(phrase ?? of.action ?? '', holds, tense)
  const opposite = of.action === undefined ? of.opposite : undefined
  const stated = holds ? phrase : (opposite ?? negatedPhrase(phrase) ?? `“${phrase}” does not hold`)
  return tense === 'past' ? stated.replace(/\b(?:is|(are))\b/i, (_, plural) => (plural ? 'were' : 'was')) : stated
}

/** `the system ships the order`. The past tense keeps `did`, since its form cannot be told from the verb. */
function actionText(action: string, holds: boolean, tense: Tense): string {
  const inflected = holds && tense !== 'past' ? inThirdPerson(action) : undefined
  return `the system ${inflected ?? `${tense === 'past' ? 'did' : 'does'} ${holds ? '' : 'not '}${action}`}`
}

function negatedOutcome(outcome: string): string {
  const negated = outcome.replace(/\b(?:was|were|is)\b/i, '$& not')
  return negated === outcome ? `not ${outcome}` : negated
}

/** The values that a name can have: "yes or no", "0 to 5000", "standard or express". */
export function typeText({ type }: Declaration): string {
  return valuesText(type)
}

/** ", for example when the total is 5", or nothing if the situation has no names. */
export function situationText(situation: Bindings, lead: string): string {
  return situation.length > 0 ? `${lead} ${bindingsText(situation)}` : ''
}

export function labelOf(subject: { readonly id: string } | { readonly name: string }): string {
  return 'id' in subject ? subject.id : subject.name
}

/** The id as its own file has it, without the path that other files see in front. */
export function ownId({ id }: Pick<Statement, 'id'>): string {
  return id.slice(id.lastIndexOf('#') + 1)
}

/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
export function inContext(rule: Pick<Requirement, 'sentence' | 'inference' | 'leadIns'>): string {
  const context = rule.inference?.context ?? rule.leadIns?.map(({ text }) => text) ?? []
  return [...context.map((part) => part.replace(/[\s,:]*$/, ':')), rule.sentence].join(' ')
}
