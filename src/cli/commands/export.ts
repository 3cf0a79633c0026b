import type { Checkpoint } from '../../analysis/deadline.js'
import { illustrationsOf } from '../../analysis/illustrations.js'
import { counted, listText } from '../../common/text.js'
import { csvOf } from '../../explain/exports/csv.js'
import { gherkinOf } from '../../explain/exports/gherkin.js'
import { pageOf } from '../../explain/exports/html/page.js'
import { kiroOf } from '../../explain/exports/kiro.js'
import { plain } from '../../explain/terminal.js'
import { lintWhole } from '../../lint/lint.js'
import { BadInput, unreadIn, type Analysis, type ExitCode } from '../../lint/result.js'
import type { Spec } from '../../model/spec.js'
import { ONE_OPERAND, UsageError, type Command } from '../command.js'
import { isSameFile } from '../files.js'
import { outOf, TIME_LIMIT_FLAG } from '../flags.js'
import { openSpec } from '../specs.js'
import { replaceFile } from '../write.js'

/** Each gives text that ends in a line feed. */
const WRITERS = new Map<string, (spec: Spec, checkpoint: Checkpoint) => string | Promise<string>>([
  ['kiro', kiroOf],
  ['csv', (spec, checkpoint) => csvOf(analysisOf(spec, checkpoint))],
  ['gherkin', (spec, checkpoint) => gherkinOf(spec, illustrationsOf(spec, checkpoint))],
  ['html', htmlOf],
])
const FORMATS = listText([...WRITERS.keys()], 'or')
const PART_OF_THE_SPEC = 'This file is part of the spec, and the export would overwrite it. Choose another name.'
const UNREAD = 'This could not be read as a requirement, so it is not exported as one.'

export const command: Command = {
  synopsis: '[--json] SPEC --format FORMAT [--out FILE] [--time-limit SECONDS]',
  description:
    'Prints the spec for other readers and tools. It exits 0 whatever the findings, so use lint as the gate.',
  operands: ONE_OPERAND,
  flags: {
    format: { value: 'FORMAT', help: FORMATS },
    out: { value: 'FILE', help: 'Write this file instead, in place of any that is there' },
    ...TIME_LIMIT_FLAG,
  },
  async run(invocation): Promise<ExitCode> {
    const format = invocation.valueOf('format') ?? ''
    const write = WRITERS.get(format)
    if (!write) throw new UsageError(`--format must be ${FORMATS}${format && `, not "${format}"`}`)
    const out = outOf(invocation)
    const { spec, checkpoint } = openSpec(invocation)
    if (out !== undefined && [...spec.files.keys()].some((path) => isSameFile(path, out)))
      throw BadInput.about(out, PART_OF_THE_SPEC)

    const text = await write(spec, checkpoint)
    if (out !== undefined) replaceFile(out, text)
    const notes = unreadIn(spec).map(({ place }) => `${place.path}:${place.line}: ${UNREAD}`)
    const done = out && plain(`Wrote ${out}: ${counted(spec.requirements.length, 'requirement')}.`)
    const report = { ok: true, spec: spec.path, format, out: out ?? '', notes, text }
    invocation.print(report, [done ?? text.slice(0, -1)], notes.map(plain))
    return 0
  },
}

async function htmlOf(spec: Spec, checkpoint: Checkpoint): Promise<string> {
  const { PAGE_SCRIPT } = await import('../page-script.js')
  return pageOf(analysisOf(spec, checkpoint), illustrationsOf(spec, checkpoint, 'round'), PAGE_SCRIPT)
}

function analysisOf(spec: Spec, checkpoint: Checkpoint): Analysis {
  const analysis = lintWhole(spec, checkpoint)
  // Lint keeps what it found before the time limit. An export is passed on without its exit code, so it fails instead.
  checkpoint()
  return analysis
}
