import { lintText } from '../support/lint-text.js'

const NAMES = `event asked: Bool "A guest calls." phrase "a room is requested"
unwanted event failed: Bool "The bank says no." phrase "payment fails"
output booked: Bool "The room is held." phrase "the room is booked" action "book the room"
output told: Bool "A note goes out." phrase "respond quickly"
`
const lintWith = (line) => lintText(`${NAMES}${line}\n`)

test.each([
  [
    'state busy: Bool "A Fast, user-friendly  API; as  needed; fast."',
    ['vague fast', 'vague user-friendly', 'solution api', 'vague as needed'],
  ],
  ['state busy: Bool "Breakfast in the classroom, with smaller servers."', []],
  ['state busy: Bool "We respond quickly here."', []],
  ['R1 The Database shall respond quickly.', ['solution database']],
  ['R1 The Desk shall the room is booked.', ['form']],
  ['R1 When book the room, the Desk shall respond quickly.', ['form']],
  ['R1 While not a room is requested, the Desk shall respond quickly.', ['form']],
  ['R1 When not respond quickly, the Desk shall book the room.', ['negation']],
])('wording of: %s', (line, expected) => {
  const found = lintWith(line).wording.map(({ kind, word }) =>
    ['vague', 'solution'].includes(kind) ? `${kind} ${word}` : kind,
  )
  expect(found).toEqual(expected)
})

test('an unwanted event is misused after when, and not after if', () => {
  expect(lintWith('R1 When payment fails, the Desk shall not book the room.').misuse).toMatchObject([
    { id: 'R1', line: 5, symbols: ['failed'] },
  ])
  expect(lintWith('R1 If payment fails, then the Desk shall not book the room.').misuse).toEqual([])
})

test.each([
  ['R1 The Desk should book the room.', 'should'],
  ['R1 The Desk shall book the room if possible.', 'if possible'],
  ['R1 The Desk shall normally book the room.', 'normally'],
  ['R1 The Desk shall book the room and respond quickly.', 'booked, told'],
])('%s is hard to test, and is still checked', (line, words) => {
  const { warnings, conflicts } = lintWith(`${line}\nR2 The Desk shall not book the room.`)
  expect(warnings.filter(({ kind }) => kind === 'testability')).toMatchObject([
    { line: 5, text: expect.stringContaining(words) },
  ])
  expect(conflicts).toMatchObject([{ ids: ['R1', 'R2'] }])
})
