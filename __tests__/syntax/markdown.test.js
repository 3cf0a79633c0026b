import fc from 'fast-check'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { rolesOf } from '../../src/markdown/blocks.js'
import { undress } from '../../src/markdown/inline.js'
import { meaningOf, mistakesOf, specOf, VOCABULARY } from '../support/reading.js'

const SENTENCE = 'When an order is submitted and total < 5, the Shop shall ship the order.'
const MEANING = 'an order is submitted and the total is less than 5 => ship the order'

test.each([
  [`R1 ${SENTENCE}`, 'R1', 1],
  [`Some prose\nR1.2 ${SENTENCE.replace(', ', ',\n')} More prose.`, 'R1.2', 2],
  [`- [x] **REQ-AUTH-001:** ${SENTENCE}`, 'REQ-AUTH-001', 1],
  [`> 3. [FR-12] ${SENTENCE.replace('the Shop', '\n>    the [Shop](https://example.com/a_(b))')}`, 'FR-12', 1],
  [`\`R3\` ${SENTENCE.replace('shall', '__shall__').replace('<', '&lt;')}`, 'R3', 1],
  [`R4. ${SENTENCE.replace('total', '`total`').replaceAll(' ', '\u00a0')}`, 'R4', 1],
  [`R5) <!-- R6 comes later. --> ${SENTENCE.slice(0, -1)}\nNothing more to say.`, 'R5', 1],
  [`-\u00a0R6 ${SENTENCE}`, 'R6', 1],
  [`• R6 ${SENTENCE}`, 'R6', 1],
  [`R6 (Event-driven): ${SENTENCE}`, 'R6', 1],
  [`\`\`\`ears\n// a comment that must not count\nR7 ${SENTENCE}\n\`\`\``, 'R7', 3],
  [`| Id | Text |\n|---|---|\n| **R8** | ${SENTENCE} |`, 'R8', 3],
  [`| Id | Trigger | Response |\n|---|---|---|\n| R8 | ${SENTENCE.replace(',', ' |')} |`, 'R8', 3],
  [`### R9: Shipping\n\n${SENTENCE}`, 'R9', 3],
  [`### R9: Shipping\n\nR9 ${SENTENCE}`, 'R9', 3],
  [`## Requirement 2\n\n### Criteria\n\n1. Prose.\n1. ${SENTENCE}`, 'R2.2', 6],
  [`R10 ${SENTENCE}\n---`, 'R10', 1],
  [`<details>\nR11 ${SENTENCE}\n</details>`, 'R11', 2],
])('reads %j', (text, id, line) => {
  const { requirements, remarks } = specOf(VOCABULARY + text)
  expect(
    requirements.map((requirement) => [requirement.id, requirement.place.line - 10, meaningOf(requirement)]),
  ).toEqual([[id, line, MEANING]])
  expect(remarks).toEqual([])
})

test.each([
  `\`\`\`js\nR1 ${SENTENCE}\n\`\`\``,
  '<!-- We must ask finance. -->',
  'Write "shall" or `must`.',
  '- why: the law says that we must.',
])('passes over %j', (text) => {
  expect(specOf(VOCABULARY + text)).toMatchObject({ requirements: [], remarks: [] })
})

test('says what it did not read', () => {
  expect(specOf(`${VOCABULARY}Fine. IPv6 must work.\nR1 and R2 must agree.`).remarks).toMatchObject([
    { kind: 'unread', place: { line: 11 }, sentence: 'IPv6 must work.' },
    { kind: 'unread', place: { line: 12 } },
  ])
  expect(specOf('# To do\n').remarks).toMatchObject([{ kind: 'empty' }])
  expect(mistakesOf('# Rules\n\nShall we?')).toMatchObject([{ line: 3 }])
})

