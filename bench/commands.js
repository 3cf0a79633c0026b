// Times every command that needs no model, on a spec and on one ten times its size: npm run bench -- --commands [--family NAME] [name …]
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { earsText, families } from './families.js'

export const SIZES = [500, 5000]

/** As the families write them. */
const LEAST = { bool: false, int: 0, enum: 'red' }
const SPEC = 'spec.ears.md'
const EDITED = 'edited.ears.md'
const exported = (format) => ['export', SPEC, '--format', format]

export const COMMANDS = {
  lint: ['lint', SPEC],
  fix: ['fix', SPEC],
  report: ['report', SPEC],
  diff: ['diff', SPEC, EDITED],
  review: ['review', '--base', 'HEAD~'],
  check: ['check', SPEC, '--input', 'scenario.json'],
  scenarios: ['scenarios', SPEC],
  policy: ['policy', SPEC],
  'emit-smt': ['emit-smt', SPEC],
  confirm: ['confirm', 'confirmed.ears.md', 'R1', '--by', 'Sales'],
  'export-kiro': exported('kiro'),
  'export-csv': exported('csv'),
  'export-gherkin': exported('gherkin'),
  'export-html': exported('html'),
  import: ['import', 'plain.md'],
}

/** Writes what the commands read. The last commit of the folder changes one requirement in a hundred. */
export function prepare(folder, family, size, seed) {
  const spec = families[family](size, seed)
  const rules = spec.rules.map((rule, i) => (i % 100 === 0 ? { ...rule, when: spec.rules[i + 1].when } : rule))
  const [text, edited] = [earsText(spec), earsText({ ...spec, rules })]
  const write = (name, content) => writeFileSync(join(folder, name), content)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: folder })

  mkdirSync(folder)
  git('init', '--quiet')
  for (const content of [edited, text]) {
    write(SPEC, content)
    git('add', SPEC)
    git('commit', '--quiet', '--no-gpg-sign', '--message', 'Write the spec')
  }
  write(EDITED, edited)
  write('confirmed.ears.md', text)
  const least = spec.names.map(({ name, type }) => [name, LEAST[type]])
  write('scenario.json', JSON.stringify(Object.fromEntries(least)))
  const sentence = (_, i) =>
    `- When button b${i >> 1} is ${i % 2 ? 'held' : 'pressed'}, the panel shall light lamp l${i}.\n`
  write('plain.md', Array.from({ length: size }, sentence).join(''))
}
