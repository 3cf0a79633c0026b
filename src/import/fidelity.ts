// Holds a spec that `import` wrote against the plain one that it came from.

import { clustersOf } from '../analysis/cluster.js'
import { conflictingSets } from '../analysis/conflict/search.js'
import type { Checkpoint } from '../analysis/deadline.js'
import { encode, variablesFrom } from '../analysis/encode.js'
import { Problem } from '../analysis/problem.js'
import { declaredPartOf, type Study } from '../analysis/study.js'
import { Lexicon } from '../binding/inferred/lexicon.js'
import type { Proposal } from '../editing/names/proposal.js'
import { statedOf } from '../model/chains.js'
import { allOf, EXPRESSIONS, withNames } from '../model/expression.js'
import { foldLogic, leavesOf, type Logic } from '../model/logic.js'
import { asWritten } from '../model/overrides.js'
import { factsOf, type Fact } from '../model/reading.js'
import type { Declaration, Expression, Requirement, Spec } from '../model/spec.js'
import { areEquivalent } from '../solver/solver.js'

export type Names = ReadonlyMap<Proposal, string>

/** The facts of each condition or response that does not mean in `spec` what it was meant to. */
export function misreadFacts(plain: Spec, spec: Spec, names: Names, checkpoint: Checkpoint): Fact[] {
  const owners = new Map([...names.keys()].flatMap((it) => it.facts.map((fact) => [fact, it] as const)))
  const allFacts = plain.requirements.flatMap(({ inference }) => (inference ? factsOf(inference.reading) : []))
  const unnamed = allFacts.filter((fact) => !owners.has(fact) && !fact.declared)
  const lexicon = new Lexicon([], unnamed, checkpoint)
  const known = new Map(spec.declarations.map((of) => [of.inferredFrom?.key ?? of.name, of]))
  const variableOf = variablesFrom(0)
  const isFaithful = (logics: readonly Logic<Fact>[], actual: Expression, { place }: Requirement): boolean => {
    const missing: string[] = []
    const find = (key: string, otherwise: Declaration): Declaration => {
      if (!known.has(key)) missing.push(key)
      return known.get(key) ?? otherwise
    }
    const meaningOf = (fact: Fact): Expression => {
      const owner = owners.get(fact)
      if (fact.declared) return withNames(fact.declared, (of) => find(of.name, of))
      if (!owner) return withNames(lexicon.expressionOf(fact, place), (of) => find(of.inferredFrom?.key ?? '', of))
      const name = names.get(owner) ?? ''
      return owner.meaningOf(fact, (suffix) => find(name + suffix, spec.declarations[0] as Declaration))
    }
    const meant = allOf(logics.map((logic) => foldLogic(logic, EXPRESSIONS, meaningOf)))
    return missing.length === 0 && areEquivalent(encode(meant, variableOf), encode(actual, variableOf), checkpoint)
  }
  return plain.requirements.flatMap((source, at) => {
    checkpoint()
    const rule = spec.requirements[at]
    const { conditions = [], demands = [] } = source.inference?.reading ?? {}
    const stated = rule && statedOf(asWritten(rule))
    const halves = [
      { logics: conditions.map(({ condition }) => condition), actual: stated?.condition },
      { logics: demands.map(({ response }) => response), actual: stated?.response },
    ]
    const wrong = halves.filter(({ logics, actual }) => !actual || !isFaithful(logics, actual, source))
    const factsIn = (some: typeof halves): Fact[] =>
      some.flatMap(({ logics }) => logics.flatMap((logic) => leavesOf(logic).map(({ leaf }) => leaf)))
    const isAlike = rule?.id === source.id && firmnessOf(rule) === firmnessOf(source)
    // Where a half has no declared name of its own, the names of the other half changed how the sentence was read.
    const isOwnFault = isAlike && wrong.every((half) => factsIn([half]).some((fact) => owners.has(fact)))
    return factsIn(isOwnFault ? wrong : halves)
  })
}

function firmnessOf({ inference, slips }: Requirement): string {
  const isSoft = slips.some(({ kind }) => kind === 'weak-verb' || kind === 'escape')
  return `${inference?.strength ?? (isSoft ? 'soft' : 'must')} ${inference?.proviso?.key ?? ''}`
}

/** Each conflict and each question, as the positions of its members. */
export function verdictsOf({ spec, conflicts, questions }: Study): Set<string> {
  const positions = new Map(spec.requirements.map((rule, at) => [rule, at]))
  return new Set(
    [...conflicts, ...questions].map(({ kind, members }) => [kind, ...members.map((it) => positions.get(it))].join()),
  )
}

/**
 * The positions of the rules in each cluster where the solver finds a conflict that is not among the `expected` ones.
 * It stops at a cluster's first, since all of them may be as many as the square of its rules.
 */
export function rulesInNewConflicts(spec: Spec, expected: ReadonlySet<string>, checkpoint: Checkpoint): number[] {
  const positions = new Map(spec.requirements.map((rule, at) => [rule, at]))
  const problem = new Problem(declaredPartOf(spec), checkpoint)
  const rules = problem.spec.requirements.map((requirement) => problem.ruleOf(requirement))
  return clustersOf(problem, rules).flatMap((cluster) => {
    for (const members of conflictingSets(problem, cluster)) {
      const key = ['conflict', ...members.map(({ statement }) => positions.get(statement))].join()
      if (!expected.has(key)) return cluster.flatMap(({ statement }) => positions.get(statement) ?? [])
    }
    return []
  })
}
