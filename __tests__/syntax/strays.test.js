import { removalOf } from '../../src/editing/removal.js'
import { edited } from '../support/lint-text.js'
import { meaningOf, mistakesOf, specOf, VOCABULARY } from '../support/reading.js'

const FIRST = `${VOCABULARY}R1 The Shop shall add 1 coupon`
const unreadIn = (text) => specOf(text).remarks.map(({ place, sentence }) => `${place.line}: ${sentence}`)

test.each([
  ['\n\nand not ship the order.', '13: and not ship the order.'],
  ['\n  - or ship the order', '12: or ship the order'],
  ['\nWhen the total is 5.', '12: When the total is 5.'],
  ['. Unless payment fails.', '11: Unless payment fails.'],
  ['.\nR2 The Shop does not ship the order.', '12: R2 The Shop does not ship the order.'],
  ['.\nA1 We assume that payment fails.', '12: A1 We assume that payment fails.'],
  ['.\n## When payment fails, the Shop shall stop', '12: When payment fails, the Shop shall stop'],
  ['.\n```\ncode\n\nR2 The Shop shall ship the order.\n', '15: R2 The Shop shall ship the order.'],
])('is not skipped in silence: %j', (rest, remark) => {
  expect(unreadIn(FIRST + rest)).toEqual([remark])
})

test.each([
  '.\n\nIf in doubt, ask the warehouse.',
  '\n\n## Notes\n\nIf in doubt, ask the warehouse.',
  '.\n\nR1: The reason is a promotion.',
  '.\n\nD1: The team chose paper coupons.',
  '.\n```markdown\nR2 The Shop shall ship the order.\n```\n',
])('is plain prose or code: %j', (rest) => {
  expect(unreadIn(FIRST + rest)).toEqual([])
})

test.each(['No Shop shall ship the order.', 'When payment fails, the Shop never shall ship the order.'])(
  "a denial is not taken for part of the system's name: %s",
  (sentence) => {
    expect(mistakesOf(`${VOCABULARY}R1 ${sentence}`)).toMatchObject([
      { line: 11, message: expect.stringContaining('shall not') },
    ])
  },
)

test.each([
  'R1 While the total\n> 5, the Shop shall ship the order.',
  '- R1 While the total\n  >= 1,000 and payment fails, the Shop shall ship the order.',
  'R1 While the total\n- 5 > 3, the Shop shall ship the order.',
  'R1 The Shop shall coupons = total\n+ 1.',
])('a line may wrap before an operator: %j', (text) => {
  const meaningsIn = (body) => specOf(VOCABULARY + body).requirements.map(meaningOf)
  expect(meaningsIn(text)).toEqual(meaningsIn(text.replace('\n', ' ')))
})

test.each([
  ['| R1 | The Shop shall ship the order. |', '|-|-|', '| R2 | The Shop shall add 1 coupon. |'],
  ['**Criteria:**', '1) R1 The Shop shall ship the order', '2) R2 The Shop shall add 1 coupon'],
  ['> Criteria:', '> 1) R1 The Shop shall ship the order', '> 2) R2 The Shop shall add 1 coupon'],
  ['- Criteria', '  1) R1 The Shop shall ship the order', '  2) R2 The Shop shall add 1 coupon'],
])('dropping the requirement that opens a table or a list leaves the rest read: %s', (...lines) => {
  const text = VOCABULARY + lines.join('\n')
  const rest = specOf(edited(text, removalOf(specOf(text).requirements[0])))
  expect(rest).toMatchObject({ requirements: [{ id: 'R2' }], remarks: [] })
})

test('in a plain file, an id with a full stop starts a sentence where the line before has none', () => {
  const { requirements } = specOf('R1. The app shall ring\nR2. The app shall not ring')
  expect(requirements.map(({ id, sentence }) => `${id} ${sentence}`)).toEqual([
    'R1 The app shall ring',
    'R2 The app shall not ring',
  ])
})
