import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { pullRequestEvent, runAction } from '../support/github/runner.js'
import {
  bodyOf,
  commentWrites,
  failing,
  isBlobQuery,
  MAY_RESOLVE,
  onGitHub,
  openLines,
  scenario,
  summaryOf,
} from '../support/scenario.js'
import { CLASHING, CLEAN, file, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const FILES = 'GET /pulls/{pull_number}/files'
const BLOB = 'GET /git/blobs/{file_sha}'
const REVIEW = 'POST /pulls/{pull_number}/reviews'
const HARMLESS = { [SPEC]: `${CLEAN}\nA remark.\n` }
const UNCHECKED = { status: 1, outputs: { 'exit-code': '2' } }

const otherFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`a/${n % 10}/${n}.txt`, `${n}\n`]))

describe('reading', () => {
  for (const [name, count] of [
    ['on the third page of files', 250],
    ['past the 3,000 files that GitHub lists', 3000],
  ]) {
    scenario(`a spec ${name} is found`, async ({ open, run }) => {
      const pull = open({ ...otherFiles(count), [SPEC]: CLASHING })
      expect((await run(pull)).outputs.conflicts).toBe('1')
      expect(openLines(pull)).toEqual([8, 9])
    })
  }

  scenario('a listing that fails half-way is not a pass', async ({ github, open, run }) => {
    github.fault = ({ route, query }) => (route === FILES && query.page === '2' ? { status: 500 } : undefined)

    expect(await run(open({ ...otherFiles(250), ...HARMLESS }))).toMatchObject(UNCHECKED)
    expect(github.checkRuns).toMatchObject([
      { conclusion: 'failure', output: { title: expect.stringContaining('Could not check') } },
    ])
  })

  for (const route of [FILES, 'GET /git/trees/{tree_sha}']) {
    scenario(`an answer to ${route} that is cut off is not a pass`, async ({ github, open, run }) => {
      github.fault = failing(route, { cutOff: true })
      expect(await run(open(HARMLESS))).toMatchObject(UNCHECKED)
    })
  }

  scenario('blobs that are cut off are asked for one by one, and then are not a pass', async (world) => {
    const { github, open, run } = world
    const pull = open(HARMLESS)
    github.fault = (request) => (isBlobQuery(request) ? { cutOff: true } : undefined)
    expect((await run(pull)).status).toBe(0)
    github.fault = (request) => (isBlobQuery(request) || request.route === BLOB ? { cutOff: true } : undefined)
    expect(await run(pull)).toMatchObject(UNCHECKED)
  })

  scenario('a GraphQL answer with no data is made up for by REST', async ({ github, open, run }) => {
    github.fault = (request) => (isBlobQuery(request) ? { status: 200, json: { data: null } } : undefined)
    expect((await run(open())).outputs).toMatchObject({ 'exit-code': '1', conflicts: '1' })
  })

  scenario('a text that GraphQL truncates is not taken for the file', async ({ github, open, run }) => {
    github.longestBlobText = CLASHING.indexOf('- R7')
    expect((await run(open())).outputs.conflicts).toBe('1')
  })

  scenario('a change among a thousand specs takes the requests that the docs say', async ({ github, open, run }) => {
    const specs = Array.from({ length: 1000 }, (_, n) => [`specs/${n}.ears.md`, `${CLEAN}\nNumber ${n}.\n`])
    const base = { ...Object.fromEntries(specs), '.github/ears-review.yml': 'only-new: true\n' }
    const pull = open({ 'README.md': 'A shop.\n', 'specs/999.ears.md': CLASHING }, base)
    const first = await run(pull)
    Object.assign(pull, { threads: [], issueComments: [] })
    github.git.commit('main', { 'specs/999.ears.md': `# Shop\n\n${CLEAN}\nNumber 999.\n` })
    const behind = await run(pull)

    for (const { outputs, requests } of [first, behind]) {
      expect(outputs).toMatchObject({ 'exit-code': '1', conflicts: '1', files: '1' })
      expect(requests.length).toBeLessThanOrEqual(50)
    }
    expect(readFileSync(new URL('../../docs/action.md', import.meta.url), 'utf8').replaceAll('\n', ' ')).toContain(
      `it makes ${first.requests.length}, or ${behind.requests.length} if`,
    )
  })

  scenario(
    'a truncated tree is read folder by folder, and a truncated folder is not a pass',
    async ({ github, open, run }) => {
      const pull = open({ ...otherFiles(20), [SPEC]: CLASHING })
      github.largestTree = 12
      expect((await run(pull)).outputs.conflicts).toBe('1')
      github.largestTree = 5
      expect(await run(pull)).toMatchObject(UNCHECKED)
    },
  )

  scenario('a spec that cannot be fetched keeps its threads, and hides no other', async ({ github, open, run }) => {
    const pull = open()
    await run(pull)
    pull.push({ 'other.ears.md': `${CLASHING}\nAnother.\n` })
    const { sha } = github.git.filesOf(pull.head).get(SPEC)
    github.longestBlobText = 0
    github.fault = ({ params }) => (params?.file_sha === sha ? { status: 404 } : undefined)

    expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2', conflicts: '1' } })
    expect(pull.threads.map(({ path }) => path)).toEqual([SPEC, SPEC, 'other.ears.md', 'other.ears.md'])
  })

  scenario('a tree that is not served by its commit is asked for by its own name', async ({ github, open, run }) => {
    github.fault = ({ params }) => (github.git.commits.has(params?.tree_sha) ? { status: 404 } : undefined)
    expect((await run(open())).outputs.conflicts).toBe('1')
  })

  scenario('a missing patch does not cost the comments their lines', async ({ github, open, run }) => {
    github.largestPatch = 0
    const pull = open()
    await run(pull)
    expect(openLines(pull)).toEqual([8, 9])
  })

  scenario('a spec over 1 MB is read', async ({ open, run }) => {
    const appendix = file('', '```text', Array(1100).fill('x'.repeat(1000)), '```')
    const pull = open({ [SPEC]: CLASHING + appendix }, { [SPEC]: CLEAN + appendix })
    expect((await run(pull)).outputs.conflicts).toBe('1')
    expect(openLines(pull)).toEqual([8, 9])
  })

  scenario('a UTF-16 spec, which has no diff, gets its thread on the file', async ({ open, run }) => {
    const pull = open({ 'wide.ears.md': Buffer.from(`\ufeff${CLASHING}`, 'utf16le') })
    await run(pull)

    expect(pull.threads).toMatchObject([{ path: 'wide.ears.md', isOnFile: true }])
    expect(commentWrites(await run(pull))).toEqual([])
  })
})

