// Finds every pair of rules that may be a conflict, without looking at every pair.

import { append, bestOf, remembered } from '../../common/collections.js'
import { boundsOf } from '../../english/bounds.js'
import { hasAlternatives, oppositesOfVerb } from '../../english/contrasts.js'
import { withoutPraise } from '../../english/exclusion/opposed.js'
import { attributeValueOf } from '../../english/rules/attributes.js'
import { isOutsideAsides, keyOfSigned, objectOf, type Claim, type PlainRule } from '../../english/rules/rule.js'
import { namesIn } from '../../model/expression.js'
import type { Logic } from '../../model/logic.js'
import type { Fact, Term } from '../../model/reading.js'
import { magnitudeOf } from '../../values/amount.js'
import { OPPOSITE } from '../../values/comparison.js'
import type { Checkpoint } from '../deadline.js'
import { IntervalIndex } from './interval-index.js'

/** A rule under one thing that it speaks of. Two with the same stance on it never clash. */
interface Entry {
  readonly rule: PlainRule
  readonly stance: string
}

/** A condition, with the values of its quantity that it may hold for. */
interface Span {
  readonly key: string
  readonly min: number
  readonly max: number
}

/** More rules than this on one trigger and one response are a decision table, whose states are its rows. */
const LONGEST_TABLE = 20

const ANYWHERE: Span = { key: '', min: -Infinity, max: Infinity }

const stances = new WeakMap<Claim, ReturnType<typeof stancesOf>>()

/** Rules that speak of one thing from different sides, and whose conditions may meet. */
export function* clashCandidates(
  rules: readonly PlainRule[],
  checkpoint: Checkpoint,
): Generator<readonly [PlainRule, PlainRule]> {
  const byThing = new Map<string, Entry[]>()
  const claims = rules.flatMap((rule) => rule.claims)
  const passedOver = new Set(
    claims.flatMap(({ isPassedOver, terms }) => (isPassedOver ? (terms[0]?.word.key ?? []) : [])),
  )
  for (const claim of claims) {
    const { rule, verb, terms, isFor } = claim
    for (const [thing, stance] of remembered(stances, claim, () => stancesOf(claim)))
      append(byThing, thing, { rule, stance })
    // What one rule passes over may stand anywhere in another.
    for (const { word } of terms)
      if (passedOver.has(word.key)) append(byThing, `${verb?.key ?? ''}~ ${word.key}`, { rule, stance: String(isFor) })
  }
  for (const entries of byThing.values()) {
    if (entries.every(({ stance }) => stance === entries[0]?.stance)) continue
    yield* withOneTrigger(entries)
    const byCondition = new Map<string, (Entry & Span)[]>()
    for (const { rule, stance } of entries)
      for (const { key, min, max } of [ANYWHERE, ...rule.conditions.flatMap(({ fact, holds }) => spansOf(fact, holds))])
        append(byCondition, key, { rule, stance, key, min, max })
    const indexes = new Map<string, IntervalIndex<Entry & Span>>()
    for (const { rule, stance } of entries) {
      checkpoint()
      for (const span of anchorsOf(rule, (key) => byCondition.get(key)?.length ?? 0)) {
        const index = remembered(indexes, span.key, () => new IntervalIndex(byCondition.get(span.key) ?? []))
        for (const other of index.overlapping(span, stance)) if (other.rule !== rule) yield [rule, other.rule]
      }
    }
  }
}

/** Rules that have one trigger, and states besides. Neither's condition need be part of the other's. */
function* withOneTrigger(entries: readonly Entry[]): Generator<readonly [PlainRule, PlainRule]> {
  const byTrigger = new Map<string, Entry[]>()
  for (const entry of entries) {
    const { conditions } = entry.rule
    const events = conditions.filter(({ fact }) => fact.role === 'event').map(keyOfSigned)
    if (events.length > 0 && events.length < conditions.length) append(byTrigger, events.sort().join(), entry)
  }
  for (const group of [...byTrigger.values()].filter(({ length }) => length <= LONGEST_TABLE))
    for (const [at, { rule, stance }] of group.entries())
      for (const other of group.slice(0, at))
        if (other.stance !== stance && other.rule !== rule) yield [rule, other.rule]
}

