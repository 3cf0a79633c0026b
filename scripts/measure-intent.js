// Measures `intent` on the model-labelled pairs in bench/. It needs ANTHROPIC_API_KEY, and passes its arguments on.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))
const { about, declarations, pairs } = JSON.parse(readFileSync(new URL('../bench/intent-pairs.json', import.meta.url)))

/** The two sides of a pair go in different runs, or one would cover for the other. Each run has both kinds. */
function casesOf(run) {
  return pairs.map((pair, index) => {
    const isFaithful = (index + run) % 2 === 0
    return { ...pair, isFaithful, sentence: isFaithful ? pair.faithful : pair.weakened }
  })
}

function check(cases) {
  const rules = cases.map(({ sentence, intent }, index) => `- R${index + 1} ${sentence}\n  - intent: ${intent}`)
  const input = [...declarations, '', ...rules, ''].join('\n')
  const args = [CLI, 'intent', '--json', ...process.argv.slice(2), '-']
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' })
  const report = stdout === '' ? { error: stderr } : JSON.parse(stdout)
  if (report.results) return { ...report, cases: cases.map((one, index) => ({ ...one, ...report.results[index] })) }
  console.error(`Nothing was measured: ${report.error}`)
  process.exit(2)
}

const runs = [0, 1].map(casesOf).map(check)
const cases = runs.flatMap((run) => run.cases)
const weakened = cases.filter(({ isFaithful }) => !isFaithful)
const faithful = cases.filter(({ isFaithful }) => isFaithful)
const share = (some, test) => `${some.filter(test).length} of ${some.length}`
const isDisputed = ({ status }) => status === 'disputed'
const tokens = (kind) => runs.reduce((sum, { tokenUsage }) => sum + tokenUsage[kind], 0)

console.log(about)
console.log(`Models: ${runs[0].models.informalize} and ${runs[0].models.compare}`)
console.log(`Weakened claims disputed: ${share(weakened, isDisputed)}`)
for (const kind of new Set(pairs.map(({ weakening }) => weakening))) {
  const ofKind = weakened.filter(({ weakening }) => weakening === kind)
  const named = ofKind.filter(({ weakeningType }) => weakeningType === kind).length
  console.log(`  ${kind}: ${share(ofKind, isDisputed)}, ${named} named as such`)
}
console.log(`Faithful claims disputed: ${share(faithful, isDisputed)}`)
console.log(`Not checked: ${share(cases, ({ status }) => status === 'error')}`)
console.log(`Tokens: ${tokens('input')} in, ${tokens('output')} out`)
for (const { isFaithful, status, sentence, intent } of cases) {
  if (status === (isFaithful ? 'disputed' : 'confirmed')) console.log(`Wrongly ${status}: ${sentence} Meant: ${intent}`)
}
for (const error of new Set(cases.flatMap(({ error }) => error ?? []))) {
  console.error(error)
  process.exitCode = 2
}
