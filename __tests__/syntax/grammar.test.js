import fc from 'fast-check'
import { readProperties } from '../../src/binding/read.js'
import { evaluate } from '../../src/model/expression.js'
import { conditionText, responseText } from '../../src/model/phrasing.js'
import { meaningOf, specOf, VOCABULARY } from '../support/reading.js'

const requirementOf = (sentence, vocabulary = VOCABULARY) => specOf(`${vocabulary}R1 ${sentence}`).requirements[0]

test.each([
  ['The Shop shall ship the order.', 'true => ship the order'],
  [
    'WHILE stock IS  available, WHEN an order is submitted, THE Shop SHALL NOT ship the order',
    'stock is available and an order is submitted => not ship the order',
  ],
  ['If payment fails, then the Shop shall never ship the order.', 'payment fails => not ship the order'],
  [
    'When called or submitted and not in_stock, the Shop shall shipped.',
    'the customer calls or (an order is submitted and stock is not available) => ship the order',
  ],
  [
    'When (called or submitted) and true, the Shop shall ship the order.',
    '(the customer calls or an order is submitted) and true => ship the order',
  ],
  [
    'Where the lane is not express, the Shop shall use the standard lane.',
    'the lane is not express => use the standard lane',
  ],
  [
    'When the total - coupons >= -3 + 10, the Shop shall add 1 coupon.',
    'the total - the coupon count is at least 7 => add 1 coupon',
  ],
  ['The Shop shall add at most the total - 2 coupons.', 'true => add at most the total - 2 coupons'],
  [
    'The Shop shall add not 2 coupons or add more than 3 coupons.',
    'true => (not add 2 coupons) or add greater than 3 coupons',
  ],
  [
    'When the total is between 5 and 1,000, the Shop must ship the order.',
    'the total is between 5 and 1000 => ship the order',
  ],
  [
    'When total ≤ 5 or total ≠ 9 THEN the Shop shall ship the order.',
    'the total is at most 5 or the total is not 9 => ship the order',
  ],
  [
    'When called while in_stock the Order System shall ship the order and shall not use the express lane.',
    'the customer calls and stock is available => ship the order and not use the express lane',
  ],
  ["The Shop mustn't ship the order.", 'true => not ship the order'],
])('%s', (sentence, meaning) => {
  expect(meaningOf(requirementOf(sentence))).toBe(meaning)
})

test('the longest phrase wins, whatever words it holds', () => {
  const vocabulary = `state a: Bool "" phrase "salt"
state b: Bool "" phrase "salt and pepper when wanted"
state c: Bool "" phrase "the pot is full"
state d: Bool "" phrase "the pot is not full"
output e: Bool "" phrase "not stir"
`
  const { condition, response } = requirementOf(
    'While salt and pepper when wanted and salt and the pot is not full, the Cook shall not stir.',
    vocabulary,
  )
  expect([...condition.operands, response].map(({ kind, of }) => `${kind} ${of.name}`)).toEqual([
    'flag b',
    'flag a',
    'flag d',
    'flag e',
  ])
})

test.each([
  ['The Shop shall the lane is express.', 'statement-as-response', 'the lane is express'],
  ['The Shop shall the order is shipped.', 'statement-as-response', 'the order is shipped'],
  ['When ship the order, the Shop shall add 1 coupon.', 'action-as-condition', 'ship the order'],
  ['While not stock is available, the Shop shall ship the order.', 'not-before-phrase', 'not stock is available'],
  ['When not the customer calls, the Shop shall ship the order.', 'negated-trigger', 'not the customer calls'],
  ['The Shop should ship the order.', 'weak-verb', 'should'],
  ['The Shop shall ship the order, if possible.', 'escape', 'if possible'],
  ['Where possible, the Shop shall ship the order.', 'escape', 'Where possible'],
  ['The Shop shall normally ship the order.', 'hedge', 'normally'],
  ['The Shop shall ship the order in a timely manner.', 'hedge', 'in a timely manner'],
  ['The Shop shall ship the order, etc.', 'hedge', 'etc'],
])('%s has a slip', (sentence, kind, words) => {
  expect(requirementOf(sentence).slips).toEqual([{ kind, words }])
})

