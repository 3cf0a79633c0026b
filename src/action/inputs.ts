import { DEFAULT_TIME_LIMIT_SECONDS } from '../analysis/deadline.js'
import type { Models } from '../assist/intent/check.js'
import { INTENT_TIMEOUT_SECONDS, LARGE_MODEL, SMALL_MODEL } from '../assist/model.js'
import { BadSetting, DEFAULT_PATHS, parseFailOn, parsePaths, type Policy } from '../review/policy.js'

export const DEFAULT_CHECK_NAME = 'EARS review'

export interface Inputs {
  readonly token: string
  readonly policy: Policy
  /** As the workflow spells it. */
  readonly paths: string
  readonly comment: boolean
  readonly maxComments: number
  /** Empty for no check run. */
  readonly checkName: string
  readonly timeLimitSeconds: number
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
  const read = <Value>(name: string, fallback: string, parse: (setting: string) => Value): Value => {
    const setting = given(name) ?? ''
    try {
      return parse(setting === '' ? fallback : setting)
    } catch (error) {
      throw error instanceof BadSetting ? new Error(`The input "${name}" ${error.message}.`) : error
    }
  }
  return {
    token: read('github-token', '', parseToken),
    policy: {
      isSpec: read('paths', DEFAULT_PATHS, parsePaths),
      failOn: read('fail-on', 'all', parseFailOn),
      onlyNew: read('only-new', 'false', parseBoolean),
    },
    paths: read('paths', DEFAULT_PATHS, String),
    comment: read('comment', 'true', parseBoolean),
    maxComments: read('max-comments', '20', parseCount),
    checkName: given('check-name') ?? DEFAULT_CHECK_NAME,
    timeLimitSeconds: read('time-limit', String(DEFAULT_TIME_LIMIT_SECONDS), parseSeconds),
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

function parseBoolean(setting: string): boolean {
  if (/^(true|false)$/i.test(setting)) return setting.toLowerCase() === 'true'
  throw new BadSetting(`must be true or false, but is "${setting}"`)
}

function parseCount(setting: string): number {
  if (/^\d+$/.test(setting)) return Number(setting)
  throw new BadSetting(`must be a whole number, 0 or more, but is "${setting}"`)
}

function parseSeconds(setting: string): number {
  if (/^\d*\.?\d+$/.test(setting) && Number(setting) > 0) return Number(setting)
  throw new BadSetting(`must be a number of seconds above 0, but is "${setting}"`)
}
