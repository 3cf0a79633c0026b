import picomatch from 'picomatch'
import { checkOf, FINDING_KINDS, type Item } from '../checks/items.js'

/** A kind of finding or question, or a language model's sure opinion. */
type Enforceable = Item['kind'] | 'opinion'

/** What a team has chosen to enforce. */
export interface Policy {
  readonly isSpec: (path: string) => boolean
  /** `none` is the advisory mode, in which nothing fails. */
  readonly failOn: ReadonlySet<Enforceable> | 'none'
  readonly onlyNew: boolean
}

/** Its message reads on from the name of the input or option, which only the caller knows. */
export class BadSetting extends Error {}

export const DEFAULT_PATHS = '**/*.ears.md'

export function parseFailOn(setting: string): Policy['failOn'] {
  const words = setting.toLowerCase().match(/[^\s,]+/g) ?? []
  if (words.length === 1 && words[0] === 'none') return 'none'
  const kinds = words.map(kindsNamedBy)
  if (words.length > 0 && kinds.every(({ length }) => length > 0)) return new Set(kinds.flat())
  const known = [...FINDING_KINDS.map(failOnWordOf), 'questions', 'opinions']
  throw new BadSetting(`must be all, none, or some of ${known.join(', ')}, but is "${setting}"`)
}

/** How `fail-on` names a kind that it can select. */
export function failOnWordOf(kind: Enforceable): string {
  return kind === 'opinion' ? 'opinions' : (checkOf(kind).failOn ?? 'questions')
}

/** A question or an opinion may be a false alarm, so `all` leaves them out. */
function kindsNamedBy(word: string): Enforceable[] {
  if (word === 'opinion' || word === 'opinions') return ['opinion']
  if (word === 'question' || word === 'questions') return ['question', 'exception']
  return FINDING_KINDS.filter((kind) => ['all', kind, `${kind}s`].includes(word))
}

/** A comma inside braces belongs to its glob: `{specs,docs}/*.md`. */
const GLOB = /(?:\{[^}\n]*\}|[^,\n])+/g

/** The globs that are in force, so with the default if the setting only excludes. */
export function globsIn(setting: string): string[] {
  const globs = (setting.match(GLOB) ?? []).map((glob) => glob.trim()).filter(Boolean)
  if (globs.length === 0 || globs.includes('!')) throw new BadSetting(`must be a list of globs, but is "${setting}"`)
  return globs.every((glob) => glob.startsWith('!')) ? [DEFAULT_PATHS, ...globs] : globs
}

export function parsePaths(setting: string): Policy['isSpec'] {
  const globs = globsIn(setting)
  const isWanted = matcherOf(globs.filter((glob) => !glob.startsWith('!')))
  const isExcluded = matcherOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)))
  return (path) => isWanted(path) && !isExcluded(path)
}

function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const fromRoot = globs.map((glob) => glob.replace(/^\.?\/(?=.)/, ''))
  // Any letter case, and a line break in a file's name does not hide the file.
  return picomatch(fromRoot, { dot: true, flags: 'is', windows: false })
}

export function failsOnQuestions({ failOn }: Policy): boolean {
  return failOn !== 'none' && failOn.has('question')
}

export function failsOnOpinions({ failOn }: Pick<Policy, 'failOn'>): boolean {
  return failOn !== 'none' && failOn.has('opinion')
}
