import type { Checkpoint } from '../analysis/deadline.js'
import { plainRulesOf } from '../english/rules/claims.js'
import { factsOf, type Fact } from '../model/reading.js'
import type { Spec } from '../model/spec.js'
import { tokenize } from '../syntax/tokens.js'
import { choicesAmong } from './choices.js'
import { wordingsOf } from './declarations.js'
import { flagsAmong } from './flags.js'
import { numbersAmong } from './numbers.js'
import { groupedBy, type Proposal } from './proposal.js'

/** The names that a careful person would declare for a plain spec, in the order of their first use. */
export function proposalsFor(plain: Spec, checkpoint: Checkpoint): Proposal[] {
  const rules = plainRulesOf(plain, checkpoint)
  const facts = rules.flatMap(({ inference }) => factsOf(inference.reading))
  const taken = new Set<Fact>()
  const proposals: Proposal[] = []
  for (const propose of [choicesAmong.bind(undefined, rules), numbersAmong, flagsAmong.bind(undefined, rules)])
    for (const proposal of propose(facts.filter((fact) => !taken.has(fact)))) {
      checkpoint()
      if (proposal.facts.some((fact) => taken.has(fact))) continue
      for (const fact of proposal.facts) taken.add(fact)
      proposals.push(proposal)
    }
  const positions = new Map(facts.map((fact, at) => [fact, at]))
  const firstUse = (proposal: Proposal): number => positions.get(proposal.facts[0] as Fact) ?? 0
  return withOwnWordings(proposals).sort((one, other) => firstUse(one) - firstUse(other))
}

/** A wording that two names would have stands for neither. */
function withOwnWordings(proposals: readonly Proposal[]): Proposal[] {
  const uses = proposals.flatMap((proposal) =>
    wordingsOf(proposal.sketch).map((wording) => ({ proposal, key: tokenize(wording).words.join(' ') })),
  )
  const shared = groupedBy(uses, ({ key }) => key).filter((all) =>
    all.some(({ proposal }) => proposal !== all[0]?.proposal),
  )
  const ambiguous = new Set(shared.flat().map(({ proposal }) => proposal))
  return proposals.filter((proposal) => !ambiguous.has(proposal))
}
