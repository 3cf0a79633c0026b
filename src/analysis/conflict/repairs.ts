import { remembered } from '../../common/collections.js'
import { lazy } from '../../common/lazy.js'
import { assumeNever } from '../../editing/assumption.js'
import type { WordChange } from '../../editing/markup.js'
import { narrowedForms } from '../../editing/narrowing.js'
import { overridingEdit } from '../../editing/notes.js'
import { removalOf } from '../../editing/removal.js'
import type { Edit } from '../../markdown/place.js'
import { allOf, eventsApart, isDriver, isInferred, namesIn } from '../../model/expression.js'
import { asWritten, givingWay } from '../../model/overrides.js'
import type { Bindings, Expression } from '../../model/spec.js'
import { and, not, type Formula } from '../../solver/formula.js'
import { project } from '../../solver/projection.js'
import { areEquivalent } from '../../solver/solver.js'
import { keepingEventsApart, type ProvedAssumption } from '../coincidence.js'
import type { Effects, Repair } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { narrowingsOf, type Narrowing } from './driver-conditions.js'
import type { Failure } from './failure.js'
import type { Region } from './region.js'

/** A proved repair whose effects are not known yet. Conflicts that have a repair in common share the object. */
export type ProvedRepair =
  | { readonly kind: 'drop'; readonly member: Rule; readonly edit: Edit }
  | {
      readonly kind: 'strengthen'
      readonly member: Rule
      readonly edit: Edit
      readonly added: Expression
      readonly wording: WordChange
      /** The member applies only where this is true. */
      readonly remaining: Formula
      readonly narrowed: Rule
    }
  | ProvedOverride
  | ProvedAssumption

/** The member gives way to the winner. That is a narrowing to `remaining` if it does so as a whole, to a condition on drivers. */
interface ProvedOverride {
  readonly kind: 'override'
  readonly member: Rule
  readonly winner: Rule
  readonly edit: Edit
  readonly note: string
  readonly remaining: Formula
  readonly narrowed: Rule
  readonly isNarrowing: boolean
}

type Possibility = (formula: Formula) => boolean

/** A long chain with a condition on every link could be narrowed in members × links ways. */
const MOST_NARROWINGS = 500

/** Finds the repairs of conflicts, and proves each on the text that it would write. */
export class Repairer {
  private readonly problem: Problem
  private readonly known = new Map<Rule, Map<string, ProvedRepair | undefined>>()
  private readonly separation: () => ProvedAssumption | undefined

  constructor(problem: Problem) {
    this.problem = problem
    this.separation = lazy(() => keepingEventsApart(problem))
  }

  /** Drops, then strengthenings, each in the order of the members, then the assumption, and then the overrides. */
  changesFor(failure: Failure, clash: Region): ProvedRepair[] {
    const { problem } = this
    const { members } = failure
    const isPossible = problem.possibilityFor(members)
    const narrowings = narrowingsOf(failure)
    const mostEach = Math.ceil(MOST_NARROWINGS / members.length)
    const changes: (ProvedRepair | undefined)[] = members.map((member) =>
      this.once(member, 'drop', () => ({ kind: 'drop', member, edit: removalOf(member.statement) })),
    )
    const winners = new Set(members.flatMap(({ statement }) => statement.overridden?.by ?? []).map((it) => it.place))
    for (const member of members) {
      // Narrowing a winner brings back what it overrode.
      if (winners.has(member.statement.place)) continue
      let count = 0
      for (const narrowing of narrowings) {
        const change = this.once(member, narrowing.key, () => this.narrow(member, narrowing, isPossible))
        changes.push(change)
        if (change && ++count === mostEach) break
      }
    }
    changes.push(this.separateEvents(failure) ?? this.ruleOut(failure, clash, isPossible))
    const [one, other, third] = members
    if (one && other && !third) changes.push(this.override(one, other), this.override(other, one))
    return changes.filter((change) => change !== undefined)
  }

  private once(member: Rule, key: string, make: () => ProvedRepair | undefined): ProvedRepair | undefined {
    const changes = remembered(this.known, member, () => new Map<string, ProvedRepair | undefined>())
    return remembered(changes, key, make)
  }

