import { suggestionIn } from '../support/github/pull-request.js'
import {
  editedEvent,
  mergeGroupEvent,
  pullRequestEvent,
  pushEvent as push,
  runAction,
} from '../support/github/runner.js'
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
    pull.remakeTestMerge()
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

  scenario('with no test merge, the action merges the specs itself, and its threads stay', async (world) => {
    const pull = openDiverged(world)
    await world.run(pull)
    world.github.makesTestMerges = false
    const again = await world.run(pull)

    expect(again).toMatchObject({ status: 1, outputs: { 'exit-code': '1', conflicts: '1' } })
    expect(pull.threads).toMatchObject([{ line: 19 }])
    expect(summaryOf(pull)).toContain('as merged with the base branch')
  })

  scenario('a clean change passes with no test merge', async ({ github, open, run }) => {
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
    pull.remakeTestMerge()

    expect((await run(pull)).status).toBe(0)
    expect(sectionOf(summaryOf(pull), 'Could not check')).toContain('cannot be merged')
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

describe('a test merge that is out of date', () => {
  const SHIP = '- R8 When an order is submitted and the total is at least 1000, the Shop shall ship the order.'
  const BEFORE = shop(R1, R2, apart('a'))
  const HOLDS = shop(R1, R2, apart('a'), r7(1000))
  const SHIPS = shop(SHIP, R1, R2, apart('a'))
  const CONFLICTS = { 'fail-on': 'conflicts', 'only-new': true }
  const using = (...lines) => file('include "../words.md"', '', ...lines)

  scenario('a re-run fails once main has gained a clashing rule in the same spec', async ({ github, open }) => {
    const pull = open({ [SPEC]: HOLDS }, { [SPEC]: BEFORE })
    const event = pullRequestEvent(pull)
    expect((await runAction(github, event, CONFLICTS)).status).toBe(0)

    const tip = github.git.commit('main', { [SPEC]: SHIPS })
    expect(await runAction(github, event, CONFLICTS)).toMatchObject({
      status: 1,
      report: { commits: { base: tip, judged: event.sha, mergedWith: tip }, findings: [{ ids: ['R8', 'R7'] }] },
    })
    expect(openLines(pull)).toEqual([19])
    expect(bodyOf(pull.threads[0])).toContain(`/blob/${tip}/${SPEC}?plain=1#L7) on the base branch`)
  })

  scenario('and once it has gained one in a new spec', async ({ github, open, run }) => {
    const pull = open({ [SPEC]: using(r7(1000)) }, { 'words.md': file(VOCABULARY) })
    github.git.commit('main', { 'specs/large.ears.md': using(SHIP) })

    expect(await run(pull, CONFLICTS)).toMatchObject({ status: 1, outputs: { conflicts: '1', files: '1' } })
  })

  scenario('a re-run passes once main has dropped the clashing rule', async ({ github, open, run }) => {
    const pull = open({ [SPEC]: shop(SHIP, R1, R2, apart('a'), r7(1000)) }, { [SPEC]: SHIPS })
    expect((await run(pull, CONFLICTS)).status).toBe(1)

    github.git.commit('main', { [SPEC]: BEFORE })
    expect((await run(pull, CONFLICTS)).status).toBe(0)
    expect(pull.openThreads).toEqual([])
  })

  scenario('editing the title of a clean pull request passes, whatever main has changed', async ({ github, open }) => {
    const pull = open({ [SPEC]: HOLDS, 'CHANGELOG.md': 'Ours.\n' }, { [SPEC]: BEFORE })
    github.git.commit('main', { 'cart.js': 'export {}\n' })
    pull.remakeTestMerge()
    github.git.commit('main', { [SPEC]: `# Shop\n\n${BEFORE}`, 'old.ears.md': CLASHING, 'CHANGELOG.md': 'Theirs.\n' })

    expect(await runAction(github, editedEvent(pull))).toMatchObject({
      status: 0,
      commands: [],
      outputs: { files: '1' },
    })
  })

  scenario('a spec that cannot be merged here is named, and updating the branch clears it', async (world) => {
    const { github, open, run } = world
    const pull = open({ [SPEC]: `${CLEAN}\nA remark.\n` })
    github.git.commit('main', { [SPEC]: null, 'moved.ears.md': CLEAN })

    expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
    expect(sectionOf(summaryOf(pull), 'Could not check')).toMatch(/shop.ears.md.*Update the branch/)

    pull.push({ [SPEC]: null, 'moved.ears.md': CLEAN })
    pull.updateBranch()
    pull.push({ 'moved.ears.md': `${CLEAN}\nA remark.\n` })
    expect((await run(pull)).status).toBe(0)
  })

  scenario('editing the title of a stacked pull request keeps its verdict', async ({ github, open }) => {
    const lower = open({ 'cart.js': 'export {}\n' }, { [SPEC]: BEFORE })
    github.git.commit('main', { [SPEC]: SHIPS })
    lower.remakeTestMerge()
    const upper = github.openPull({ [SPEC]: HOLDS }, lower.branch)
    const FAILS = { status: 1, outputs: { conflicts: '1' } }

    expect(await runAction(github, pullRequestEvent(upper), CONFLICTS)).toMatchObject(FAILS)
    expect(await runAction(github, editedEvent(upper), CONFLICTS)).toMatchObject(FAILS)
    lower.push({ 'old.ears.md': CLASHING })
    expect(await runAction(github, editedEvent(upper), CONFLICTS)).toMatchObject(FAILS)
  })

  for (const [name, changes] of [
    ['a change of base', { base: { ref: { from: 'main' } } }],
    ['a later edit of the title', undefined],
  ]) {
    scenario(`on ${name}, the test merge with the old base is not judged`, async ({ github, open }) => {
      const { git } = github
      const pull = open({ [SPEC]: HOLDS }, { [SPEC]: BEFORE })
      git.branches.set('release', pull.base)
      git.commit('main', { [SPEC]: SHIPS })
      pull.remakeTestMerge()
      pull.baseBranch = 'release'
      expect((await runAction(github, editedEvent(pull, changes), CONFLICTS)).status).toBe(0)

      git.commit('release', { [SPEC]: shop(SHIP.replace('R8', 'R9'), R1, R2, apart('a')) })
      const { report } = await runAction(github, editedEvent(pull, changes), CONFLICTS)
      expect(report).toMatchObject({ passes: false, findings: [{ ids: ['R9', 'R7'] }] })
    })
  }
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
