import fc from 'fast-check'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { bullets, code, fence, link, table, text } from '../../src/explain/markdown.js'

const parser = unified()
  .use(remarkParse)
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
const parse = (markdown) => parser.parse(markdown).children
const shown = (nodes) => nodes.map(({ type, value }) => [type, value?.replaceAll('\u200b', '')])

const PIECES = [...'\\`*_[]()<>!#|~$&-+=:@.1a ', '<!--', '-->', '<img src=x>', '&amp;', '```', '1. ', 'http://a.b']
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean)
const forAll = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 400 })

test('text reads back as itself in a paragraph, a list, a link and a table cell', () => {
  forAll((value) => {
    const same = [['text', value]]
    expect(shown(parse(text(value))[0].children)).toEqual(same)
    expect(shown(parse(bullets([text(value)]))[0].children[0].children[0].children)).toEqual(same)
    expect(shown(parse(link(text(value), 'https://a.example/(b'))[0].children[0].children)).toEqual(same)
    const cells = parse(table(['a', 'b'], [[text(value), 'end']]))[0].children[1].children
    expect(cells.map((cell) => shown(cell.children))).toEqual([same, [['text', 'end']]])
  })
})

test('code and fences hold any text', () => {
  forAll((value) => {
    expect(shown(parse(`a ${code(value)}`)[0].children).slice(1)).toEqual([['inlineCode', value]])
    expect(shown(parse(fence(`${value}\n${value}`, 'suggestion')))).toEqual([['code', `${value}\n${value}`]])
  })
})

test.each(['@octocat', '#12', 'GH-12', 'https://a.example', 'www.a.example', ':tada:', '<img', '<!--', '##['])(
  'GitHub finds no %s in text',
  (reference) => {
    expect(text(`see ${reference} here`).replaceAll('\\', '')).not.toContain(reference)
  },
)

test('text stays on one line and in reading order', () => {
  expect(text('a\r\n# b\u202ec')).toBe('a # b c')
})

test('ordinary sentences are left alone', () => {
  const sentence = 'When the total is at most 999, the Shop shall ship (by post) "the order": billing.ears.md#R4.'
  expect(text(sentence)).toBe(sentence)
})
