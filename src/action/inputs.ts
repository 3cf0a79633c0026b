import type { Models } from '../assist/intent/check.js'
import { INTENT_TIMEOUT_SECONDS, LARGE_MODEL, SMALL_MODEL } from '../assist/model.js'
import { BadSetting } from '../review/policy.js'
import { parseBoolean, parseSeconds, parseSettings, type Settings } from '../review/settings.js'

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
  /** With an empty key, no model is asked. */
  readonly assist: {
    readonly apiKey: string
    readonly asksOpinion: boolean
    readonly timeoutSeconds: number
    readonly models: Models
  }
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
  return {
    token: read('github-token', '', parseToken),
    settings: parseSettings((name) => (given(name) === '' ? undefined : given(name)), refusal),
    comment: read('comment', 'true', parseBoolean),
    checkName: given('check-name') ?? DEFAULT_CHECK_NAME,
    sarifFile: given('sarif-file') ?? '',
    assist: {
      apiKey: given('anthropic-api-key') ?? '',
      asksOpinion: read('ask-model', 'false', parseBoolean),
      timeoutSeconds: read('model-timeout', String(INTENT_TIMEOUT_SECONDS), parseSeconds),
      models: {
        informalize: read('informalize-model', SMALL_MODEL, String),
        compare: read('compare-model', LARGE_MODEL, String),
      },
    },
  }
}

function parseToken(setting: string): string {
  if (/^\S+$/.test(setting)) return setting
  throw new BadSetting(setting === '' ? 'is empty' : 'holds white space')
}
