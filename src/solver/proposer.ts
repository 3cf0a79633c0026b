import { append } from '../common/collections.js'
import { FALSE, linearOf, not, TRUE, type Formula, type Variable } from './formula.js'
import type { Game, GuardedFormula, Part } from './game.js'
import { requireGreedyReply } from './greedy.js'
import { isTrueIn, type Model } from './model.js'
import { Solver, type Literal } from './solver.js'
import { staysInRange, underWitness, type Witness } from './witness.js'

export interface Candidate {
  readonly part: Part
  /** The index of its rule. */
  readonly rule: number
  readonly selected: Literal
}

export interface ProposedSet {
  readonly parts: readonly Candidate[]
  /** How many proposals have been made round this anchor since the last failing set, with this one. */
  readonly attempt: number
}

/** Picks a situation and some parts that, for all it has learned, may be a minimal failing set there. */
export class Proposer<R extends GuardedFormula> {
  private readonly game: Game
  private readonly rules: readonly R[]
  private readonly solver: Solver
  private readonly ruleSelected = new Map<R, Literal>()
  private readonly candidates = new Map<Literal, Candidate>()
  private readonly touching = new Map<Variable, Candidate[]>()
  private readonly touched = new Map<Variable, Literal>()
  /** Each proposal holds the last of these. Once no proposal can, that part is out of the search. */
  private readonly anchors: Candidate[]
  private attempts = 0
  private partsInLessons = 0
  private knowsGreedyReply = false

  constructor(game: Game, rules: readonly R[], world: readonly Formula[], through?: readonly R[]) {
    this.game = game
    this.rules = rules
    this.solver = new Solver(game.checkpoint, world)
    rules.forEach((rule, index) => {
      this.addRule(rule, index)
    })
    for (const variable of this.touching.keys())
      if (variable.max - variable.min === 1)
        for (const constant of [variable.min, variable.max]) this.learn(new Map([[variable, linearOf(constant)]]))
    // Parts at the edge go first: they have few partners, and ruling them out rules out what depends on them.
    this.anchors = [...this.candidates.values()]
      .filter(({ rule }) => !through || through.includes(rules[rule]!))
      .map((candidate) => ({ candidate, crowding: this.crowding(candidate.part.touches) }))
      .sort((a, b) => a.crowding - b.crowding)
      .map(({ candidate }) => candidate)
      .reverse()
  }

  /** From now on, no set holds all of these. */
  exclude(set: readonly R[]): void {
    this.attempts = 0
    this.solver.addClause(set.map((rule) => this.ruleSelected.get(rule)! ^ 1))
  }

  /** That of the last proposal, until the next lesson. */
  get situation(): Model {
    return this.solver.model
  }

  get lessonsPerPart(): number {
    return this.partsInLessons / this.candidates.size
  }

  /** Nothing once no minimal failing set can be left. */
  propose(): ProposedSet | undefined {
    const { solver } = this
    for (let anchor = this.anchors.at(-1); anchor; anchor = this.anchors.at(-1)) {
      const { selected } = anchor
      const parts = solver.scoped(() => {
        solver.assume(selected)
        return solver.solve() ? this.selectedParts() : undefined
      })
      if (parts) return { parts, attempt: ++this.attempts }
      solver.addClause([selected ^ 1])
      this.anchors.pop()
      this.attempts = 0
    }
    return undefined
  }

  /** In the order in which they were given. */
  rulesOf(parts: readonly Candidate[]): R[] {
    return [...new Set(parts.map(({ rule }) => rule))].sort((a, b) => a - b).map((index) => this.rules[index]!)
  }

  /** How many parts a lesson about these variables would have to speak of. */
  crowding(variables: readonly Variable[]): number {
    return variables.reduce((parts, variable) => parts + this.touching.get(variable)!.length, 0)
  }

  /** These parts and the nearest others that the situation does not excuse, up to `size` in all. */
  surroundingsOf(parts: readonly Candidate[], size: number): Candidate[] {
    const around = new Set(parts)
    const visited = new Set<Variable>()
    for (const { part } of around)
      for (const variable of part.touches) {
        if (visited.has(variable)) continue
        visited.add(variable)
        for (const other of this.touching.get(variable)!)
          if (around.size < size && !isTrueIn(this.situation, other.part.excuse)) around.add(other)
      }
    return [...around]
  }

  /** A failing set has a part that the greedy reply does not satisfy. */
  learnGreedyReply(): void {
    if (this.knowsGreedyReply) return
    this.knowsGreedyReply = true
    requireGreedyReply(this.solver, this.rules, this.candidates.values())
    const ways = [...this.candidates.values()].map((candidate) =>
      this.selectedWhere(candidate, not(candidate.part.demand)),
    )
    this.requireWhenTouched([...this.touched.keys()], ways)
  }

  /**
   * When setting some variables satisfies every part that touches them, the other parts can be satisfied as before, so
   * a minimal failing set has none of those parts. Hence a minimal failing set that touches the variables of a witness
   * has a part that touches them and that the witness does not satisfy. The lesson speaks only of those variables, so
   * independent features are learned one by one and not in combination.
   */
  learn(witness: Witness): void {
    this.game.checkpoint()
    const variables = [...witness.keys()]
    const only = variables.length === 1 ? variables[0] : undefined
    const touching = only ? this.touching.get(only)! : new Set(variables.flatMap((v) => this.touching.get(v)!))
    const ways: Literal[] = []
    for (const candidate of touching) {
      this.partsInLessons++
      const satisfied = underWitness(candidate.part.demand, witness, this.game.isChosen)
      if (satisfied !== TRUE) ways.push(this.selectedWhere(candidate, not(satisfied)))
    }
    const outOfRange = not(staysInRange(witness))
    if (outOfRange !== FALSE) ways.push(this.solver.literalFor(outOfRange))
    this.requireWhenTouched(variables, ways)
  }

  private selectedParts(): Candidate[] {
    const parts: Candidate[] = []
    for (const literal of this.solver.assigned()) {
      const candidate = literal & 1 ? undefined : this.candidates.get(literal)
      if (candidate) parts.push(candidate)
    }
    return parts
  }

  private addRule(rule: R, index: number): void {
    const { solver } = this
    this.game.checkpoint()
    const ruleSelected = solver.newSwitch()
    this.ruleSelected.set(rule, ruleSelected)
    for (const part of rule.parts) {
      const selected = rule.parts.length === 1 ? ruleSelected : solver.newSwitch()
      if (selected !== ruleSelected) solver.addClause([selected ^ 1, ruleSelected])
      solver.add(not(part.excuse), selected)
      const candidate = { part, rule: index, selected }
      this.candidates.set(selected, candidate)
      for (const variable of part.touches) {
        if (!this.touched.has(variable)) this.touched.set(variable, solver.newSwitch())
        solver.addClause([selected ^ 1, this.touched.get(variable)!])
        append(this.touching, variable, candidate)
      }
    }
  }

  /** A literal that implies both that the part is selected and the formula. */
  private selectedWhere({ selected }: Candidate, formula: Formula): Literal {
    if (formula === TRUE) return selected
    const both = this.solver.newSwitch()
    this.solver.addClause([both ^ 1, selected])
    this.solver.add(formula, both)
    return both
  }

  private requireWhenTouched(variables: readonly Variable[], ways: readonly Literal[]): void {
    const { solver } = this
    const touched = variables.length === 1 ? this.touched.get(variables[0]!)! : solver.newSwitch()
    if (variables.length > 1)
      for (const variable of variables) solver.addClause([this.touched.get(variable)! ^ 1, touched])
    solver.addClause([touched ^ 1, ...ways])
  }
}
