import { messageOf } from '../common/errors.js'
import { publishCheck } from '../github/check-run.js'
import type { Client } from '../github/client.js'
import { publishComments } from '../github/comments.js'
import type { Trigger } from '../github/event.js'
import { Writer } from '../github/writer.js'
import type { Inputs } from './inputs.js'
import type { RunResult } from './result.js'
import { setOutputs, writeJson, writeReport } from './runner.js'

/** Writes the comments and the check run. `notices` has a line for each thing that could not be done. */
export async function publishToGitHub(
  client: Client,
  trigger: Trigger,
  inputs: Inputs,
  outcome: RunResult,
): Promise<{ readonly hasCheck: boolean; readonly notices: readonly string[] }> {
  const { head } = trigger
  const { verdict, annotations, comments } = outcome
  const [commenter, checker] = [new Writer('pull-requests: write'), new Writer('checks: write')]
  const notices: string[] = []

  if (trigger.kind === 'pull-request' && inputs.comment) {
    const { hasMoved } = await publishComments({ client, writer: commenter, number: trigger.number, head }, comments)
    if (hasMoved) notices.push('The pull request has a newer commit, so this run wrote no comments.')
  }
  const check = { name: inputs.checkName, head, verdict, summary: comments.summary, annotations }
  const hasCheck = check.name !== '' && (await publishCheck(client, checker, check))

  const missing = [...commenter.missingPermissions, ...checker.missingPermissions].map((name) => `"${name}"`)
  if (missing.length > 0) {
    notices.push(
      `The token lacks the permission ${missing.join(' and ')}, as it does for a pull request from a fork. ` +
        'The verdict stands, and the findings are in the annotations and the job summary.',
    )
  }
  return { hasCheck, notices: [...notices, ...commenter.failures, ...checker.failures] }
}

/** Writes the outputs and the files. Returns a line for each thing that could not be done. */
export async function publishToJob(
  { sarifFile }: Inputs,
  { verdict, counts, report, sarif }: RunResult,
): Promise<string[]> {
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
    if (sarif && sarifFile !== '') writeJson(sarifFile, await sarif())
  })
  return notices
}
