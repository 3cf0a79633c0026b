// Which times a spec has. Nobody declares them: they are those that its sentences write, and those that link them.

import { append, reachable } from '../../common/collections.js'
import type { Mistake } from '../../markdown/place.js'
import { delaysOf, mapOccurrences, statedOf, triggerOf, withMoments } from '../../model/chains.js'
import { ALWAYS, isExact, mapSides, namesUsedBy, rangeOf, statementsIn, withNames } from '../../model/expression.js'
import { momentOf, triggersOf, type Occurrence } from '../../model/moments.js'
import { asWritten, withOverrides } from '../../model/overrides.js'
import type { Declaration, Requirement, Spec, Statement, Timing } from '../../model/spec.js'
import { scaleOf } from '../../model/sums.js'
import { clockIn, clockKeyOf, Clocks, draftClock, isClock } from '../../model/times.js'
import { mistakeOf } from '../../syntax/mistakes.js'
import type { Amount } from '../../values/amount.js'
import { denseType, ROOM } from '../../values/quantity.js'

/** An output that a response speaks of, as against one that it waits for. */
interface Answer {
  readonly statement: Statement
  readonly occurrence: Occurrence
  readonly holds: boolean
}

/** All the clocks that these statements need, the `known` ones first, with steps and ranges that suit them all. */
export function clocksFor(statements: readonly Statement[], known: readonly Declaration[] = []): Declaration[] {
  const mentioned = [...known, ...statements.flatMap(namesUsedBy).filter(isClock)]
  if (mentioned.length === 0) return []
  const clocks = new Clocks(mentioned)
  const amounts = new Map<string, Amount[]>()
  for (const clock of new Set(mentioned)) for (const it of writtenIn(clock)) append(amounts, clockKeyOf(clock), it)
  const amountsOf = (clock: Declaration): Amount[] => amounts.get(clockKeyOf(clock)) ?? []
  const need = (owner: Declaration, timing: Timing, like: Declaration): Declaration =>
    clocks.find(owner, timing) ?? clocks.add(draftClock(owner, timing, writtenIn(like)))

  const links = linksAmong(statements.filter(isExact).flatMap(answersOf), clocks, need)
  // A clock that has no time of its own, or only "immediately", counts in the unit of one that it is linked to.
  const measured = new Set([...links.keys()].filter((clock) => amountsOf(clock).some(({ value }) => value > 0)))
  for (const clock of measured)
    for (const other of links.get(clock) ?? []) {
      if (!measured.has(other)) amounts.set(clockKeyOf(other), [...amountsOf(clock).filter(({ value }) => value > 0)])
      measured.add(other)
    }

  // "More than" takes one step, so a chain needs as much room between two written times as it has links.
  const finer = Math.max(0, Math.ceil(Math.log10((links.size + 2) / ROOM)))
  const steps = distinct([...amounts.values()].flat(), () => '').map((it) => ({ ...it, decimals: it.decimals + finer }))
  const settled = clocks.all.map((clock) => {
    const written = distinct(amountsOf(clock).length > 0 ? amountsOf(clock) : writtenIn(clock), ({ value }) => value)
    const dimension = written.find(({ value }) => value > 0)?.unit?.dimension
    const alike = written.filter(({ value, unit }) => value > 0 || !dimension || unit?.dimension === dimension)
    return { clock, type: denseType(alike, steps) }
  })
  // Whatever a chain allows, it allows within the sum of its times.
  const horizons = new Map<string | undefined, number>()
  for (const { clock, type } of settled)
    if (links.has(clock)) horizons.set(type.unit?.dimension, (horizons.get(type.unit?.dimension) ?? 0) + type.max)
  return settled.map(({ clock, type }) => ({
    ...clock,
    type: links.has(clock) ? { ...type, max: horizons.get(type.unit?.dimension) ?? rangeOf(clock).max } : type,
  }))
}

/** For each clock that is compared with others, those. It adds the clocks that no sentence writes. */
function linksAmong(
  answers: readonly Answer[],
  clocks: Clocks,
  need: (owner: Declaration, timing: Timing, like: Declaration) => Declaration,
): Map<Declaration, Declaration[]> {
  const links = new Map<Declaration, Declaration[]>()
  const link = (one: Declaration, other: Declaration | undefined): void => {
    if (!other) return
    append(links, one, other)
    append(links, other, one)
  }
  for (const of of reversedAmong(answers)) {
    const delay = clocks.find(of, 'delay')
    if (delay) for (const other of [need(of, 'reversal', delay), clocks.find(of, 'duration')]) link(delay, other)
  }
  const [later, earlier] = [new Map<Declaration, Declaration[]>(), new Map<Declaration, Declaration[]>()]
  for (const { statement, occurrence, holds } of answers) {
    const { of } = occurrence
    const delay = delaysOf(occurrence).length > 0 ? clocks.find(of, 'delay') : undefined
    if (!delay && !holds) continue
    const moment = momentOf(delay ? statement.condition : triggerOf(statement), clocks, occurrence)
    for (const trigger of triggersOf(moment)) {
      if (delay && trigger.kind === 'held') link(delay, trigger.clock)
      const measure = 'since' in trigger && trigger.since ? clockIn(trigger.since) : undefined
      if (delay) link(delay, measure && clocks.add(measure))
      if (trigger.kind !== 'output') continue
      if (delay) link(delay, need(trigger.of, 'delay', delay))
      else {
        append(later, trigger.of, of)
        append(earlier, of, trigger.of)
      }
    }
  }
  // Rules with no time pass an order on, so an output that lies between two timed ones is timed too.
  const isTimed = (of: Declaration): boolean => clocks.find(of, 'delay') !== undefined
  const leadsToTimed = reachable([...earlier.keys()].filter(isTimed), (of) => earlier.get(of))
  const followsTimed = new Set([...later.keys()].filter(isTimed))
  for (const of of followsTimed)
    for (const other of (later.get(of) ?? []).filter((it) => leadsToTimed.has(it))) {
      const delay = clocks.find(of, 'delay')
      if (delay) link(delay, need(other, 'delay', delay))
      followsTimed.add(other)
    }
  return links
}