test('a phrase that is a verb is no slip, nor is a hedge inside a phrase', () => {
  const vocabulary = 'output a: Bool "" phrase "normally confirm that the order is paid"\n'
  expect(requirementOf('The Can Opener shall normally confirm that the order is paid.', vocabulary)).toMatchObject({
    slips: [],
    freeText: 'Can Opener',
  })
})

test('reads every binding of a declaration', () => {
  const { declarations } = specOf(String.raw`output a: Bool "A \"b\" *c* \\ \/\t" phrase “x is y” action "do x"
  outcome "x was y" / "x was z" // why not
input n: Int -1,000..1000 "" says "{n} were sent"`)
  expect(declarations).toMatchObject([
    {
      description: 'A "b" *c* \\ /\t',
      phrase: 'x is y',
      action: 'do x',
      outcome: { whenTrue: 'x was y', whenFalse: 'x was z' },
      place: { line: 1, endLine: 2 },
    },
    { type: { min: -1000, max: 1000 }, says: '{value} were sent' },
  ])
})

test('reads assumptions and guarantees', () => {
  const { assumptions, guarantees } = specOf(`${VOCABULARY}A1 Assume that not (called and submitted).
G1 Guarantee that if payment fails, then the order is not shipped.`)
  expect(assumptions.map(meaningOf)).toEqual(['true => not (the customer calls and an order is submitted)'])
  expect(guarantees.map(meaningOf)).toEqual(['payment fails => not ship the order'])
})

test('a property file holds requirements in the words of its spec, and nothing else', () => {
  const read = (text) => readProperties(specOf(VOCABULARY), 'p.md', text)
  expect(read('P1 The Shop shall ship the order.').requirements.map(meaningOf)).toEqual(['true => ship the order'])
  expect(read('state x: Bool ""\nP1 The Shop shall ship the order.').mistakes).toMatchObject([{ line: 1 }])
  expect(read('P1 The Shop shall ship the order.\n\nThe Shop shall fly.').mistakes).toMatchObject([{ line: 3 }])
  expect(read('# Nothing').mistakes[0].message).toMatch(/no property/)
})

test('what is written parses back to the same meaning', () => {
  const { declarations } = specOf(VOCABULARY)
  const ofKind = (kind) => fc.constantFrom(...declarations.filter(({ type }) => type.kind === kind))
  const terms = fc.array(fc.record({ coefficient: fc.constantFrom(1, -1), of: ofKind('int') }), { maxLength: 2 })
  const sum = fc.record({ terms, constant: fc.integer({ min: -2, max: 2 }) })
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.record({ kind: fc.constant('flag'), of: ofKind('bool') }),
      fc.record({ kind: fc.constant('variant'), of: ofKind('enum'), variant: fc.nat(1) }),
      fc.record({
        kind: fc.constant('compare'),
        left: sum,
        relation: fc.constantFrom('=', '!=', '<', '<=', '>', '>='),
        right: sum,
      }),
      fc.record({ kind: fc.constant('not'), operand: tie('expression') }),
      fc.record({
        kind: fc.constantFrom('and', 'or'),
        operands: fc.array(tie('expression'), { minLength: 2, maxLength: 3 }),
      }),
    ),
  }))
  const parsesBack = (written) => {
    const { condition, response } = requirementOf(
      `While ${conditionText(written)}, the Shop shall ${responseText(written)}.`,
    )
    for (let bits = 0; bits < 2 ** declarations.length; bits++) {
      const valueOf = ({ index }) => (bits >> index) & 1
      const expected = evaluate(written, valueOf)
      if (evaluate(condition, valueOf) !== expected || evaluate(response, valueOf) !== expected) return false
    }
    return true
  }
  fc.assert(fc.property(expression, parsesBack), { seed: 1, numRuns: 400 })
})
