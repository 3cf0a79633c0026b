import { illustrationsOf } from '../../../src/analysis/illustrations.js'
import { readSpec } from '../../../src/binding/read.js'
import { pageOf } from '../../../src/explain/exports/html/page.js'
import { spansOf } from '../../../src/explain/exports/note-text.js'
import { lintWhole } from '../../../src/lint/lint.js'
import { LARGE, QUESTIONED, RETURNS } from '../../page/specs.js'
import { MARKUP_SPEC } from '../../support/markup-spec.js'
import { PLAIN_FILES } from '../../support/plain-files.js'
import { CLASHING, CLEAN, file } from '../../support/shop.js'

const NO_LIMIT = () => undefined

function htmlOf(text, { path = 'a.ears.md', ...more } = {}) {
  const { spec } = readSpec(path, text)
  return pageOf({ ...lintWhole(spec, NO_LIMIT), ...more }, illustrationsOf(spec, NO_LIMIT), '')
}

const all = (page, pattern) => [...page.matchAll(pattern)].map(([, found]) => found)
const wordsOf = (markup) =>
  markup
    .replace(/<script[^]*|<[^>]+>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ')
    .trim()

test('users’ text is escaped, and prose stays behind', () => {
  expect(htmlOf(MARKUP_SPEC).match(/<\/script|<b |<!--|secret|\p{Cc}(?<!\n)/gu)).toEqual(['</script', '</script'])
})

test.each([
  ['1. The shop shall ship. Not on Sundays. The shop shall bill. Monthly.', ['Not on Sundays.', 'Monthly.']],
  ['1. The shop shall ship. It sends:\n- a box\n- a bill\n2. The shop shall bill.', ['It sends: a box a bill']],
  [
    '- The shop shall ship.\n\n  Rates:\n\n  | EU | 5 |\n  | - | - |\n  | US | 9 |\n\nOther prose.',
    ['Rates: EU: 5 US: 9'],
  ],
  ['- The shop shall send:\n  - a box\n  - a bill\n- The shop shall bill.\n  - why: Law.\n- Other prose.', []],
])('what is not checked in %j', (text, rests) => {
  const found = all(htmlOf(text), /Not checked<\/span>(.*?)<\/div>/g)
  expect(found.map((it) => wordsOf(it.replaceAll('<p>', ' ')))).toEqual(rests)
})

test('a part of a clause that keeps its own box says what it is part of', () => {
  const page = htmlOf('- If the server does not answer or fails with an error, then the app shall retry.')
  expect(wordsOf(page)).toContain('Fails with an error Part of “the server does not answer or fails with an error”')
})

test('nothing is green when the check did not finish, could not read a sentence or has a question', () => {
  const unread = `${CLEAN}\nRefunds must be quick.\n`
  const pages = [htmlOf(CLEAN), htmlOf(CLEAN, { stopped: 'conflict-limit' }), htmlOf(unread), htmlOf(QUESTIONED)]
  expect(pages.map((page) => /class="\w+ good"/.test(page))).toEqual([true, false, false, false])
})

test('the author’s folder is nowhere in it', () => {
  const page = htmlOf(RETURNS, { path: '/home/private/returns.ears.md' })
  expect([page.includes('from returns.ears.md.'), page.includes('private')]).toEqual([true, false])
})

test('guarantees and assumptions have their notes, and only a web address is a link', () => {
  const page = htmlOf(RETURNS)
  expect(wordsOf(page)).toMatch(/WhyIt is the law\..*WhyNothing is paid to take\./)
  expect(all(page, /href="([^#][^"]*)"/g)).toEqual(['https://tickets.example/1'])
})

test.each([
  ['**see** [the *plan*](https://a.example/_x_)', ['see ', ['the plan', 'https://a.example/_x_']]],
  [
    '[a](http://a.example)[b](HTTPS://b.example "B")',
    [
      ['a', 'http://a.example'],
      ['b', 'HTTPS://b.example'],
    ],
  ],
  ['(https://a.example/_b_/c_(d)).', ['(', ['https://a.example/_b_/c_(d)', 'https://a.example/_b_/c_(d)'], ').']],
  ['<https://a.example>', [['https://a.example', 'https://a.example']]],
  ['[a](javascript:alert(1)) [b](../b.md) ftp://c', ['a (javascript:alert(1))', ' ', 'b (../b.md)', ' ftp://c']],
  ['[a](data:text/html,https://a.example)', ['a (data:text/html,https://a.example)']],
  ['#billing, 2 * 3, `a_b*c*` and [1]', ['#billing, 2 * 3, a_b*c* and [1]']],
])('the note %s', (note, stretches) => {
  expect(spansOf(note).map(({ text, address }) => (address ? [text, address] : text))).toEqual(stretches)
})

test('a long number has separators, unless it is part of an id, a name or the author’s sentence', () => {
  const words = wordsOf(
    htmlOf(
      file(
        'input total: Int 0..5000000 "In cents." phrase "the total"',
        'output audited: Bool "An audit." phrase "ISO 27001 is applied" action "apply ISO 27001"',
        '- REQ-10001 While the total is at least 250000, the Shop shall apply ISO 27001.',
      ),
    ),
  )
  for (const part of ['0 to 5,000,000', 'was 250,000, and ISO 27001 was', 'REQ-10001', 'at least 250000'])
    expect(words).toContain(part)
})

test('a conflict’s options are narrowings as they would read, and then removals', () => {
  const options = all(htmlOf(CLASHING), /<ul class="options">([^]*?)<\/ul>/g).map(wordsOf)
  expect(options[0]).toMatch(/^R7 wins.*It would read: When .*499.*R2 wins.*overrides: R7/)
  expect(options[1]).toMatch(/Remove R2.*Remove R7/)
  expect(options.join()).not.toContain('cannot happen')
})

test.each([
  ['Kiro', PLAIN_FILES.kiro, ['Requirement 1', 'Requirement 2: Cancelling']],
  [
    'a title with dress',
    '# The *Lift*\n\nThe lift shall stop.\n\n[Doors](d.md) `v2`\n---\n\nThe door shall shut.\n',
    ['The Lift', 'Doors v2'],
  ],
  ['one heading over all', '# A\n## B\n### C\nThe lift shall stop.\n### D\n#### E\nThe door shall shut.\n', ['C', 'D']],
])('the contents of %s', (_, text, titles) => {
  expect(all(htmlOf(text), /href="#chapter_\d+">([^<]*)/g).map(wordsOf)).toEqual(titles)
})

test('every link within the page has one target, and each id in a finding is a link', () => {
  for (const text of [LARGE, RETURNS, QUESTIONED, CLASHING]) {
    const page = htmlOf(text)
    const targets = all(page, / id="([^"]+)"/g)
    expect(targets).toEqual([...new Set(targets)])
    expect(targets).toEqual(expect.arrayContaining(all(page, /href="#([^"]+)"/g)))
    expect(wordsOf(page.replace(/<style>[^]*<\/style>|<a [^]*?<\/a>|overrides: \w+/g, ''))).not.toMatch(/\b[RGA]\d/)
  }
})
