import type { Mistake } from '../markdown/place.js'
import { eventsApart, isDriver, isOutput, namesOf, needsNoRule, subjectsOf } from '../model/expression.js'
import type { Binding, Bindings, Declaration, Expression, Requirement, Spec, Statement } from '../model/spec.js'
import { isPlainlyPossible } from '../solver/boxes.js'
import type { Literal } from '../solver/clauses.js'
import { leastValues } from '../solver/extremes.js'
import { and, equals, not, or, TRUE, type Formula, type Variable } from '../solver/formula.js'
import { isChosenOnly, partsOf, type Game, type Part } from '../solver/game.js'
import { minimalCore } from '../solver/leave-one-out.js'
import type { Model } from '../solver/model.js'
import { project } from '../solver/projection.js'
import type { Search, Slices } from '../solver/slices.js'
import { Solver } from '../solver/solver.js'
import { AssumptionIndex, namesAmong, type HasNames } from './assumption-index.js'
import type { Checkpoint } from './deadline.js'
import { defaultsIn } from './defaults.js'
import { encode, variablesFrom, type VariableOf } from './encode.js'

/** A statement as formulas. */
export class Rule<S extends Statement = Requirement> {
  readonly statement: S
  /** In declaration order. */
  readonly names: readonly Declaration[]
  readonly condition: Formula
  readonly response: Formula
  private readonly problem: Problem
  private knownKept: Formula | undefined
  private knownBroken: Formula | undefined
  private knownParts: readonly Part[] | undefined
  private knownCanFire: Formula | undefined

  constructor(statement: S, problem: Problem) {
    this.statement = statement
    this.problem = problem
    this.names = namesOf([statement])
    this.condition = problem.formulaOf(statement.condition)
    this.response = problem.formulaOf(statement.response)
  }

  get kept(): Formula {
    return (this.knownKept ??= or([not(this.condition), this.response]))
  }

  get broken(): Formula {
    return (this.knownBroken ??= and([this.condition, not(this.response)]))
  }

  get parts(): readonly Part[] {
    return (this.knownParts ??= partsOf(this.problem, this.kept))
  }

  get isPlainlyMet(): boolean {
    return isChosenOnly(this.problem, this.response) && isPlainlyPossible(this.response)
  }

  get sets(): ReadonlySet<Variable> {
    return new Set(subjectsOf(this.statement.response).map(this.problem.variableOf))
  }

  /** The situations in which some choice of outputs makes the condition true. */
  get canFire(): Formula {
    return (this.knownCanFire ??= project(this.problem, this.condition))
  }
}

/** The vocabulary and assumptions of a spec, in the solver's terms. The system chooses outputs in reply to drivers. */
export class Problem implements Game {
  readonly spec: Spec
  readonly checkpoint: Checkpoint
  readonly variableOf: VariableOf
  readonly world: AssumptionIndex

  constructor(spec: Spec, checkpoint: Checkpoint, variableOf = variablesFrom(0)) {
    this.spec = spec
    this.checkpoint = checkpoint
    this.variableOf = variableOf
    const exclusion = spec.assumptions.find(({ isExclusion }) => isExclusion)
    this.world = new AssumptionIndex(
      this.rulesOf(spec.assumptions.filter((it) => it !== exclusion)),
      exclusion && { names: namesOf([exclusion]), among: (names) => this.formulaOf(eventsApart(names)) },
    )
  }

  readonly isChosen = (variable: Variable): boolean => isOutput(this.declarationOf(variable))

  /** The same vocabulary, so that rules carry over, with one more assumption. */
  assuming(assumption: Statement): Problem {
    const assumptions = [...this.spec.assumptions, assumption]
    return new Problem({ ...this.spec, assumptions }, this.checkpoint, this.variableOf)
  }

  declarationOf({ key }: Variable): Declaration {
    const declaration = this.spec.declarations[key]
    if (!declaration) throw new RangeError(`no declaration has the index ${key}`)
    return declaration
  }

  formulaOf(expression: Expression): Formula {
    return encode(expression, this.variableOf)
  }

  ruleOf<S extends Statement>(statement: S): Rule<S> {
    this.checkpoint()
    return new Rule(statement, this)
  }

  rulesOf<S extends Statement>(statements: readonly S[]): Rule<S>[] {
    return statements.map((statement) => this.ruleOf(statement))
  }

  readonly worldOf = (rules: readonly HasNames[]): Formula[] => this.world.limitsOn(rules)

  /** The situations in which some choice of outputs keeps all these rules. */
  whereKept(rules: readonly Rule<Statement>[]): Formula {
    return project(this, and(rules.map(({ kept }) => kept)))
  }

  /** A solver that knows what the assumptions say of the names in these rules. Ask it about no other names. */
  solverFor(rules: readonly HasNames[]): Solver {
    return new Solver(this.checkpoint, this.worldOf(rules))
  }

  /** A test of whether a formula over the names of these rules is true in some scenario. */
  possibilityFor(rules: readonly HasNames[]): (formula: Formula) => boolean {
    const world = this.worldOf(rules)
    let solver: Solver | undefined
    return (formula) =>
      (world.length === 0 && isPlainlyPossible(formula)) ||
      (solver ??= new Solver(this.checkpoint, world)).allows(formula)
  }

  /** The least values of these names that the solver allows, with each output at its default where that is allowed. */
  least(source: Solver | Slices, names: readonly Declaration[], given = TRUE): Bindings | undefined {
    const variables = names.map(this.variableOf)
    const find = (search: Search<number[]>): Bindings | undefined => {
      const values = source instanceof Solver ? search(source) : source.find(variables, search)
      return values && names.map((of, i) => ({ of, value: values[i] ?? 0 }))
    }
    const least = find((solver) => leastValues(solver, variables, given))
    if (!least || !names.some(needsNoRule)) return least
    const defaults = defaultsIn(names, least)
    const values = new Map(least.map(({ of, value }) => [of, value]))
    if (defaults.every(({ of, value }) => values.get(of) === value)) return least
    return find((solver) => {
      const literalOf = ({ of, value }: Binding): Literal => solver.literalFor(equals(this.variableOf(of), value))
      const [situation, wishes] = [least.filter(({ of }) => isDriver(of)).map(literalOf), defaults.map(literalOf)]
      return solver.scoped(() => {
        for (const literal of [solver.literalFor(given), ...situation]) solver.assume(literal)
        for (const wish of wishes) if (solver.solve(wish)) solver.assume(wish)
        return leastValues(solver, variables)
      })
    })
  }

  bindingsIn(model: Model, names: readonly Declaration[]): Bindings {
    return names.map((of) => ({ of, value: model(this.variableOf(of)) }))
  }

  /** A model that agrees with the bindings. */
  modelOf(bindings: Bindings): Model {
    const values = new Map(bindings.map(({ of, value }) => [of.index, value]))
    return (variable) => values.get(variable.key) ?? variable.min
  }
}

/** In declaration order. */
export function namesOfRules(rules: readonly HasNames[]): Declaration[] {
  return [...namesAmong(rules)].sort((a, b) => a.index - b.index)
}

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
