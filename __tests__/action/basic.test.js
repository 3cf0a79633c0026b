import { suggestionIn } from '../support/github/pull-request.js'
import { SERVER_URL } from '../support/github/runner.js'
import {
  bodyOf,
  commentWrites,
  isBlobQuery,
  openLines,
  scenario,
  sectionOf,
  summaryOf,
  threadOn,
} from '../support/scenario.js'
import { apart, CLASHING, CLEAN, file, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const MISSPELT = CLEAN.replace('1000, the Shop shall not ship the order', '1000, the Shop shall not ship the ordr')

scenario(
  'a clash gets anchored comments, a suggestion, a failing job and a check on the head',
  async ({ github, open, run }) => {
    const pull = open()
    const result = await run(pull)

    expect(result.status).toBe(1)
    expect(result.outputs).toMatchObject({ 'exit-code': '1', conflicts: '1', findings: '1', files: '1' })
    expect(pull.reviews).toMatchObject([{ event: 'COMMENT', commit_id: pull.head }])
    expect(openLines(pull)).toEqual([8, 9])

    const explanation = bodyOf(threadOn(pull, 9))
    const inOrder = [
      '**R2 and R7 cannot both hold** when an order is submitted and the total is between 500 and 999.',
      `| R2, [line 8](${SERVER_URL}/acme/shop/blob/${pull.head}/${SPEC}?plain=1#L8) | When an order is submitted`,
      '| R7, this line | While the total is at least 500, the Shop shall not ship the order. |',
      'For example',
      '**Which should win?**',
      'Apply only one.',
      '```suggestion\n- R7 While the total is at least 1000, ',
    ]
    inOrder.reduce((rest, part) => {
      expect(rest).toContain(part)
      return rest.slice(rest.indexOf(part))
    }, explanation)
    expect(bodyOf(threadOn(pull, 8))).not.toContain('Which should win?')
    expect(suggestionIn(bodyOf(threadOn(pull, 8)))).toMatch(/^- R2 When an order is submitted and /)

    expect(github.checkRuns).toMatchObject([{ name: 'EARS review', head_sha: pull.head, conclusion: 'failure' }])
    expect(github.checkRuns[0].annotations).toMatchObject([{ path: SPEC, start_line: 9, annotation_level: 'failure' }])
    expect(result.commands.filter(({ file }) => file)).toEqual([])
    expect(result.log).toContain(`${SPEC}:9: R2 and R7`)
    expect(sectionOf(summaryOf(pull), 'New')).toContain('R2 and R7')
    expect(summaryOf(pull)).toContain('Read 3 requirements in 1 spec')
    expect(result.report).toMatchObject({
      ok: false,
      findings: [{ kind: 'conflict', ids: ['R2', 'R7'], new: true, blocks: true }],
      files: [{ conflicts: [{ ids: ['R2', 'R7'] }] }],
    })
  },
)

scenario('a clean change passes, and the summary says what it does', async ({ github, open, run }) => {
  const pull = open({ [SPEC]: shop(R1, R2.replace('999', '799'), r7(800)) })
  const result = await run(pull)

  expect(result).toMatchObject({ status: 0, commands: [], outputs: { 'exit-code': '0', files: '1' } })
  expect(pull.reviews).toEqual([])
  expect(github.checkRuns[0].conclusion).toBe('success')
  expect(sectionOf(summaryOf(pull), 'Changes in behaviour')).toMatch(/Changes the meaning of R2 and R7\.[^]*800/)
})

scenario('with no spec changed, nothing is posted and no file is fetched', async ({ github, open, run }) => {
  const result = await run(open({ 'src/cart.js': 'export {}\n' }, { [SPEC]: CLASHING }))

  expect(result).toMatchObject({ status: 0, outputs: { 'exit-code': '0', files: '0' } })
  expect(commentWrites(result)).toEqual([])
  expect(result.requests.filter((request) => isBlobQuery(request) || request.route.includes('blobs'))).toEqual([])
  expect(github.checkRuns).toMatchObject([{ conclusion: 'success', output: { title: 'No spec changed' } }])
})

scenario('the same head twice changes no comment', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  const again = await run(pull)

  expect(again.status).toBe(1)
  expect(commentWrites(again)).toEqual([])
})

scenario('a parse error fails the job, and its suggestion mends it', async ({ github, open, run }) => {
  const pull = open({ [SPEC]: MISSPELT })
  expect(await run(pull)).toMatchObject({ status: 1, outputs: { 'exit-code': '2' } })
  expect(github.checkRuns[0]).toMatchObject({ conclusion: 'failure', output: { title: 'Could not check 1 spec' } })
  expect(openLines(pull)).toEqual([9])

  pull.applySuggestion(threadOn(pull, 9))
  expect(pull.read(SPEC)).toBe(CLEAN)
  expect((await run(pull)).status).toBe(0)
  expect(pull.openThreads).toEqual([])
  expect(summaryOf(pull)).toContain('No spec changed')
})

