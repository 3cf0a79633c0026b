import { workspace } from '../support/cli.js'
import { file } from '../support/shop.js'

const { run } = workspace({
  'a.ears.md': file(
    '- R1 When a user signs in, the system shall show the dashboard.',
    '- R2 When a user closes an account, the system shall delete its photos.',
  ),
  'b.ears.md': file(
    '### Requirement: Albums',
    'The system SHALL group photos into albums.',
    '#### Scenario: Upload',
    '- **WHEN** photos are uploaded',
    '- **THEN** the photos are added to an album',
  ),
})

test('gives the rules about the same thing in other words, best first and each requirement once', () => {
  const { status, json } = run(['related', '--json', '--text', 'Photos of closed accounts are removed', '.'])
  expect([status, json.ok]).toEqual([0, true])
  expect(json.related).toMatchObject([
    { id: 'R2', path: 'a.ears.md', line: 2, sentence: expect.stringContaining('delete its photos') },
    { path: 'b.ears.md' },
  ])
  expect(run(['related', '--limit', '1', '--text', 'closed accounts, photos', '.']).stdout).toMatch(
    /^a.ears.md:2: R2 .*\n$/,
  )
})

test('says when nothing is related', () => {
  expect(run(['related', '--text', 'Kettles boil', '.'])).toMatchObject({
    status: 0,
    stdout: 'Nothing is related, among 4 requirements.\n',
  })
})

test.each([[['.']], [['--text', 'photos', '--limit', '0', '.']], [['--text', 'photos', '.', 'missing.md']]])(
  'exits 2 for %j',
  (args) => {
    expect(run(['related', '--json', ...args])).toMatchObject({ status: 2, json: { ok: false } })
  },
)
