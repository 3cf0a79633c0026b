import { setFlagsFromString } from 'node:v8'
import type { Advice } from './action/advise.js'
import { readInputs, type Run } from './action/inputs.js'
import { publishJobSummary, publishToGitHub, publishToJob, publishVerdict } from './action/publish.js'
import { resultOf, type RunResult } from './action/result.js'
import { fail, log, setOutputs } from './action/runner.js'
import { messageOf } from './common/text.js'
import { SHORT_RUN_FLAGS } from './common/v8-flags.js'
import { connect } from './github/client.js'
import { currentRun } from './github/event.js'

async function main(): Promise<void> {
  const inputs = readInputs(process.env)
  const { trigger, repositoryUrl, ...address } = currentRun()
  if (!trigger) passDeletedBranch()
  else await carryOut({ trigger, inputs, repositoryUrl, client: connect({ ...address, token: inputs.token }) })
}

async function carryOut(run: Run): Promise<void> {
  const result = await resultOf(run)
  const notices = [...(await publishToJob(run, result)), ...(await publishToGitHub(run, result))]
  const advice = await publishAdvice(run, result)
  publishJobSummary([result.jobSummary, advice.summary], [...notices, ...advice.notices])
  publishVerdict(result)
}

function passDeletedBranch(): void {
  setOutputs({ 'exit-code': 0, conflicts: 0, findings: 0, files: 0 })
  log('info', 'The push deleted a branch, so there is nothing to check.')
}

/** Only on a pull request. A failure is a notice, since the verdict is settled by then. */
async function publishAdvice({ trigger, ...run }: Run, { review, ...result }: RunResult): Promise<Advice> {
  const none = (...notices: string[]): Advice => ({ summary: '', notices })
  if (trigger.kind !== 'pull-request' || !review || !(run.inputs.assist.provider ?? review.modelReading)) return none()
  try {
    const { advise } = await import('./action/advise.js')
    return await advise({ ...run, trigger }, review, result)
  } catch (error) {
    return none(`Could not post the model's advice: ${messageOf(error)}`)
  }
}

setFlagsFromString(SHORT_RUN_FLAGS)
await main().catch((error: unknown) => {
  fail(messageOf(error))
  setOutputs({ 'exit-code': 2 })
})
