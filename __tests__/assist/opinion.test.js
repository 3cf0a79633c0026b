import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { askOpinions } from '../../src/assist/opinion.js'
import { readSpec } from '../../src/binding/read.js'
import { KEPT, opining, SHREDDED, SITUATION } from '../support/anthropic/opinion.js'
import { runScript, withModel } from '../support/anthropic/run.js'
import { apiError, KEY, onMessagesApi } from '../support/anthropic/server.js'
import { ROOT } from '../support/cli.js'
import { bodyOf, commentWrites, scenario } from '../support/scenario.js'
import { file } from '../support/shop.js'

const FILES = { 'a.ears.md': file(KEPT), 'b.ears.md': file(SHREDDED) }

test.each([
  ['quotes both and states a situation', { quote: 'Shred a deleted file' }, 1],
  ['invents a quotation', { quote: 'burn the file' }, 0],
  ['quotes one rule for the other', { relatedQuote: 'shred' }, 0],
  ['quotes nothing', { quote: ' ' }, 0],
  ['states no situation', { situation: 'N/A' }, 0],
  ['names a rule that it was not given', { related: 'r7' }, 0],
])('an answer that %s', async (_, change, count) => {
  const [other, rule] = readSpec('a.md', file(KEPT, SHREDDED)).spec.requirements
  const usage = { input: 1, output: 1 }
  const ask = async (question) => ({ kind: 'answered', model: 'm', usage, ...opining(() => change)(question) })
  const { opinions, judged } = await askOpinions([{ rule, related: [other] }], ask, 'm')
  expect([opinions.length, judged]).toEqual([count, 1])
})

test('lint asks only with the flag, and neither an opinion nor an outage changes its exit code', () =>
  withModel(FILES, opining(), async ({ api, run }) => {
    await run(['lint', '.'])
    expect(api.requests).toEqual([])

    const { status, json } = await run(['lint', '--json', '--ask-model', '.'])
    expect([status, json.ok, json.opinions.judged]).toEqual([0, true, 1])
    expect(json.files.flatMap(({ warnings }) => warnings)).toMatchObject([
      {
        kind: 'question',
        opinion: true,
        text: expect.stringContaining("a language model's opinion"),
        requirements: [{ id: 'b.ears.md#R2', path: 'b.ears.md' }, { id: 'R1' }],
      },
    ])

    api.respond = () => apiError(401, 'No')
    const refused = await run(['lint', '--ask-model', '.'])
    expect(refused).toMatchObject({ status: 0, stdout: expect.stringContaining('Some pairs were not read') })
    expect((await run(['lint', '--ask-model', '.'], { ANTHROPIC_API_KEY: undefined })).status).toBe(2)
  }))

scenario('an opinion needs the key and the input, is posted once, and never fails the job', ({ open, run }) =>
  onMessagesApi(opining(), async (api) => {
    const pull = open({ 'b.ears.md': FILES['b.ears.md'] }, { 'a.ears.md': FILES['a.ears.md'] })
    const inputs = { 'anthropic-api-key': KEY, 'ask-model': true, 'fail-on': 'all, questions' }
    await run(pull, { 'anthropic-api-key': KEY }, api.env)
    expect((await run(pull, { 'ask-model': true }, api.env)).jobSummary).toContain('No model was asked')
    expect(api.requests).toEqual([])

    expect((await run(pull, inputs, api.env)).status).toBe(0)
    expect(pull.threads).toMatchObject([{ path: 'b.ears.md', line: 1 }])
    for (const part of ["model's opinion", SITUATION, 'a.ears.md?plain=1#L1'])
      expect(bodyOf(pull.threads[0])).toContain(part)

    api.respond = opining(() => undefined)
    expect(commentWrites(await run(pull, inputs, api.env))).toEqual([])
    pull.push({ 'b.ears.md': file('- R2 The kettle shall boil.') })
    await run(pull, inputs, api.env)
    expect(pull.openThreads).toEqual([])
  }),
)

test('the measuring script scores a model that knows the labels in full, and takes no outage for a result', async () => {
  const { pairs } = JSON.parse(readFileSync(join(ROOT, 'bench/opinion-pairs.json')))
  const knowing = opining(({ related }) => (pairs.some((it) => it.contradicts === related[0].text) ? {} : undefined))
  const measure = (respond) =>
    onMessagesApi(respond, (api) => runScript(api, [join(ROOT, 'scripts/measure-opinion.js')]))

  expect((await measure(knowing)).stdout).toMatch(/by the model: ([1-9]\d*) of \1\n[^]*by the model: 0 of [1-9]/)
  expect(await measure(() => apiError(401, 'No'))).toMatchObject({ status: 2, stdout: '' })
})
