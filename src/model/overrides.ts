// `overrides: R1` under R2 means that R1 gives way wherever R2's own condition holds.

import { append, indexBy, reachable } from '../common/collections.js'
import { normalPath, pathBeside } from '../common/paths.js'
import type { Mistake } from '../markdown/place.js'
import { statedOf } from './chains.js'
import { ownId } from './clauses.js'
import { allOf, anyOf, isExact, isOutput, negate, subjectsOf } from './expression.js'
import { isFileMeant, namesOfRule, partsOfReference, refersTo, refersToSection } from './references.js'
import type { Expression, Implication, Note, Remark, Requirement, SourceFile, Statement, Winner } from './spec.js'
import { conjunctsOf, declaredNameOf } from './times.js'

/** One reference of a note, and the rules that it names. */
export interface Override {
  readonly winner: Requirement
  readonly note: Note
  readonly reference: string
  readonly losers: readonly Requirement[]
}

export function asWritten<Rule extends Statement | Requirement>(rule: Rule): Rule {
  return 'overridden' in rule && rule.overridden ? { ...rule, ...rule.overridden.written, overridden: undefined } : rule
}

/** The rules that its notes say it overrides, as they are typed. */
export function referencesUnder({ notes }: Pick<Statement, 'notes'>): Pick<Override, 'note' | 'reference'>[] {
  return notes.flatMap((note) => {
    if (note.key !== 'overrides') return []
    const references = note.text.replace(/\.$/, '').split(/[,;] ?(?:and )?|(?<=\d[a-z`*]{0,3}) and /)
    return references.map((reference) => ({ note, reference: reference.trim() }))
  })
}

/** Whether a note under either rule says that it overrides the other. For plain rules, that settles any clash of the two. */
export function isSettled(one: Statement, other: Statement): boolean {
  const wins = (winner: Statement, loser: Statement): boolean =>
    referencesUnder(winner).some(({ reference }) => refersTo(reference, winner.place.path, loser))
  return wins(one, other) || wins(other, one)
}

export function overridesAmong(rules: readonly Requirement[]): Override[] {
  const notes = rules.flatMap((winner) => referencesUnder(winner).map((it) => ({ winner, ...it })))
  const byName = indexBy(notes.length > 0 ? rules : [], namesOfRule)
  return notes.map((override) => {
    const { winner, reference } = override
    const [{ file, name }, from] = [partsOfReference(reference), winner.place.path]
    const named = (byName.get(name) ?? []).filter(({ place }) => isFileMeant(file, from, place.path))
    // Many files are called `spec.md`, and a heading or a shared id may cover the winner too.
    const beside = named.filter(({ place }) => file !== undefined && normalPath(place.path) === pathBeside(from, file))
    const losers = beside.length > 0 ? beside : named
    return { ...override, losers: losers.length > 1 ? losers.filter((it) => it !== winner) : losers }
  })
}

/** The same rules, each without what it gives up. A plain rule has no exact meaning to take from, or to take away by. */
export function withOverrides(rules: readonly Requirement[]): readonly Requirement[] {
  const winners = new Map<Requirement, Requirement[]>()
  for (const { winner, losers } of overridesAmong(rules))
    for (const loser of losers) if (isExact(winner) && isExact(loser)) append(winners, loser, asWritten(winner))
  return winners.size === 0 ? rules : rules.map((rule) => givingWay(rule, winners.get(rule) ?? []))
}

/** Its meaning gives way, and so do its words where those differ. */
export function givingWay(rule: Requirement, winners: readonly Winner[]): Requirement {
  if (winners.length === 0) return rule
  const { condition, response, stated } = asWritten(rule)
  const by = winners.map(({ id, place, condition, response, stated }) => ({ id, place, condition, response, stated }))
  const written = { condition, response, stated }
  const statedRest = stated && { ...stated, ...restOf(stated, winners.map(statedOf)) }
  return { ...rule, ...restOf(written, winners), stated: statedRest, overridden: { written, by } }
}

/** Only the parts of a response that set something which the winner sets give way. If there is none, all do. */
function restOf(written: Implication, winners: readonly Implication[]): Implication {
  const setBy = (response: Expression): string[] => subjectsOf(response).filter(isOutput).map(declaredNameOf)
  const parts = conjunctsOf(written.response).map((part) => ({ part, excuses: [] as Expression[] }))
  const exceptions: Expression[] = []
  for (const { condition, response } of winners) {
    const contested = parts.filter(({ part }) => setBy(part).some((name) => setBy(response).includes(name)))
    if (contested.length === 0 || contested.length === parts.length) exceptions.push(negate(condition))
    else for (const { excuses } of contested) excuses.push(condition)
  }
  const own = written.condition.kind === 'constant' && written.condition.value ? [] : [written.condition]
  const excused = allOf(parts.map(({ part, excuses }) => anyOf([part, ...excuses])))
  const response = exceptions.length === winners.length ? written.response : excused
  return { condition: allOf([...own, ...exceptions]), response }
}

/** Tells whether one rule overrides another, directly or by way of others. */
export function chainsIn(overrides: readonly Override[]): (winner: Statement, loser: Statement) => boolean {
  const losersOf = new Map<Statement, Statement[]>()
  for (const { winner, losers } of overrides) for (const loser of losers) append(losersOf, winner, loser)
  return (winner, loser) => reachable(losersOf.get(winner) ?? [], (rule) => losersOf.get(rule)).has(loser)
}

/** The notes that make a cycle, and those that name no rule. A note about a file that is not among `files` may be right. */
export function faultsOfOverrides(
  rules: readonly Requirement[],
  files: readonly SourceFile[],
  checkpoint: () => void,
): { readonly mistakes: Mistake[]; readonly remarks: Remark[] } {
  const overrides = overridesAmong(rules)
  const leadsTo = chainsIn(overrides)
  const mistakes = overrides.flatMap(({ winner, note: { place, column }, reference, losers }) => {
    checkpoint()
    const message = `This makes a cycle: ${reference} overrides ${ownId(winner)} too, directly or by way of other rules. Decide which wins, and remove one note.`
    return losers.some((loser) => leadsTo(loser, winner)) ? { path: place.path, line: place.line, column, message } : []
  })
  const remarks = overrides.flatMap(({ winner, note: { place }, reference, losers }): Remark[] => {
    if (losers.length > 0) return []
    const meant = files.filter(({ path }) => isFileMeant(partsOfReference(reference).file, place.path, path))
    const namesProse = !isExact(winner) && meant.some((it) => refersToSection(reference, place.path, it))
    return meant.length > 0 && !namesProse ? [{ kind: 'idle-override', place, reference }] : []
  })
  return { mistakes, remarks }
}
