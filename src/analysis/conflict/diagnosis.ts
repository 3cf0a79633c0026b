import type { Bindings } from '../../model/spec.js'
import type { Conflict, Repair } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { Failure } from './failure.js'
import { regionOf, type Region } from './region.js'
import { repairOf, type ProvedRepair, type Repairer } from './repairs.js'

/** All that can be said of a conflict without looking at the rest of the spec. */
export interface Diagnosis {
  readonly failure: Failure
  readonly clash: Region
  readonly example: Bindings
  readonly changes: readonly ProvedRepair[]
  /** One for each change, with no effects. They take the solver, so they are worked out while there is time. */
  readonly repairs: readonly Repair[]
}

export function diagnose(problem: Problem, members: readonly Rule[], repairer?: Repairer): Diagnosis {
  const failure = new Failure(problem, members)
  const clash = regionOf(failure)
  const example = failure.example()
  const changes = repairer?.changesFor(failure, clash) ?? []
  return { failure, clash, example, changes, repairs: changes.map((change) => repairOf(failure, change)) }
}

export function conflictOf({ failure, clash, example, repairs }: Diagnosis): Conflict {
  const members = failure.members.map(({ statement }) => statement)
  const anchor = members.findLast(({ place }) => place.path === failure.problem.spec.path) ?? members.at(-1)
  if (!anchor) throw new Error('a conflict has no members')
  return {
    kind: 'conflict',
    place: anchor.place,
    members,
    everySituation: clash.facts.length === 0,
    situation: failure.situation,
    example,
    clash: clash.facts,
    clashIsWhole: clash.isWhole,
    repairs,
  }
}
