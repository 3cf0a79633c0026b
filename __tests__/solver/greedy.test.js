import { earsText, families } from '../../bench/families.js'
import { Problem } from '../../src/analysis/problem.js'
import { readSpec } from '../../src/binding/read.js'
import { equals } from '../../src/solver/formula.js'
import { requireGreedyReply } from '../../src/solver/greedy.js'
import { Solver } from '../../src/solver/solver.js'
import { lintText, withContext } from '../support/lint-text.js'
import { randomSpec, seeded, seeds, specText } from '../support/random-spec.js'

test('the greedy reply exists for every selection in every situation, so it can hide no conflict', () => {
  for (const seed of seeds(400)) {
    const text = specText(randomSpec(seed))
    const problem = new Problem(readSpec('spec.ears.md', text).spec, () => {})
    const rules = problem.spec.requirements.map((requirement) => problem.ruleOf(requirement))
    const solver = new Solver(problem.checkpoint)
    const selections = rules.flatMap(({ parts }) => parts.map((part) => ({ part, selected: solver.newSwitch() })))
    requireGreedyReply(solver, rules, selections)
    const random = seeded(seed)
    const drivers = problem.spec.declarations.map(problem.variableOf).filter((variable) => !problem.isChosen(variable))
    for (let trial = 0; trial < 10; trial++) {
      const situation = drivers.map((driver) =>
        solver.literalFor(equals(driver, driver.min + random(driver.max - driver.min + 1))),
      )
      const selection = selections.map(({ selected }) => selected ^ random(2))
      withContext(seed, text, () => expect(solver.solve(...situation, ...selection)).toBe(true))
    }
  }
})

test('a score over a billion cases fits its range, and fails one short of it', () => {
  const text = earsText(families.score(61))
  expect(lintText(text)).toMatchObject({ conflicts: [], complete: true })
  const { conflicts, complete } = lintText(text.replace('0..150', '0..149'))
  expect({ complete, sizes: conflicts.map(({ ids }) => ids.length) }).toEqual({ complete: true, sizes: [31] })
})
