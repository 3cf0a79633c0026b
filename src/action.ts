import { setFlagsFromString } from 'node:v8'
import { readInputs } from './action/inputs.js'
import { resultOf } from './action/result.js'
import { publishToGitHub, publishToJob } from './action/publish.js'
import { annotate, fail, log, setOutputs, writeJobSummary } from './action/runner.js'
import { messageOf } from './common/errors.js'
import { shortRunFlags } from './common/short-run.js'
import { blocks, text } from './explain/markdown.js'
import { connect } from './github/client.js'
import { currentRun } from './github/event.js'

async function main(): Promise<void> {
  const inputs = readInputs(process.env)
  const { trigger, repositoryUrl, ...address } = currentRun()
  if (!trigger) {
    setOutputs({ 'exit-code': 0, conflicts: 0, findings: 0, files: 0 })
    log('info', 'The push deleted a branch, so there is nothing to check.')
    return
  }

  const client = connect({ ...address, token: inputs.token })
  const outcome = await resultOf(client, trigger, inputs, repositoryUrl)
  const notices = await publishToJob(inputs, outcome)
  const published = await publishToGitHub(client, trigger, inputs, outcome)
  notices.push(...published.notices)
  annotate(outcome.annotations, published.hasCheck)
  if (inputs.assist.asksOpinion && inputs.assist.apiKey === '')
    notices.push(
      'No model was asked: "ask-model" needs "anthropic-api-key", which a pull request from a fork does not get.',
    )
  let advice = ''
  if (inputs.assist.apiKey !== '' && trigger.kind === 'pull-request' && outcome.review) {
    try {
      const { advise } = await import('./action/advise.js')
      const advised = await advise(client, trigger, inputs, outcome.review, repositoryUrl)
      advice = advised.summary
      notices.push(...advised.notices)
    } catch (error) {
      notices.push(`Could not get the model's advice: ${messageOf(error)}`)
    }
  }
  try {
    writeJobSummary(blocks(outcome.jobSummary, advice, ...notices.map((notice) => `> ${text(notice)}`)))
  } catch (error) {
    notices.push(`Could not write the job summary: ${messageOf(error)}`)
  }
  if (notices.length > 0) log('warning', notices.join(' '))

  const { passes, state } = outcome.verdict
  if (passes) log(state === 'unchecked' ? 'warning' : 'info', outcome.message)
  else fail(outcome.message)
}

setFlagsFromString(shortRunFlags(process.versions.node))
await main().catch((error: unknown) => {
  fail(messageOf(error))
  setOutputs({ 'exit-code': 2 })
})
