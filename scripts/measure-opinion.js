// Measures `lint --ask-model` on the model-labelled pairs in bench/. It needs ANTHROPIC_API_KEY, and passes its arguments on.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))
const { about, pairs } = JSON.parse(readFileSync(new URL('../bench/opinion-pairs.json', import.meta.url)))

/** Each pair is a project of its own, under a name that does not give its label away. */
function measure(label) {
  const folder = mkdtempSync(join(tmpdir(), 'ears-review-opinion-'))
  try {
    const files = pairs.map((pair, index) => {
      const text = `---\nproject: p${index}\n---\n\n- R1 ${pair.rule}\n- R2 ${pair[label]}\n`
      writeFileSync(join(folder, `${index}.md`), text)
      return `${index}.md`
    })
    const args = [CLI, 'lint', '--json', '--ask-model', ...process.argv.slice(2), ...files]
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })
    return stdout === '' ? { error: stderr } : JSON.parse(stdout)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const isFlagged = ({ conflicts, warnings }) =>
  conflicts.length > 0 || warnings.some(({ requirements, opinion }) => requirements && !opinion)
const hasOpinion = ({ warnings }) => warnings.some(({ opinion }) => opinion)

for (const [index, label] of ['contradicts', 'compatible'].entries()) {
  const { files, opinions, error } = measure(label)
  const [fault] = opinions?.errors ?? [error]
  if (fault !== undefined) {
    console.error(`The measurement failed: ${fault}`)
    process.exit(2)
  }
  if (index === 0) console.log(`${about}\nModel: ${opinions.model}`)
  const flagged = files.filter(isFlagged).length
  console.log(`Pairs labelled "${label}": ${pairs.length}`)
  console.log(`  reported with no model: ${flagged}`)
  console.log(`  too unlike to be sent: ${pairs.length - flagged - opinions.judged}`)
  console.log(`  questioned by the model: ${files.filter(hasOpinion).length} of ${opinions.judged}`)
  console.log(`  tokens: ${opinions.tokenUsage.input} in, ${opinions.tokenUsage.output} out`)
}
