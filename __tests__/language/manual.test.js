import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, workspace } from '../support/cli.js'
import { patternOf, stepsOf } from '../support/transcripts.js'

test.each(['language', 'markdown', 'inference'])('the commands in docs/%s.md print what it shows', (page) => {
  const { write, run } = workspace()
  expect.hasAssertions()
  for (const { file, content, command, output } of stepsOf(readFileSync(join(ROOT, 'docs', `${page}.md`), 'utf8'))) {
    if (file) write(file, content)
    else {
      const { stdout, stderr } = run(command.split(' ').slice(1))
      expect(stdout + stderr).toMatch(patternOf(output))
    }
  }
})
