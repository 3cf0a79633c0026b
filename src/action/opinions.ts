/** The model's reading of a pull request, which comes before the verdict. It is imported only under `ask-model`. */
import { refusing, type Ask } from '../assist/model.js'
import type { KeptAnswer } from '../assist/opinions/answers.js'
import { messageOf } from '../common/text.js'
import { readMemory } from '../github/comments.js'
import type { PullTrigger } from '../github/event.js'
import { modelAt } from '../llm/client.js'
import { scopeOf } from '../review/marker.js'
import { answersIn, memoryOf } from '../review/model-memory.js'
import { withModelReading } from '../review/opinions.js'
import type { Review } from '../review/review.js'
import type { Inputs, Run } from './inputs.js'

const NO_KEY = 'this run has no "anthropic-api-key" and no "model-url".'
const FROM_A_FORK = 'A pull request from a fork gets no key, so a maintainer has to push its branch to this repository.'

/** `memory` is undefined if the earlier one could not be read, and so must be left as it is. */
export interface Remembered {
  readonly review: Review
  readonly memory: string | undefined
}

export async function readWithMemory(
  { client, trigger, inputs }: Run<PullTrigger>,
  review: Review,
): Promise<Remembered> {
  const { assist, comment, checkName } = inputs
  const reader = { budget: assist.budget, model: assist.models.reader }
  let earlier: KeptAnswer[]
  try {
    earlier = comment ? answersIn(await readMemory(client, trigger.number, scopeOf(checkName))) : []
  } catch (error) {
    // Asking afresh could give another verdict than the last run did.
    const ask = refusing(`its earlier answers could not be fetched. ${messageOf(error)}`)
    return { review: await withModelReading(review, { ...reader, ask }), memory: undefined }
  }
  const answered = await withModelReading(review, { ...reader, ask: await modelFor(assist, trigger) }, earlier)
  return { review: answered, memory: memoryOf(answered.modelReading?.answers ?? []) }
}

async function modelFor({ provider, timeoutSeconds }: Inputs['assist'], { hasSecrets }: PullTrigger): Promise<Ask> {
  const ask = provider ? await modelAt(provider, timeoutSeconds) : refusing(NO_KEY)
  if (hasSecrets || provider?.apiKey) return ask
  return async (request) => {
    const reply = await ask(request)
    return reply.kind === 'outage' ? { ...reply, reason: `${reply.reason} ${FROM_A_FORK}` } : reply
  }
}
