import type { Declaration, Requirement, Spec, Statement } from '../../model/spec.js'
import { and, not, type Formula } from '../../solver/formula.js'
import { minimalCore } from '../../solver/leave-one-out.js'
import { Solver } from '../../solver/solver.js'
import type { Checkpoint } from '../deadline.js'
import type { Conflict, Judgement } from '../findings.js'
import { canBeWhole } from '../least-scenarios.js'
import { Problem, type Rule } from '../problem.js'

/** Judges guarantees against the requirements of a spec, given all of its conflicts. */
export class Prover {
  readonly #problem: Problem
  readonly #rules: readonly Rule[]
  readonly #conflicts: readonly Conflict[]
  /** Knows the assumptions. A requirement counts only while its literal is assumed. */
  readonly #choosy: Solver
  /** Knows the assumptions and every requirement. */
  readonly #accepted: Solver

  constructor(spec: Spec, conflicts: readonly Conflict[], checkpoint: Checkpoint) {
    const problem = new Problem(spec, checkpoint)
    const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept)
    this.#problem = problem
    this.#rules = problem.rulesOf(spec.requirements)
    this.#conflicts = conflicts
    this.#choosy = new Solver(checkpoint, world)
    this.#accepted = new Solver(checkpoint, [...world, ...this.#rules.map(({ kept }) => kept)])
  }

  judge(guarantee: Statement): Judgement {
    const rule = this.#problem.ruleOf(guarantee)
    const about = { kind: 'guarantee', place: guarantee.place, guarantee } as const
    const counterexample = this.#problem.least(this.#accepted, this.#namesToShow(rule), rule.broken)
    if (counterexample) return { ...about, status: 'open', counterexample }

    const arises = this.#accepted.allows(rule.condition)
    const ruledOut = arises ? rule.broken : rule.condition
    const by = arises ? this.#soundProof(rule, this.#rules, new Set()) : undefined
    if (by) return { ...about, status: 'proven', by: by.map(({ statement }) => statement) }
    const proof = this.#proof(ruledOut, this.#rules) ?? []
    return { ...about, status: 'vacuous', conflict: this.#conflictIn(proof, rule, ruledOut) }
  }

  #namesToShow({ names }: Rule<Statement>): readonly Declaration[] {
    const { declarations, guarantees } = this.#problem.spec
    return canBeWhole(guarantees.length, declarations.length) ? declarations : names
  }

  /** A minimal set of the rules under which the formula cannot be true. */
  #proof(formula: Formula, rules: readonly Rule[]): Rule[] | undefined {
    const solver = this.#choosy
    return solver.scoped(() => {
      solver.assume(solver.literalFor(formula))
      return minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept))
    })
  }

  /**
   * Anything follows from a contradiction, so a proof must hold no conflict. One that does is tried again without each
   * member in turn. A member that has had its turn is `settled`: no sound proof lacks it.
   */
  #soundProof(guarantee: Rule<Statement>, rules: readonly Rule[], settled: Set<Requirement>): Rule[] | undefined {
    this.#problem.checkpoint()
    const proof = this.#proof(guarantee.broken, rules)
    const conflict = proof && this.#conflictIn(proof, guarantee, guarantee.broken)
    if (!conflict) return proof
    for (const member of conflict.members.filter((it) => !settled.has(it))) {
      const others = rules.filter(({ statement }) => statement !== member)
      const sound = this.#soundProof(guarantee, others, new Set(settled))
      if (sound) return sound
      settled.add(member)
    }
    return undefined
  }

  /** A conflict within the proof that fails in a situation in which, but for the requirements, `ruledOut` could be true. */
  #conflictIn(proof: readonly Rule[], guarantee: Rule<Statement>, ruledOut: Formula): Conflict | undefined {
    const problem = this.#problem
    const ruleOf = new Map(proof.map((rule) => [rule.statement, rule]))
    return this.#conflicts.find(({ members }) => {
      if (!members.every((member) => ruleOf.has(member))) return false
      const rules = members.flatMap((member) => ruleOf.get(member) ?? [])
      const fails = not(problem.whereKept(rules))
      return problem.solverFor([...rules, guarantee]).allows(and([fails, ruledOut]))
    })
  }
}
