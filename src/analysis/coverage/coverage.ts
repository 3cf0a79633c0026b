import { indexBy } from '../../common/collections.js'
import { isDriver, isOutput, needsNoRule } from '../../model/expression.js'
import type { Declaration, Statement } from '../../model/spec.js'
import { boxOf } from '../../solver/boxes.js'
import { components } from '../../solver/components.js'
import { and, atLeast, atMost, FALSE, not, or, TRUE, type Formula, type Variable } from '../../solver/formula.js'
import { hasChosen } from '../../solver/game.js'
import { isTrueIn } from '../../solver/model.js'
import { encode, variablesFrom } from '../encode.js'
import type { Gap, Open } from '../findings.js'
import { namesOfRules, type Problem, type Rule } from '../problem.js'

/** How fully some rules decide their outputs. */
export interface Coverage {
  readonly gaps: readonly Gap[]
  /** The outputs that have no gap, each with the rules that mention it. */
  readonly covered: ReadonlyMap<Declaration, readonly Rule[]>
  readonly open: readonly Open[]
}

/** The coverage of each group of rules that share outputs. */
export function* coverageOf(problem: Problem, rules: readonly Rule[]): Generator<Coverage> {
  for (const group of components(rules, ({ names }) => names.filter(isOutput))) {
    const covered = rulesByOutput(group)
    for (const output of covered.keys()) if (needsNoRule(output)) covered.delete(output)
    const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? [])
    for (const { of } of gaps) covered.delete(of)
    yield { gaps, covered, open: openOutputs(problem, group, covered) }
  }
}

/** For each output that the rules mention, the rules that do. */
export function rulesByOutput<S extends Statement>(rules: readonly Rule<S>[]): Map<Declaration, Rule<S>[]> {
  return indexBy(rules, ({ names }) => names.filter(isOutput))
}

/** The least situation in which none of the rules that mention the output can fire. */
function gapOf(problem: Problem, output: Declaration, mentioning: readonly Rule[]): Gap | undefined {
  if (mentioning.some(({ canFire }) => canFire === TRUE)) return undefined
  const solver = problem.solverFor(mentioning)
  for (const { canFire } of mentioning) solver.add(not(canFire))
  const situation = problem.least(solver, namesOfRules(mentioning).filter(isDriver))
  return situation && { kind: 'gap', place: output.place, of: output, mentioned: true, situation }
}

/**
 * The outputs that some situation leaves free. Two scenarios share that situation, both keep every rule of the group,
 * and they differ in the output. An Int must differ by its whole range, since a bound leaves room on purpose.
 */
function openOutputs(problem: Problem, group: readonly Rule[], covered: Coverage['covered']): Open[] {
  const candidates = [...covered].filter(([of, mentioning]) => !mentioning.every((rule) => decides(problem, rule, of)))
  if (candidates.length === 0) return []
  const twinOutput = variablesFrom(problem.spec.declarations.length)
  const twinOf = (name: Declaration): Variable => (isOutput(name) ? twinOutput : problem.variableOf)(name)
  const solver = problem.solverFor(group)
  for (const { statement, kept } of group) {
    problem.checkpoint()
    solver.add(kept)
    solver.add(or([not(encode(statement.condition, twinOf)), encode(statement.response, twinOf)]))
  }
  const questions = candidates.map(([of, mentioning]) => {
    const differs = differenceOf(of, problem.variableOf(of), twinOf(of))
    return { of, mentioning, differs, literal: solver.literalFor(differs) }
  })

  const open: Open[] = []
  let hasModel = false
  for (const { of, mentioning, differs, literal } of questions) {
    // Along a chain, one pair of scenarios shows that many outputs are free.
    hasModel = (hasModel && isTrueIn(solver.model, differs)) || solver.solve(literal)
    if (hasModel) {
      const situation = problem.bindingsIn(solver.model, namesOfRules(mentioning).filter(isDriver))
      open.push({ kind: 'open', place: of.place, of, situation })
    } else solver.add(not(differs))
  }
  return open
}

/** Whether the rule plainly settles the output in every situation in which it can fire. */
function decides(problem: Problem, { condition, response }: Rule, output: Declaration): boolean {
  const variable = problem.variableOf(output)
  let { min, max } = variable
  for (const { of, upper, limit } of boxOf(response)) {
    if (of !== variable) continue
    if (upper) max = Math.min(max, limit)
    else min = Math.max(min, limit + 1)
  }
  const isSettled = output.type.kind === 'int' ? min > variable.min || max < variable.max : min >= max
  return isSettled && !hasChosen(problem, condition)
}

function differenceOf({ type }: Declaration, one: Variable, other: Variable): Formula {
  if (one.min === one.max) return FALSE
  if (type.kind !== 'enum') return and([atMost(one, one.min), atLeast(other, one.max)])
  return or(Array.from({ length: one.max }, (_, variant) => and([atMost(one, variant), atLeast(other, variant + 1)])))
}