/** Each kind of exclusion needs its two claims to share one of these things. */
function stancesOf(claim: Claim): (readonly [string, string])[] {
  const { fact, holds, isFor, isImplied, verb, terms } = claim
  const keysOf = (some: readonly Term[]): string => [...new Set(some.map(({ word }) => word.key))].sort().join(' ')
  if (isImplied) return verb ? [[`${verb.key}: ${keysOf(terms)}`, 'false']] : []
  const all: (readonly [string, string])[] = [[fact.key, String(holds)]]
  for (const { index } of fact.declared ? namesIn(fact.declared) : []) all.push([`#${index}`, keyOfSigned(claim)])
  if (verb) {
    // Word order may take the object's words elsewhere, so all of them are one more way to be found. A phrase
    // that only goes on further has the same first word.
    for (const thing of new Set([keysOf(withoutPraise(objectOf(claim))), keysOf(terms), keysOf(terms.slice(0, 1))])) {
      all.push([`${verb.key}: ${thing}`, String(isFor)])
      if (isFor)
        for (const opposite of oppositesOfVerb(verb))
          all.push([`${[verb.key, opposite].sort().join('/')}: ${thing}`, verb.key])
    }
  }
  const given = attributeValueOf(claim)
  if (given) all.push([`${given.attribute}= ${keysOf(given.owner)}`, keysOf(given.value)])
  const outside = terms.filter(isOutsideAsides)
  outside.forEach((term, at) => {
    const { word } = term
    if (!word.measure && !hasAlternatives(word)) return
    const sides = new Set(
      boundsOf(fact.frame, term).map(({ relation }) => (isFor ? relation : OPPOSITE[relation]).charAt(0)),
    )
    const stance = sides.size === 1 && !sides.has('=') ? [...sides].join() : `${word.key} ${String(isFor)}`
    const end = outside.findIndex(({ lead }, index) => index > at && lead.startsWith(', with'))
    const others = outside.slice(0, end < 0 ? undefined : end).filter((other) => other !== term)
    all.push([`${verb?.key ?? ''}# ${keysOf(others)}`, stance])
  })
  return all
}

function spansOf(fact: Fact, holds: boolean): Span[] {
  if (fact.declared) return [...namesIn(fact.declared)].map(({ index }) => ({ ...ANYWHERE, key: `#${index}` }))
  if (!fact.quantity) return [{ ...ANYWHERE, key: keyOfSigned({ fact, holds }) }]
  const bounds = holds ? fact.quantity.measure.bounds : []
  const limits = (relations: RegExp): number[] =>
    bounds.filter(({ relation }) => relations.test(relation)).map(({ amount }) => magnitudeOf(amount))
  const [min, max] = [Math.max(...limits(/^[>=]/)), Math.min(...limits(/^[<=]/))]
  return [{ key: fact.quantity.key, min, max }]
}

/** Conditions of which any rule that has this one's among its own must have one. They are the rarest that will do. */
function anchorsOf({ inference }: PlainRule, countOf: (key: string) => number): Span[] {
  const anchors = (logic: Logic<Fact>, holds: boolean): Span[] => {
    if (logic.kind === 'fact') return spansOf(logic, holds)
    if (logic.kind === 'not') return anchors(logic.operand, !holds)
    const lists = logic.operands.map((operand) => anchors(operand, holds))
    if ((logic.kind === 'or') === holds) return lists.flat()
    // A range picks out few of the rules that have its quantity.
    const costOf = ({ key, min, max }: Span): number => (max - min < Infinity ? Math.sqrt(countOf(key)) : countOf(key))
    return bestOf(lists, (spans) => -spans.reduce((sum, span) => sum + costOf(span), 0)) ?? [ANYWHERE]
  }
  return anchors({ kind: 'and', operands: inference.reading.conditions.map(({ condition }) => condition) }, true)
}
