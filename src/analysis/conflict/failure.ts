import { isDriver } from '../../model/expression.js'
import type { Bindings, Declaration } from '../../model/spec.js'
import { arePlainlyApart } from '../../solver/boxes.js'
import { and, equals, not, type Formula } from '../../solver/formula.js'
import { isTrueIn, type Model } from '../../solver/model.js'
import { Solver } from '../../solver/solver.js'
import { namesOfRules, type Problem, type Rule } from '../problem.js'

/** Exactly where a conflicting set of rules fails. */
export class Failure {
  readonly problem: Problem
  readonly members: readonly Rule[]
  readonly drivers: readonly Declaration[]
  /** Those drivers, and the ones that assumptions tie to them. Nothing else has a say in whether the set fails. */
  readonly scope: ReadonlySet<Declaration>
  /** Opposite formulas over drivers. */
  readonly fails: Formula
  readonly works: Formula
  /** Knows the assumptions, and neither of the two formulas. */
  readonly solver: Solver
  /** The least situation in which the set fails. */
  readonly situation: Bindings
  readonly inSituation: Model
  private allApply: Formula | undefined

  constructor(problem: Problem, members: readonly Rule[]) {
    this.problem = problem
    this.members = members
    this.drivers = namesOfRules(members).filter(isDriver)
    this.scope = problem.world.nearOf(this.drivers)
    this.works = problem.whereKept(members)
    this.fails = not(this.works)
    this.solver = problem.solverFor([{ names: [...this.scope] }])
    const situation = problem.least(this.solver, [...this.scope], this.fails)
    if (!situation) throw new Error('a set that was found to conflict fails in no situation')
    this.situation = situation.slice(0, this.drivers.length)
    this.inSituation = problem.modelOf(situation)
  }

  /** Whether the set fails in some situation in which the formula is true. */
  failsWhere(formula: Formula): boolean {
    return isTrueIn(this.inSituation, formula) || this.allowsBoth(this.fails, formula)
  }

  /** Whether all members can apply at once where the formula is true, as they must to be part of a larger conflict. */
  allApplyWhere(formula: Formula): boolean {
    this.allApply ??= and(this.members.map(({ canFire }) => canFire))
    return this.allowsBoth(this.allApply, formula)
  }

  /** The situation, with the least outputs that keep every member but the last. */
  example(): Bindings {
    const { problem, members, situation } = this
    const pinned = situation.map(({ of, value }) => equals(problem.variableOf(of), value))
    const solver = new Solver(problem.checkpoint, [...pinned, ...members.slice(0, -1).map(({ kept }) => kept)])
    const example = problem.least(solver, namesOfRules(members))
    if (!example) throw new Error('a conflict that was found to be minimal still fails without its last member')
    return example
  }

  private allowsBoth(one: Formula, other: Formula): boolean {
    const { solver } = this
    return !arePlainlyApart(one, other) && solver.solve(solver.literalFor(one), solver.literalFor(other))
  }
}
