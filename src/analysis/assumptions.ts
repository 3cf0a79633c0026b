import type { Mistake } from '../markdown/place.js'
import type { Statement } from '../model/spec.js'
import { minimalCore } from '../solver/leave-one-out.js'
import { Solver } from '../solver/solver.js'
import type { Problem } from './problem.js'

/** The assumptions rule out every situation, so any answer about the requirements would be empty. */
export class NoSituation extends Error {
  readonly mistake: Mistake

  constructor(culprits: readonly Statement[], last: Statement) {
    const ids = culprits.map(({ id }) => id).join(', ')
    super(
      culprits.length === 1
        ? `the assumption ${ids} can never be true, so there is no situation left to check. Change or remove it.`
        : `the assumptions ${ids} cannot be true together, so there is no situation left to check. Change or remove one of them.`,
    )
    const { path, line } = last.place
    this.mistake = { path, line, column: 1, message: this.message }
  }
}

export function requireSomeSituation(problem: Problem): void {
  if (problem.spec.assumptions.length === 0) return
  const solver = new Solver(problem.checkpoint)
  const rules = problem.rulesOf(problem.spec.assumptions)
  const culprits = minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept))?.map(({ statement }) => statement)
  const last = culprits?.at(-1)
  if (culprits && last) throw new NoSituation(culprits, last)
}