/** The actions that may be followed by their opposite, or follow it: both are timed, or one of the two waits. */
function reversedAmong(answers: readonly Answer[]): Declaration[] {
  const byOutput = new Map<Declaration, Occurrence[]>()
  for (const { occurrence, holds } of answers)
    if (holds && occurrence.of.opposite !== undefined) append(byOutput, occurrence.of, occurrence)
  const hasBoth = (some: readonly Occurrence[]): boolean => new Set(some.map(({ fact }) => fact.kind)).size > 1
  const waits = (it: Occurrence): boolean => delaysOf(it).some(({ relation }) => !relation.startsWith('<'))
  return [...byOutput]
    .filter(([, all]) => hasBoth(all.some(waits) ? all : all.filter((it) => delaysOf(it).length > 0)))
    .map(([of]) => of)
}

function answersOf(statement: Statement): Answer[] {
  const answers: Answer[] = []
  mapOccurrences(statement.response, (occurrence, holds) => void answers.push({ statement, occurrence, holds }))
  return answers
}

export interface Chained {
  readonly spec: Spec
  /** Statements to be held against the spec. */
  readonly claims: readonly Requirement[]
  /** The times that have no clear moment to count from. */
  readonly mistakes: readonly Mistake[]
}

/** Makes each time count from its own trigger. */
export function withChains(spec: Spec, claims: readonly Requirement[] = []): Chained {
  const clocks = new Clocks(spec.declarations.filter(isClock))
  if (clocks.isEmpty) return { spec, claims, mistakes: [] }
  const mistakes = new Map<Statement, Mistake>()
  const meantAs =
    (role: 'rule' | 'claim') =>
    <Kind extends Statement>(statement: Kind): Kind => {
      const { passage, from: offset } = statement.origin
      const refuse = (message: string): unknown => mistakes.set(statement, mistakeOf(passage, { offset, message }))
      const meant = isExact(statement) ? withMoments(statement, role, clocks, refuse) : statement
      // The other rules are still judged, and must not clash with a time that nobody could read.
      return mistakes.has(statement) ? { ...statement, response: ALWAYS } : meant
    }
  const [requirements, guarantees] = [spec.requirements.map(meantAs('rule')), spec.guarantees.map(meantAs('claim'))]
  const held = claims.map(meantAs('claim'))
  return { spec: { ...spec, requirements, guarantees }, claims: held, mistakes: [...mistakes.values()] }
}

/** For statements that were read apart, as in two files: gives them the same clocks, and the chains that they now form. */
export function retimed(spec: Spec, claims: readonly Requirement[] = []): Chained {
  const chained = withSharedClocks({ ...spec, requirements: spec.requirements.map(asWritten) }, claims)
  return { ...chained, spec: { ...chained.spec, requirements: withOverrides(chained.spec.requirements) } }
}

function withSharedClocks(spec: Spec, claims: readonly Requirement[]): Chained {
  const stated = [...statementsIn(spec), ...claims].map((it) => ({ ...it, ...statedOf(it) }))
  const declarations = [...spec.declarations]
  const clocks = new Map<string, Declaration>()
  for (const settled of clocksFor(stated, declarations.filter(isClock))) {
    const clock = { ...settled, index: settled.index < 0 ? declarations.length : settled.index }
    clocks.set(clockKeyOf(clock), (declarations[clock.index] = clock))
  }
  if (clocks.size === 0) return { spec, claims, mistakes: [] }
  const moved = <Kind extends Statement>(it: Kind): Kind =>
    renamed(it, (of) => (isClock(of) ? clocks.get(clockKeyOf(of)) : undefined) ?? of)
  const [assumptions, guarantees] = [spec.assumptions.map(moved), spec.guarantees.map(moved)]
  const requirements = spec.requirements.map(moved)
  return withChains({ ...spec, declarations, assumptions, requirements, guarantees }, claims.map(moved))
}

/** The statement as its sentence has it, over other names. */
export function renamed<Kind extends Statement | Requirement>(
  statement: Kind,
  rename: (of: Declaration) => Declaration,
): Kind {
  const { condition, response } = statedOf(statement)
  const clauses =
    'clauses' in statement && statement.clauses.map((it) => ({ ...it, condition: withNames(it.condition, rename) }))
  const sides = mapSides({ condition, response }, (side) => withNames(side, rename))
  return { ...statement, ...(clauses && { clauses }), ...sides, stated: undefined }
}

function writtenIn(clock: Declaration): readonly Amount[] {
  return scaleOf(clock).dense?.written ?? []
}

function distinct(amounts: readonly Amount[], keyOf: (amount: Amount) => unknown): Amount[] {
  return [...new Map(amounts.map((it) => [`${String(keyOf(it))} ${it.decimals} ${it.unit?.label ?? ''}`, it])).values()]
}
