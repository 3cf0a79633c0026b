import { readFileSync } from 'node:fs'
import { importSpec } from '../../src/import/import.js'
import { edited } from '../support/lint-text.js'
import { PLAIN_FILES } from '../support/plain-files.js'
import { analysisOf, conflictIds, meaningOf, specOf } from '../support/reading.js'

const verdictOf = ({ findings, warnings }) => [...findings, ...warnings].map(({ kind }) => kind).join() || 'clean'

const CASES = [
  [
    'conflict',
    'When a user logs in, the app shall show the banner.',
    'WHEN the User logs in THEN the App SHALL NOT show banners',
  ],
  ['conflict', 'The app shall never store a card.', 'When a user pays, the app shall store the card.'],
  [
    'conflict',
    'When a door jams, the app shall not ring.',
    'While the site is closed, when a door jams, the app shall ring.',
  ],
  ['conflict', 'When a door jams, the app shall send an email.', 'When a door jams, the app shall send no email.'],
  [
    'conflict',
    'When a door jams, the app shall log the fault and send an email.',
    "When a door jams, the app mustn't send an email.",
  ],
  ['conflict', 'The app shall not log a card or print a card.', 'When a user pays, the app shall print a card.'],
  [
    'conflict',
    'The app shall save a draft when the tab closes.',
    'When the tab closes, the app shall not save a draft.',
  ],
  ['conflict', 'When a door jams, the app shall ring within 5 seconds.', 'When a door jams, the app shall not ring.'],
  [
    'conflict',
    'If the card has lapsed or the fee is unpaid, the app shall lock.',
    'If the fee is unpaid or the user is banned, the app shall not lock.',
  ],
  [
    'conflict',
    'When the total is at least $49.50, the app shall ship.',
    'When the total does not exceed $60, the app shall not ship.',
  ],
  ['conflict', 'The app shall keep at most 5 backups.', 'The app shall keep at least 10 backups.'],
  [
    'conflict',
    'When idle, the app shall set the delay to 30 seconds.',
    'When idle, the app shall set the delay to 60 seconds.',
  ],
  ['conflict', 'The app shall sync unless it is offline.', 'The app shall not sync unless it is offline.'],
  [
    'conflict',
    'When a tab closes, the app shall sync unless it is offline.',
    'When a tab closes, the app shall not sync.',
  ],
  ['conflict', 'R1: "The app shall ring."', '`The app shall not ring.`'],
  ['unread', 'The app shall ring.', 'It is loud (and it must stay so).'],
  ['conflict', 'when a door jams, the app shall ring\nwhen a door jams, the app shall not ring', ''],
  ['conflict', 'The app shall only accept scans.', 'The app shall not only accept scans.'],
  ['clean', 'The app shall not only log visits but also send texts.', 'The app shall log visits.'],
  [
    'conflict',
    '## Scenario: Jam\n- WHEN a door jams\n- THEN the app rings',
    'WHEN a door jams THEN the app SHALL NOT ring',
  ],
  ['conflict', 'Scenario: When a door jams, the app shall ring.', 'The app shall not ring.'],
  ['conflict', 'No guest shall see the ledger.', 'A guest shall see the ledger.'],
  ['conflict', 'While offline:\n\n- The app shall queue edits.', 'While offline, the app shall not queue edits.'],
  [
    'conflict',
    'When a door jams, the app shall:\n\n- log the fault\n- ring the bell',
    'When a door jams, the app shall not ring the bell.',
  ],
  [
    'conflict',
    '- WHEN the clerk pays\n- THEN the app prints a receipt',
    'When the clerk pays, the app shall not print a receipt.',
  ],
  ['conflict', 'The app shall ring and shall not ring.', ''],
  ['exception', 'The app shall show the banner.', 'When a user opts out, the app shall not show the banner.'],
  [
    'exception',
    'When a door jams, the app shall ring.',
    'While the site is closed, when a door jams, the app shall not ring.',
  ],
  [
    'exception',
    '- WHEN a door jams\n- THEN the bell is rung',
    '## Night\n\n- GIVEN the site is closed\n- WHEN a door jams\n- THEN the bell is not rung',
  ],
  ['exception', 'When a door jams, the app should ring.', 'When a door jams, the app shall not ring.'],
  ['exception', 'The app shall ring, if possible.', 'The app shall not ring.'],
  [
    'exception',
    'The app shall set the delay to 30 seconds.',
    'While the battery is low, the app shall set the delay to 60 seconds.',
  ],
  ['duplicate', 'The app shall log visits.', 'THE App SHALL log a visit'],
  ['repeated-id', 'R1: The app shall ring.', 'R1: The app shall log.'],
  ['unread', 'The app shall ring.', 'As a user, I want to know what I must pay.'],
  ['clean', 'When a user logs in, the app shall ring.', 'When a door jams, the app shall not ring.'],
  [
    'clean',
    'When a user pays and the card is valid, the app shall ship.',
    'When a user pays and the card is declined, the app shall not ship.',
  ],
  [
    'clean',
    'When the user is signed in, the app shall ring.',
    'When the user is not signed in, the app shall not ring.',
  ],
  [
    'clean',
    'When the load is above 30 kg, the app shall ring.',
    'When the load is 30 kg or less, the app shall not ring.',
  ],
  ['clean', 'The mailer shall send a notice.', 'The archive shall not send a notice.'],
  ['clean', 'When the owner asks, the app shall delete a file.', 'The app shall not delete a file without consent.'],
  [
    'clean',
    'By default, the app shall compress uploads.',
    'If an upload is a video, then the app shall not compress uploads.',
  ],
  ['clean', 'The app shall not sync unless the user asks.', 'When the user asks, the app shall sync.'],
  ['clean', 'When a door jams, the app shall ring. Otherwise, it shall not ring.', ''],
  ['clean', 'The app shall ring if the door is open, and shall not ring if it is shut.', ''],
  [
    'clean',
    'When a user leaves, the app shall lock. It shall not show the menu.',
    'When a user arrives, the app shall show the menu.',
  ],
  ['clean', 'The name is a string. It must not be empty.', 'The cart is new. It must be empty.'],
  ['clean', 'The app shall send a reminder after 7 days.', 'The app shall send a reminder after 14 days.'],
  [
    'clean',
    'The app shall reject passwords shorter than 8 characters.',
    'The app shall reject passwords longer than 64 characters.',
  ],
  ['clean', 'The app shall allow users to view files and delete files.', 'The app shall not delete files.'],
  [
    'exception',
    '## Scenario: Plain\n- WHEN the report runs\n- THEN a chart is not drawn',
    '## Scenario: Charted\n- WHEN the report runs\n- AND charts are on\n- THEN a chart is drawn',
  ],
  ['clean', 'Guest mode: The app shall not save drafts.', 'Member mode: The app shall save drafts.'],
  [
    'clean',
    '## Scenario: Toggle\n- WHEN it is clicked\n- THEN the menu is shown\n- WHEN it is clicked\n- THEN the menu is not shown',
    '',
  ],
]

