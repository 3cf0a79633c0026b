import fc from 'fast-check'
import { readPatch, shownLinesOf, undoPatch } from '../../src/review/patch.js'
import { Git } from '../support/github/git.js'

const line = fc.constantFrom('a\n', 'b\n', 'c\r\n', '-- d\n', '++ e\n', '@@ é\n', '\n')
const content = fc
  .tuple(fc.array(line, { maxLength: 25 }), fc.constantFrom('', 'end'))
  .map(([lines, end]) => lines.join('') + end)

function changeOf(before, after) {
  const git = new Git()
  const [base, head] = [before, after].map((text) => git.commit('main', { file: text }))
  const [{ hunks }] = git.diff(base, head)
  return {
    hunks,
    patch: hunks
      .map(({ text }) => text)
      .join('')
      .slice(0, -1),
    id: git.filesOf(base).get('file').sha,
  }
}

test('a patch gives back the earlier file, and the lines that a comment can sit on', () => {
  const property = fc.property(content, content, (before, after) => {
    fc.pre(before !== after)
    const { hunks, patch, id } = changeOf(before, after)
    expect(undoPatch(Buffer.from(after), patch, id)?.toString()).toBe(before)
    const shown = shownLinesOf(readPatch(patch).hunks).hunks.filter((hunk) => hunk.line <= hunk.endLine)
    expect(shown).toEqual(
      hunks.filter(({ first, last }) => first <= last).map(({ first, last }) => ({ line: first, endLine: last })),
    )
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test('a patch that leads to other content is not trusted', () => {
  const { patch } = changeOf('a\n', 'b\n')
  expect(undoPatch(Buffer.from('b\n'), patch, changeOf('c\n', 'b\n').id)).toBeUndefined()
  expect(readPatch('@@ -1,3 +1,3 @@\n-a')).toBeUndefined()
})
