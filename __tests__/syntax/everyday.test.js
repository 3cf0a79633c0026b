import { negatedPhrase } from '../../src/model/negation.js'
import { evaluate } from '../../src/model/expression.js'
import { meaningOf, mistakesOf, specOf, VOCABULARY } from '../support/reading.js'

const meaning = (sentence, vocabulary = VOCABULARY) => {
  const { assumptions, requirements } = specOf(`${vocabulary}\n\nR1 ${sentence}`)
  return meaningOf([...assumptions, ...requirements][0])
}

test.each([
  ['a door jams', 'a door does not jam'],
  ['the guests leave', 'the guests do not leave'],
  ['payment fails', 'payment does not fail'],
  ['the user logs in', 'the user does not log in'],
  ['a door gets stuck', 'a door does not get stuck'],
  ['the user changes settings', 'the user does not change settings'],
  ['the payment details change', 'the payment details do not change'],
  ['the sales report arrives', 'the sales report does not arrive'],
  ['the owner of the account replies', 'the owner of the account does not reply'],
  ["the user's session expires", "the user's session does not expire"],
  ['the app crashes', 'the app does not crash'],
  ['the user has a card', 'the user does not have a card'],
  ['the trial has ended', 'the trial has not ended'],
  ['the user can pay', 'the user cannot pay'],
  ['the user confirms the order is paid', 'the user does not confirm the order is paid'],
  ['the user is not verified', 'the user is verified'],
])('"%s" is denied as "%s", and that is read back', (phrase, denial) => {
  expect(negatedPhrase(phrase)).toBe(denial)
  const vocabulary = `state s: Bool "" phrase "${phrase}"\noutput o: Bool ""`
  const [{ condition }] = specOf(`${vocabulary}\n\nR1 While ${denial}, the App shall o.`).requirements
  expect(condition).toMatchObject({ kind: 'not', operand: { of: { name: 's' } } })
})

test.each(['all doors jam', 'no payment is due', 'a user who is banned logs in', 'night mode'])(
  '"%s" is not denied by guessing',
  (phrase) => expect(negatedPhrase(phrase)).toBeUndefined(),
)

test.each([
  ["When the customer doesn't call, the Shop shall ship the order.", 'the customer does not call => ship the order'],
  ['The Shop shall ship the order when stock is available.', 'stock is available => ship the order'],
  ['The Shop shall ship the order, if called.', 'the customer calls => ship the order'],
  ['Unless payment fails, the Shop shall ship the order.', 'payment does not fail => ship the order'],
  [
    'When called, the Shop shall ship the order unless payment fails or in_stock.',
    'the customer calls and not (payment fails or stock is available) => ship the order',
  ],
  ['The Shop shall ship the order only if stock is available.', 'stock is not available => not ship the order'],
  ['The Shop shall only ship the order when stock is available.', 'stock is not available => not ship the order'],
  ['The coupon count shall be at most 2.', 'true => add at most 2 coupons'],
  ['The coupon count shall not exceed 2.', 'true => add at most 2 coupons'],
  ['The lane shall be express.', 'true => use the express lane'],
  ['The order shall not be shipped.', 'true => not ship the order'],
  ['While in the express lane, the Shop shall shipped.', 'the lane is express => ship the order'],
  [
    'While called and the lane is standard or express, the Shop shall shipped.',
    'the customer calls and (the lane is standard or the lane is express) => ship the order',
  ],
  [
    'While the lane is not one of standard, express, the Shop shall shipped.',
    'not (the lane is standard or the lane is express) => ship the order',
  ],
  ['Assume that it never happens that called and declined.', 'true => not (the customer calls and payment fails)'],
])('%s', (sentence, expected) => expect(meaning(sentence)).toBe(expected))

test('a variant that is spelled like an article, or like an event, keeps its meaning', () => {
  const names = 'enum Kind { a, the, gone }\ninput kind: Kind\nevent gone: Bool phrase "it leaves"\noutput ring: Bool'
  expect(meaning('While kind is a the App shall ring.', names)).toBe('kind is a => ring')
  expect(meaning('While kind is the or gone, the App shall ring.', names)).toBe('kind is the or it leaves => ring')
})

test.each([
  ['at most one of payment fails, the customer calls and an order is submitted', [0, 1]],
  ['exactly one of declined, called, or submitted holds', [1]],
  ['events happen one at a time', [0, 1]],
])('Assume that %s', (claim, counts) => {
  const [{ response }] = specOf(`${VOCABULARY}A1 Assume that ${claim}.`).assumptions
  for (let bits = 0; bits < 8; bits++) {
    const count = bits.toString(2).replaceAll('0', '').length
    expect(evaluate(response, ({ index }) => (bits >> index) & 1)).toBe(counts.includes(count))
  }
})

test.each([
  ['The Shop shall not ship the order only if called.', /not clear what "only" restricts/],
  ['The Shop shall only ship the order.', /"only" needs a condition/],
  ['The total shall be at most 5.', /not a declared phrase/],
  ['Assume that at most one of called.', /two facts or more/],
])('refuses: %s', (sentence, message) => {
  expect(mistakesOf(`${VOCABULARY}R1 ${sentence}`)[0].message).toMatch(message)
})
