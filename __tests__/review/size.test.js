import { reviewOf } from '../support/in-memory.js'
import { CLASHING, file, lamps, SPEC } from '../support/shop.js'

const LONGEST_COMMENT = 65_536

/** Each step of a chain can be taken in two ways, so there are 2^steps conflicts, each with steps + 2 members. */
function maze(steps) {
  const numbers = Array.from({ length: steps }, (_, index) => index + 1)
  return file(
    [0, ...numbers].map(
      (n) => `output lamp${n}: Bool "A lamp." phrase "lamp number ${n} is lit" action "light lamp number ${n}"`,
    ),
    '',
    '- R1 The Panel shall light lamp number 0.',
    numbers.flatMap((n) =>
      ['When', 'While'].map(
        (word, way) => `- R${2 * n + way} ${word} lamp number ${n - 1} is lit, the Panel shall light lamp number ${n}.`,
      ),
    ),
    `- R${2 * steps + 2} The Panel shall not light lamp number ${steps}.`,
  )
}

test('an unfinished search with a thousand long conflicts stays readable, and is not a pass', async () => {
  const { summary, plan, verdict, findings } = await reviewOf({}, { [SPEC]: maze(12) }, { failOn: 'gaps' })
  const { create } = plan()

  expect(verdict).toMatchObject({ state: 'unchecked', passes: false, lintExitCode: 1 })
  expect(Buffer.byteLength(summary)).toBeLessThan(LONGEST_COMMENT)
  const [, cut] = /Not shown here: (\d+) more/.exec(summary)
  expect(summary.match(/^- \[specs/gm).length + Number(cut)).toBeGreaterThanOrEqual(findings.length)
  expect(create[0].body).toContain('The table shows 6 of the 14 requirements.')
  expect(create[0].body.replace(/\n---\n[^]*/, '').split('\n').length).toBeLessThan(60)
})

test('many conflicts do not crowd a loosening out of the summary', async () => {
  const path = `${'é'.repeat(100)}.ears.md`
  const { summary } = await reviewOf({ [SPEC]: CLASHING }, { [SPEC]: null, [path]: lamps(100) })

  expect(Buffer.byteLength(summary)).toBeLessThan(LONGEST_COMMENT)
  expect(summary).toMatch(/Not shown here[^]*This spec is deleted/)
})

test('a sentence too long for a comment loses its suggestion, and not its thread', async () => {
  const { plan } = await reviewOf({}, { [SPEC]: CLASHING.replace('500, the Shop', `500, the ${'S'.repeat(70_000)}`) })
  const [{ body }] = plan().create

  expect(body.length).toBeLessThan(LONGEST_COMMENT)
  expect(body).toContain('Which should win?')
  expect(body).not.toContain('suggestion')
})
