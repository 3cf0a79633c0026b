import type { Ask } from '../assist/model.js'
import { UsageError, type Flag, type Invocation } from './command.js'
import { showProgress } from './output.js'

export function timeoutFlag(seconds: number): Readonly<Record<string, Flag>> {
  return { timeout: { value: 'SECONDS', help: `Wait this long for each answer of the model (default ${seconds})` } }
}

export function modelOf({ valueOf }: Invocation, flag: string, fallback: string): string {
  const model = valueOf(flag)?.trim() ?? fallback
  if (model === '') throw new UsageError(`--${flag} needs the name of a model`)
  return model
}

/** Throws if there is no key, and in that case does not even load the SDK. */
export async function openModel({ json }: Invocation, timeoutSeconds: number): Promise<Ask> {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim() ?? ''
  if (apiKey === '') throw new Error('this command asks a language model, so it needs a key. Set ANTHROPIC_API_KEY.')
  const { modelAt } = await import('../llm/client.js')
  const ask = modelAt({ apiKey, timeoutSeconds })
  return (question) => {
    if (!json) showProgress(`Asking ${question.model}…`)
    return ask(question)
  }
}
