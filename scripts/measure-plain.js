// Measures how many contradictions in plain English are found, on the model-labelled pairs in bench/pairs/.
// With no arguments it uses no model. Any arguments go to `lint`, as in `--ask-model --model-url URL --model NAME`.
import { spawn } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))
const read = (name) => readFileSync(new URL(`../bench/pairs/${name}`, import.meta.url), 'utf8')
const pairs = JSON.parse(read('pairs.json'))

async function lint(name, content) {
  const cwd = mkdtempSync(join(tmpdir(), 'ears-review-'))
  writeFileSync(join(cwd, name), content)
  const child = spawn(process.execPath, [CLI, 'lint', '--json', ...process.argv.slice(2), name], { cwd })
  const report = JSON.parse(await text(child.stdout))
  rmSync(cwd, { recursive: true })
  const fault = report.error ?? report.opinions?.errors[0]
  if (fault === undefined) return report
  console.error(`The measurement failed: ${fault}`)
  process.exit(2)
}

/** In OpenSpec a requirement is one with its scenarios. Elsewhere it is one line. */
function areOneRequirement(lines, one, other) {
  const between = lines.slice(Math.min(one, other), Math.max(one, other))
  return lines.some((line) => line.startsWith('#### Scenario'))
    ? !between.some((it) => /^#{1,3} /.test(it))
    : one === other
}

/** Adds the spec's sentences to its end, in an order that says nothing of their labels, and tells what is said of each. */
async function outcomesIn(name) {
  const own = pairs.filter(({ file }) => file === name).sort((a, b) => (a.text < b.text ? -1 : 1))
  const lines = [...read(name).trimEnd().split('\n'), '', '## Added', '']
  const added = own.map((pair, at) => `- ADD-${at + 1}: ${pair.text}`)
  const { conflicts, warnings } = await lint(name, `${[...lines, ...added].join('\n')}\n`)
  return own.map((pair, at) => {
    const isAbout = ({ requirements = [] }) =>
      requirements.some(({ line }) => line === lines.length + at + 1) &&
      (pair.label === 'compatible' ||
        requirements.some(({ line }) => line <= lines.length && areOneRequirement(lines, line, pair.line)))
    const isProved = conflicts.some(isAbout)
    const isSure = warnings.some((it) => isAbout(it) && it.confidence === 'sure')
    return { ...pair, isProved, isSure, isReported: isProved || warnings.some(isAbout) }
  })
}

const outcomes = []
for (const name of new Set(pairs.map(({ file }) => file))) outcomes.push(...(await outcomesIn(name)))

const ROWS = {
  'Contradictions, as edited copies': ({ label, wording }) => label === 'contradicts' && wording === 'edited',
  'Contradictions, in other words': ({ label, wording }) => label === 'contradicts' && wording === 'reworded',
  'Look-alikes that contradict nothing': ({ label }) => label === 'compatible',
}
for (const [title, isInRow] of Object.entries(ROWS)) {
  const row = outcomes.filter(isInRow)
  const count = (key) => row.filter((it) => it[key]).length
  console.log(
    `${title}: ${count('isReported')} of ${row.length} reported, ${count('isProved')} as conflicts, ${count('isSure')} as sure opinions`,
  )
}
