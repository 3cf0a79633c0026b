import { stepsTyped } from '../../src/syntax/lone-amount.js'
import { specOf } from '../support/reading.js'

const typeOf = (text) => specOf(`input x: ${text}`).declarations[0].type

test.each([
  ['Int 0..365 days', '2 weeks', 14],
  ['Number $0.00..$10k', '12,50', 1250],
  ['Number $0.00..$10k', ' $50 ', 5000],
  ['Int 0..1M seats', '2k seats', 2000],
  ['Int -40..40 °C', '-5 °C', -5],
  ['Int 0..5000', '1.000', expect.stringContaining('may mean 1,000 or 1')],
  ['Int 0..5000', '12 500', expect.stringContaining('is not a number')],
  ['Int 0..365 days', '2 kg', expect.stringContaining('is in kg, which cannot be turned into days')],
])('for %s, %j is %s', (type, text, expected) => {
  expect(stepsTyped(typeOf(type), text)).toEqual(expected)
})
