import fc from 'fast-check'
import { greatestOf, leastValues } from '../../src/solver/extremes.js'
import { and, atLeast, not, or, sumAtMost, variable } from '../../src/solver/formula.js'
import { minimalCore } from '../../src/solver/leave-one-out.js'
import { isTrueIn } from '../../src/solver/model.js'
import { solveIntegers } from '../../src/solver/omega.js'
import { project } from '../../src/solver/projection.js'
import { Solver } from '../../src/solver/solver.js'
import { seeded, seeds } from '../support/random-spec.js'

const NO_LIMIT = () => {}
const VARIABLES = [variable(0, -3, 4), variable(1, 0, 6), variable(2, 0, 1), variable(3, -2, 3)]
const POINTS = VARIABLES.reduce(
  (points, { min, max }) =>
    points.flatMap((point) => Array.from({ length: max - min + 1 }, (_, i) => [...point, min + i])),
  [[]],
)
const modelAt = (point) => (of) => point[of.key]
const termsOf = (coefficients, variables = VARIABLES) =>
  coefficients.map((coefficient, i) => ({ coefficient, of: variables[i] }))
const equation = (terms, value) => and([sumAtMost(terms, value), not(sumAtMost(terms, value - 1))])

const row = fc.tuple(
  fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -5, max: 5 })), { minLength: 4, maxLength: 4 }),
  fc.integer({ min: -8, max: 8 }),
)
const atom = fc
  .tuple(row, fc.boolean())
  .map(([[coefficients, limit], isEqual]) => (isEqual ? equation : sumAtMost)(termsOf(coefficients), limit))
const formula = fc
  .array(fc.array(atom, { minLength: 1, maxLength: 2 }).map(or), { minLength: 1, maxLength: 3 })
  .map(and)
const holds = (arbitraries, check) =>
  fc.assert(fc.property(...arbitraries, check), { seed: 1, numRuns: seeds(300).length })

test('as formulas are added, the least and greatest values are those of brute force', () => {
  holds([fc.array(formula, { minLength: 1, maxLength: 3 }), formula], (added, given) => {
    const solver = new Solver(NO_LIMIT)
    let points = POINTS
    for (const next of added) {
      solver.add(next)
      points = points.filter((point) => isTrueIn(modelAt(point), next))
      expect(leastValues(solver, VARIABLES, given)).toEqual(points.find((point) => isTrueIn(modelAt(point), given)))
      expect(greatestOf(solver, VARIABLES[0])).toBe(points.at(-1)?.[0])
    }
  })
})

test('a projection is true in just the situations that have a reply', () => {
  holds([formula], (whole) => {
    const projected = project({ isChosen: ({ key }) => key % 2 === 1, checkpoint: NO_LIMIT }, whole)
    const answered = new Set(POINTS.filter((point) => isTrueIn(modelAt(point), whole)).map(([a, , c]) => `${a} ${c}`))
    expect(
      POINTS.filter((point) => isTrueIn(modelAt(point), projected) !== answered.has(`${point[0]} ${point[2]}`)),
    ).toEqual([])
  })
})

test('the Omega test gives a solution, or reasons that have none', () => {
  const ranges = VARIABLES.flatMap(({ key, min, max }) =>
    [1, -1].map((sign) => [VARIABLES.map((_, i) => (i === key ? sign : 0)), sign > 0 ? -min : max]),
  )
  const satisfies =
    (point) =>
    ([coefficients, constant]) =>
      coefficients.reduce((sum, c, i) => sum + c * point[i], constant) >= 0
  holds([fc.array(fc.tuple(row, fc.nat(3)), { minLength: 1, maxLength: 3 })], (strips) => {
    const rows = [
      ...ranges,
      ...strips.flatMap(([[cs, k], width]) => [
        [cs, k],
        [cs.map((c) => -c), width - k],
      ]),
    ]
    const given = rows.map(([coefficients, constant], index) => ({
      form: {
        coefficients: new Map(coefficients.flatMap((c, i) => (c ? [[i, BigInt(c)]] : []))),
        constant: BigInt(constant),
      },
      reasons: [index],
    }))
    const { solution, reasons } = solveIntegers(given, Infinity, NO_LIMIT)
    if (solution) expect(rows.every(satisfies(VARIABLES.map(({ key }) => Number(solution.get(key) ?? 0))))).toBe(true)
    else expect(POINTS.some((point) => reasons.map((index) => rows[index]).every(satisfies(point)))).toBe(false)
  })
})

test('a range of a billion takes no more steps than a small one', () => {
  const wide = [0, 1, 2, 3].map((key) => variable(key, -1e9, 1e9))
  const sum = (...coefficients) => termsOf(coefficients, wide)
  const cycle = [sumAtMost(sum(1, -1), -1), sumAtMost(sum(0, 1, -1), -1), sumAtMost(sum(-1, 0, 1), -1)]
  const parity = [equation(sum(1, 1, -1), 0), equation(sum(1, -1, 0, -1), 0), equation(sum(0, 0, 1, -1), 1)]
  for (const formulas of [cycle, parity]) {
    let steps = 0
    expect(new Solver(() => steps++, formulas).solve()).toBe(false)
    expect(steps).toBeLessThan(1000)
  }
})

const flags = (count) => Array.from({ length: count }, (_, key) => atLeast(variable(key, 0, 1), 1))

test('a search long enough to restart and to forget clauses stays right', () => {
  const holes = 8
  const seats = flags((holes + 1) * holes)
  const pigeons = Array.from({ length: holes + 1 }, (_, i) => seats.slice(i * holes, (i + 1) * holes))
  const apart = pigeons.flatMap((one, i) =>
    pigeons.slice(0, i).flatMap((other) => one.map((seat, hole) => not(and([seat, other[hole]])))),
  )
  const solver = new Solver(NO_LIMIT, apart)
  const seated = pigeons.map(or)
  expect(minimalCore(solver, seated, (pigeon) => solver.literalFor(pigeon))).toEqual(seated)
})

test('on hard random clauses with a hidden solution, the model satisfies every clause', () => {
  for (const seed of seeds(10)) {
    const random = seeded(seed)
    const hidden = flags(150).map((flag) => (random(2) ? flag : not(flag)))
    const clause = (signs) => or([1, 2, 4].map((bit) => (signs & bit ? (flag) => flag : not)(hidden[random(150)])))
    const clauses = Array.from({ length: 640 }, () => clause(1 + random(6)))
    const solver = new Solver(NO_LIMIT, clauses)
    expect(solver.solve()).toBe(true)
    expect(isTrueIn(solver.model, and(clauses))).toBe(true)
  }
})
