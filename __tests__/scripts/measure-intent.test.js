import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { diffSpecs } from '../../src/analysis/diff/diff.js'
import { formalOf } from '../../src/assist/intent/formal.js'
import { readSpec } from '../../src/binding/read.js'
import { DISPUTE, judge } from '../support/model/judge.js'
import { runScript } from '../support/model/run.js'
import { apiError, onModelApi } from '../support/model/server.js'
import { ROOT } from '../support/cli.js'

const { declarations, pairs } = JSON.parse(readFileSync(join(ROOT, 'bench/intent-pairs.json')))
const specOf = (sentence) => readSpec('a.ears.md', `${declarations.join('\n')}\n\nR1 ${sentence}\n`).spec
const measure = (respond, env) =>
  onModelApi(respond, (api) => runScript(api, [join(ROOT, 'scripts/measure-intent.js')], { env }))

test('the two sides of every pair differ in meaning', () => {
  expect(pairs.filter(({ faithful, weakened }) => diffSpecs(specOf(faithful), specOf(weakened)).equivalent)).toEqual([])
})

test('a judge that knows the labels scores in full', async () => {
  const verdict = ({ intent, condition, response }) => {
    const { weakened, weakening } = pairs.find((pair) => pair.intent === intent)
    const weak = formalOf(specOf(weakened).requirements[0])
    return weak.condition === condition && weak.response === response && { ...DISPUTE, weakeningType: weakening }
  }
  const { status, stdout } = await measure(judge({ verdict }))
  expect(stdout).toContain('Weakened claims disputed: 20 of 20\n  tautology: 4 of 4, 4 named as such')
  expect(stdout).toContain('Faithful claims disputed: 0 of 20\nNot checked: 0 of 40')
  expect([status, stdout.includes('Wrongly')]).toEqual([0, false])
})

test('a judge that confirms everything catches nothing', async () => {
  const { stdout } = await measure(judge())
  expect(stdout).toContain('Weakened claims disputed: 0 of 20')
  expect(stdout.match(/^Wrongly confirmed/gm)).toHaveLength(20)
})

test('an outage or a missing key does not pass for a measurement', async () => {
  const refused = await measure(() => apiError(401, 'No'))
  expect(refused).toMatchObject({ status: 2, stdout: expect.stringContaining('Not checked: 40 of 40') })
  const keyless = await measure(judge(), { ANTHROPIC_API_KEY: undefined })
  expect(keyless).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('ANTHROPIC_API_KEY') })
})
