import type { Models } from '../assist/intent/check.js'
import { DEFAULT_BUDGET, LARGE_MODEL, MODEL_TIMEOUT_SECONDS, SMALL_MODEL } from '../assist/model.js'
import type { Client } from '../github/client.js'
import type { WorkflowEvent } from '../github/event.js'
import { faultInUrl, providerOf, type Provider } from '../llm/provider.js'
import { BadSetting } from '../review/policy.js'
import { parseBoolean, parseBudget, parseSeconds, parseSettings, type Settings } from '../review/settings.js'

export const DEFAULT_CHECK_NAME = 'EARS review'

export interface Inputs {
  readonly token: string
  /** Only those that the workflow gives. They win over the settings file. */
  readonly settings: Partial<Settings>
  readonly comment: boolean
  /** Empty for no check run. */
  readonly checkName: string
  /** Empty for no file. */
  readonly sarifFile: string
  readonly assist: {
    /** Undefined if no model is set up, or this run does not get its key. */
    readonly provider: Provider | undefined
    readonly asksOpinion: boolean
    readonly timeoutSeconds: number
    readonly budget: number
    /** `reader` gives the opinions, and the other two check intent. */
    readonly models: Models & { readonly reader: string }
  }
}

/** One run of the action: what started it, what it was given, and its way to GitHub. */
export interface Run<Trigger extends WorkflowEvent = WorkflowEvent> {
  readonly trigger: Trigger
  readonly inputs: Inputs
  readonly client: Client
  readonly repositoryUrl: string
}

/** Throws an error that names the first wrong input. An empty input has its default, but for `check-name`. */
export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const given = (name: string): string | undefined => env[`INPUT_${name.toUpperCase()}`]?.trim()
  const refusal = (name: string, reason: string): Error => new Error(`The input "${name}" ${reason}.`)
  const read = <Value>(name: string, fallback: string, parse: (setting: string) => Value): Value => {
    const setting = given(name) ?? ''
    try {
      return parse(setting === '' ? fallback : setting)
    } catch (error) {
      throw error instanceof BadSetting ? refusal(name, error.message) : error
    }
  }
  const url = read('model-url', '', parseUrl)
  const model = read('model', given('compare-model') ?? '', String)
  if (url !== '' && model === '') throw refusal('model', 'is required with "model-url"')
  const keys = { anthropic: given('anthropic-api-key') ?? '', endpoint: given('model-api-key') ?? '' }
  return {
    token: read('github-token', '', parseToken),
    settings: parseSettings((name) => (given(name) === '' ? undefined : given(name)), refusal),
    comment: read('comment', 'true', parseBoolean),
    checkName: given('check-name') ?? DEFAULT_CHECK_NAME,
    sarifFile: given('sarif-file') ?? '',
    assist: {
      provider: providerOf(url, keys),
      asksOpinion: read('ask-model', 'false', parseBoolean),
      timeoutSeconds: read('model-timeout', String(MODEL_TIMEOUT_SECONDS), parseSeconds),
      budget: read('model-budget', String(DEFAULT_BUDGET), parseBudget),
      models: {
        reader: model || LARGE_MODEL,
        compare: read('compare-model', model || LARGE_MODEL, String),
        informalize: read('informalize-model', url === '' ? SMALL_MODEL : model, String),
      },
    },
  }
}

function parseUrl(setting: string): string {
  const fault = setting === '' ? undefined : faultInUrl(setting)
  if (fault !== undefined) throw new BadSetting(fault)
  return setting
}

function parseToken(setting: string): string {
  if (/^\S+$/.test(setting)) return setting
  throw new BadSetting(setting === '' ? 'is empty' : 'holds white space')
}
