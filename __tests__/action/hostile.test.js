import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { SERVER_URL } from '../support/github/runner.js'
import { bodyOf, commentWrites, openLines, scenario, summaryOf } from '../support/scenario.js'
import { CLASHING, file } from '../support/shop.js'

const parser = unified()
  .use(remarkParse)
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)]

/** Fails if GitHub would make anything of the Markdown but text, and our own links, folds and marker. */
function expectInert(markdown) {
  const nodes = flatten(parser.parse(markdown.replace(/^<!-- ears-review .* -->\n/, '')))
  const valuesOf = (type) => nodes.filter((node) => node.type === type).map(({ value, url }) => value ?? url)
  expect(valuesOf('text').join('\n')).not.toMatch(/@\w|#\d|:\/\//)
  expect(valuesOf('image')).toEqual([])
  expect(valuesOf('link').filter((url) => !url.startsWith(`${SERVER_URL}/acme/shop/blob/`))).toEqual([])
  expect(valuesOf('html').filter((html) => !/^<\/?(details|sub)>(<summary>[\w ]+<\/summary>)?$/.test(html))).toEqual([])
  for (const row of nodes.filter(({ type }) => type === 'tableRow')) expect(row.children).toHaveLength(3)
  for (const { value } of nodes.filter(({ lang }) => lang === 'mermaid')) {
    expect(value.replaceAll(/\["[^"%<`#]*"\]/g, '')).toMatch(/^[\w\s()>-]+$/)
  }
}

function expectAllInert(pull, github, result) {
  const texts = [...pull.threads.map(bodyOf), summaryOf(pull), github.checkRuns[0].output.summary, result.jobSummary]
  for (const markdown of texts) expectInert(markdown)
  expect(result.log).not.toContain('##[')
  const strangers = result.commands.filter(
    ({ title, message }) => !/^(EARS|Could not)/.test(title) && !/^(\d|Could not)/.test(message),
  )
  expect(strangers).toEqual([])
}

scenario('spaces, #, % and accents in a file name survive in anchors and links', async ({ open, run }) => {
  const path = 'spécs/100% (new) #1.ears.md'
  const pull = open({ [path]: CLASHING })
  const result = await run(pull, { 'check-name': '' })

  expect(pull.threads).toMatchObject([
    { path, line: 9 },
    { path, line: 8 },
  ])
  expect(bodyOf(pull.threads[0])).toContain('/sp%C3%A9cs/100%25%20%28new%29%20%231.ears.md?plain=1#L8)')
  expect(result.commands[0].file).toBe(path)
})

scenario('a hostile file name stays text', async ({ github, open, run }) => {
  const name = '::error::x\n::stop-commands::y ##[group] @octocat <img src=x> `|` [a](b)'
  const pull = open(Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`${name}${n}.ears.md`, CLASHING])))
  const result = await run(pull)

  expect(result.outputs.conflicts).toBe('12')
  expectAllInert(pull, github, result)
})

scenario('a mention, HTML and a workflow command in a sentence stay text', async ({ github, open, run }) => {
  const system =
    '@octocat #12 \\<img src=x> !\\[a](b) ::error::x ##[group] | \\`\\`\\` \\<!-- ears-review v1 closed --> Shop'
  const phrase = '%%{init: {}}%% \\"] @octocat | paid'
  const pull = open({
    'clash.ears.md': file(
      `output paid: Bool "Money arrives." phrase "${phrase}" outcome "@octocat <b>paid</b> https://a.example"`,
      'output shipped: Bool "A parcel leaves." action "ship the order"',
      '',
      `- R1 The ${system} shall paid.`,
      `- R2 When paid, the ${system} shall ship the order.`,
      `- R3 The ${system} shall not ship the order.`,
    ),
    'mistake.ears.md': file('output on: Bool "A lamp."', '', `- R1 While ${system}, the Panel shall on.`),
  })
  const result = await run(pull)

  expect(result.outputs).toMatchObject({ conflicts: '1', 'exit-code': '2' })
  expect(openLines(pull)).toEqual([3, 4, 5, 6])
  expect(bodyOf(pull.threads[0])).toContain('octocat')
  expectAllInert(pull, github, result)
  expect(commentWrites(await run(pull))).toEqual([])
})
