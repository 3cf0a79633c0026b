// A game with two players. The proposer picks a situation and some parts of rules, and the replier tries to satisfy
// those parts there. If it cannot, they fail. If it can, the proposer learns from the reply.

import type { Formula } from './formula.js'
import type { Game, GuardedFormula } from './game.js'
import { Proposer, type Candidate } from './proposer.js'
import { CounterMove, replyTo } from './reply.js'
import type { Witness } from './witness.js'

/** After this many proposals round one anchor have been answered, replies are sought for their surroundings too. */
const PATIENCE = 4
/** The greedy reply costs more than most whole searches. It waits for this many answers, or lessons about each part. */
const GREEDY_AFTER = 12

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
export function* minimalFailingSets<R extends GuardedFormula>(
  game: Game,
  rules: readonly R[],
  worldOf: (rules: readonly R[]) => readonly Formula[],
  known?: Known<R>,
): Generator<R[]> {
  if (rules.length === 1 && rules[0]!.isPlainlyMet) return
  const proposer = new Proposer(game, rules, worldOf(rules), known?.through)
  for (const set of known?.sets ?? []) proposer.exclude(set)
  for (let set = nextFailingSet(game, proposer); set; set = nextFailingSet(game, proposer)) {
    // The set fails in one situation, but a part of it may fail in another.
    for (let smaller: R[] | undefined = set; smaller;) {
      set = smaller
      if (set.length === 1 || (set.length === 2 && set.every((rule) => rule.isPlainlyMet))) break
      const within: Proposer<R> = new Proposer(game, set, worldOf(set))
      within.exclude(set)
      smaller = nextFailingSet(game, within)
    }
    proposer.exclude(set)
    yield set
  }
}

/** A failing set that holds no excluded one. */
function nextFailingSet<R extends GuardedFormula>(game: Game, proposer: Proposer<R>): R[] | undefined {
  for (let proposal = proposer.propose(); proposal; proposal = proposer.propose()) {
    const { parts, attempt } = proposal
    const reply = replyTo(game, proposer, parts)
    if (!(reply instanceof CounterMove)) return proposer.rulesOf(reply)
    const witnesses = reply.smallestWitnesses()
    if (attempt >= PATIENCE) witnesses.push(...widerWitnesses(game, proposer, parts, attempt ** 2 * parts.length))
    for (const witness of witnesses) proposer.learn(witness)
    if (attempt >= GREEDY_AFTER || proposer.lessonsPerPart > GREEDY_AFTER) proposer.learnGreedyReply()
  }
  return undefined
}

/** Along a chain, proposals grow by one link at a time. A reply to the parts around them skips ahead. */
function widerWitnesses<R extends GuardedFormula>(
  game: Game,
  proposer: Proposer<R>,
  parts: readonly Candidate[],
  size: number,
): Witness[] {
  const around = proposer.surroundingsOf(parts, size)
  const reply = around.length > parts.length ? replyTo(game, proposer, around) : undefined
  return reply instanceof CounterMove ? [...reply.smallestWitnesses(), reply.wholeWitness()] : []
}