  private narrow(member: Rule, { added }: Narrowing, isPossible: Possibility): ProvedRepair | undefined {
    const { problem } = this
    const remaining = problem.formulaOf(added)
    const condition = and([member.condition, remaining])
    if (!isPossible(condition)) return undefined
    for (const { requirement, edit, wording } of narrowedForms(problem.spec, member.statement, added)) {
      const narrowed = problem.ruleOf(requirement)
      // Which outputs a rule mentions decides where there are gaps.
      if (!member.names.every((of) => isDriver(of) || narrowed.names.includes(of))) continue
      const saysWhatWasProved =
        areEquivalent(narrowed.condition, condition, problem.checkpoint) &&
        areEquivalent(narrowed.response, member.response, problem.checkpoint)
      if (saysWhatWasProved) return { kind: 'strengthen', member, edit, added, wording, remaining, narrowed }
    }
    return undefined
  }

  private override(winner: Rule, member: Rule): ProvedOverride | undefined {
    const { problem } = this
    if ([winner, member].some(({ names }) => names.some(isInferred))) return undefined
    const written = overridingEdit(problem.spec, winner.statement, member.statement)
    if (!written) return undefined
    const own = asWritten(winner.statement)
    const narrowed = problem.ruleOf(givingWay(member.statement, [...(member.statement.overridden?.by ?? []), own]))
    const isNarrowing =
      narrowed.statement.response === member.statement.response && [...namesIn(own.condition)].every(isDriver)
    const stillFails = (): boolean =>
      problem.solverFor([winner, narrowed]).allows(not(problem.whereKept([winner, narrowed])))
    if (!isNarrowing && stillFails()) return undefined
    const remaining = not(problem.formulaOf(own.condition))
    return { kind: 'override', member, winner, ...written, remaining, narrowed, isNarrowing }
  }

  /** One line for all the events is better than one for each pair of them. */
  private separateEvents(failure: Failure): ProvedRepair | undefined {
    const events = failure.drivers.filter((of) => of.role === 'event' && !isInferred(of))
    if (events.length < 2 || failure.failsWhere(this.problem.formulaOf(eventsApart(events)))) return undefined
    return this.separation()
  }

  private ruleOut(failure: Failure, clash: Region, isPossible: Possibility): ProvedRepair | undefined {
    const { problem } = this
    if (!clash.isWhole || namesIn(allOf(clash.facts)).size < 2) return undefined
    const facts = clash.facts.map((fact) => problem.formulaOf(fact))
    // With one alternative after another, as in "a or b", no two facts are needed at once.
    if (facts.length === 1 && clash.facts[0]?.kind === 'or' && clash.facts[0].operands.every(isAboutOneName))
      return undefined
    const remaining = not(and(facts))
    if (!failure.members.every(({ condition }) => isPossible(and([condition, remaining])))) return undefined
    const written = assumeNever(problem.spec, clash.facts)
    if (!written || !areEquivalent(problem.ruleOf(written.assumption).kept, remaining, problem.checkpoint))
      return undefined
    return failure.failsWhere(remaining) ? undefined : { kind: 'assume', ...written, facts, remaining }
  }
}

export const NO_EFFECTS: Effects = { adds: [], clears: { count: 0, first: [] }, complete: true }
export const UNKNOWN_EFFECTS: Effects = { ...NO_EFFECTS, complete: false }

export function repairOf(failure: Failure, change: ProvedRepair): Repair {
  const base = { edit: change.edit, effects: NO_EFFECTS }
  if (change.kind === 'assume') {
    const { id, sentence } = change.assumption
    return { kind: 'assume', path: failure.problem.spec.path, ...base, id, sentence }
  }
  const member = change.member.statement
  if (change.kind === 'drop') return { kind: 'drop', path: member.place.path, ...base, member }
  const overreach = overreachOf(failure, change.member, change.remaining)
  if (change.kind === 'override') {
    const [winner, { note }] = [change.winner.statement, change]
    return { kind: 'override', path: winner.place.path, ...base, overreach, member: winner, loser: member, note }
  }
  const [{ added, wording }, { sentence }] = [change, change.narrowed.statement]
  return { kind: 'strengthen', path: member.place.path, ...base, overreach, member, added, sentence, wording }
}

/** The least situation in which the set does not fail, and yet the member would no longer apply. */
function overreachOf(failure: Failure, member: Rule, remaining: Formula): Bindings | undefined {
  const { problem, solver, drivers, works } = failure
  const lifted = and([works, project(problem, and([member.condition, not(remaining)]))])
  return problem.least(solver, drivers, lifted)
}

function isAboutOneName(expression: Expression): boolean {
  return namesIn(expression).size === 1
}
