import { accessSync, constants, existsSync, lstatSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { draftSpec, planOf, uncitedSection, type Plan } from '../../assist/draft/draft.js'
import { describeUsage, DRAFT_TIMEOUT_SECONDS, LARGE_MODEL } from '../../assist/model.js'
import { counted } from '../../common/text.js'
import { reportDocument } from '../../explain/document.js'
import { errorReport, fileJson } from '../../explain/json.js'
import { blocks } from '../../explain/markdown.js'
import { plain } from '../../explain/terminal.js'
import { lintSpec } from '../../lint/lint.js'
import { BadInput, exitCodeOf } from '../../lint/result.js'
import { linesOf } from '../../markdown/decoding.js'
import { unlessRefused } from '../../syntax/mistakes.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { causeOf, pathOf, readInput } from '../files.js'
import { limitsOf, outOf, secondsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { modelFlags, modelOf, openModel, withProgress } from '../model.js'
import { createFile, replaceFile } from '../write.js'

/** The name of a spec that is printed and not written. */
const UNSAVED_PATH = '<draft>'
const EXISTS = 'This file exists already. Choose another name, or overwrite it with --force.'

export const command: Command = {
  synopsis: '[--json] [--out SPEC] [--force] [--model MODEL] [--timeout SECONDS] PLAN',
  description:
    'Has a language model turn a plain plan into a spec that quotes it, then reports and exits as lint does. Needs ANTHROPIC_API_KEY or --model-url.',
  operands: ONE_OPERAND,
  flags: {
    out: { value: 'SPEC', help: 'Write the spec here. Without it, the spec is printed and the report goes to stderr' },
    force: { help: 'Overwrite SPEC if it exists' },
    ...modelFlags(DRAFT_TIMEOUT_SECONDS),
    ...TIME_LIMIT_FLAG,
  },
  async run(invocation) {
    const { print, has, operands } = invocation
    const [limits, timeoutSeconds] = [limitsOf(invocation), secondsOf(invocation, 'timeout', DRAFT_TIMEOUT_SECONDS)]
    const model = modelOf(invocation, 'model', LARGE_MODEL)
    const [planPath, out] = [pathOf(operands[0] ?? ''), outOf(invocation)]
    const plan = loadPlan(planPath)
    if (out !== undefined) requireWritable(out, planPath, has('force'))

    const ask = withProgress(await openModel(invocation, timeoutSeconds), invocation)
    const draft = await draftSpec(plan, out ?? UNSAVED_PATH, ask, model)
    if (!draft.ok) {
      const { faults, rounds, usage } = draft
      const message = `no spec was drafted: ${draft.reason}`
      const notes = [`ears-review: ${message}`, ...faults.map((fault) => `  ${fault}`)].map(plain)
      print({ ...errorReport([], [message, ...faults].join(' ')), faults, rounds, tokenUsage: usage }, [], notes)
      return 2
    }
    const { text, spec, uncited, rounds, usage } = draft
    if (out !== undefined && has('force')) replaceFile(out, text)
    else if (out !== undefined && !createFile(out, text)) throw BadInput.about(out, EXISTS)

    const result = { kind: 'analysed', path: spec.path, analysis: lintSpec(spec, limits) } as const
    const report = blocks(reportDocument(result.analysis), uncitedSection(uncited))
    const drafted = `${draft.model} drafted ${counted(spec.requirements.length, 'requirement')} in ${counted(rounds, 'round')}.`
    const cost = `${drafted} ${describeUsage(usage)}`
    const json = {
      ...fileJson(result),
      ...{ plan: planPath, out: out ?? '', text, report, rounds, model: draft.model, tokenUsage: usage },
      uncited: uncited.map((sentence) => ({ line: sentence.line, text: sentence.text })),
    }
    if (out === undefined) print(json, [text.trimEnd()], [report, '', plain(cost)])
    else print(json, [report], [plain(`Wrote ${out}. ${cost}`)])
    return exitCodeOf(result)
  },
}

function loadPlan(path: string): Plan {
  const content = readInput(path)
  const reading = unlessRefused(path, () => planOf(linesOf(content)))
  if ('mistake' in reading) throw new BadInput([reading.mistake])
  if (typeof reading.value === 'string') throw BadInput.about(path, reading.value)
  return reading.value
}

/** Finds out what it can before any token is spent. */
function requireWritable(out: string, plan: string, mayOverwrite: boolean): void {
  let fault: string | undefined
  try {
    let folder = dirname(resolve(out))
    while (!existsSync(folder)) folder = dirname(folder)
    accessSync(`${folder}/.`, constants.W_OK)
    if (!existsSync(out)) fault = !mayOverwrite && lstatSync(out, { throwIfNoEntry: false }) ? EXISTS : undefined
    else if (statSync(out).isDirectory()) fault = 'This is a folder, not a file.'
    else if (existsSync(plan) && realpathSync(plan) === realpathSync(out))
      fault = 'This is the plan. Choose another name.'
    else if (!mayOverwrite) fault = EXISTS
  } catch (error) {
    fault = `This file cannot be written: ${causeOf(error)}`
  }
  if (fault !== undefined) throw BadInput.about(out, fault)
}
