// A pull request answers only for what it does.
import { openLines, scenario, sectionOf, summaryOf } from '../support/scenario.js'
import { CLASHING, CLEAN, file, lamps, R1, R2, r7, shop, SPEC, VOCABULARY } from '../support/shop.js'

const RECOMMENDED = { 'only-new': true, 'fail-on': 'conflicts, guarantees' }
const UNUSED = 'state raining: Bool "It rains." phrase "it is raining"'
const A1 = 'A1 Assume that the total is at most 4000.'
const G1 = 'G1 Guarantee that if the order is shipped, then an order is submitted.'
const R8 = r7(500).replace('R7', 'R8')
const using = (...lines) => file('include "words.ears.md"', '', ...lines)

/** One file with a conflict, a duplicate, an unused name, an assumption and a guarantee, and the same in three. */
const ONE = { [SPEC]: shop(UNUSED, '', A1, '', R1, R2, r7(500), R8, '', G1) }
const THREE = {
  'specs/words.ears.md': file(VOCABULARY, UNUSED, '', A1),
  'specs/small.ears.md': using(R2, R8, '', G1),
  'specs/large.ears.md': using(R1, r7(500)),
}
const MOVED = { ...THREE, 'specs/small.ears.md': using(R1, R2, R8, '', G1), 'specs/large.ears.md': using(r7(500)) }
const without = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]))

for (const [name, base, head] of [
  ['splitting a file', ONE, THREE],
  ['joining files', THREE, ONE],
  ['moving a rule', THREE, MOVED],
]) {
  scenario(`${name} changes nothing`, async ({ open, run }) => {
    const pull = open({ ...without(base), ...head }, base)
    const { status, report } = await run(pull, { 'only-new': true })

    expect(report.findings.filter((finding) => finding.new)).toEqual([])
    expect(report.findings.map(({ kind }) => kind)).toContain('conflict')
    expect([status, report.fixed, pull.threads]).toEqual([0, [], []])
    expect(summaryOf(pull).match(/^\*\*.*\*\*/gm)).toEqual(['**Changes in behaviour**'])
    expect(sectionOf(summaryOf(pull), 'Changes in behaviour')).toMatch(/ears\.md\. The behaviour is the same\./)
  })
}

scenario('a typo fix beside old findings gets one folded line about them', async ({ github, open, run }) => {
  const pull = open({ [SPEC]: `# Lamps\n\n${lamps(13)}` }, { [SPEC]: `# Lmaps\n\n${lamps(13)}` })
  const result = await run(pull, RECOMMENDED)

  expect(result).toMatchObject({ status: 0, commands: [], outputs: { conflicts: '13' } })
  expect(github.checkRuns).toMatchObject([{ annotations: [], output: { title: 'No new conflicts' } }])
  expect(pull.threads).toEqual([])
  const [inView, folded] = summaryOf(pull).split('<details><summary>13 findings were already there</summary>')
  expect(inView).not.toContain('cannot both hold')
  expect(folded).toContain('R25 and R26 cannot both hold')
})

scenario('a gap that does not block is in the summary only', async ({ github, open, run }) => {
  const pull = open({ [SPEC]: shop(R1, R2, r7(2000)).replace('in euros', 'in EUR').replace('leaves', 'goes') })
  const env = { GITHUB_ACTION_REPOSITORY: 'acme/ears-review', GITHUB_ACTION_REF: 'v1' }
  const result = await run(pull, RECOMMENDED, env)

  expect(result).toMatchObject({ status: 0, commands: [], report: { findings: [{ kind: 'gap', new: true }] } })
  expect([pull.threads, github.checkRuns[0].annotations]).toEqual([[], []])
  expect(sectionOf(summaryOf(pull), 'New')).toContain('Nothing says whether the order is shipped')
  expect(summaryOf(pull)).toContain('(https://github.example/acme/ears-review/blob/v1/docs/what-now.md)')

  await run(pull, { 'fail-on': 'gaps' })
  expect(openLines(pull)).toEqual([5])
})

scenario('a changed spec outside paths gets a hint in the job summary, and no comment', async ({ open, run }) => {
  const kiro = 'web/.kiro/specs/cart/requirements.md'
  const pull = open({ [kiro]: CLASHING, 'openspec/specs/old/spec.md': CLEAN, 'specs/notes/spec.md': CLEAN })
  const { status, jobSummary } = await run(pull, { paths: '!**/old/**' })

  expect([status, pull.issueComments]).toEqual([0, []])
  expect(jobSummary).toContain(`1 changed Kiro spec outside \`paths\`** (\`${kiro}\`)`)
  expect(jobSummary).toContain(
    'paths: |\n  **/*.ears.md\n  !**/old/**\n  web/.kiro/specs/**/{requirements,bugfix}.md\n```',
  )
})

scenario("Kiro's bugfix.md gets the hint, and OpenSpec's templates do not", async ({ open, run }) => {
  const pull = open({ '.kiro/specs/cart/bugfix.md': CLEAN, 'openspec/schemas/lean/templates/spec.md': CLEAN })
  const { jobSummary } = await run(pull, { paths: '.kiro/specs/**/requirements.md' })

  expect(jobSummary).toContain('1 changed Kiro spec outside `paths`** (`.kiro/specs/cart/bugfix.md`)')
})

scenario('a label that reads as a direction to Mermaid keeps its arrow', async ({ open, run }) => {
  const pull = open({
    [SPEC]: file(
      'enum Way { parked, direction LR }',
      'mode way: Way phrase "the belt" as "set the belt to {value}" starts parked',
      '',
      '- R1 While the belt is parked, the App shall set the belt to direction LR.',
    ),
  })
  await run(pull)

  expect(summaryOf(pull)).toMatch(/state "direction\u200b LR" as s1\n[^]*s0 --> s1/)
})