scenario(
  'with a read-only token the verdict stands, and one line names what is missing',
  async ({ github, open, run }) => {
    github.permissions = { contents: 'read', 'pull-requests': 'read', checks: 'read' }
    const pull = open()
    const result = await run(pull)

    expect(result.status).toBe(1)
    expect(result.commands).toContainEqual(expect.objectContaining({ name: 'error', file: SPEC, line: '9' }))
    expect(result.log.match(/.*pull-requests: write.*/g)).toEqual([expect.stringContaining('checks: write')])
    expect(result.jobSummary).toMatch(/Which should win\?[^]*pull-requests: write/)

    pull.push({ [SPEC]: `${CLEAN}\nA remark.\n` })
    expect((await run(pull)).status).toBe(0)
  },
)

scenario('a clashing line outside the diff is linked, and gets no comment', async ({ open, run }) => {
  const pull = open({ [SPEC]: shop(R1, R2, apart('a'), r7(500)) }, { [SPEC]: shop(R1, R2, apart('a'), r7(1000)) })
  await run(pull)

  expect(openLines(pull)).toEqual([19])
  expect(bodyOf(pull.threads[0])).toContain('?plain=1#L8)')
})

scenario('a bad file does not hide a good one', async ({ open, run }) => {
  const pull = open({ 'a.ears.md': MISSPELT, [SPEC]: CLASHING })
  const result = await run(pull)

  expect(result.outputs).toMatchObject({ 'exit-code': '2', conflicts: '1', files: '2' })
  expect(new Set(pull.threads.map(({ path }) => path))).toEqual(new Set(['a.ears.md', SPEC]))
})

scenario('a wrong input fails the job by name, before any request', async ({ open, run }) => {
  const result = await run(open(), { 'fail-on': 'conflcts' })

  expect(result).toMatchObject({ status: 1, requests: [], outputs: { 'exit-code': '2' } })
  expect(result.commands).toMatchObject([{ name: 'error', message: expect.stringContaining('"fail-on"') }])
})

scenario('a server that is down fails the job, unless it is advisory', async ({ github, open, run }) => {
  const pull = open({ [SPEC]: `${CLEAN}\nA remark.\n` })
  github.fault = () => ({ hangUp: true })
  const [strict, advisory] = [await run(pull), await run(pull, { 'fail-on': 'none' })]

  expect(strict).toMatchObject({ status: 1, outputs: { 'exit-code': '2' }, report: { ok: false } })
  expect(advisory).toMatchObject({ status: 0, outputs: { 'exit-code': '2' } })
  expect(advisory.jobSummary).toContain('Could not check')
})

scenario('a chain of three gets a diagram', async ({ open, run }) => {
  const pull = open({
    'chain.ears.md': file(
      'output paid: Bool "Money arrives." phrase "the order is paid" action "take payment"',
      'output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"',
      '',
      '- R1 The Shop shall take payment.',
      '- R2 When the order is paid, the Shop shall ship the order.',
      '- R3 The Shop shall not ship the order.',
    ),
  })
  await run(pull)

  expect(bodyOf(threadOn(pull, 6))).toMatch(/```mermaid\nflowchart LR\n[^`]*r0 --> o0\n {2}o0 --> r1\n/)
})

scenario('comment, check-name, paths and sarif-file choose what is written', async ({ github, open, run }) => {
  const pull = open({ '.kiro/Shop.MD': CLASHING, '.kiro/old/shop.md': CLASHING })
  const inputs = { comment: false, 'check-name': '', paths: '**/*.md, !**/old/**', 'sarif-file': 'out/ears.sarif' }
  const result = await run(pull, inputs)

  expect(result).toMatchObject({ status: 1, outputs: { files: '1' }, sarif: { version: '2.1.0' } })
  expect(result.sarif.runs[0].results).toHaveLength(1)
  expect(commentWrites(result)).toEqual([])
  expect(github.checkRuns).toEqual([])
})

scenario('two workflows with different names keep separate comments', async ({ open, run }) => {
  const pull = open()
  await run(pull)
  await run(pull, { 'check-name': 'Other specs', paths: 'other/**' })
  expect(openLines(pull)).toEqual([8, 9])

  await run(pull, { 'check-name': 'Second opinion' })
  expect(openLines(pull)).toEqual([8, 8, 9, 9])
  expect(pull.issueComments).toHaveLength(2)
})
