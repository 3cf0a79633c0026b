import * as library from '../src/index.js'
import { example } from './support/cli.js'

const { check, EarsError, lint, parse } = library
const SHOP = example('shop.ears.md')

test('the library exports only what it documents', () => {
  expect(Object.keys(library).sort()).toEqual(['EarsError', 'check', 'diff', 'lint', 'parse'])
})

test('parse throws every mistake at once', () => {
  const broken = () =>
    parse(SHOP.replaceAll('shall ship', 'shall post').replace('use the express', 'use the fast'), { path: 'a.md' })
  expect(broken).toThrow(EarsError)
  expect(broken).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/^a\.md:13: /),
      errors: [expect.anything(), expect.anything()],
    }),
  )
})

test('includes are read only through the function that is handed in', () => {
  const text = 'include "shop.ears.md"\n\nR9 The Shop shall not ship the order.\n'
  expect(() => parse(text, { path: 'examples/a.ears.md' })).toThrow(EarsError)
  const spec = parse(text, {
    path: 'specs/a.ears.md',
    readFile: (path) => (path === 'specs/shop.ears.md' ? SHOP : undefined),
  })
  expect(lint(spec).conflicts[0].requirements).toMatchObject([
    { id: 'shop.ears.md#R1', path: 'specs/shop.ears.md' },
    { id: 'R9' },
  ])
})

test('check reports a broken assumption, and refuses an incomplete scenario', () => {
  const scenario = { submitted: false, declined: true, total: 0, shipped: false, lane: 'standard' }
  expect(check(parse(SHOP), scenario).violations).toMatchObject([
    { id: 'A1', because: 'Payment was declined, but an order was not submitted.' },
  ])
  expect(() => check(parse(SHOP), {})).toThrow(/is missing submitted/)
})

test('wrong arguments are named', () => {
  expect(() => lint(SHOP)).toThrow(/parse\(\)/)
  expect(() => lint(parse(SHOP), { timeLimit: 0 })).toThrow(/timeLimit/)
})
