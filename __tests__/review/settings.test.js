import { readFileSync } from 'node:fs'
import { readSettingsFile } from '../../src/review/settings-file.js'

const PINNED = readFileSync(new URL('fixtures/ears-review.yml', import.meta.url), 'utf8')
const read = (content) => readSettingsFile(Buffer.from(content))

test.each([
  ['as it is', PINNED],
  ['with CRLF and a byte order mark', `\ufeff${PINNED.replaceAll('\n', '\r\n')}`],
  ['with no-break spaces', PINNED.replaceAll(' ', '\u00a0')],
  ['in UTF-16', Buffer.from(`\ufeff${PINNED}`, 'utf16le')],
  [
    'with the other forms of a list',
    PINNED.replace('paths:', 'paths: |')
      .replace(/- |'/g, '')
      .replace(/conf.*/, '[$&]'),
  ],
])('the released file is read %s', (_, content) => {
  expect(read(content).settings).toEqual({
    paths: ['**/*.ears.md', '.kiro/specs/**/{requirements,bugfix}.md', '!old/**'],
    'fail-on': new Set(['conflict', 'guarantee']),
    'only-new': true,
    'max-comments': 5,
    'time-limit': 2.5,
  })
})

test.each(['', '# Nothing yet.\n', '---\n'])('%j sets nothing', (content) => {
  expect(read(content)).toEqual({ ok: true, settings: {} })
})

test.each([
  ['fail_on: none', 2, '"fail_on" is not a setting'],
  ['anthropic-api-key: secret', 2, '"anthropic-api-key" is not a setting'],
  ['constructor: 1', 2, 'is not a setting'],
  ['fail-on: conflcts', 2, '"fail-on" must be'],
  ['fail-on:', 2, '"fail-on" must be'],
  ['max-comments: -1', 2, 'whole number'],
  ['time-limit: [1, 2]', 2, 'number of seconds'],
  ['paths: { a: b }', 2, 'a value or a list'],
  ['paths: **/*.md', 2, 'quotation marks'],
  ['paths:\n  - a.md\n  - !old/**', 4, 'quotation marks'],
  ['paths:\n  - a.md\n  - ! old.md', 4, 'quotation marks'],
  ['only-new: false', 2, 'unique'],
  ['paths:\n\t- a.md', 3, 'Tabs'],
  [`#${'x'.repeat(70_000)}`, 1, '64 kB'],
])('mistake %# is refused with its line', (text, line, words) => {
  expect(read(`only-new: true\n${text}\n`).mistake).toMatchObject({ line, message: expect.stringContaining(words) })
})

test('a file that is not a list of keys is refused', () => {
  expect(read('fail-on none\n').mistake.message).toContain('key: value')
})
