import { messageOf } from '../common/text.js'
import { blocks, text } from '../explain/markdown.js'
import { publishCheck } from '../github/check-run.js'
import { publishComments } from '../github/comments.js'
import { targetOf } from '../github/threads.js'
import { Writer } from '../github/writer.js'
import type { Run } from './inputs.js'
import type { RunResult } from './result.js'
import { annotate, fail, log, setOutputs, writeJobSummary, writeJson, writeReport } from './runner.js'

const VERDICT_STANDS = 'The verdict stands, and the findings are in the annotations and the job summary.'

/** Writes the comments, the check run and the annotations. Returns a line for each thing that could not be done. */
export async function publishToGitHub({ client, trigger, inputs }: Run, result: RunResult): Promise<string[]> {
  const { verdict, annotations, comments } = result
  const target = trigger.kind === 'pull-request' && inputs.comment ? targetOf(client, trigger) : undefined
  const state = target && (await publishComments(target, comments))
  const notices: string[] = []
  if (state === 'closed') notices.push('The pull request is closed, so this run wrote no comments.')
  if (state === 'moved') notices.push('The pull request has a newer commit, so this run wrote no comments.')

  const checker = new Writer('checks: write')
  const check = { name: inputs.checkName, head: trigger.head, verdict, summary: comments.summary, annotations }
  const hasCheck = check.name !== '' && (await publishCheck(client, checker, check))
  annotate(annotations, hasCheck)

  const writers = target ? [target.writer, checker] : [checker]
  const missing = writers.flatMap((writer) => writer.missingPermissions).map((name) => `"${name}"`)
  const lack = `The token lacks the permission ${missing.join(' and ')}, as it does for a pull request from a fork.`
  if (missing.length > 0) notices.push(`${lack} ${VERDICT_STANDS}`)
  return [...notices, ...writers.flatMap((writer) => writer.failures)]
}

/** Writes the outputs and the files. Returns a line for each thing that could not be done. */
export async function publishToJob({ inputs }: Run, { verdict, counts, report, sarif }: RunResult): Promise<string[]> {
  const notices: string[] = []
  const attempt = async (what: string, write: () => Promise<void> | void): Promise<void> => {
    try {
      await write()
    } catch (error) {
      notices.push(`Could not write ${what}: ${messageOf(error)}`)
    }
  }
  await attempt('the outputs', () => {
    setOutputs({ 'exit-code': verdict.lintExitCode, ...counts })
  })
  await attempt('the report', () => {
    setOutputs({ report: writeReport(report()) })
  })
  await attempt('the "sarif-file"', async () => {
    if (sarif && inputs.sarifFile !== '') writeJson(inputs.sarifFile, await sarif())
  })
  return notices
}

/** `sections` are Markdown. The notices follow them, and are also one warning in the log. */
export function publishJobSummary(sections: readonly string[], notices: readonly string[]): void {
  const warnings = [...notices]
  try {
    writeJobSummary(blocks(...sections, ...notices.map((notice) => `> ${text(notice)}`)))
  } catch (error) {
    warnings.push(`Could not write the job summary: ${messageOf(error)}`)
  }
  if (warnings.length > 0) log('warning', warnings.join(' '))
}

/** Sets the job's exit status, which is what a branch rule requires. */
export function publishVerdict({ verdict, message }: RunResult): void {
  if (verdict.passes) log(verdict.state === 'unchecked' ? 'warning' : 'info', message)
  else fail(message)
}
