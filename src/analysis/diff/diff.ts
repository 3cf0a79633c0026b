import { append } from '../../common/collections.js'
import { fold } from '../../common/text.js'
import { namesOf } from '../../model/expression.js'
import type { Bindings, Declaration, Requirement, Spec, Statement } from '../../model/spec.js'
import { and, not, TRUE, type Formula } from '../../solver/formula.js'
import { areEquivalent, Solver } from '../../solver/solver.js'
import { rulesByOutput } from '../coverage/coverage.js'
import { startDeadline, type Limits } from '../deadline.js'
import { Fallback } from '../defaults.js'
import { canBeWhole } from '../least-scenarios.js'
import { isAllDeclared } from '../plain/analyse.js'
import { namesOfRules, Problem, Rule } from '../problem.js'
import { SharedVocabulary } from './vocabulary.js'

/** A scenario that one version of a spec allows and the other forbids. */
export interface BehaviourChange {
  /** What forbids it, in the version that does. A declaration forbids the values outside its range. */
  readonly by: Statement | Declaration
  /** Values for the names that `by` mentions and those tied to them, each with a declaration that admits the value. */
  readonly scenario: Bindings
  /** The declaration forbids it by its `default`, where no requirement speaks. */
  readonly isByDefault?: true
}

export interface Revision {
  readonly before: Statement
  readonly after: Statement
}

/** What changed between two versions of a spec. It covers requirements and assumptions. */
export interface SpecDiff {
  readonly equivalent: boolean
  readonly added: readonly Statement[]
  readonly removed: readonly Statement[]
  readonly changed: readonly Revision[]
  readonly reworded: readonly Revision[]
  readonly nowForbidden: readonly BehaviourChange[]
  readonly nowAllowed: readonly BehaviourChange[]
}

const NOTHING: Spec = {
  path: '',
  files: new Map(),
  inferred: false,
  enumerations: [],
  declarations: [],
  assumptions: [],
  requirements: [],
  guarantees: [],
  remarks: [],
}

/** Compares the scenarios that two versions allow. A version that is not there allows everything. Throws `OutOfTime`. */
export function diffSpecs(before = NOTHING, after = NOTHING, limits: Limits = {}): SpecDiff {
  const vocabulary = new SharedVocabulary(before.declarations, after.declarations)
  const problem = new Problem({ ...NOTHING, declarations: vocabulary.declarations }, startDeadline(limits))
  const meanings = new Map<Statement | Declaration, Formula>()
  for (const spec of [before, after]) {
    for (const name of spec.declarations) meanings.set(name, problem.formulaOf(vocabulary.rangeOf(name)))
    for (const statement of statementsOf(spec))
      meanings.set(statement, problem.ruleOf(vocabulary.translate(statement)).kept)
  }
  const meaningOf = (by: Statement | Declaration): Formula => meanings.get(by) ?? TRUE

  const pairs = pairUp(statementsOf(before), statementsOf(after))
  const alike = pairs.filter(
    (pair) => isSameSentence(pair) || areEquivalent(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint),
  )
  const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]))
  const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]))

  /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
  const forbiddenOnlyBy = (strict: Spec, lenient: Spec): BehaviourChange[] => {
    const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== TRUE)
    const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement))
    const [ours, theirs] = [vocabulary.defaultsOf(strict.declarations), vocabulary.defaultsOf(lenient.declarations)]
    const defaulted = strict.declarations.filter((of) => {
      const shared = vocabulary.sharedOf(of)
      return ours.has(shared) && ours.get(shared) !== theirs.get(shared) && vocabulary.isInBoth(of)
    })
    if (ranges.length + statements.length + defaulted.length === 0) return []
    const ruleOf = (statement: Statement): Rule<Statement> => problem.ruleOf(vocabulary.translate(statement))
    const exact = statementsOf(lenient).filter(isAllDeclared)
    const plain = statementsOf(lenient).filter((it) => !isAllDeclared(it))
    const solver = new Solver(problem.checkpoint, [...lenient.declarations, ...exact].map(meaningOf))
    const supportFor = supportAmong(plain.map(ruleOf), problem)
    const isWhole = canBeWhole(ranges.length + statements.length, vocabulary.declarations.length)
    const find = (by: Statement | Declaration): BehaviourChange[] => {
      const mentioned = 'sentence' in by ? namesOf([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)]
      const support = 'sentence' in by ? supportFor(ruleOf(by)) : []
      const names = isWhole ? vocabulary.declarations : mentioned
      const scenario = problem.least(solver, names, and([not(meaningOf(by)), ...support]))
      return scenario ? [{ by, scenario }] : []
    }
    const outOfRange = ranges.flatMap(find)
    // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
    solver.add(and(ranges.map(meaningOf)))
    const byStatements = statements.flatMap(find)
    const findDefault = (by: Declaration): BehaviourChange[] => {
      const output = vocabulary.sharedOf(by)
      const rules = strict.requirements.map(ruleOf).filter(({ names }) => names.includes(output))
      const fallback = new Fallback(output, ours.get(output) ?? 0, problem.variableOf)
      const isOverridden = not(fallback.givesWayTo(rules.map(({ kept }) => kept)))
      const names = isWhole ? vocabulary.declarations : namesOfRules([...rules, { names: [output] }])
      const scenario = problem.least(solver, names, isOverridden)
      return scenario ? [{ by, scenario, isByDefault: true }] : []
    }
    return [...outOfRange, ...byStatements, ...defaulted.flatMap(findDefault)]
  }

  const [nowForbidden, nowAllowed] = [forbiddenOnlyBy(after, before), forbiddenOnlyBy(before, after)]
  return {
    equivalent: nowForbidden.length + nowAllowed.length === 0,
    added: statementsOf(after).filter((statement) => !paired.has(statement)),
    removed: statementsOf(before).filter((statement) => !paired.has(statement)),
    changed: pairs.filter((pair) => !unchanged.has(pair.after)),
    reworded: alike.filter((pair) => pair.before.sentence !== pair.after.sentence),
    nowForbidden,
    nowAllowed,
  }
}

