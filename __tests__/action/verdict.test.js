import { suggestionIn } from '../support/github/pull-request.js'
import { mergeGroupEvent, pullRequestEvent, pushEvent as push, runAction } from '../support/github/runner.js'
import {
  bodyOf,
  commentWrites,
  failing,
  openLines,
  scenario,
  foldOf,
  sectionOf,
  summaryOf,
  threadOn,
} from '../support/scenario.js'
import { apart, CLASHING, CLEAN, file, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

describe('what blocks', () => {
  scenario('an old finding fails the job and names only-new, which lets it through', async ({ github, open, run }) => {
    const old = shop(R1, R2, r7(500), apart('a'))
    const pull = open({ [SPEC]: `${old}One more remark.\n` }, { [SPEC]: old })

    expect(await run(pull)).toMatchObject({ status: 1, log: expect.stringContaining('only-new') })
    expect(summaryOf(pull)).toContain('`only-new: true`')
    expect(sectionOf(summaryOf(pull), 'Already there')).toContain('R2 and R7')
    expect(pull.threads).toEqual([])

    expect(await run(pull, { 'only-new': true })).toMatchObject({ status: 0, outputs: { 'exit-code': '1' } })
    expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(['failure', 'neutral'])
  })

  scenario('fail-on picks the kinds that block', async ({ github, open, run }) => {
    const pull = open({ [SPEC]: shop(R1, R2, r7(2000)) })
    const statuses = []
    for (const kinds of ['conflicts', 'conflict, gaps', 'none'])
      statuses.push((await run(pull, { 'fail-on': kinds })).status)

    expect(statuses).toEqual([0, 1, 0])
    expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(['neutral', 'failure', 'neutral'])
  })

  scenario('a renamed spec keeps its old findings old', async ({ open, run }) => {
    const pull = open({ [SPEC]: null, 'moved.ears.md': `Moved here.\n\n${CLASHING}` }, { [SPEC]: CLASHING })

    expect((await run(pull, { 'only-new': true })).status).toBe(0)
    expect(foldOf(summaryOf(pull), /already there/)).toContain('moved.ears.md')
    expect(sectionOf(summaryOf(pull), 'Loosens the check')).toBe('')
  })

  scenario('a spec that is deleted, or renamed out of the paths, is called out', async ({ open, run }) => {
    const other = file('# Other', apart('b'))
    const pull = open(
      { [SPEC]: null, 'other.ears.md': null, 'other.txt': other },
      { [SPEC]: CLASHING, 'other.ears.md': other },
    )

    expect((await run(pull)).status).toBe(0)
    expect(sectionOf(summaryOf(pull), 'Loosens the check')).toMatch(
      /other.ears.md.*renamed to other.txt[^]*shop.ears.md.*deleted/,
    )
  })
})

describe('what would land', () => {
  /** The pull request and a later commit to main each close the same gap, in opposite ways. */
  function openDiverged({ github, open }) {
    const ship = '- R8 When an order is submitted and the total is at least 1000, the Shop shall ship the order.'
    const pull = open({ [SPEC]: shop(R1, R2, apart('a'), r7(1000)) }, { [SPEC]: shop(R1, R2, apart('a')) })
    github.git.commit('main', { [SPEC]: shop(ship, R1, R2, apart('a')) })
    return pull
  }

  for (const [name, namesTestMerge] of [
    ['pull_request', false],
    ['pull_request_target', false],
    ['pull_request_target', true],
  ]) {
    scenario(
      `on ${name}${namesTestMerge ? ' with an older API' : ''}, two clean changes that clash when merged fail`,
      async (world) => {
        world.github.namesTestMerge = namesTestMerge
        const pull = openDiverged(world)
        const result = await runAction(world.github, pullRequestEvent(pull, name), { 'only-new': true })

        expect(result).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
        expect(world.github.checkRuns).toMatchObject([{ head_sha: pull.head, annotations: [{ start_line: 19 }] }])
        expect(openLines(pull)).toEqual([19])
        expect(bodyOf(pull.threads[0])).toContain(`/blob/${pull.base}/${SPEC}?plain=1#L7) on the base branch`)
      },
    )
  }

  scenario(
    "a wrapped line that only the base has is not mistaken for another's ending",
    async ({ github, open, run }) => {
      const wrap = (line) => line.replace(', the Shop', ',\n  the Shop')
      const small = '- R8 While the total is at most 5, the Shop shall not ship the order.'
      const pull = open({ [SPEC]: shop(R1, R2, apart('a'), wrap(r7(1000))) }, { [SPEC]: shop(R1, R2, apart('a')) })
      github.git.commit('main', { [SPEC]: shop(wrap(small), R1, R2, apart('a')) })

      expect((await run(pull, { 'only-new': true })).report.findings).toMatchObject([{ ids: ['R8', 'R2'], new: false }])
      expect(pull.threads).toEqual([])
    },
  )

  scenario('a test merge that is late is waited for', async (world) => {
    const { github, run } = world
    const pull = openDiverged(world)
    github.makesTestMerges = false
    github.fault = () => {
      github.makesTestMerges = github.requests.filter(({ route }) => route === 'GET /pulls/{pull_number}').length > 1
    }
    expect(await run(pull, { 'only-new': true })).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
  })

  scenario('with no test merge, threads stay, and the job fails and says what it could not check', async (world) => {
    const pull = openDiverged(world)
    await world.run(pull)
    world.github.makesTestMerges = false

    expect(await world.run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
    expect(openLines(pull)).toEqual([19])
    expect(sectionOf(summaryOf(pull), 'Could not check')).toMatch(/shop.ears.md.*base branch.*test merge/)
  })

  scenario('no test merge is needed unless the base branch has changed a spec', async ({ github, open, run }) => {
    github.makesTestMerges = false
    const pull = open({ [SPEC]: `${CLEAN}\nA remark.\n` })
    const upToDate = await run(pull)
    expect(upToDate.status).toBe(0)
    expect(upToDate.requests.length).toBeLessThanOrEqual(15)

    github.git.commit('main', { 'README.md': 'A shop.\n' })
    expect(await run(pull)).toMatchObject({ status: 0, commands: [] })
  })

  scenario('a pull request that git cannot merge is judged alone, and says so', async ({ github, open, run }) => {
    const pull = open({ [SPEC]: shop(R1, R2.replace('999', '799'), r7(800)) })
    github.git.commit('main', { [SPEC]: shop(R1, R2.replace('999', '599'), r7(600)) })

    expect((await run(pull)).status).toBe(0)
    expect(sectionOf(summaryOf(pull), 'Could not check')).toContain('cannot be merged')
  })

  scenario('after a change of base, the test merge with the old base is not judged', async (world) => {
    const { git } = world.github
    const pull = openDiverged(world)
    git.branches.set('release', git.mergeBase('main', pull.head))
    const stale = git.merge('release', pull.head)
    const { payload, ...event } = pullRequestEvent(pull)
    const edited = { ...event, sha: stale, payload: { ...payload, action: 'edited' } }

    expect(await runAction(world.github, edited)).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
  })

  scenario('a test merge of an earlier head is not judged', async ({ github, open }) => {
    const pull = open({ [SPEC]: `${CLEAN}\nA remark.\n` })
    const stale = pull.testMerge
    pull.push({ [SPEC]: CLASHING })

    expect((await runAction(github, { ...pullRequestEvent(pull), sha: stale })).status).toBe(1)
  })

  scenario('a test merge that cannot be read is not replaced by the head', async (world) => {
    world.github.fault = failing('GET /git/commits/{commit_sha}', { status: 500 })
    expect(await world.run(openDiverged(world))).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
  })
})

describe('other events', () => {
  const NO_COMMIT = '0'.repeat(40)
  const EVENTS = {
    'a push': (base, head) => push(base, head),
    'a push that creates a branch': (_, head) => push(NO_COMMIT, head, 'change-1'),
    'the first push': (_, head) => push(NO_COMMIT, head),
    'a forced push over a lost commit': (_, head) => push('f'.repeat(40), head),
    workflow_dispatch: (_, head) => ({ name: 'workflow_dispatch', sha: head }),
    schedule: (_, head) => ({ name: 'schedule', sha: head }),
  }
  for (const [name, eventOf] of Object.entries(EVENTS)) {
    scenario(`${name} gets the verdict and the check, and no comments`, async ({ github, open }) => {
      const { base, head } = open()
      const result = await runAction(github, eventOf(base, head), { 'only-new': true })

      expect(result).toMatchObject({
        status: 1,
        outputs: { conflicts: '1' },
        jobSummary: expect.stringContaining('R2 and R7'),
      })
      expect(github.checkRuns).toMatchObject([{ head_sha: head, conclusion: 'failure' }])
      expect(commentWrites(result)).toEqual([])
    })
  }

  scenario("a merge queue's second entry fails on the first one's conflict", async ({ github, open }) => {
    const event = mergeGroupEvent(github, [open(), github.openPull({ 'cart.js': 'export {}\n' })])
    const result = await runAction(github, event, { 'only-new': true })

    expect(result).toMatchObject({ status: 1, report: { commits: { base: github.git.resolve('main') } } })
    expect(github.checkRuns).toMatchObject([{ head_sha: event.sha, conclusion: 'failure' }])
    expect(commentWrites(result)).toEqual([])
  })

  scenario("a push's SARIF file has every spec, or is not written", async ({ github, open }) => {
    const { base, head } = open({ 'cart.js': 'export {}\n' }, { [SPEC]: CLASHING })
    const run = () => runAction(github, push(base, head), { 'sarif-file': 'ears.sarif' })
    const { status, sarif } = await run()

    expect(status).toBe(0)
    expect(sarif.runs[0].tool.driver.rules).toMatchObject([
      { id: 'conflict', fullDescription: { text: expect.any(String) }, help: { text: expect.any(String) } },
    ])
    expect(sarif.runs[0].results).toMatchObject([
      {
        locations: [{ physicalLocation: { region: { startLine: 9, endColumn: r7(500).length + 1 } } }],
        partialFingerprints: { primaryLocationLineHash: expect.any(String) },
      },
    ])

    github.git.blobs.clear()
    expect(await run()).toMatchObject({ status: 0, sarif: undefined, log: expect.stringContaining('"sarif-file"') })
  })

  scenario('a push that deletes a branch passes', async ({ github, open }) => {
    expect(await runAction(github, push(open().head, NO_COMMIT))).toMatchObject({ status: 0, requests: [] })
  })
})

describe('a change too large for GitHub to diff', () => {
  const EVENTS = {
    'a pull request': (_, pull) => pullRequestEvent(pull),
    'a merge group': (github, pull) => mergeGroupEvent(github, [pull]),
    'a push': (_, { base, head }) => push(base, head),
    'a new branch': (_, { head, branch }) => push('0'.repeat(40), head, branch),
  }
  for (const [name, eventOf] of Object.entries(EVENTS)) {
    scenario(`in ${name}, an old finding in a spec that was moved and edited stays old`, async ({ github, open }) => {
      github.makesDiffs = false
      const pull = open({ [SPEC]: null, 'moved.ears.md': `Moved here.\n\n${CLASHING}` }, { [SPEC]: CLASHING })
      const result = await runAction(github, eventOf(github, pull), { 'only-new': true })

      expect(result).toMatchObject({ status: 0, report: { findings: [{ path: 'moved.ears.md', new: false }] } })
    })
  }

  scenario('a new conflict still fails the job', async ({ github, open, run }) => {
    github.makesDiffs = false
    const pull = open()
    expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '1' } })
    expect(openLines(pull)).toEqual([8, 9])
  })
})

