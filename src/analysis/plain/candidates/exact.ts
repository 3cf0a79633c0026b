// Finds every pair of rules that may be a conflict, without looking at every pair.

import { boundsOf } from '../../../english/bounds.js'
import { hasAlternatives, oppositesOfVerb } from '../../../english/contrasts.js'
import { append, bestOf, remembered } from '../../../common/collections.js'
import { namesIn } from '../../../model/expression.js'
import type { Logic } from '../../../model/logic.js'
import type { Fact, Term } from '../../../model/reading.js'
import { magnitudeOf } from '../../../values/amount.js'
import { OPPOSITE } from '../../../values/comparison.js'
import type { Checkpoint } from '../../deadline.js'
import type { Claim } from '../claims.js'
import { isOutsideAsides, objectOf } from '../likeness.js'
import type { PlainRule } from '../rule.js'
import { slotOf } from '../slot.js'
import { Shelf } from './shelf.js'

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

const ANYWHERE: Span = { key: '', min: -Infinity, max: Infinity }

const stances = new WeakMap<Claim, ReturnType<typeof stancesOf>>()

/** Rules that speak of one thing from different sides, where the condition of one may be part of the other's. */
export function* exactCandidates(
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
    const byCondition = new Map<string, (Entry & Span)[]>()
    for (const entry of entries)
      for (const span of [ANYWHERE, ...entry.rule.conditions.flatMap(({ fact, holds }) => spansOf(fact, holds))])
        append(byCondition, span.key, {
          rule: entry.rule,
          stance: entry.stance,
          key: span.key,
          min: span.min,
          max: span.max,
        })
    const shelves = new Map<string, Shelf<Entry & Span>>()
    for (const { rule, stance } of entries) {
      checkpoint()
      for (const span of anchorsOf(rule, (key) => byCondition.get(key)?.length ?? 0)) {
        const shelf = remembered(
          shelves,
          span.key,
          () => new Shelf(byCondition.get(span.key) ?? [], (entry) => entry.stance),
        )
        for (const other of shelf.overlapping(span, stance)) if (other.rule !== rule) yield [rule, other.rule]
      }
    }
  }
}

/** Each kind of sure link needs its two claims to share one of these things. */
function stancesOf(claim: Claim): (readonly [string, string])[] {
  const { fact, holds, isFor, isImplied, verb, terms } = claim
  const keysOf = (some: readonly Term[]): string => [...new Set(some.map(({ word }) => word.key))].sort().join(' ')
  if (isImplied) return verb ? [[`${verb.key}: ${keysOf(terms)}`, 'false']] : []
  const all: (readonly [string, string])[] = [[fact.key, String(holds)]]
  for (const { index } of fact.declared ? namesIn(fact.declared) : [])
    all.push([`#${index}`, `${fact.key} ${String(holds)}`])
  if (verb) {
    // Word order may take the object's words elsewhere, so all of them are one more way to be found. A phrase
    // that only goes on further has the same first word.
    for (const thing of new Set([keysOf(objectOf(claim)), keysOf(terms), keysOf(terms.slice(0, 1))])) {
      all.push([`${verb.key}: ${thing}`, String(isFor)])
      if (isFor)
        for (const opposite of oppositesOfVerb(verb))
          all.push([`${[verb.key, opposite].sort().join('/')}: ${thing}`, verb.key])
    }
  }
  const slot = slotOf(claim)
  if (slot) all.push([`${slot.kind}= ${keysOf(slot.place)}`, keysOf(slot.value)])
  const outside = terms.filter(isOutsideAsides)
  outside.forEach((term, at) => {
    const { word } = term
    if (!word.measure && !hasAlternatives(word)) return
    const sides = new Set(
      boundsOf(fact.frame, term).map(({ relation }) => (isFor ? relation : OPPOSITE[relation]).charAt(0)),
    )
    const stance = sides.size === 1 && !sides.has('=') ? [...sides].join() : `${word.key} ${String(isFor)}`
    const end = outside.findIndex(({ lead }, index) => index > at && lead.startsWith(', with'))
    all.push([
      `${verb?.key ?? ''}# ${keysOf(outside.slice(0, end < 0 ? undefined : end).filter((other) => other !== term))}`,
      stance,
    ])
  })
  return all
}

function spansOf(fact: Fact, holds: boolean): Span[] {
  if (fact.declared) return [...namesIn(fact.declared)].map(({ index }) => ({ ...ANYWHERE, key: `#${index}` }))
  if (!fact.quantity) return [{ ...ANYWHERE, key: `${fact.key} ${String(holds)}` }]
  const bounds = holds ? fact.quantity.measure.bounds : []
  const limits = (relations: RegExp): number[] =>
    bounds.filter(({ relation }) => relations.test(relation)).map(({ amount }) => magnitudeOf(amount))
  return [
    {
      key: fact.quantity.key,
      min: Math.max(-Infinity, ...limits(/^[>=]/)),
      max: Math.min(Infinity, ...limits(/^[<=]/)),
    },
  ]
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