function statementsOf({ assumptions, requirements }: Spec): Statement[] {
  return [...assumptions, ...requirements]
}

/** What is inferred from a plain sentence depends on its neighbours, and what it says does not. */
function isSameSentence({ before, after }: Revision): boolean {
  const saidBy = (it: Statement | Requirement): string | undefined =>
    'inference' in it && it.inference && !isAllDeclared(it)
      ? fold([...it.inference.borrowed, it.sentence].join('\n'))
      : undefined
  return saidBy(before) !== undefined && saidBy(before) === saidBy(after)
}

/**
 * Plain rules have exceptions, so together they may rule out a whole situation, from which anything would follow. A rule
 * is therefore implied only by those that speak of its outputs and do not contradict it.
 */
function supportAmong(rules: readonly Rule<Statement>[], problem: Problem): (rule: Rule<Statement>) => Formula[] {
  const byOutput = rulesByOutput(rules)
  const isPossible = problem.possibilityFor([])
  return ({ names, response }) =>
    [...new Set(names.flatMap((name) => byOutput.get(name) ?? []))]
      .filter((other) => isPossible(and([response, other.response])))
      .map(({ kept }) => kept)
}

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before: readonly Statement[], after: readonly Statement[]): Revision[] {
  const partners = new Map<Statement, Statement>()
  const taken = new Set<Statement>()
  const pairBy = (keyOf: (statement: Statement) => string): void => {
    const waiting = new Map<string, Statement[]>()
    for (const old of before.toReversed()) if (!taken.has(old)) append(waiting, keyOf(old), old)
    for (const current of after) {
      const old = partners.has(current) ? undefined : waiting.get(keyOf(current))?.pop()
      if (!old) continue
      partners.set(current, old)
      taken.add(old)
    }
  }
  pairBy(({ id, positional, sentence }) => `${positional ? '' : id} ${sentence.toLowerCase()}`)
  pairBy(({ id }) => id)
  return after.flatMap((current) => {
    const old = partners.get(current)
    return old ? [{ before: old, after: current }] : []
  })
}
