import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { markerOf, scopeOf, withMarker } from '../../src/review/marker.js'
import { suggestionIn } from '../support/github/pull-request.js'
import { posted, reviewOf } from '../support/in-memory.js'
import { apart, CLASHING, CLEAN, file, lamps, R1, R2, r7, shop, SPEC } from '../support/shop.js'

const NOTHING = { close: [], edit: [], create: [], answer: [] }
const added = (content) => reviewOf({}, { [SPEC]: content })

describe('version 1 of the markers', () => {
  const stored = readFileSync(new URL('fixtures/markers-v1.txt', import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
  const scope = scopeOf('EARS review')

  test('is read, and written back the same', () => {
    const markers = stored.map((line) => markerOf(`${line}\nWords.`, scope))
    expect(markers.map(({ kind }) => kind)).toEqual(['summary', 'thread', 'thread', 'closed'])
    expect(markers.map((marker) => withMarker(marker, scope, '').trimEnd())).toEqual(stored)
  })

  test('still ties a thread to its line and its finding', async () => {
    const { plan } = await added(CLASHING)
    const threads = (state) => stored.slice(1, 3).map((body) => ({ path: SPEC, body, state }))
    expect(plan(threads('open'))).toMatchObject({ close: [], create: [] })
    expect(plan(threads('resolved-by-person'))).toEqual(NOTHING)
  })

  test('counts only at the start of a comment, in its own scope, and may gain fields', () => {
    expect(markerOf(`> ${stored[0]}`, scope)).toBeUndefined()
    expect(markerOf(stored[0], scopeOf('Other'))).toBeUndefined()
    expect(markerOf(stored[0].replace(' -->', ' later=1 -->'), scope)).toEqual({ kind: 'summary' })
  })

  test('is what the docs show', () => {
    expect(readFileSync(new URL('../../docs/pull-requests.md', import.meta.url), 'utf8')).toContain(stored.join('\n'))
  })
})

test('the findings of one line share a thread, with one suggestion', async () => {
  const { create } = (await added(shop(R1, R2, R2.replace('R2', 'R3').replace('999', '800'), r7(500)))).plan()
  const [{ body }] = create.filter(({ lines }) => lines.line === 10)

  expect(create.map(({ lines }) => lines.line).sort()).toEqual([10, 8, 9])
  expect(body).toMatch(/R2 and R7 cannot both hold[^]*R3 and R7 cannot both hold/)
  expect(body.match(/```suggestion/g)).toHaveLength(1)
})

test('a requirement that no narrowing can save is offered for deletion', async () => {
  const { create } = (await added(lamps(1))).plan()
  expect(create.map(({ body }) => suggestionIn(body))).toEqual(['', ''])
})

test('a wrapped requirement that the diff shows only in part gets a suggestion for that part', async () => {
  const wrapped = (from) =>
    shop(
      R1,
      R2,
      apart('a'),
      r7(from).replace(/, .*/, (rest) => rest.replaceAll(' ', '\n  ')),
    )
  const { create } = (await reviewOf({ [SPEC]: wrapped(1000) }, { [SPEC]: wrapped(500) })).plan()

  expect(create).toMatchObject([{ lines: { line: 19, endLine: 19 } }])
  expect(suggestionIn(create[0].body)).toMatch(/^- R7 While .*1000,\n$/)
})

test('a new conflict takes the place of a lesser finding when there is no room for both', async () => {
  const unused = file('state spare: Bool "Nobody reads this."', '')
  const earlier = posted((await added(unused + CLEAN)).plan([], 1))
  const { close, create } = (await added(unused + CLASHING)).plan(earlier, 1)

  expect(close).toMatchObject([{ thread: earlier[0], body: expect.stringContaining('still stands') }])
  expect(create).toMatchObject([{ body: expect.stringContaining('cannot both hold') }])
})

test('after any pushes, the threads are those of a first run, and a second plan is empty', async () => {
  const lines = [
    R1,
    R2,
    r7(500),
    r7(700).replace('R7', 'R8'),
    r7(2000).replace('R7', 'R9'),
    '- R4 The Shop shall ship the order.',
    '- Prose.',
  ]
  const versions = fc.array(fc.shuffledSubarray(lines, { minLength: 1 }), { minLength: 2, maxLength: 3 })
  const markers = (threads) => threads.map(({ body }) => body.split('\n')[0]).sort()
  const property = fc.asyncProperty(versions, async (pushes) => {
    let threads = []
    for (const version of pushes) {
      const { plan } = await added(shop(version))
      const next = plan(threads)
      const kept = threads.filter((thread) => !next.close.some((closed) => closed.thread.body === thread.body))
      const bodyOf = (thread) => next.edit.find((edit) => edit.thread.body === thread.body)?.body ?? thread.body
      const answersOf = (thread) =>
        next.answer.find((it) => it.thread.body === thread.body)?.bodies.map((body) => ({ body }))
      const updated = (thread) => ({ ...thread, body: bodyOf(thread), answers: answersOf(thread) ?? thread.answers })
      threads = [...kept.map(updated), ...posted(next)]
      expect(plan(threads)).toEqual(NOTHING)
      expect(markers(threads)).toEqual(markers(posted(plan())))
    }
  })
  await fc.assert(property, { seed: 3, numRuns: 15 })
})

test('a line in very many conflicts names twelve, and counts the rest', async () => {
  const rivals = Array.from({ length: 15 }, (_, n) => R2.replace('R2', `R${10 + n}`).replace('999', 600 + n))
  const { create } = (await added(shop(R1, rivals, r7(500)))).plan()

  expect(create[0].body.match(/cannot both hold/g)).toHaveLength(12)
  expect(create[0].body).toContain('This line is in 3 more findings')
})

test('where an id is repeated, each line is suggested its own repair', async () => {
  const wide = '- R1 When a user logs in, the app shall not show the banner.'
  const narrow = '- R1 When a user logs in and the cart is full, the app shall show the banner.'
  const { create } = (await added(file(wide, narrow))).plan()

  expect(create.map(({ lines, body }) => [lines.line, suggestionIn(body)])).toEqual([
    [2, ''],
    [1, expect.stringMatching(/cart .*shall not show/)],
  ])
})
