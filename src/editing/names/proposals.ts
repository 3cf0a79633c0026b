import { indexBy } from '../../common/collections.js'
import { fold } from '../../common/text.js'
import { plainRulesOf } from '../../english/rules/claims.js'
import { factsOf, type Fact } from '../../model/reading.js'
import type { Spec } from '../../model/spec.js'
import { tokenize } from '../../syntax/tokens.js'
import { choicesAmong } from './choices.js'
import { wordingsOf } from './declarations.js'
import { flagsAmong } from './flags.js'
import { numbersAmong } from './numbers.js'
import { distinct, type Proposal, type WordedRule } from './proposal.js'

/** The names that a careful person would declare for a spec's undeclared words, in the order of their first use. */
export function proposalsFor(spec: Spec, checkpoint: () => void, isVerbatim = false): Proposal[] {
  return proposalsAmong(plainRulesOf(spec, checkpoint), checkpoint, isVerbatim)
}

/** With `isVerbatim`, each wording is a yes-or-no fact, whatever it says. */
export function proposalsAmong(rules: readonly WordedRule[], checkpoint: () => void, isVerbatim = false): Proposal[] {
  const facts = rules.flatMap(({ inference }) => factsOf(inference.reading)).filter(({ declared }) => !declared)
  const flags = (rest: readonly Fact[]): Proposal[] => flagsAmong(rules, rest, isVerbatim)
  const taken = new Set<Fact>()
  const proposals: Proposal[] = []
  for (const propose of isVerbatim ? [flags] : [choicesAmong.bind(undefined, rules), numbersAmong, flags])
    for (const proposal of propose(facts.filter((fact) => !taken.has(fact)))) {
      checkpoint()
      if (proposal.facts.some((fact) => taken.has(fact))) continue
      for (const fact of proposal.facts) taken.add(fact)
      proposals.push(proposal)
    }
  const positions = new Map(facts.map((fact, at) => [fact, at]))
  const firstUse = (proposal: Proposal): number => positions.get(proposal.facts[0] as Fact) ?? 0
  return withOwnWordings(withOutputsTested(proposals)).sort((one, other) => firstUse(one) - firstUse(other))
}

/** In "when the request is approved", a rule tests what another one sets. */
function withOutputsTested(proposals: readonly Proposal[]): Proposal[] {
  const flags = proposals.filter(({ sketch }) => sketch.type === 'bool')
  const phrasesOf = ({ sketch }: Proposal): readonly string[] => (sketch.role === 'output' && sketch.phrase) || []
  const outputs = new Map(flags.flatMap((it) => phrasesOf(it).map((phrase) => [fold(phrase), it] as const)))
  const merged = new Map(proposals.map((it) => [it, it]))
  for (const test of flags.filter(({ sketch }) => sketch.role !== 'output' && !sketch.opposite?.length)) {
    const { phrase = [] } = test.sketch
    const first = phrase.map((it) => outputs.get(fold(it))).find(Boolean)
    const output = first && merged.get(first)
    if (!output) continue
    merged.delete(test)
    merged.set(first, {
      sketch: { ...output.sketch, phrase: distinct([...(output.sketch.phrase ?? []), ...phrase]) },
      facts: [...output.facts, ...test.facts],
      meaningOf: (fact, partOf) => (fact.role === 'output' ? output : test).meaningOf(fact, partOf),
    })
  }
  return [...merged.values()]
}

/** A wording that two names would have stands for neither. */
function withOwnWordings(proposals: readonly Proposal[]): Proposal[] {
  const users = indexBy(
    proposals,
    ({ sketch }) => new Set(wordingsOf(sketch).map((it) => tokenize(it).words.join(' '))),
  )
  const ambiguous = new Set([...users.values()].filter(({ length }) => length > 1).flat())
  return proposals.filter((proposal) => !ambiguous.has(proposal))
}
