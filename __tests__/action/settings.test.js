import { mergeGroupEvent, pushEvent, runAction } from '../support/github/runner.js'
import { isBlobQuery, openLines, scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { CLASHING, CLEAN, file, SPEC } from '../support/shop.js'

const SETTINGS = '.github/ears-review.yml'
const ADVISORY = 'fail-on: none\n'
const WRONG = 'only-new: true\nfail-on: conflcts\n'

scenario("the base's file sets the review, and an input wins over it", async ({ open, run }) => {
  const pull = open({ 'docs/shop.md': CLASHING }, { [SETTINGS]: file('paths: docs/*.md', 'max-comments: 1', ADVISORY) })

  expect(await run(pull, { 'fail-on': '' })).toMatchObject({ status: 0, outputs: { conflicts: '1' } })
  expect(openLines(pull)).toEqual([9])
  expect((await run(pull, { 'fail-on': 'conflicts' })).status).toBe(1)
})

scenario('a change that weakens the file is judged by the base, and is called out', async ({ github, open, run }) => {
  const weak = file('fail-on: gaps', 'only-new: true', 'paths: "!specs/**"')
  const pull = open({ [SPEC]: CLASHING, [SETTINGS]: weak }, { [SPEC]: CLEAN, [SETTINGS]: 'fail-on: conflicts, gaps' })

  expect((await run(pull)).status).toBe(1)
  expect(sectionOf(summaryOf(pull), 'Loosens the check')).toMatch(/covers specs\/shop.ears.md[^]*conflicts[^]*only-new/)
  expect(sectionOf(summaryOf(pull), 'Settings')).toContain('once it is merged')
  expect((await runAction(github, mergeGroupEvent(github, [pull]))).status).toBe(1)
  expect((await runAction(github, pushEvent(pull.base, pull.head))).status).toBe(0)
})

scenario('a change to the file alone gets a summary only if it weakens it', async ({ open, run }) => {
  const pull = open({ [SETTINGS]: 'paths: "**/*.md"\n' }, { [SPEC]: CLEAN, [SETTINGS]: 'fail-on: gaps\n' })
  await run(pull)
  expect(summaryOf(pull)).toBeUndefined()

  pull.push({ [SETTINGS]: ADVISORY })
  expect((await run(pull)).status).toBe(0)
  expect(sectionOf(summaryOf(pull), 'Loosens the check')).toContain('nothing fails')
})

scenario('a first file counts only with a new workflow', async ({ open, run }) => {
  const workflow = '.github/workflows/ci.yml'
  const pull = open({ [SPEC]: CLASHING, [SETTINGS]: ADVISORY, [workflow]: 'name: Tests' }, { [workflow]: 'name: CI' })
  expect((await run(pull)).status).toBe(1)

  pull.push({ '.github/workflows/requirements.yml': 'name: Requirements' })
  expect((await run(pull)).status).toBe(0)
  expect(sectionOf(summaryOf(pull), 'Settings')).toMatch(/its own settings.*adds a workflow/)
})

scenario('a wrong file on the base fails with its line, until a pull request mends it', async ({ open, run }) => {
  const pull = open({ [SPEC]: CLASHING }, { [SETTINGS]: WRONG })
  const result = await run(pull)
  expect(result).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
  expect(result.report.error).toContain(`${SETTINGS}:2: "fail-on" must be`)

  pull.push({ [SETTINGS]: ADVISORY })
  expect((await run(pull)).status).toBe(0)
  expect(sectionOf(summaryOf(pull), 'Settings')).toMatch(/its own settings.*mistake on line 2/)
})

scenario('a change that breaks the file fails, even where the base is advisory', async ({ github, open, run }) => {
  const result = await run(
    open({ [SETTINGS]: `${ADVISORY}model-url: https://example.com\n` }, { [SETTINGS]: ADVISORY }),
  )

  expect(result.status).toBe(1)
  expect(result.jobSummary).not.toContain('Run the job again')
  expect(github.checkRuns[0].annotations).toMatchObject([{ path: SETTINGS, start_line: 2 }])
})

scenario(
  "a base's file that cannot be fetched is not replaced by the pull request's",
  async ({ github, open, run }) => {
    const pull = open({ [SPEC]: CLASHING, [SETTINGS]: ADVISORY }, { [SETTINGS]: 'fail-on: all\n' })
    const { sha } = github.git.filesOf('main').get(SETTINGS)
    github.fault = (request) => (isBlobQuery(request) || request.params?.file_sha === sha ? { status: 404 } : undefined)

    expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
  },
)

scenario("a re-run takes the settings of the base's tip", async ({ github, open, run }) => {
  const pull = open({ [SPEC]: CLASHING }, { [SETTINGS]: ADVISORY })
  github.git.commit('main', { [SETTINGS]: 'fail-on: conflicts\n' })

  expect((await run(pull)).status).toBe(1)
})
