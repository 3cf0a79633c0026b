import { startDeadline } from '../../analysis/deadline.js'
import type { Conflict, Repair } from '../../analysis/findings.js'
import { readSpec } from '../../binding/read.js'
import { conflictEntry } from '../../checks/conflict/json.js'
import { describeEffects, describeRepair } from '../../checks/conflict/words.js'
import { describe } from '../../checks/items.js'
import { applyEdit } from '../../editing/apply.js'
import { withMends } from '../../editing/names/mends.js'
import { strayDeclarationsIn, textsAfter, textsWithStraysMoved } from '../../editing/names/moving.js'
import { describeStop } from '../../explain/sentences.js'
import { conflictLines, plain, positionText } from '../../explain/terminal.js'
import { BadInput, isExact, type Analysis, type ExitCode } from '../../lint/result.js'
import { ONE_OPERAND, UsageError, type Command, type Invocation } from '../command.js'
import { pathOf, readerFor, readInput, STDIN_PATH } from '../files.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { paletteFor, printJson, printLines } from '../output.js'
import { lintOperand } from '../specs.js'
import { replaceFile, rewriteFiles } from '../write.js'

const MOVE = 'move-declarations'

export const command: Command = {
  synopsis: '[--json] SPEC [--apply REPAIR]',
  description:
    'Lists the checked repairs of each conflict, each under a name, and exits 1 if there is a conflict. With --apply, makes the one repair that you name and changes nothing else. It never chooses. It also declares an unknown phrase, or rewords it to a declared one.',
  operands: ONE_OPERAND,
  flags: { apply: { value: 'REPAIR', help: 'The name of the repair to make, such as drop-R2' }, ...TIME_LIMIT_FLAG },
  run(invocation) {
    const wanted = invocation.valueOf('apply')
    if (wanted !== undefined && /^(?:declare|reword|move)-/.test(wanted)) return mend(invocation, wanted)
    const analysis = lintOperand(invocation)
    const conflicts = analysis.findings.filter((finding) => finding.kind === 'conflict')
    if (wanted === undefined) return list(analysis, conflicts, invocation.json)
    apply(analysis.spec.path, conflicts, wanted, invocation.json)
    return 0
  },
}

function list(analysis: Analysis, conflicts: readonly Conflict[], json: boolean): ExitCode {
  const { spec, stopped } = analysis
  const nameOf = repairNames(conflicts)
  const exitCode = conflicts.length > 0 ? 1 : stopped ? 2 : 0
  if (json) {
    const entries = conflicts.map((conflict) => {
      const entry = conflictEntry(conflict, spec.path)
      return { ...entry, repairs: conflict.repairs.map((repair, i) => ({ name: nameOf(repair), ...entry.repairs[i] })) }
    })
    printJson({ ok: exitCode === 0, spec: spec.path, conflicts: entries, complete: !stopped })
    return exitCode
  }
  const palette = paletteFor(process.stdout)
  const lines = conflicts.flatMap((conflict) => [
    `${palette.bold(positionText(conflict.place, spec))}: ${plain(describe(conflict))}`,
    ...conflictLines(conflict, spec, palette, (repair) => `${palette.bold(plain(nameOf(repair)))}:`),
    '',
  ])
  const allClear = isExact(spec) ? `${spec.path} has no conflicts.` : `No clash was found in ${spec.path}.`
  const closing = [describeStop(analysis), exitCode === 0 && allClear]
  if (strayDeclarationsIn(spec).length > 0)
    closing.push(
      `To move the declarations beside its rules into the vocabulary: ears-review fix ${spec.path} --apply ${MOVE}`,
    )
  if (exitCode === 1) closing.push(`Nothing was changed. To make a repair: ears-review fix ${spec.path} --apply NAME`)
  printLines([...lines, ...closing.flatMap((line) => (line ? plain(line) : []))])
  return exitCode
}

function apply(spec: string, conflicts: readonly Conflict[], wanted: string, json: boolean): void {
  const nameOf = repairNames(conflicts)
  const isWanted = (repair: Repair): boolean => nameOf(repair) === wanted
  const conflict = conflicts.find(({ repairs }) => repairs.some(isWanted))
  const repair = conflict?.repairs.find(isWanted)
  if (!conflict || !repair)
    throw new UsageError(`${spec} has no repair named "${wanted}"; leave out --apply to list them`)
  const { path, edit } = repair
  if (path === STDIN_PATH) throw BadInput.about(path, 'Standard input cannot be changed. Name the file instead.')
  replaceFile(path, applyEdit(readInput(path), edit))
  const text = [describeRepair(conflict, repair), ...describeEffects(repair)].join(' ')
  if (json) printJson({ ok: true, spec, applied: wanted, text, edit: { path, ...edit } })
  else printLines([plain(`${path}:${edit.line}:1: applied ${wanted}. ${text}`)])
}

function mend(invocation: Invocation, wanted: string): ExitCode {
  const path = pathOf(invocation.operands[0] ?? '')
  if (path === STDIN_PATH) throw BadInput.about(path, 'Standard input cannot be changed. Name the file instead.')
  const options = { readFile: readerFor([path]), checkpoint: startDeadline(limitsOf(invocation)) }
  const reading = readSpec(path, readInput(path), options)
  const [spec, mistakes] = reading.ok ? [reading.spec, []] : [reading.partial, withMends(reading, options)]
  const chosen = mistakes.flatMap(({ mends = [] }) => mends).find(({ name }) => name === wanted)
  if (!spec || !(chosen || (wanted === MOVE && strayDeclarationsIn(spec).length > 0)))
    throw new UsageError(`${path} has no repair named "${wanted}"; leave out --apply to list them`)
  const texts = chosen ? textsAfter(spec, chosen) : textsWithStraysMoved(spec)
  const after = readSpec(path, texts.get(path) ?? '', {
    ...options,
    readFile: (file) => texts.get(file) ?? options.readFile(file),
  })
  if (!after.ok && after.mistakes.length > mistakes.length) throw new BadInput(after.mistakes)
  rewriteFiles(texts)
  const changed = [...texts.keys()]
  if (invocation.json) printJson({ ok: true, spec: path, applied: wanted, changed })
  else printLines([plain(`Applied ${wanted} to ${changed.join(' and ')}.`)])
  return 0
}

const VERBS: Readonly<Record<Repair['kind'], string>> = {
  drop: 'drop',
  strengthen: 'narrow',
  assume: 'assume',
  change: 'change',
  override: 'override',
}

/**
 * Names such as `drop-R2`, `narrow-R2` and `narrow-R2-2`. They carry the id, so that a name from an older listing
 * cannot change another requirement. Conflicts that share a repair show it under one name.
 */
function repairNames(conflicts: readonly Conflict[]): (repair: Repair) => string {
  const keyOf = ({ path, edit }: Repair): string => JSON.stringify([path, edit])
  const names = new Map<string, string>()
  const uses = new Map<string, number>()
  const taken = new Set<string>()
  for (const repair of conflicts.flatMap(({ repairs }) => repairs)) {
    if (names.has(keyOf(repair))) continue
    const stem = `${VERBS[repair.kind]}-${repair.kind === 'assume' ? repair.id : (repair.kind === 'override' ? repair.loser : repair.member).id}`
    let [count, name] = [uses.get(stem) ?? 1, stem]
    while (taken.has(name)) name = `${stem}-${++count}`
    uses.set(stem, count)
    taken.add(name)
    names.set(keyOf(repair), name)
  }
  return (repair) => names.get(keyOf(repair)) ?? ''
}
