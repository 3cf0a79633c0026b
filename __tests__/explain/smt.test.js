import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { boundaryOf } from '../../src/analysis/least-scenarios.js'
import { readSpec } from '../../src/binding/read.js'
import { smtScript } from '../../src/explain/smt.js'
import { ROOT } from '../support/cli.js'
import { scenariosOf } from '../support/oracle.js'
import { randomSpec, seeds, specText } from '../support/random-spec.js'
import { askZ3, testWithZ3 } from '../support/z3.js'

const readFile = (path) => readFileSync(path)

/** Z3 must take the script without complaint, accept the scenario that policy allows, and refuse the one that it forbids. */
function expectAgreement(spec) {
  const script = smtScript(spec)
  const symbols = [...script.matchAll(/^\(declare-fun (\S+)/gm)].map(([, symbol]) => symbol)
  const literal = ({ of, value }) =>
    of.type.kind === 'bool' ? String(value === 1) : value < 0 ? `(- ${-value})` : value
  const pinned = (scenario) =>
    `(push) ${scenario.map((binding, i) => `(assert (= ${symbols[i]} ${literal(binding)}))`).join(' ')} (check-sat) (pop)`
  const { accepted, rejected } = boundaryOf(spec, () => {})
  const questions = ['(check-sat)', ...[accepted, rejected].filter(Boolean).map(pinned)]
  expect(askZ3([script, ...questions].join('\n'))).toEqual([
    ...(accepted ? ['sat', 'sat'] : ['unsat']),
    ...(rejected ? ['unsat'] : []),
  ])
}

testWithZ3.each(globSync('examples/**/*.ears.md', { cwd: ROOT }).sort())('Z3 agrees with policy on %s', (path) => {
  expectAgreement(readSpec(join(ROOT, path), readFile(join(ROOT, path)), { readFile }).spec)
})

testWithZ3('Z3 agrees with policy on random specs', () => {
  for (const spec of seeds(60).map((seed) => randomSpec(seed, { mostRules: 5, everyday: seed % 2 === 1 })))
    if (scenariosOf(spec).length > 0) expectAgreement(readSpec('spec.ears.md', specText(spec)).spec)
})

testWithZ3('a name may be an SMT-LIB keyword, or the label of a requirement', () => {
  const words =
    'assert let forall exists ite distinct xor div mod abs as par match select store Int push exit pi member R1_L30 _'.split(
      ' ',
    )
  const declarations = words.map(
    (word, i) =>
      `output ${word}: ${i % 2 ? 'Bool' : 'Int -3..3'} "A (name); \\"quoted\\"." phrase "item ${'x'.repeat(i + 1)}"`,
  )
  const rules = words.map((_, i) => `R${i + 1} The Plant shall item ${'x'.repeat(i + 1)}${i % 2 ? '' : ' = -2'}.`)
  const text = [...declarations, ...Array(29 - words.length).fill(''), ...rules].join('\n')
  expectAgreement(readSpec('spec.ears.md', text).spec)
})