describe.each(CASES)('%s: %j and %j', (verdict, first, second) => {
  const text = `${first}\n\n${second}\n`

  test('gets that verdict', () => {
    expect(verdictOf(analysisOf(text))).toBe(verdict)
  })

  test('is imported with the same conflicts', () => {
    expect(conflictIds(analysisOf(importSpec(specOf(text), () => {}).text))).toEqual(conflictIds(analysisOf(text)))
  })
})

test.each(CASES.filter(([verdict, , second]) => /conflict|exception/.test(verdict) && second))(
  'every repair clears the %s of %j and %j',
  (_, first, second) => {
    const text = `${first}\n\n${second}\n`
    const { findings, warnings } = analysisOf(text)
    const { repairs } = findings[0] ?? warnings[0].conflict
    expect(repairs.length).toBeGreaterThanOrEqual(2)
    for (const { edit, effects } of repairs)
      expect(verdictOf(analysisOf(edited(text, edit)))).toMatch(effects.adds[0]?.kind ?? /^(clean|empty)$/)
  },
)

test.each([
  [
    '1. **WHEN** a door jams THEN the app SHALL ring',
    '2. WHILE the site is closed, WHEN a door jams THEN the app SHALL NOT ring',
    '1. **WHEN** a door jams AND the site is not closed THEN the app SHALL ring',
  ],
  [
    '- R1: The app shall ring.',
    '- R2: When the user opens a tab, the app shall not ring.',
    '- R1: The app shall ring, unless the user opens a tab.',
  ],
  [
    '- **WHEN** a door jams\n- **THEN** it is logged',
    '## Night\n- **WHEN** a door jams\n- **AND** no guard is near\n- **THEN** it is not logged',
    '- **WHEN** a door jams\n- **AND** some guard is near',
  ],
])('narrows %j in its own words', (rule, exception, narrowed) => {
  const [{ conflict }] = analysisOf(`${rule}\n${exception}`).warnings
  expect(conflict.repairs.filter(({ kind }) => kind === 'strengthen').map(({ edit }) => edit.text)).toEqual([narrowed])
})

