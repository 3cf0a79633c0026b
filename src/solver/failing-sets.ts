import { append, closedSets, reach } from './components.js'
import { FALSE, mapBounds, not, substitute, TRUE, type Bound, type Formula, type Variable } from './formula.js'
import { chosenIn, type Game } from './game.js'
import { requireGreedyReply } from './greedy.js'
import { isTrueIn, reasonsFor, type Model } from './model.js'
import type { Part, Rule } from './parts.js'
import { Solver, type Literal } from './solver.js'
import { staysInRange, underWitness, witnessFor, type Witness } from './witness.js'

/** What is known of the failing sets before the search. */
export interface Known<R> {
  /** These are not looked for again. */
  readonly sets: readonly (readonly R[])[]
  /** Every other one holds one of these rules. */
  readonly through: readonly R[]
}

/**
 * Every minimal set of rules that no reply satisfies in some situation. `worldOf` gives what is known of the
 * situations, as far as it bears on some rules. Each set keeps the order of `rules`.
 */
export function* minimalFailingSets<R extends Rule>(
  game: Game,
  rules: readonly R[],
  worldOf: (rules: readonly R[]) => readonly Formula[],
  known?: Known<R>,
): Generator<R[]> {
  const search = new Search(game, rules, worldOf(rules), known?.through)
  for (const set of known?.sets ?? []) search.exclude(set)
  for (let set = search.next(); set; set = search.next()) {
    // The set fails in one situation, but a part of it may fail in another.
    for (let smaller: R[] | undefined = set; smaller;) {
      set = smaller
      if (set.length === 1) break
      const within: Search<R> = new Search(game, set, worldOf(set))
      within.exclude(set)
      smaller = within.next()
    }
    search.exclude(set)
    yield set
  }
}

interface Candidate {
  readonly part: Part
  /** The index of its rule. */
  readonly rule: number
  readonly selected: Literal
}

interface Reply {
  readonly model: Model
  readonly answers: readonly Candidate[]
}

/** After this many proposals round one anchor have been answered, replies are sought for their surroundings too. */
const PATIENCE = 4
/** The greedy reply costs more than most whole searches. It waits for this many answers, or lessons about each part. */
const GREEDY_AFTER = 12

/**
 * A proposer picks a situation and some parts, and a replier tries to satisfy those parts there. If it cannot, they fail.
 *
 * If it can, the proposer learns from this fact: when setting some variables satisfies every part that touches them,
 * the other parts can be satisfied as before, so a minimal failing set has none of those parts. Hence a minimal failing
 * set that touches the variables of a witness has a part that touches them and that the witness does not satisfy.
 * The lesson speaks only of those variables, so independent features are learned one by one and not in combination.
 */
class Search<R extends Rule> {
  private readonly game: Game
  private readonly rules: readonly R[]
  private readonly proposer: Solver
  private readonly ruleSelected = new Map<R, Literal>()
  private readonly candidates = new Map<Literal, Candidate>()
  private readonly touching = new Map<Variable, Candidate[]>()
  private readonly touched = new Map<Variable, Literal>()
  /** Each proposal holds the last of these. Once no proposal can, that part is out of the search. */
  private readonly anchors: Candidate[]
  private partsInLessons = 0
  private knowsGreedyReply = false

  constructor(game: Game, rules: readonly R[], world: readonly Formula[], through?: readonly R[]) {
    this.game = game
    this.rules = rules
    this.proposer = new Solver(game.checkpoint, world)
    rules.forEach((rule, index) => {
      this.addRule(rule, index)
    })
    for (const variable of this.touching.keys())
      if (variable.max - variable.min === 1)
        for (const constant of [variable.min, variable.max]) this.learn(new Map([[variable, { terms: [], constant }]]))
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
    this.proposer.addClause(set.map((rule) => this.ruleSelected.get(rule)! ^ 1))
  }

  /** A failing set that holds no excluded one. */
  next(): R[] | undefined {
    for (let answered = 0, anchor = this.anchors.at(-1); anchor; anchor = this.anchors.at(-1)) {
      const proposal = this.propose(anchor)
      if (!proposal) {
        this.proposer.addClause([anchor.selected ^ 1])
        this.anchors.pop()
        answered = 0
        continue
      }
      const reply = this.replyTo(proposal)
      if (Array.isArray(reply)) {
        const indexes = [...new Set(reply.map(({ rule }) => rule))].sort((a, b) => a - b)
        return indexes.map((index) => this.rules[index]!)
      }
      const witnesses = this.witnessesOf(reply)
      if (++answered >= PATIENCE) witnesses.push(...this.widerWitnesses(proposal, answered ** 2 * proposal.length))
      for (const witness of witnesses) this.learn(witness)
      if (answered >= GREEDY_AFTER || this.partsInLessons > GREEDY_AFTER * this.candidates.size) this.learnGreedyReply()
    }
    return undefined
  }

  private addRule(rule: R, index: number): void {
    const { proposer } = this
    this.game.checkpoint()
    const ruleSelected = proposer.newSwitch()
    this.ruleSelected.set(rule, ruleSelected)
    for (const part of rule.parts) {
      const selected = rule.parts.length === 1 ? ruleSelected : proposer.newSwitch()
      if (selected !== ruleSelected) proposer.addClause([selected ^ 1, ruleSelected])
      proposer.add(not(part.excuse), selected)
      const candidate = { part, rule: index, selected }
      this.candidates.set(selected, candidate)
      for (const variable of part.touches) {
        if (!this.touched.has(variable)) this.touched.set(variable, proposer.newSwitch())
        proposer.addClause([selected ^ 1, this.touched.get(variable)!])
        append(this.touching, variable, candidate)
      }
    }
  }