describe('includes', () => {
  const including = (...lines) => file('include "../words.md"', '', ...lines)

  scenario('a change to an included file checks the files that include it', async ({ open, run }) => {
    const words = file(VOCABULARY)
    const base = {
      'words.md': words.replace('0..5000', '1000..5000'),
      [SPEC]: including(R1, R2, r7(500)),
      'z.ears.md': CLASHING,
    }
    const pull = open({ 'words.md': words }, base)

    expect(await run(pull, { 'only-new': true })).toMatchObject({ status: 1, outputs: { conflicts: '1', files: '1' } })
    expect(pull.threads).toMatchObject([{ path: 'words.md', line: 2 }])
  })

  scenario('a clash with an unchanged sibling is found, and told once', async ({ open, run }) => {
    const base = { 'words.md': file(VOCABULARY), 'specs/small.ears.md': including(R1, R2), [SPEC]: including(r7(1000)) }
    const pull = open({ [SPEC]: including(r7(500)) }, base)

    expect(await run(pull, { 'fail-on': 'conflicts' })).toMatchObject({
      status: 1,
      outputs: { conflicts: '1', files: '1' },
    })
    expect(pull.threads).toMatchObject([{ path: SPEC, line: 3 }])
    expect(bodyOf(pull.threads[0])).toMatch(/small\.ears\.md#R2.*specs\/small\.ears\.md\?plain=1#L4/)
  })

  scenario('deleting an included file fails the files that include it', async ({ open, run }) => {
    const pull = open({ 'words.md': null }, { 'words.md': file(VOCABULARY), [SPEC]: including(R1, R2, r7(1000)) })
    expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
  })
})

describe('a file with no declarations', () => {
  const RULE = '- R1 When an order is submitted, the Shop shall ship the order.'
  const EXCEPTION = '- R2 When an order is submitted and the address is unknown, the Shop shall not ship the order.'

  scenario('a new exception gets a question and a suggestion, and passes', async ({ github, open, run }) => {
    const pull = open({ [SPEC]: file(RULE, EXCEPTION) }, { [SPEC]: file(RULE) })

    expect(await run(pull)).toMatchObject({ status: 0, outputs: { findings: '0' } })
    expect(github.checkRuns[0].conclusion).toBe('success')
    expect(bodyOf(threadOn(pull, 2))).toContain('Is R2 meant as an exception to R1?')
    expect(sectionOf(summaryOf(pull), 'Questions')).toContain('R2')
    expect(github.checkRuns[0].output.title).toBe('1 question, not blocking')
    for (const thread of pull.threads) expect(bodyOf(thread)).toContain('does not block the merge')
    expect(suggestionIn(bodyOf(threadOn(pull, 1)))).toMatch(/^- R1 .*address/)

    pull.applySuggestion(threadOn(pull, 1))
    expect((await run(pull)).status).toBe(0)
    expect(pull.threads).toEqual([])
  })

  scenario('an old exception gets no thread', async ({ open, run }) => {
    const pull = open({ [SPEC]: file('# Shop', '', RULE, EXCEPTION) }, { [SPEC]: file(RULE, EXCEPTION) })
    await run(pull)

    expect(pull.threads).toEqual([])
    expect(foldOf(summaryOf(pull), /1 warning was already there/)).toContain('R2')
    expect(summaryOf(pull)).toMatch(/No new clash found\n\nThat is no proof/)
  })
})

scenario('no suggestion uses a name that only the base branch declares', async ({ github, open, run }) => {
  const added = '- R8 When an order is submitted, the Shop shall ship the order.'
  const pull = open({ [SPEC]: shop(R1, apart('a'), added) }, { [SPEC]: shop(R1, apart('a')) })
  const banned = [
    'state banned: Bool "On the list." phrase "the buyer is banned"',
    '',
    '- R3 While the buyer is banned, the Shop shall not ship the order.',
  ]
  github.git.commit('main', { [SPEC]: shop(banned, R1, apart('a')) })
  await run(pull)

  const body = bodyOf(threadOn(pull, 18))
  expect(body).toContain('R8 would also say "and the buyer is not banned"')
  expect(suggestionIn(body)).toBeUndefined()
})
