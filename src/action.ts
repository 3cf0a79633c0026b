import { setFlagsFromString } from 'node:v8'
import type { Advice } from './action/advise.js'
import { readInputs, type Inputs } from './action/inputs.js'
import { publishJobSummary, publishToGitHub, publishToJob, publishVerdict } from './action/publish.js'
import { resultOf, type RunResult } from './action/result.js'
import { fail, log, setOutputs } from './action/runner.js'
import { messageOf } from './common/errors.js'
import { shortRunFlags } from './common/short-run.js'
import { connect, type Client } from './github/client.js'
import { currentRun, type Trigger } from './github/event.js'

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
  const advice = await askModel(client, trigger, inputs, result, repositoryUrl)
  publishJobSummary([result.jobSummary, advice.summary], [...jobNotices, ...gitHubNotices, ...advice.notices])
  publishVerdict(result)
}

function passDeletedBranch(): void {
  setOutputs({ 'exit-code': 0, conflicts: 0, findings: 0, files: 0 })
  log('info', 'The push deleted a branch, so there is nothing to check.')
}

/** Only with a key, and only on a pull request. A failure is a notice, since advice never changes the verdict. */
async function askModel(
  client: Client,
  trigger: Trigger,
  inputs: Inputs,
  { review, settings }: RunResult,
  repositoryUrl: string,
): Promise<Advice> {
  const none = (...notices: string[]): Advice => ({ summary: '', notices })
  const { apiKey, asksOpinion } = inputs.assist
  if (apiKey === '' && asksOpinion)
    return none(
      'No model was asked: "ask-model" needs "anthropic-api-key", which a pull request from a fork does not get.',
    )
  if (apiKey === '' || trigger.kind !== 'pull-request' || !review) return none()
  try {
    const { advise } = await import('./action/advise.js')
    return await advise(client, trigger, { ...inputs, maxComments: settings['max-comments'] }, review, repositoryUrl)
  } catch (error) {
    return none(`Could not get the model's advice: ${messageOf(error)}`)
  }
}

setFlagsFromString(shortRunFlags(process.versions.node))
await main().catch((error: unknown) => {
  fail(messageOf(error))
  setOutputs({ 'exit-code': 2 })
})
