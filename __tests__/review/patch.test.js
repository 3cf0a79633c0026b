import fc from 'fast-check'
import { readPatch, shownLinesOf, spansDeletion } from '../../src/review/patch.js'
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
  }
}

test('a patch gives the lines that a comment can sit on, and those that a deleted line parts', () => {
  const property = fc.property(content, content, (before, after) => {
    fc.pre(before !== after)
    const { hunks, patch } = changeOf(before, after)
    for (let line = 1; line < after.split('\n').length; line++) {
      const isParted = hunks.some(({ afterDeleted }) => afterDeleted.includes(line + 1))
      expect(spansDeletion(readPatch(patch).hunks, { line, endLine: line + 1 })).toBe(isParted)
    }
    const shown = shownLinesOf(readPatch(patch).hunks).hunks.filter((hunk) => hunk.line <= hunk.endLine)
    expect(shown).toEqual(
      hunks.filter(({ first, last }) => first <= last).map(({ first, last }) => ({ line: first, endLine: last })),
    )
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test('a patch that is cut off is not trusted', () => {
  expect(readPatch('@@ -1,3 +1,3 @@\n-a')).toBeUndefined()
})
