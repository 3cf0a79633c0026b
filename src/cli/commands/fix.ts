import { startDeadline } from '../../analysis/deadline.js'
import type { Conflict, Repair } from '../../analysis/findings.js'
import { readSpec, type ReadFile } from '../../binding/read.js'
import { conflictEntry } from '../../checks/conflict/conflict.js'
import { describeEffects, describeRepair } from '../../checks/conflict/words.js'
import { describe } from '../../checks/items.js'
import { applyEdit } from '../../editing/apply.js'
import { withMends } from '../../editing/names/mends.js'
import { strayDeclarationsIn, textsAfter, textsWithStraysMoved } from '../../editing/names/moving.js'
import { describeStop } from '../../explain/sentences.js'
import { conflictLines, plain, positionText } from '../../explain/terminal.js'
import { BadInput, isExactSpec, type Analysis, type ExitCode } from '../../lint/result.js'
import { ONE_OPERAND, UsageError, type Command, type Invocation } from '../command.js'
import { pathOf, readerFor, readInput, STDIN_PATH } from '../files.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { paletteFor } from '../output.js'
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
    return wanted === undefined ? list(analysis, conflicts, invocation) : apply(analysis, conflicts, wanted, invocation)
  },
}

function list(analysis: Analysis, conflicts: readonly Conflict[], { print }: Invocation): ExitCode {
  const { spec, stopped } = analysis
  const nameOf = repairNames(conflicts)
  const exitCode = conflicts.length > 0 ? 1 : stopped ? 2 : 0
  const entries = conflicts.map((conflict) => {
    const entry = conflictEntry(conflict, spec.path)
    return { ...entry, repairs: conflict.repairs.map((repair, i) => ({ name: nameOf(repair), ...entry.repairs[i] })) }
  })
  const palette = paletteFor(process.stdout)
  const lines = conflicts.flatMap((conflict) => [
    `${palette.bold(positionText(conflict.place, spec))}: ${plain(describe(conflict))}`,
    ...conflictLines(conflict, spec, palette, (repair) => `${palette.bold(plain(nameOf(repair)))}:`),
    '',
  ])
  const allClear = isExactSpec(spec) ? `${spec.path} has no conflicts.` : `No clash was found in ${spec.path}.`
  const fix = `ears-review fix ${spec.path} --apply`
  const closing = [
    describeStop(analysis),
    exitCode === 0 && allClear,
    strayDeclarationsIn(spec).length > 0 &&
      `To move the declarations beside its rules into the vocabulary: ${fix} ${MOVE}`,
    exitCode === 1 && `Nothing was changed. To make a repair: ${fix} NAME`,
  ].flatMap((line) => (line ? plain(line) : []))
  print({ ok: exitCode === 0, spec: spec.path, conflicts: entries, complete: !stopped }, [...lines, ...closing])
  return exitCode
}

function apply({ spec }: Analysis, conflicts: readonly Conflict[], wanted: string, { print }: Invocation): ExitCode {
  const nameOf = repairNames(conflicts)
  const isWanted = (repair: Repair): boolean => nameOf(repair) === wanted
  const conflict = conflicts.find(({ repairs }) => repairs.some(isWanted))
  const repair = conflict?.repairs.find(isWanted)
  if (!conflict || !repair) throw noRepairNamed(wanted, spec.path)
  const { path, edit } = repair
  if (path === STDIN_PATH) throw BadInput.about(path, 'Standard input cannot be changed. Name the file instead.')
  replaceFile(path, applyEdit(readInput(path), edit))
  const text = [describeRepair(conflict, repair), ...describeEffects(repair)].join(' ')
  const done = plain(`${path}:${edit.line}:1: applied ${wanted}. ${text}`)
  print({ ok: true, spec: spec.path, applied: wanted, text, edit: { path, ...edit } }, [done])
  return 0
}

function noRepairNamed(wanted: string, path: string): UsageError {
  return new UsageError(`${path} has no repair named "${wanted}"; leave out --apply to list them`)
}

function mend(invocation: Invocation, wanted: string): ExitCode {
  const path = pathOf(invocation.operands[0] ?? '')
  if (path === STDIN_PATH) throw BadInput.about(path, 'Standard input cannot be changed. Name the file instead.')
  const options = { readFile: readerFor([path]), checkpoint: startDeadline(limitsOf(invocation)) }
  const reading = readSpec(path, readInput(path), options)
  const [spec, mistakes] = reading.ok ? [reading.spec, []] : [reading.partial, withMends(reading, options)]
  const chosen = mistakes.flatMap(({ mends = [] }) => mends).find(({ name }) => name === wanted)
  if (!spec || !(chosen || (wanted === MOVE && strayDeclarationsIn(spec).length > 0))) throw noRepairNamed(wanted, path)
  const texts = chosen ? textsAfter(spec, chosen) : textsWithStraysMoved(spec)
  const readFile: ReadFile = (file) => texts.get(file) ?? options.readFile(file)
  const after = readSpec(path, texts.get(path) ?? '', { ...options, readFile })
  if (!after.ok && after.mistakes.length > mistakes.length) throw new BadInput(after.mistakes)
  rewriteFiles(texts)
  const changed = [...texts.keys()]
  const done = plain(`Applied ${wanted} to ${changed.join(' and ')}.`)
  invocation.print({ ok: true, spec: path, applied: wanted, changed }, [done])
  return 0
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
    const { id } = repair.kind === 'assume' ? repair : repair.kind === 'override' ? repair.loser : repair.member
    const stem = `${repair.kind === 'strengthen' ? 'narrow' : repair.kind}-${id}`
    let [count, name] = [uses.get(stem) ?? 1, stem]
    while (taken.has(name)) name = `${stem}-${++count}`
    uses.set(stem, count)
    taken.add(name)
    names.set(keyOf(repair), name)
  }
  return (repair) => names.get(keyOf(repair)) ?? ''
}
