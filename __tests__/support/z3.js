// Z3 as a second oracle, for ranges too wide to list. It is `$Z3`, or `z3` on the PATH.
import { spawnSync } from 'node:child_process'
import { isOutput } from './random-spec.js'
import { ask, declared, kept, stuck } from './smt.js'

const Z3 = process.env.Z3 ?? 'z3'
const isInstalled = spawnSync(Z3, ['--version']).status === 0

if (!isInstalled && process.env.EARS_REQUIRE_TOOLS) throw new Error('Z3 is needed and was not found.')
if (!isInstalled) process.stderr.write('Z3 was not found, so the comparisons with it are skipped.\n')

export const testWithZ3 = isInstalled ? test : test.skip

/** The lines that Z3 prints for a script. A question that it cannot settle in time is answered `unknown`. */
export function askZ3(script) {
  const { stdout } = spawnSync(Z3, ['-in', '-t:5000'], { input: script, encoding: 'utf8' })
  return stdout.trim().split('\n')
}

/** For each set of rules, whether some situation leaves no choice of outputs that satisfies it: `sat`, `unsat` or `unknown`. */
export function failsByZ3({ names, assumptions }, sets) {
  const [drivers, outputs] = [names.filter((name) => !isOutput(name)), names.filter(isOutput)]
  const world = [...drivers.map(declared), ...assumptions.map((assumption) => `(assert ${kept(assumption)})`)]
  const questions = sets.map((rules) => ask(stuck(outputs, rules), '(check-sat-using (try-for qsat 3000))'))
  return askZ3([...world, ...questions].join('\n'))
}
