import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { mergeLines } from '../../src/review/catch-up.js'
import { workspace } from '../support/cli.js'

const LINES = Array.from({ length: 12 }, (_, n) => `Line ${n} é.\r\n`)

test('two edits of a file merge as they do in git, byte for byte, and fail where they do there', () => {
  const { folder, write } = workspace({ ancestor: LINES.join('') })
  const edit = fc.tuple(fc.nat(11), fc.constantFrom('', 'New.\n', '$&More.\n', 'Before.\n$&'))
  const version = fc.uniqueArray(edit, { maxLength: 2, selector: ([at]) => at }).map((edits) => {
    const byLine = new Map(edits)
    return LINES.map((line, at) => line.replace(line, byLine.get(at) ?? '$&')).join('')
  })
  const mergedByGit = () => {
    try {
      return execFileSync('git', ['merge-file', '--stdout', 'ours', 'ancestor', 'theirs'], { cwd: folder }).toString()
    } catch {
      return undefined
    }
  }
  const property = fc.property(version, version, (ours, theirs) => {
    write('ours', ours)
    write('theirs', theirs)
    expect(mergeLines(...[LINES.join(''), ours, theirs].map((text) => Buffer.from(text)))?.toString()).toBe(
      mergedByGit(),
    )
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})
