import { setFlagsFromString } from 'node:v8'
import type { Advice } from './action/advise.js'
import { readInputs, type Inputs } from './action/inputs.js'
import { publishJobSummary, publishToGitHub, publishToJob, publishVerdict } from './action/publish.js'
import { resultOf, type RunResult } from './action/result.js'
import { fail, log, setOutputs } from './action/runner.js'
import { messageOf } from './common/errors.js'
import { shortRunFlags } from './common/v8-flags.js'
import { connect, type Client } from './github/client.js'
import { currentRun, type WorkflowEvent } from './github/event.js'

async function main(): Promise<void> {
  const inputs = readInputs(process.env)
  const { trigger, repositoryUrl, ...address } = currentRun()
  if (!trigger) {
    passDeletedBranch()
    return
  }

  const client = connect({ ...address, token: inputs.token })
  const result = await resultOf(client, trigger, inputs, repositoryUrl)
  const jobNotices = await publishToJob(inputs, result)
  const gitHubNotices = await publishToGitHub(client, trigger, inputs, result)
  const advice = await publishAdvice(client, trigger, inputs, result, repositoryUrl)
  publishJobSummary([result.jobSummary, advice.summary], [...jobNotices, ...gitHubNotices, ...advice.notices])
  publishVerdict(result)
}

function passDeletedBranch(): void {
  setOutputs({ 'exit-code': 0, conflicts: 0, findings: 0, files: 0 })
  log('info', 'The push deleted a branch, so there is nothing to check.')
}

/** Only on a pull request. A failure is a notice, since the verdict is settled by then. */
async function publishAdvice(
  client: Client,
  trigger: WorkflowEvent,
  inputs: Inputs,
  result: RunResult,
  repositoryUrl: string,
): Promise<Advice> {
  const none = (...notices: string[]): Advice => ({ summary: '', notices })
  const { review } = result
  if (trigger.kind !== 'pull-request' || !review || !(inputs.assist.provider ?? review.modelReading)) return none()
  try {
    const { advise } = await import('./action/advise.js')
    return await advise(client, trigger, inputs, { ...result, review }, repositoryUrl)
  } catch (error) {
    return none(`Could not post the model's advice: ${messageOf(error)}`)
  }
}

setFlagsFromString(shortRunFlags(process.versions.node))
await main().catch((error: unknown) => {
  fail(messageOf(error))
  setOutputs({ 'exit-code': 2 })
})
