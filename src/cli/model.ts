import { DEFAULT_BUDGET, LARGE_MODEL, MODEL_TIMEOUT_SECONDS, type Ask } from '../assist/model.js'
import type { ModelReader } from '../assist/opinions/read.js'
import { faultInUrl, providerOf } from '../llm/provider.js'
import { UsageError, type Flags, type Invocation } from './command.js'
import { countOf, secondsOf } from './flags.js'
import { showProgress } from './output.js'

/** Those of every command that asks a model. */
export function modelFlags(timeoutSeconds: number): Flags {
  return {
    model: { value: 'MODEL', help: `The model to ask (default ${LARGE_MODEL}, and none with --model-url)` },
    'model-url': {
      value: 'URL',
      help: 'A chat-completions endpoint to ask in place of Anthropic. Its key is MODEL_API_KEY',
    },
    timeout: { value: 'SECONDS', help: `Wait this long for each answer of the model (default ${timeoutSeconds})` },
  }
}

export const ASK_MODEL_FLAGS: Flags = {
  'ask-model': { help: 'Also have a language model read the plain text. Needs ANTHROPIC_API_KEY or --model-url' },
  ...modelFlags(MODEL_TIMEOUT_SECONDS),
  'model-budget': { value: 'TOKENS', help: `Send the model at most this much (default ${DEFAULT_BUDGET})` },
}

/** The one that `flag` names, or else `--model`. Only Anthropic has a `fallback`. */
export function modelOf({ valueOf, has }: Invocation, flag: string, fallback: string): string {
  const given = has(flag) ? flag : 'model'
  const model = valueOf(given)?.trim() ?? (has('model-url') ? undefined : fallback)
  if (model === undefined) throw new UsageError('--model-url needs --model')
  if (model === '') throw new UsageError(`--${given} needs the name of a model`)
  return model
}

/** Throws if no model is set up, and in that case does not even load an SDK. */
export async function openModel({ valueOf }: Invocation, timeoutSeconds: number): Promise<Ask> {
  const url = valueOf('model-url')
  const fault = url === undefined ? undefined : faultInUrl(url)
  if (fault !== undefined) throw new UsageError(`--model-url ${fault}`)
  const { ANTHROPIC_API_KEY: anthropic = '', MODEL_API_KEY: endpoint = '' } = process.env
  const provider = providerOf(url ?? '', { anthropic: anthropic.trim(), endpoint: endpoint.trim() })
  if (!provider) throw new Error('this command asks a language model. Set ANTHROPIC_API_KEY, or give --model-url.')
  const { modelAt } = await import('../llm/client.js')
  return modelAt(provider, timeoutSeconds)
}

export function withProgress(ask: Ask, { json }: Invocation): Ask {
  return (request) => {
    if (!json) showProgress(`Asking ${request.model}…`)
    return ask(request)
  }
}

/** Undefined without `--ask-model`. */
export async function openModelReader(invocation: Invocation): Promise<ModelReader | undefined> {
  const { has, json } = invocation
  if (!has('ask-model')) {
    const stray = Object.keys(ASK_MODEL_FLAGS).find(has)
    if (stray !== undefined) throw new UsageError(`--${stray} needs --ask-model`)
    return undefined
  }
  const budget = countOf(invocation, 'model-budget', DEFAULT_BUDGET)
  const model = modelOf(invocation, 'model', LARGE_MODEL)
  const ask = await openModel(invocation, secondsOf(invocation, 'timeout', MODEL_TIMEOUT_SECONDS))
  const onProgress = (request: number, requests: number): void => {
    if (!json) showProgress(`Asking ${model}, request ${request} of ${requests}…`)
  }
  return { ask, model, budget, onProgress }
}
