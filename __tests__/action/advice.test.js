import { DISPUTE, judge } from '../support/model/judge.js'
import { apiError, KEY, onModelApi } from '../support/model/server.js'
import { bodyOf, commentWrites, openLines, scenario, threadOn } from '../support/scenario.js'
import { R1, R2, r7, shop, SPEC } from '../support/shop.js'

const FIRST = [R1, '  - intent: Nothing ships unasked.']
/** R2 is on line 9, and R7 on line 11. */
const spec = (intent, from = 1000) => ({ [SPEC]: shop(FIRST, R2, `  - intent: ${intent}`, r7(from)) })
const BASE = spec('Small orders ship.')
const HEAD = spec('Every order ships.')
const STRICT = judge({ verdict: ({ intent }) => intent.startsWith('Every') && DISPUTE })

function advised(name, play) {
  scenario(name, ({ github, open, run }) =>
    onModelApi(STRICT, (api) => {
      const runWithKey = async (pull, inputs) => {
        const result = await run(pull, { 'anthropic-api-key': KEY, ...inputs }, api.env)
        expect(JSON.stringify([result.log, result.jobSummary, result.report, pull.threads.map(bodyOf)])).not.toContain(
          KEY,
        )
        return result
      }
      return play({ github, api, open: (head = HEAD, base = BASE) => open(head, base), run: runWithKey })
    }),
  )
}
const askedAbout = ({ requests }) => requests[0]?.data.claims.map(({ id }) => id) ?? []

advised('a changed claim that is disputed gets one comment, and the job passes', async ({ api, open, run }) => {
  const pull = open()
  const first = await run(pull)
  expect([first.status, first.outputs['exit-code'], askedAbout(api), openLines(pull)]).toEqual([0, '0', ['R2'], [9]])
  expect(bodyOf(threadOn(pull, 9))).toMatch(
    /R2 may not say what was meant[^]*large orders only[^]*A language model wrote this/,
  )
  expect(first.jobSummary).toContain('1 changed claim: 0 confirmed, 1 disputed')

  for (const respond of [judge({ verdict: () => ({ ...DISPUTE, discrepancy: 'Other words.' }) }), judge()]) {
    api.respond = respond
    expect(commentWrites(await run(pull))).toEqual([])
  }
})

advised('the comment follows the claim: replaced when it changes, closed when it is right', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  pull.push(spec('Every single order ships.'))
  await run(pull)
  expect(pull.openThreads.map(bodyOf)).toEqual([expect.stringContaining('Every single order')])
  pull.push(BASE)
  await run(pull)
  expect(pull.openThreads).toEqual([])
})

advised('a comment that a person resolved stays resolved', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  pull.resolve(threadOn(pull, 9), 'author')
  expect(commentWrites(await run(pull))).toEqual([])
  expect(pull.openThreads).toEqual([])
})

advised('a claim that only moved, or is beside a change, is not sent', async ({ api, open, run }) => {
  await run(open({ [SPEC]: shop(R2.replace('R2', 'R3'), '  - intent: Small orders ship.', FIRST, r7(900)) }))
  expect(api.connections).toBe(0)
})

advised('findings keep their verdict and go first', async ({ open, run }) => {
  const pull = open(spec('Every order ships.', 500))
  const isAdvice = (thread) => bodyOf(thread).includes('language model')
  const tight = await run(pull, { 'max-comments': 2 })
  expect([tight.status, pull.openThreads.map(isAdvice)]).toEqual([1, [false, false]])
  expect(tight.jobSummary).toContain('R2 may not say')
  await run(pull)
  expect(pull.openThreads.map(isAdvice)).toEqual([false, false, true])
})

advised('an outage is a warning, and leaves the comment alone', async ({ api, open, run }) => {
  const pull = open()
  await run(pull)
  for (const [respond, message] of [
    [() => apiError(401, `bad key ${KEY}`), 'key was refused'],
    [() => () => undefined, 'timed out'],
  ]) {
    api.respond = respond
    const result = await run(pull, { 'model-timeout': 3 })
    expect([result.status, commentWrites(result), openLines(pull)]).toEqual([0, [], [9]])
    expect(result.commands).toEqual([{ name: 'warning', message: expect.stringContaining(message) }])
  }
})

advised('without the input nothing is asked, even with a key in the environment', async ({ api, open, run }) => {
  const pull = open()
  const { status, commands, jobSummary } = await run(pull, { 'anthropic-api-key': '' })
  expect([status, commands, api.connections, pull.openThreads]).toEqual([0, [], 0, []])
  expect(jobSummary).not.toContain('language model')
})

advised('with comments off, only the job summary has the dispute', async ({ open, run }) => {
  const result = await run(open(), { comment: false })
  expect([commentWrites(result), result.jobSummary]).toEqual([[], expect.stringContaining('R2 may not say')])
})

advised("the model's words stay text", async ({ api, open, run }) => {
  const discrepancy = '@everyone <img src=x> [a](https://example.com)\n```suggestion\nx\n```\n<!-- ears-review v1'
  api.respond = judge({ verdict: () => ({ ...DISPUTE, discrepancy }) })
  const pull = open()
  const { jobSummary } = await run(pull)
  for (const markdown of [bodyOf(threadOn(pull, 9)).replace(/.*\n/, ''), jobSummary]) {
    expect(markdown).toContain('everyone')
    expect(markdown).not.toMatch(/@everyone|<img|https:\/\/example|```|<!--/)
  }
})