describe('writing', () => {
  scenario('a closed pull request gets its verdict, and no comments', async ({ open, run }) => {
    const pull = Object.assign(open(), { state: 'closed' })
    const result = await run(pull)

    expect(result).toMatchObject({ status: 1, jobSummary: expect.stringContaining('is closed') })
    expect(commentWrites(result)).toEqual([])
  })

  scenario('a locked conversation is named, and no permission is blamed', async ({ github, open, run }) => {
    const { status, jobSummary } = await run(Object.assign(open(), { locked: true }))

    expect([status, github.checkRuns.length]).toEqual([1, 1])
    expect(jobSummary).toContain('conversation is locked')
    expect(jobSummary).not.toContain('permission')
  })

  scenario('a 422 on the review loses no comment and repeats none', async ({ github, open, run }) => {
    github.refusesLinesIn = (path) => path === 'other.ears.md'
    const pull = open({ [SPEC]: CLASHING, 'other.ears.md': CLASHING })

    expect((await run(pull)).status).toBe(1)
    expect(pull.threads.filter(({ path }) => path === SPEC).map(({ line }) => line)).toEqual([9, 8])
    const onFile = pull.threads.filter(({ isOnFile }) => isOnFile).map(bodyOf)
    expect(onFile.join()).toContain('Which should win?')
    expect(onFile.join()).not.toContain('suggestion')
    expect(commentWrites(await run(pull))).toEqual([])
  })

  for (const afterEffect of [true, false]) {
    scenario(
      `a 502 ${afterEffect ? 'after' : 'before'} each write leaves one of everything`,
      async ({ github, open, run }) => {
        const failed = new Set()
        github.fault = ({ isWrite, route }) =>
          isWrite && !failed.has(route) && failed.add(route) ? { status: 502, afterEffect } : undefined
        const pull = open()
        const result = await run(pull)

        expect(result.status).toBe(1)
        expect(result.commands.map(({ name }) => name)).not.toContain('warning')
        expect([pull.reviews, pull.issueComments, github.checkRuns].map(({ length }) => length)).toEqual([1, 1, 1])
      },
    )
  }

  scenario('a write that keeps failing stops no other and changes no verdict', async ({ github, open, run }) => {
    github.fault = ({ route }) => (route.startsWith('POST /pulls') ? { status: 500 } : undefined)
    const pull = open()
    const result = await run(pull, { 'fail-on': 'gaps' })

    expect(result).toMatchObject({ status: 0, jobSummary: expect.stringContaining('Could not post a comment') })
    expect(summaryOf(pull)).toContain('Which should win?')
    expect(github.checkRuns).toHaveLength(1)
  })

  scenario('after a review that keeps timing out, the comments go one by one', async ({ github, open, run }) => {
    github.fault = failing(REVIEW, { status: 504 })
    const pull = open()

    expect((await run(pull)).commands.map(({ name }) => name)).not.toContain('warning')
    expect(openLines(pull)).toEqual([8, 9])
  })

  scenario('a 422 that means "slow down" is not taken for a bad line', async ({ github, open, run }) => {
    const errors = [{ resource: 'PullRequestReview', code: 'abuse', message: 'was submitted too quickly' }]
    github.fault = failing(REVIEW, { status: 422, headers: { 'retry-after': '0' }, errors }, 1)
    const pull = open()
    await run(pull)

    expect(pull.reviews).toMatchObject([{ comments: [{ line: 9 }, { line: 8 }] }])
  })

  const spentUntil = (seconds) => ({
    status: 403,
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  })

  scenario('a rate limit is waited out', async ({ github, open, run }) => {
    const faults = [
      failing(FILES, spentUntil(0), 1),
      failing(REVIEW, { status: 429, headers: { 'retry-after': '1' } }, 1),
    ]
    github.fault = (request) => faults[0](request) ?? faults[1](request)
    const pull = open()

    expect((await run(pull)).outputs['exit-code']).toBe('1')
    expect(openLines(pull)).toEqual([8, 9])
  })

  const LIMITS = {
    REST: [FILES, spentUntil(3600)],
    RATE_LIMITED: [
      'POST /graphql',
      { ...spentUntil(3600), status: 200, errors: [{ type: 'RATE_LIMITED', message: '' }] },
    ],
    RATE_LIMIT: ['POST /graphql', { ...spentUntil(3600), status: 200, errors: [{ type: 'RATE_LIMIT', message: '' }] }],
  }
  for (const [name, [route, fault]] of Object.entries(LIMITS)) {
    scenario(`after a rate limit of an hour (${name}), nothing more is sent`, async ({ github, open, run }) => {
      github.fault = failing(route, fault)
      const result = await run(open(HARMLESS))

      expect(result).toMatchObject(UNCHECKED)
      expect(result.requests.findIndex((request) => request.route === route)).toBe(result.requests.length - 1)
    })
  }

  scenario('a run whose head has moved judges its own head and writes no comments', async ({ github, open }) => {
    const pull = open()
    const event = pullRequestEvent(pull)
    pull.push({ [SPEC]: CLEAN })
    const result = await runAction(github, event)

    expect(result).toMatchObject({ status: 1, outputs: { conflicts: '1' } })
    expect(commentWrites(result)).toEqual([])
    expect(github.checkRuns).toMatchObject([{ head_sha: event.payload.pull_request.head.sha }])
  })
})

