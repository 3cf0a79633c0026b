import { lintFiles } from '../../src/lint/lint.js'
import { suggestionIn } from '../support/github/pull-request.js'
import {
  bodyOf,
  commentWrites,
  MAY_RESOLVE,
  openLines,
  scenario,
  sectionOf,
  summaryOf,
  threadOn,
} from '../support/scenario.js'
import { apart, CLASHING, CLEAN, lamps, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const FIXED = shop(R1, R2.replace('999', '499'), r7(500))

scenario(
  'a fixed clash has its threads resolved, and gets new ones if it comes back',
  async ({ github, open, run }) => {
    Object.assign(github, MAY_RESOLVE)
    const pull = open()
    await run(pull)
    pull.push({ [SPEC]: FIXED })
    const fixed = await run(pull)

    expect(fixed.status).toBe(0)
    expect(commentWrites(fixed)).toEqual(['POST /graphql', 'POST /graphql', 'PATCH /issues/comments/{comment_id}'])
    expect(pull.threads.map(({ resolvedBy }) => resolvedBy)).toEqual([github.viewer, github.viewer])
    expect(pull.issueComments).toMatchObject([{ body: expect.stringContaining('No conflicts') }])

    pull.push({ [SPEC]: CLASHING })
    await run(pull)
    expect(openLines(pull)).toEqual([8, 9])
  },
)

scenario('the bot knows its threads even if GraphQL does not take it for a user', async ({ github, open, run }) => {
  Object.assign(github, MAY_RESOLVE, { takesBotsForUsers: false })
  const pull = open()
  for (const content of [CLASHING, FIXED, CLASHING]) {
    pull.push({ [SPEC]: content })
    await run(pull)
    expect(openLines(pull)).toEqual(content === FIXED ? [] : [8, 9])
  }
})

scenario('a token that cannot resolve deletes its comment, or edits it if a person replied', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  pull.reply(threadOn(pull, 9), 'reviewer', 'R7 should win.')
  pull.push({ [SPEC]: FIXED })
  const fixed = await run(pull)

  expect(fixed).toMatchObject({ status: 0, commands: [] })
  expect(pull.threads).toMatchObject([
    { comments: [{ body: expect.stringContaining('This is fixed.') }, { body: 'R7 should win.' }] },
  ])
  expect(suggestionIn(bodyOf(pull.threads[0]))).toBeUndefined()
  expect(commentWrites(await run(pull))).toEqual([])
})

scenario('lines that only move keep their threads', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  pull.push({ [SPEC]: shop(apart('a'), R1, R2, r7(500)) })

  expect(commentWrites(await run(pull))).toEqual(['PATCH /issues/comments/{comment_id}'])
  expect(openLines(pull)).toEqual([18, 19])
})

scenario(
  'a rewritten line gets a fresh thread, and the other line a true suggestion',
  async ({ github, open, run }) => {
    Object.assign(github, MAY_RESOLVE)
    const pull = open()
    await run(pull)
    const [outdated, pointer] = [threadOn(pull, 9), threadOn(pull, 8)]
    pull.push({ [SPEC]: shop(R1, R2, r7(700)) })
    await run(pull)

    expect(outdated).toMatchObject({ isOutdated: true, resolvedBy: github.viewer })
    expect(bodyOf(threadOn(pull, 9))).toContain('between 700 and 999')
    expect(threadOn(pull, 8)).toBe(pointer)
    expect(suggestionIn(bodyOf(pointer))).toContain('699')
  },
)

scenario('a thread that a person resolved stays resolved, and the job still fails', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  for (const thread of pull.threads) pull.resolve(thread, 'reviewer')
  expect(commentWrites(await run(pull))).toEqual([])

  pull.push({ [SPEC]: shop(R1, R2, r7(700)) })
  expect((await run(pull)).status).toBe(1)
  expect(pull.openThreads).toEqual([])
})

scenario("with a person's token, that person's resolving is told from the bot's", async ({ github, open, run }) => {
  Object.assign(github, MAY_RESOLVE, { viewer: { login: 'admin', type: 'User' } })
  const pull = open()
  for (const content of [CLASHING, FIXED, CLASHING]) {
    pull.push({ [SPEC]: content })
    await run(pull)
  }
  expect(openLines(pull)).toEqual([8, 9])

  for (const thread of pull.openThreads) pull.resolve(thread, 'admin')
  expect(commentWrites(await run(pull))).toEqual([])
})

scenario("a copied marker does not make a comment the bot's", async ({ github, open, run }) => {
  const original = open()
  await run(original)
  const pull = github.openPull({ [SPEC]: CLASHING })
  pull.comment('visitor', summaryOf(original))
  pull.startThread('visitor', SPEC, 9, bodyOf(threadOn(original, 9)))
  const copies = structuredClone([pull.issueComments[0], pull.threads[0].comments[0]])

  await run(pull)
  expect(openLines(pull)).toEqual([8, 9, 9])
  pull.push({ [SPEC]: FIXED })
  await run(pull)
  expect(pull.threads).toHaveLength(1)
  expect([pull.issueComments[0], pull.threads[0].comments[0]]).toEqual(copies)
})

scenario('a push that breaks the file does not close the threads of a clash', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  pull.push({ [SPEC]: `${CLASHING}- R8 While it rains, the Shop shall ship the order.\n` })
  await run(pull)
  expect(openLines(pull)).toEqual([8, 9, 10])

  pull.push({ [SPEC]: CLASHING })
  await run(pull)
  expect(openLines(pull)).toEqual([8, 9])
})

