import { readSpec } from '../../src/binding/read.js'
import { edited } from '../support/lint-text.js'
import { mistakesOf, VOCABULARY } from '../support/reading.js'

test.each([
  [
    'R1 When an order arrives, the Shop shall ship the order.',
    9,
    /^"an order arrives" is not a declared phrase. Closest: "an order is submitted", "[^"]+", "[^"]+"\.$/,
  ],
  ['R1 The Shop shall ship the order by air.', 19, /"ship the order by air" is not a declared phrase/],
  ['R1 When the total, the Shop shall ship the order.', 9, /needs a value to compare with/],
  ['R1 When the total is 1.5, the Shop shall ship the order.', 22, /finer than the step.*Number 0.0..5000.0/],
  ['R1 When the lane is at most express, the Shop shall ship the order.', 29, /have no order/],
  ['R1 When (called, the Shop shall ship the order.', 9, /never closed/],
  ['R1 When called, stock is available, the Shop shall ship the order.', 17, /more than the name of a system/],
  ['R1 Except called the Shop shall ship the order.', 4, /more than the name of a system/],
  ['R1 When called, the Shop ships the order.', 21, /has no "shall"/],
  ['R1 The Shop shall.', 18, /Something is missing after "shall"/],
  ['A1 Assume that the order is shipped.', 4, /is an output/],
  ['state total: Bool "Again."', 1, /declared already, on line 6/],
  ['state other: Bool "" phrase "Payment  fails"', 1, /already stands for declined/],
  ['input n: Int 5..1 ""', 14, /is empty/],
  ['input n: Int 0..1000000001 ""', 17, /±1,000,000,000/],
  ['input n: Int ""', 14, /needs a range/],
  ['event n: Int 0..1 ""', 10, /Every event is a Bool/],
  ['input n: Colour ""', 10, /not Bool, Int or a declared enum/],
  ['state n: Bool "Open', 15, /never closed/],
  ['state n Bool ""', 9, /Write ":"/],
  ['input n: Int 0..1 "" as "add some"', 25, /needs one \{value\}/],
  ['state n: Bool "" says "{value}"', 18, /for an Int or an enum/],
  ['enum E { a, a }', 13, /twice/],
  ['include "/etc/vocabulary.md"', 1, /must be relative/],
])('%s', (line, column, message) => {
  expect(mistakesOf(VOCABULARY + line)).toEqual([
    expect.objectContaining({ line: 11, column, message: expect.stringMatching(message) }),
  ])
})

test.each([
  ['- **R1** When an order was submitted, the Shop shall ship the order.', 'was', 'is'],
  ['R1 When an order was not submitted, the Shop shall ship the order.', 'was', 'is'],
  ['R1 While the totl is at least 5, the Shop shall ship the order.', 'totl', 'total'],
  ['R1 While the lane is expres, the Shop shall ship the order.', 'expres', 'express'],
  ['R1 Whne called, the Shop shall ship the order.', 'Whne', 'When'],
  ['R1 The Shop shal ship the order.', 'shal', 'shall'],
  ['state n: Bool "" phrse "it rains"', 'phrse', 'phrase'],
])('offers the fix for %s', (line, wrong, right) => {
  const [{ fix }] = mistakesOf(VOCABULARY + line)
  expect(edited(VOCABULARY + line, fix)).toBe(VOCABULARY + line.replace(wrong, right))
})

test('offers no fix that would reverse the meaning', () => {
  expect(
    mistakesOf(`${VOCABULARY}R1 While stock is unavailable, the Shop shall ship the order.`)[0].fix,
  ).toBeUndefined()
})

test('reports every mistake in one run, and none that only follows from another', () => {
  const text = `${VOCABULARY}state wet: Bool prase "it rains"
R1 When it rains, the Shop shall ship the order.
R2 When it snows and
   it hails, the Shop shall fly.
R2 The Shop shall ship the order.`
  expect(mistakesOf(text).map(({ line, column }) => `${line}:${column}`)).toEqual([
    '11:17',
    '13:9',
    '14:4',
    '14:29',
    '15:1',
  ])
})

test('still suggests the nearest phrase after thousands of mistakes', () => {
  const numbers = Array.from({ length: 1000 }, (_, n) => n)
  const lines = [
    ...numbers.map((n) => `output o${n}: Bool "" phrase "light lamp n${n}"`),
    ...numbers.map((n) => `R${n} The Shop shall lihgt lamp n${n}.`),
  ]
  const mistakes = mistakesOf(lines.join('\n'))
  expect(mistakes).toHaveLength(1000)
  expect(mistakes.at(-1).message).toContain('Closest: "light lamp n999"')
})

test.each([
  ['8 MB', 'x'.repeat(8 * 1024 * 1024 + 1)],
  ['50,000 requirements', VOCABULARY + 'R1 The S shall shipped.\n'.repeat(50_001)],
  ['64 levels', `${VOCABULARY}R1 The S shall ${'('.repeat(65)}shipped${')'.repeat(65)}.`],
  ['64 levels', `${'> '.repeat(65)}deep`],
  ['64 levels', Array.from({ length: 65 }, (_, depth) => `${'  '.repeat(depth)}- deep`).join('\n')],
  ['200 words', `state a: Bool "" phrase "${'very '.repeat(201)}"`],
  ['UTF-8', Buffer.from('R1 The café shall open.', 'latin1')],
  ['binary', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0].slice(1))],
])('names the limit or cause: %s (%#)', (cause, content) => {
  expect(mistakesOf(content).map(({ message }) => message)).toEqual([expect.stringContaining(cause)])
})

test('accepts 64 levels', () => {
  expect(
    mistakesOf(`${VOCABULARY}${'> '.repeat(64)}R1 The S shall ${'('.repeat(64)}shipped${')'.repeat(64)}.`),
  ).toEqual([])
})

test.each([
  ['one sentence', `${VOCABULARY}R1 The S shall ${'not '.repeat(100_000)}shipped.`],
  ['one paragraph of prose', 'word\n'.repeat(100_000)],
  ['one line of emphasis', '*a* '.repeat(300_000)],
])('a checkpoint can end the reading inside %s', (_, text) => {
  let calls = 0
  const checkpoint = () => {
    if (++calls > 100) throw new Error('out of time')
  }
  expect(() => readSpec('spec.md', text, { checkpoint })).toThrow('out of time')
})
