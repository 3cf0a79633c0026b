import { BadSetting, parseFailOn, parsePaths } from '../../src/review/policy.js'

test('fail-on takes kinds in either number, in any case and with any separator', () => {
  expect(parseFailOn('Conflict, gaps\nunused')).toEqual(new Set(['conflict', 'gap', 'unused']))
  expect(parseFailOn('all')).toContain('redundant')
  expect(parseFailOn(' NONE ')).toBe('none')
})

test.each(['', ',', 'conflcts', 'none, gaps', 'warnings'])('fail-on refuses "%s"', (setting) => {
  expect(() => parseFailOn(setting)).toThrow(BadSetting)
})

test.each([
  ['**/*.ears.md', '.kiro/A.EARS.MD', true],
  ['**/*.ears.md', 'a.ears.md.bak', false],
  ['**/*.ears.md', 'line\nbreak/line\nbreak.ears.md', true],
  ['./specs/*.md', 'specs/a.md', true],
  ['/specs/*.md', 'specs/a.md', true],
  ['a/*.md, b/*.md', 'b/x.md', true],
  ['{specs,docs}/*.md', 'docs/a.md', true],
  ['my specs/*.md\r\nother/*', 'my specs/a.md', true],
  ['!old/**\n**/*.md', 'old/a.md', false],
  ['!old/**', 'new/a.ears.md', true],
  ['!old/**', 'new/README.md', false],
])('paths %j and the file %j: %s', (setting, path, matches) => {
  expect(parsePaths(setting)(path)).toBe(matches)
})

test.each([' , ', '!'])('paths refuses "%s"', (setting) => {
  expect(() => parsePaths(setting)).toThrow(BadSetting)
})