scenario('a change to a declaration alone gets its thread on the declaration', async ({ open, run }) => {
  const wide = shop(apart('a'), R1, R2, r7(500))
  const pull = open({ [SPEC]: wide }, { [SPEC]: wide.replace('0..5000', '1000..5000') })

  expect((await run(pull, { 'only-new': true })).status).toBe(1)
  expect(openLines(pull)).toEqual([4])
  expect(bodyOf(pull.threads[0])).toContain('R2 and R7 cannot both hold')
  expect(suggestionIn(bodyOf(pull.threads[0]))).toBeUndefined()
})

scenario('a clash that a deleted assumption lets in gets its thread on the file', async ({ open, run }) => {
  const assumption = 'A1 Assume that it never happens that an order is submitted and the total is between 500 and 999.'
  const rest = [apart('a'), R1, R2, r7(500)]
  const pull = open({ [SPEC]: shop(...rest) }, { [SPEC]: shop(assumption, ...rest) })
  await run(pull)

  expect(pull.threads).toMatchObject([{ path: SPEC, isOnFile: true }])
  expect(commentWrites(await run(pull))).toEqual([])
})

const LAYOUTS = {
  'a list': CLASHING,
  'a CRLF file': CLASHING.replaceAll('\n', '\r\n'),
  'wrapped requirements': CLASHING.replaceAll(', the Shop', ',\n  the Shop'),
  'a table': shop(
    '| id | text | owner |',
    '| - | - | - |',
    [R1, R2, r7(500)].map((line) => line.replace(/- (R\d) (.*)/, '| $1 | $2 | Sales |')),
  ),
}
for (const [name, content] of Object.entries(LAYOUTS)) {
  scenario(`each suggestion in ${name} clears the clash and keeps the layout`, async ({ github, open, run }) => {
    const pull = open({ 'new.ears.md': content })
    await run(pull)
    expect(pull.threads).toHaveLength(2)

    for (const thread of pull.threads) {
      const copy = github.openPull({ 'new.ears.md': content })
      copy.applySuggestion(thread)
      const patched = copy.read('new.ears.md')
      const [{ analysis }] = lintFiles(['new.ears.md'], () => patched)
      expect(analysis.findings.filter(({ kind }) => kind === 'conflict')).toEqual([])
      expect(analysis.spec.requirements.map(({ id }) => id)).toEqual(['R1', 'R2', 'R7'])
      expect(patched.replace('least 1000', 'least 500').replace('most 499', 'most 999').replace(/\s+/g, ' ')).toBe(
        content.replace(/\s+/g, ' '),
      )
    }
  })
}

scenario('a suggestion on a wrapped requirement that was edited can be applied', async ({ open, run }) => {
  const wrapped = (from, system) => shop(R1, R2, r7(from).replace(', the Shop', `,\n  ${system}`))
  const pull = open({ [SPEC]: wrapped(500, 'the Shop') }, { [SPEC]: wrapped(500, 'the Store') })
  await run(pull)
  const thread = pull.threads.find((it) => bodyOf(it).includes('Which should win?'))
  pull.applySuggestion(thread)

  expect(thread.startLine).toBe(9)
  expect(pull.read(SPEC)).toContain('\n  the Shop shall not ship the order.')
  expect((await run(pull)).outputs.conflicts).toBe('0')
})

scenario('of sixty conflicts twenty get threads, and the summary has them all', async ({ github, open, run }) => {
  const pull = open({ 'lamps.ears.md': lamps(60) })
  const first = await run(pull)

  expect(first.outputs.conflicts).toBe('60')
  expect(first.requests.length).toBeLessThanOrEqual(15 + 20)
  expect(pull.threads.filter((thread) => bodyOf(thread).includes('Which should win?'))).toHaveLength(20)
  expect(pull.threads).toHaveLength(20)
  expect(summaryOf(pull).match(/cannot both hold/g)).toHaveLength(60)
  expect(github.checkRuns[0].annotations).toHaveLength(60)
  expect(first.commands).toEqual([{ name: 'error', message: '60 conflicts to settle.' }])

  pull.resolve(pull.threads[0], 'reviewer')
  expect(commentWrites(await run(pull))).toEqual([])

  await run(pull, { 'max-comments': 55 })
  expect(pull.reviews.map(({ comments }) => comments.length)).toEqual([20, 30, 5])
})

scenario('more than a page of threads is still recognised', async ({ open, run }) => {
  const pull = open()
  for (let count = 0; count < 101; count++) {
    pull.startThread('reviewer', SPEC, 7, 'A thought.')
    pull.comment('reviewer', 'A thought.')
  }
  await run(pull)

  expect(commentWrites(await run(pull))).toEqual([])
})

scenario('a further spec costs no request, and a reply or a closed thread one', async ({ open, run }) => {
  const paths = ['a', 'b', 'c', 'd'].map((name) => `${name}.ears.md`)
  const each = (content) => Object.fromEntries(paths.map((path) => [path, `${content}\nAbout ${path}.\n`]))
  const single = await run(open())
  const pull = open(each(CLASHING), each(CLEAN))
  const several = await run(pull)
  pull.push(each(FIXED))
  const closing = await run(pull)

  expect(single.requests.length).toBeLessThanOrEqual(15)
  expect(several.requests.length).toBeLessThanOrEqual(single.requests.length + paths.length - 1)
  expect(closing.requests.length).toBeLessThanOrEqual(several.requests.length + 2 * paths.length + 1)
  expect(pull.threads).toEqual([])
  expect(sectionOf(summaryOf(pull), 'New')).toBe('')
})
