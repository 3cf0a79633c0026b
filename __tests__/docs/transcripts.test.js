import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { CLI, ROOT, workspace } from '../support/cli.js'
import { patternOf, stepsOf } from '../support/transcripts.js'

const pages = globSync(['README.md', 'docs/*.md', 'skills/**/*.md', 'examples/**/README.md'], { cwd: ROOT }).sort()
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8')

/** A folder like the root of a clone, with the package installed. */
function checkout() {
  const space = workspace({ '.bin/ears-review': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` })
  chmodSync(join(space.folder, '.bin/ears-review'), 0o755)
  cpSync(join(ROOT, 'examples'), join(space.folder, 'examples'), { recursive: true })
  symlinkSync(join(ROOT, 'dist'), join(space.folder, 'dist'))
  mkdirSync(join(space.folder, 'node_modules'))
  symlinkSync(ROOT, join(space.folder, 'node_modules/ears-review'))
  return space
}

test.each(pages.filter((page) => textOf(page).includes('```console')))(
  'every transcript in %s prints what it shows',
  (page) => {
    const { folder, write } = checkout()
    const env = { PATH: [join(folder, '.bin'), dirname(process.execPath), process.env.PATH].join(delimiter) }
    let status = 0
    for (const { file, content, command, output } of stepsOf(textOf(page))) {
      if (file) {
        write(file, content)
        continue
      }
      const run = spawnSync('sh', ['-c', `exec 2>&1; (exit ${status}); ${command}`], {
        cwd: folder,
        env,
        encoding: 'utf8',
      })
      status = run.status
      expect(`$ ${command}\n${run.stdout}`.trimEnd() + '\n').toMatch(patternOf(`$ ${command}\n${output}`.trimEnd()))
    }
  },
)

test.each(pages)('every relative link in %s leads to a file, and to a heading in it', (page) => {
  const prose = textOf(page).replace(/^(`{3,})[^]*?^\1$|`[^`\n]*`/gm, '')
  const anchorsOf = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const isBroken = ([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page
    return !existsSync(join(ROOT, path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor))
  }
  const links = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([])
})
