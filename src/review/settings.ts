/** The settings that an input of the action, a flag of the command and the settings file can each give. */
import { DEFAULT_TIME_LIMIT_SECONDS } from '../analysis/deadline.js'
import { BadSetting, DEFAULT_PATHS, globsIn, parseFailOn, parsePaths, type Policy } from './policy.js'

/** A new setting is a line here and a default below. None may name a URL, a key or a model: anyone can edit the file. */
const PARSERS = {
  paths: globsIn,
  'fail-on': parseFailOn,
  'only-new': parseBoolean,
  'max-comments': parseCount,
  'time-limit': parseSeconds,
}

export type Settings = { readonly [Name in keyof typeof PARSERS]: ReturnType<(typeof PARSERS)[Name]> }

export const DEFAULT_SETTINGS: Settings = {
  paths: [DEFAULT_PATHS],
  'fail-on': parseFailOn('all'),
  'only-new': false,
  'max-comments': 20,
  'time-limit': DEFAULT_TIME_LIMIT_SECONDS,
}

export const SETTING_NAMES = Object.keys(PARSERS) as readonly (keyof Settings)[]

/** Those for which `textOf` has a text. For a wrong one it throws what `refusal` makes of the name and the reason. */
export function parseSettings(
  textOf: (name: keyof Settings) => string | undefined,
  refusal: (name: keyof Settings, reason: string) => Error,
): Partial<Settings> {
  const entries = SETTING_NAMES.flatMap((name) => {
    const text = textOf(name)
    try {
      return text === undefined ? [] : [[name, PARSERS[name](text)] as const]
    } catch (error) {
      throw error instanceof BadSetting ? refusal(name, error.message) : error
    }
  })
  return Object.fromEntries(entries)
}

export function policyOf(settings: Settings): Policy {
  return { isSpec: parsePaths(settings.paths.join('\n')), failOn: settings['fail-on'], onlyNew: settings['only-new'] }
}

export function parseBoolean(setting: string): boolean {
  if (/^(true|false)$/i.test(setting)) return setting.toLowerCase() === 'true'
  throw new BadSetting(`must be true or false, but is "${setting}"`)
}

function parseCount(setting: string): number {
  if (/^\d+$/.test(setting)) return Number(setting)
  throw new BadSetting(`must be a whole number, 0 or more, but is "${setting}"`)
}

export function parseBudget(setting: string): number {
  if (/^0*[1-9]\d*$/.test(setting)) return Number(setting)
  throw new BadSetting(`must be a whole number of tokens above 0, but is "${setting}"`)
}

export function parseSeconds(setting: string): number {
  if (/^\d*\.?\d+$/.test(setting) && Number(setting) > 0) return Number(setting)
  throw new BadSetting(`must be a number of seconds above 0, but is "${setting}"`)
}