test.concurrent('whichever request fails, one more run leaves the pull request as if none had', async () => {
  /** A second push, whose run has to close a thread, edit one, create one and update the summary. */
  async function secondPush({ github, open, run }, firstRun) {
    Object.assign(github, MAY_RESOLVE)
    const pull = open()
    if (firstRun) Object.assign(pull, structuredClone(firstRun))
    else await run(pull)
    const before = structuredClone({ threads: pull.threads, issueComments: pull.issueComments })
    pull.push({ [SPEC]: shop(R1, R2, r7(700)) })
    return { pull, before }
  }
  const stateOf = (github, { threads, issueComments }) => ({
    threads: threads.map(({ line, resolvedBy, comments }) => [line, resolvedBy, comments.map(({ body }) => body)]),
    summaries: issueComments.map(({ body }) => body),
    check: github.checkRuns.at(-1).output,
  })
  const reference = await onGitHub(async (world) => {
    const { pull, before } = await secondPush(world)
    const { requests } = await world.run(pull)
    return { before, requests, state: stateOf(world.github, pull) }
  })

  const kinds = [
    { status: 500 },
    { status: 502, afterEffect: true },
    { hangUp: true },
    { hangUp: true, afterEffect: true },
    { status: 403 },
  ]
  const faults = fc.sample(fc.constantFrom(...kinds), { seed: 4, numRuns: reference.requests.length })
  const failEach = reference.requests.map((victim, index) =>
    onGitHub(async (world) => {
      const { github, run } = world
      const { pull } = await secondPush(world, reference.before)
      // The id of a thread that the run itself starts may differ from run to run.
      const pathOf = ({ pathname }) => pathname.replace(/\d+\/replies$/, '')
      const isVictim = ({ method, url, body }) =>
        method === victim.method && pathOf(url) === pathOf(victim.url) && body?.query === victim.body?.query
      // A refusal to resolve is a missing permission, after which the thread is rightly deleted instead.
      const isResolve = victim.isWrite && victim.route === 'POST /graphql'
      github.fault = (request) => (isVictim(request) ? (isResolve ? kinds[0] : faults[index]) : undefined)
      const failed = await run(pull)
      expect(failed.requests.some(isVictim)).toBe(true)
      expect(failed.status).toBe(1)

      github.fault = () => undefined
      await run(pull)
      expect([victim.route, stateOf(github, pull)]).toEqual([victim.route, reference.state])
    }),
  )
  await Promise.all(failEach)
})
