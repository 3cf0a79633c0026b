// The commands that need a model stand in `sh` fences, which the test of the other pages passes over.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DISPUTE, judge } from '../support/model/judge.js'
import { KEPT, opining, SHREDDED, SITUATION } from '../support/model/opinion.js'
import { runScript, withModel } from '../support/model/run.js'
import { example, ROOT } from '../support/cli.js'
import { stepsOf } from '../support/transcripts.js'

const PAGE = readFileSync(join(ROOT, 'docs/drafting.md'), 'utf8')
const fileOf = (name) => example(`plan-to-problems/${name}`)
const fencesIn = (page, language) =>
  [...page.matchAll(/^```(\w+).*\n([^]*?)^```$/gm)].filter(([, lang]) => lang === language).map(([, , body]) => body)
const argumentsOf = (command) => command.replace(/ >.*/, '').trim().split(' ').slice(1)
const [DRAFT, INTENT, MEASURE] = fencesIn(PAGE, 'sh').map(argumentsOf)
const OPINION = argumentsOf(fencesIn(readFileSync(join(ROOT, 'docs/model.md'), 'utf8'), 'sh')[0].split('\n')[0])

test.each([[argumentsOf(fencesIn(fileOf('README.md'), 'sh')[0])], [DRAFT]])(
  '%j gives the files of the example',
  (args) =>
    withModel(
      { 'plan.md': fileOf('plan.md') },
      () => ({ json: JSON.parse(fileOf('reply.json')) }),
      async ({ run, read }) => {
        expect(await run(args)).toMatchObject({ status: 1, stdout: fileOf('report.md') })
        expect(read('delivery.ears.md').toString()).toBe(fileOf('delivery.ears.md'))
        expect((await run(['fix', 'delivery.ears.md'])).stdout).toContain('R1 and R3')
      },
    ),
)

test('intent prints what the page shows', () =>
  withModel(
    Object.fromEntries(stepsOf(PAGE).map(({ file, content }) => [file, content])),
    judge({
      reading: () => ({ naturalLanguage: 'A returned order is refunded if its total is below 200.' }),
      verdict: () => ({ ...DISPUTE, discrepancy: 'Orders of 200 or more need not be refunded.' }),
    }),
    async ({ run }) => expect(await run(INTENT)).toMatchObject({ status: 1, stdout: fencesIn(PAGE, 'text')[0] }),
  ))

test('the command for opinions prints them', () =>
  withModel({ 'openspec/specs/bin/spec.md': `${KEPT}\n${SHREDDED}\n` }, opining(), async ({ run }) => {
    const { status, stdout } = await run(OPINION.map((word) => word.replaceAll('"', '')))
    expect([status, stdout]).toEqual([0, expect.stringContaining(SITUATION)])
  }))

test('the measurement takes four requests, and the model that it is given', () =>
  withModel({}, judge(), async ({ api }) => {
    const { stdout } = await runScript(api, MEASURE, { cwd: ROOT })
    expect([stdout, api.requests.length]).toEqual([expect.stringContaining('and claude-sonnet-5-6\n'), 4])
  }))
