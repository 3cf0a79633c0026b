import { suggestionIn } from '../support/github/pull-request.js'
import { reviewOf } from '../support/in-memory.js'
import { file, lamps, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const suggestionsOf = async (base, head) =>
  (await reviewOf(base, { [SPEC]: head }))
    .plan()
    .create.map(({ lines, body }) => [lines.line, lines.endLine, suggestionIn(body)])

test('a suggestion leaves out the lines that no answer changes', async () => {
  const wrapped = r7(500).replace('While ', 'While\n  ').replace(', ', ',\n  ')
  expect(await suggestionsOf({}, shop(R1, R2, wrapped))).toContainEqual([
    10,
    11,
    expect.stringMatching(/^ {2}the total is at least 1000,\n/),
  ])
})

test('a deletion of several lines is suggested in a new file, and not across a deleted line', async () => {
  const [declaration] = lamps(1).split('\n')
  const spec = (...rest) => file(declaration, '', '- R1 The Panel shall light lamp number 1.', '- R2 The Panel', rest)
  const head = spec('  shall not light lamp number 1.')

  expect(await suggestionsOf({}, head)).toContainEqual([4, 5, ''])
  expect(await suggestionsOf({ [SPEC]: spec('  shall light lamp number 1.') }, head)).toContainEqual([5, 5, undefined])
})