  private crowding(variables: readonly Variable[]): number {
    return variables.reduce((parts, variable) => parts + this.touching.get(variable)!.length, 0)
  }

  private propose(anchor: Candidate): Candidate[] | undefined {
    const { proposer } = this
    return proposer.scoped(() => {
      proposer.assume(anchor.selected)
      if (!proposer.solve()) return undefined
      const proposal: Candidate[] = []
      for (const literal of proposer.assigned()) {
        const candidate = literal & 1 ? undefined : this.candidates.get(literal)
        if (candidate) proposal.push(candidate)
      }
      return proposal
    })
  }

  /** Satisfies the parts in the proposer's situation, or returns some of them that cannot be. */
  private replyTo(proposal: readonly Candidate[]): Reply | Candidate[] {
    const { isChosen, checkpoint } = this.game
    const situation = this.proposer.model
    const replier = new Solver(checkpoint)
    const inSituation = (bound: Bound): Formula => {
      if (bound.of.kind === 'variable' && isChosen(bound.of)) return bound
      return substitute(bound, (variable) =>
        isChosen(variable) ? undefined : { terms: [], constant: situation(variable) },
      )
    }
    const literals = proposal.map(({ part }) => replier.literalFor(mapBounds(part.demand, inSituation)))
    for (const literal of literals) replier.assume(literal)
    if (replier.solve())
      return { model: (variable) => (isChosen(variable) ? replier.model : situation)(variable), answers: proposal }
    const core = new Set(replier.core)
    return proposal.filter((_, i) => core.delete(literals[i]!))
  }

  /** Witnesses for the smallest sets of variables that satisfy, by themselves, every answered part that touches them. */
  private witnessesOf(reply: Reply): Witness[] {
    const { needs, witnessOn } = this.dependenciesOf(reply)
    return closedSets(needs).map(witnessOn)
  }

  /** Along a chain, proposals grow by one link at a time. A reply to the parts around them skips ahead. */
  private widerWitnesses(proposal: readonly Candidate[], size: number): Witness[] {
    const around = new Set(proposal)
    const visited = new Set<Variable>()
    for (const { part } of around)
      for (const variable of part.touches) {
        if (visited.has(variable)) continue
        visited.add(variable)
        for (const other of this.touching.get(variable)!)
          if (around.size < size && !isTrueIn(this.proposer.model, other.part.excuse)) around.add(other)
      }
    const reply = around.size > proposal.length ? this.replyTo([...around]) : []
    if (Array.isArray(reply)) return []
    const { needs, witnessOn } = this.dependenciesOf(reply)
    const all = new Set<Variable>()
    for (const variable of visited) reach(variable, needs, all)
    return [...closedSets(needs), all].map(witnessOn)
  }

  /** For each variable, the variables that the reply uses to satisfy the parts that touch it. */
  private dependenciesOf({ model, answers }: Reply): {
    needs: Map<Variable, Variable[]>
    witnessOn: (variables: Set<Variable>) => Witness
  } {
    const needs = new Map<Variable, Variable[]>()
    const reasons = new Map<Variable, Bound[]>()
    const crowding = (bound: Bound): number => this.crowding(chosenIn(this.game, bound))
    for (const { part } of answers) {
      for (const variable of part.touches) if (!needs.has(variable)) needs.set(variable, [])
      const used = new Set<Variable>()
      for (const bound of reasonsFor(model, part.demand, crowding)) {
        const chosen = chosenIn(this.game, bound)
        if (chosen[0]) append(reasons, chosen[0], bound)
        for (const variable of chosen) used.add(variable)
      }
      for (const variable of part.touches) needs.get(variable)!.push(...used)
    }
    const witnessOn = (variables: Set<Variable>): Witness =>
      witnessFor(
        model,
        variables,
        [...variables].flatMap((variable) => reasons.get(variable) ?? []),
      )
    return { needs, witnessOn }
  }

  /** A failing set has a part that the greedy reply does not satisfy. */
  private learnGreedyReply(): void {
    if (this.knowsGreedyReply) return
    this.knowsGreedyReply = true
    requireGreedyReply(this.proposer, this.rules, this.candidates.values())
    const ways = [...this.candidates.values()].map((candidate) =>
      this.selectedWhere(candidate, not(candidate.part.demand)),
    )
    this.requireWhenTouched([...this.touched.keys()], ways)
  }

  private learn(witness: Witness): void {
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
    if (outOfRange !== FALSE) ways.push(this.proposer.literalFor(outOfRange))
    this.requireWhenTouched(variables, ways)
  }

  /** A literal that implies both that the part is selected and the formula. */
  private selectedWhere({ selected }: Candidate, formula: Formula): Literal {
    if (formula === TRUE) return selected
    const both = this.proposer.newSwitch()
    this.proposer.addClause([both ^ 1, selected])
    this.proposer.add(formula, both)
    return both
  }

  private requireWhenTouched(variables: readonly Variable[], ways: readonly Literal[]): void {
    const { proposer } = this
    const touched = variables.length === 1 ? this.touched.get(variables[0]!)! : proposer.newSwitch()
    if (variables.length > 1)
      for (const variable of variables) proposer.addClause([this.touched.get(variable)! ^ 1, touched])
    proposer.addClause([touched ^ 1, ...ways])
  }
}