test.each([
  ['kiro', 'R1.1:9 R1.2:10 R1.3:11 R2.1:15 R2.2:16'],
  ['openSpec', 'L3:3 L6:6 L12:12'],
  ['specKit', 'FR-001:3 FR-002:4 FR-003:5 NFR-1:10'],
  ['byHand', 'REQ-LAP-001a:7 REQ-LAP-001b:8 REQ-LAP-002a:12 REQ-LAP-002b:14'],
])('reads the %s layout', (layout, places) => {
  const analysis = analysisOf(PLAIN_FILES[layout])
  expect(analysis.spec.requirements.map(({ id, place }) => `${id}:${place.line}`).join(' ')).toBe(places)
  expect(verdictOf(analysis)).toBe('clean')
})

test('splits a sentence with no commas at the last "the"', () => {
  const [requirement] = specOf(
    'WHEN a courier scans the label on the parcel the Locker Bank shall open a door',
  ).requirements
  expect([requirement.system, meaningOf(requirement)]).toEqual([
    'Locker Bank',
    'a courier scans the label on the parcel => open a door',
  ])
})

test.each(Object.entries(PLAIN_FILES))('finds the negation of each requirement of the %s layout', (_, text) => {
  for (const { id, sentence } of specOf(text).requirements) {
    const negation = sentence.replace(/\b(shall|must)( not| never)?\b/i, (_match, verb, not) =>
      not ? verb : `${verb} not`,
    )
    const { findings } = analysisOf(
      `${text}\n# Added\n\nX-1: ${negation.replace('GIVEN', 'WHILE').replace(/ AND a copy.*/, '')}\n`,
    )
    expect(conflictIds({ findings })).toContain(`${id} X-1`)
  }
})

test('stops at 1,000 conflicts, and says so', () => {
  const { findings, stopped } = analysisOf('The app shall ring.\n\nThe app shall not ring.\n\n'.repeat(32))
  expect([findings.length, stopped]).toEqual([1000, 'conflict-limit'])
})

test('the verdicts in the manual are right', () => {
  const manual = readFileSync(new URL('../../docs/plain-specs.md', import.meta.url), 'utf8')
  const rows = [...manual.matchAll(/^\| ([^|]+)\| ([^|]+)\| (conflict|exception|question|none) +\|$/gm)]
  expect(rows.length).toBeGreaterThan(15)
  for (const [, first, second, verdict] of rows)
    expect(verdictOf(analysisOf(`${first}\n\n${second}`))).toBe(verdict.replace('none', 'clean'))
})

const [SHOW, HIDE] = ['The app shall show the log.', 'The app shall not show the log.']

test.each([
  ['clean', `- Admin\n  - ${SHOW}\n- Guest\n  - ${HIDE}`],
  ['clean', `For admins:\n\n- ${SHOW}\n\nFor guests:\n\n- ${HIDE}`],
  ['clean', `| Id | Role | Rule |\n|-|-|-|\n| R1 | Admin | ${SHOW} |\n|  | Guest | ${HIDE} |`],
  ['clean', 'When `-v` is passed, the tool shall log.\n\nWhen `-V` is passed, the tool shall not log.'],
  ['conflict', `- Admin\n  - ${SHOW}\n  - ${HIDE}`],
  ['conflict', `- Admin\n  - ${SHOW}\n- ${HIDE}`],
  ['conflict', `| Role | Rule |\n|-|-|\n| Admin | ${SHOW} |\n| Admin | ${HIDE} |`],
  ['conflict', `| Priority | Rule |\n|-|-|\n| High | ${SHOW} |\n| Low | ${HIDE} |`],
])('what stands beside a rule may set it apart: %s for %j', (verdict, text) => {
  expect(verdictOf(analysisOf(text))).toBe(verdict)
})

test.each([
  ['clean', `- R1: ${SHOW} (deprecated)`],
  ['clean', `- R1 (superseded by R2): ${SHOW}`],
  ['clean', `- R1: [WITHDRAWN] ${SHOW}`],
  ['clean', `**Previously**: ${SHOW}`],
  ['clean', `## 4. Deprecated requirements\n\n${SHOW}\n\n## Current`],
  ['conflict', `- R1 (Removed files): ${SHOW}`],
  ['conflict', `## Deprecated options\n\n${SHOW}`],
])('a rule that no longer holds clashes with nothing: %s for %j', (verdict, text) => {
  expect(verdictOf(analysisOf(`${text}\n\n- R2: ${HIDE}`))).toBe(verdict)
})
