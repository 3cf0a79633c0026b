import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

test('the demo runs with nothing installed, and prints the comments and the verdict', () => {
  const clone = mkdtempSync(join(tmpdir(), 'ears-review-demo-'))
  try {
    for (const part of ['package.json', 'scripts', 'examples', 'dist/action', '__tests__/support']) {
      cpSync(join(ROOT, part), join(clone, part), { recursive: true })
    }
    const output = execFileSync('npm', ['run', 'demo'], { cwd: clone, encoding: 'utf8' })

    expect(output).toMatch(/Comment on line 9[^]*R2 and R7 cannot both hold[^]*```suggestion[^]*Summary comment/)
    expect(output).toMatch(/of specs\/records\.ears\.md\s+\*\*Do these two rules disagree\?[^]*accounts\.ears\.md/)
    expect(output).toMatch(/ends in failure[^]*exits with 1/)
    const [, requests] = /made (\d+) API requests/.exec(output)
    expect(readFileSync(join(ROOT, 'docs/action.md'), 'utf8')).toContain(`makes ${requests} API requests`)
  } finally {
    rmSync(clone, { recursive: true })
  }
})
