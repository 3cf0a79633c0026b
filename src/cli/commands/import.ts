import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { startDeadline } from '../../analysis/deadline.js'
import { pairKeyOf } from '../../analysis/plain/in-words.js'
import { describe } from '../../checks/items.js'
import { counted } from '../../common/text.js'
import { describeStop } from '../../explain/sentences.js'
import { plain } from '../../explain/terminal.js'
import { importSpec } from '../../import/import.js'
import { importInto } from '../../import/into.js'
import { lintFiles } from '../../lint/lint.js'
import {
  analysesIn,
  BadInput,
  declaredNamesOf,
  ownRulesOf,
  plainRulesIn,
  unreadIn,
  type ExitCode,
} from '../../lint/result.js'
import type { Place } from '../../markdown/place.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { pathOf, readerFor, readInput } from '../files.js'
import { limitsOf, outOf, TIME_LIMIT_FLAG } from '../flags.js'
import { openSpec } from '../specs.js'
import { createFile, rewriteFiles } from '../write.js'

export const command: Command = {
  synopsis: '[--json] [--out SPEC | --into VOCABULARY] [--time-limit SECONDS] FILE...',
  description:
    'Turns a file of plain sentences into a spec with a declared vocabulary, and keeps its ids, prose and conflicts. With --into, declares the words of all the files in one vocabulary, and adds its include to each.',
  operands: { min: 1, max: Infinity },
  flags: {
    out: { value: 'SPEC', help: 'Write the spec to this file, which must not exist yet' },
    into: { value: 'VOCABULARY', help: 'Write or extend this vocabulary, and change the files in place' },
    ...TIME_LIMIT_FLAG,
  },
  run(invocation) {
    const into = invocation.valueOf('into')
    if (into !== undefined && invocation.has('out'))
      throw new UsageError('--into changes the files in place, so it takes no --out')
    return into === undefined ? importFile(invocation) : importProject(invocation, into)
  },
}

function importFile(invocation: Invocation): ExitCode {
  if (invocation.operands.length > 1) throw new UsageError('several files need --into VOCABULARY')
  const out = outOf(invocation)
  const { spec: source, checkpoint } = openSpec(invocation)
  const result = importSpec(source, checkpoint)
  if (result.kind === 'refused') throw BadInput.about(source.path, `This file cannot be imported: ${result.reason}.`)
  const { text, spec } = result
  if (out !== undefined && !createFile(out, text))
    throw BadInput.about(out, 'This file exists already, and import overwrites nothing. Choose another name.')

  const notes = unreadIn(source).map(({ place }) => `Line ${place.line} could not be read, and is kept as prose.`)
  const [requirements, names] = [spec.requirements.length, declaredNamesOf(spec).length]
  const tally = `${counted(requirements, 'requirement')} and ${counted(names, 'name')}`
  const report = { ok: true, spec: source.path, out: out ?? '', requirements, names, notes, text }
  const lines = text.slice(0, -1).split('\n')
  if (out !== undefined) invocation.print(report, [`Wrote ${out}: ${tally}.`, ...notes].map(plain))
  // A pipe gets the prose byte for byte, and a terminal must not act on it.
  else invocation.print(report, process.stdout.isTTY ? lines.map(plain) : lines, notes.map(plain))
  return 0
}

/** Conflicts are what declaring is for, so they are listed, and are no failure. */
function importProject(invocation: Invocation, into: string): ExitCode {
  if ([into, ...invocation.operands].some((it) => it === '' || it === '-'))
    throw new UsageError('--into needs files, each by its name')
  const fromHere = (operand: string): string => pathOf(relative('.', operand))
  const vocabulary = fromHere(into)
  const paths = [...new Set(invocation.operands.map(fromHere))].filter((path) => path !== vocabulary)
  for (const path of paths) readInput(path)
  const [readFile, limits] = [readerFor([vocabulary, ...paths]), limitsOf(invocation)]
  const content = existsSync(vocabulary) ? readInput(vocabulary) : undefined
  const result = importInto({ path: vocabulary, content }, paths, readFile, startDeadline(limits))
  if (!result.ok) throw new BadInput(result.mistakes)
  const { texts, names } = result
  const results = lintFiles(paths, (path) => texts.get(path) ?? readFile(path), limits)
  const mistakes = results.flatMap((it) => (it.kind === 'unreadable' ? it.mistakes : []))
  if (mistakes.length > 0) throw new BadInput(mistakes)
  rewriteFiles(texts)

  const analyses = analysesIn(results)
  const line = ({ path, line }: Place, text: string): string => `${path}:${line}: ${text}`
  const all = analyses.flatMap(({ findings }) => findings.filter((finding) => finding.kind === 'conflict'))
  const conflicts = [...new Map(all.map((it) => [pairKeyOf(it), line(it.place, describe(it))])).values()]
  const notes = analyses.flatMap((analysis) => [
    ...plainRulesIn(analysis.spec).map(({ id, place }) => line(place, `${id} is still judged by its words.`)),
    ...(analysis.stopped ? [`${analysis.spec.path}: ${describeStop(analysis) ?? ''}`] : []),
  ])
  const requirements = analyses.reduce((sum, { spec }) => sum + ownRulesOf(spec).length, 0)
  const changed = [...texts.keys()]
  const summary = `${vocabulary}: ${counted(names, 'new name')} for ${counted(requirements, 'requirement')}. Changed ${counted(changed.length, 'file')}.`
  const report = { ok: true, vocabulary, changed, requirements, names, conflicts, notes }
  invocation.print(report, [summary, ...conflicts, ...notes].map(plain))
  return 0
}
