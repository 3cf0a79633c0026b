import { earsText, families } from '../../bench/families.js'
import { examplesOf } from '../../src/analysis/least-scenarios.js'
import { readSpec } from '../../src/binding/read.js'
import { Assignment } from '../../src/solver/assignment.js'
import { Breaches } from '../../src/solver/breaches.js'
import { leastValues } from '../../src/solver/extremes.js'
import { and, atLeast, atMost, not, or, sumAtMost, variable } from '../../src/solver/formula.js'
import { isTrueIn } from '../../src/solver/model.js'
import { Slices } from '../../src/solver/slices.js'
import { Solver } from '../../src/solver/solver.js'
import { seeded, seeds } from '../support/random-spec.js'

const NO_LIMIT = () => {}
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

function boundOn(random, variables) {
  const [of, other] = times(2, () => variables[random(variables.length)])
  const terms = [of, other].map((it) => ({ coefficient: 1 - 2 * random(2), of: it }))
  if (of !== other && random(8) === 0) return sumAtMost(terms, random(of.max))
  return random(2) ? atMost(of, random(of.max)) : atLeast(of, 1 + random(of.max))
}

test('slices find what one solver of all the formulas finds', () => {
  const outcomes = { found: 0, none: 0 }
  for (const seed of seeds(100)) {
    const random = seeded(seed)
    const shared = times(2, (key) => variable(key, 0, 20))
    const row = times(30, (i) => variable(2 + i, 0, 1 + random(3)))
    const around = (at) => [...row.slice(at, at + 2), ...(random(4) ? [] : [shared[random(2)]])]
    const clauseOver = (variables) => or(variables.map((it) => boundOn(random, random(8) ? [it] : variables)))
    const formulas = [...times(29, around).filter(() => random(12)), ...times(random(3), () => shared)].map(clauseOver)
    const [slices, whole] = [new Slices(NO_LIMIT, formulas, random(4)), new Solver(NO_LIMIT, formulas)]
    for (const variables of [...times(25, () => around(random(29))), shared, [...shared, ...row]]) {
      const given = not(clauseOver(variables.slice(0, 1 + random(2))))
      const search = (solver) => leastValues(solver, variables, given)
      const expected = search(whole)
      expect({ seed, values: slices.find(variables, search) }).toEqual({ seed, values: expected })
      outcomes[expected ? 'found' : 'none']++
    }
  }
  expect(Math.min(outcomes.found, outcomes.none)).toBeGreaterThan(200)
}, 3_600_000)

test('the tree of boxes finds just the formulas that a model breaks', () => {
  const random = seeded(1)
  const variables = times(3, (key) => variable(key, 0, 50))
  const formulas = times(200, () => not(and(times(1 + random(6), () => boundOn(random, variables)))))
  const breaches = new Breaches(formulas, NO_LIMIT)
  const indices = (found) => found.map((formula) => formulas.indexOf(formula)).sort()
  for (const point of times(50, () => times(3, () => random(51)))) {
    const model = ({ key }) => point[key]
    const broken = formulas.filter((formula) => !isTrueIn(model, formula))
    expect(indices(breaches.in(model, Infinity, false, new Set()))).toEqual(indices(broken))
  }
})

const linksOf = (spec) => ({ ...spec, rules: spec.rules.filter(({ when }) => when.op === 'flag') })

test.each([
  ['features', families.features],
  ['a table', families.table],
  ['a chain', (size) => linksOf(families.workflow(size))],
])(
  'the work for the examples of %s grows in line with its size',
  (_, specOf) => {
    const assignmentsAt = (size) => {
      const { spec } = readSpec('spec.ears.md', earsText(specOf(size)))
      const { assign } = Assignment.prototype
      let count = 0
      Assignment.prototype.assign = function (...values) {
        count++
        assign.apply(this, values)
      }
      try {
        examplesOf(spec, NO_LIMIT)
      } finally {
        Assignment.prototype.assign = assign
      }
      return count
    }
    expect(assignmentsAt(1200) / assignmentsAt(300)).toBeLessThan(6)
  },
  60_000,
)
