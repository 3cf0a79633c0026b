import type { Bindings } from '../../model/spec.js'
import type { Conflict, Repair } from '../findings.js'
import type { Problem, Rule } from '../problem.js'
import { Failure } from './failure.js'
import { regionOf, type Region } from './region.js'
import type { ProvedRepair, Repairer } from './repairs.js'

/** All that can be said of a conflict without looking at the rest of the spec. */
export interface Diagnosis {
  readonly failure: Failure
  readonly clash: Region
  readonly example: Bindings
  readonly changes: readonly ProvedRepair[]
}

export function diagnose(problem: Problem, members: readonly Rule[], repairer?: Repairer): Diagnosis {
  const failure = new Failure(problem, members)
  const clash = regionOf(failure)
  return { failure, clash, example: failure.example(), changes: repairer?.changesFor(failure, clash) ?? [] }
}

export function conflictOf({ failure, clash, example }: Diagnosis, repairs: readonly Repair[]): Conflict {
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