test('collects notes and front matter', () => {
  const spec = specOf(`---\nrequire: [source]\n---\n${VOCABULARY}R1 ${SENTENCE}
  - **Why:** it must
    be so
  - owner: Sales
  - verify: \`npm test -- a_b*\`
R2 The Shop shall add 1 coupon.
  - fails when:`)
  expect(spec.files.get(spec.path).frontMatter).toMatchObject({ text: 'require: [source]', place: { line: 2 } })
  expect(
    spec.requirements.map(({ notes }) => notes.map(({ key, text, place }) => [key, text, place.line, place.endLine])),
  ).toEqual([
    [
      ['why', 'it must be so', 15, 16],
      ['verify', '`npm test -- a_b*`', 18, 18],
    ],
    [['fails when', '', 20, 20]],
  ])
})

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['curly quotes', (text) => text.replace(/"([^"]*)"/g, '“$1”')],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['double spaces', (text) => text.replaceAll(' ', '  ')],
  ['capitals', (text) => text.toUpperCase()],
])('%s change nothing', (_, vary) => {
  const [requirement] = specOf(vary(`${VOCABULARY}R1 ${SENTENCE}\n`)).requirements
  expect([requirement.place.line, meaningOf(requirement).toLowerCase()]).toEqual([11, MEANING])
})

test.each([
  ['in_stock and _a_b_ and 2 * 3 * 4', 'in_stock and a_b and 2 * 3 * 4'],
  ['a <b and c> d, <b>e</b>', 'a <b and c> d, e'],
  ['***a** b* `*c*` \\*d\\*', 'a b *c* *d*'],
])('takes the dress off %s', (typed, plain) => {
  expect(undress(typed).text).toBe(plain)
})

test('the skeleton, parsed a window at a time, has the blocks that remark finds in the whole file', () => {
  const remark = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable()])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  const expectedOf = (lines) => {
    const text = lines.join('\n')
    const blocks = lines.map(() => 'none')
    const visit = (node, depth) => {
      const { start, end } = node.position
      const isIndentedText = node.type === 'code' && depth > 0 && !/^(```|~~~)/.test(text.slice(start.offset))
      const isUnderlined = node.type === 'heading' && end.line > start.line
      const kind =
        isIndentedText || isUnderlined
          ? 'text'
          : { paragraph: 'text', heading: 'heading', tableRow: 'row', html: 'html', code: 'code' }[node.type]
      if (!kind) node.children?.forEach((child) => visit(child, depth + Number(node.type === 'listItem')))
      else
        for (let line = start.line; line <= end.line - Number(isUnderlined); line++)
          blocks[line - 1] = `${kind} ${depth} ${line === start.line}`
    }
    visit(remark.parse(text), 0)
    return blocks
  }
  const mark = fc.constantFrom(
    '',
    '',
    '',
    '',
    '- ',
    '- ',
    '  ',
    '  - ',
    '    - ',
    '1. ',
    '   ',
    '    ',
    '> ',
    '> - ',
    '\t',
  )
  const content = fc.constantFrom(
    '',
    '',
    'a *b',
    'c* `d',
    'x > 1',
    '**e**',
    '# h',
    '```',
    '~~~js',
    '---',
    '===',
    '| a | b |',
    '|---|---|',
    '<!-- x',
    'y -->',
    '<div>',
  )
  const run = fc
    .tuple(mark, content, fc.constantFrom(1, 1, 1, 2, 6))
    .map(([start, rest, times]) => Array(times).fill(start + rest))
  const agrees = (runs, windowLines) => {
    const lines = runs.flat()
    // After indented code, remark departs from CommonMark and takes an empty item for text.
    fc.pre(!lines.some((line) => /(-|\d\.) $/.test(line)))
    const withText = (blocks) =>
      blocks.filter((_, index) => /[a-z]/.test(lines[index])).map((block) => block.replace(/^code.*/, 'code'))
    const roles = rolesOf(lines, () => {}, windowLines)
    const actual = roles.map(({ kind, depth, opens }) =>
      kind === 'none' || kind === 'underline' ? 'none' : `${kind} ${depth} ${opens}`,
    )
    expect(withText(actual)).toEqual(withText(expectedOf(lines)))
  }
  fc.assert(fc.property(fc.array(run, { maxLength: 24, size: 'max' }), fc.constantFrom(5, 8, 200), agrees), {
    seed: 2,
    numRuns: 300,
  })
})
