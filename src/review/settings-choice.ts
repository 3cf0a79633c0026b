/** Which settings file judges a change, and what the change does to that file. */
import { SETTINGS_NAMES } from '../common/paths.js'
import { listText } from '../common/text.js'
import { BadInput } from '../lint/result.js'
import { mistakeAbout } from '../markdown/place.js'
import { fileChangesOf, type ChangeSet, type Snapshot } from './change.js'
import { Contents, FailedRead } from './contents.js'
import { failOnWordOf } from './policy.js'
import type { SettingsReading } from './settings-file.js'
import { DEFAULT_SETTINGS, policyOf, type Settings } from './settings.js'

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/

/** What a summary says about the settings file, in plain text. */
export interface SettingsRemarks {
  readonly loosenings: readonly string[]
  /** Which file was used, where a reader might expect the other. */
  readonly notice?: string
}

/**
 * A change that is `proposed` is judged by the base's file, so that it cannot lower its own bar, and one that has
 * `landed` by its own. `overrides` win over both. Throws `BadInput` if the file would be wrong after the change.
 */
export async function chooseSettings(
  change: ChangeSet,
  overrides: Partial<Settings>,
  stage: 'proposed' | 'landed',
): Promise<SettingsRemarks & { readonly settings: Settings }> {
  const { paths, renames } = fileChangesOf(change)
  const isEdited = SETTINGS_NAMES.some((path) => paths.has(path))
  const base = newestBaseOf(change)
  const before = base && (await readIn(base, change))
  const after = isEdited ? await readIn(change.judged, change) : before
  if (after && !after.ok) throw new BadInput([after.mistake])

  const own = { ...DEFAULT_SETTINGS, ...after?.settings }
  const byOwn = { settings: { ...own, ...overrides }, loosenings: [] }
  if (!base || !isEdited) return byOwn
  const because = (reason: string): string | undefined =>
    stage === 'proposed' ? `This change is judged by its own settings, because ${reason}.` : undefined
  if (before && !before.ok)
    return { ...byOwn, notice: because(`the base's file has a mistake on line ${before.mistake.line}`) }

  const earlier = { ...DEFAULT_SETTINGS, ...before?.settings }
  const loosenings = looseningsBetween(earlier, own, change.judged)
  const addsWorkflow = [...paths].some((it) => WORKFLOW.test(it) && !change.base?.entries.has(it) && !renames.has(it))
  if (stage === 'landed' || (!before && addsWorkflow))
    return { ...byOwn, loosenings, notice: because('the base has none and it adds a workflow') }
  const notice = 'The edit to this file takes effect once it is merged. This change is judged as the base says.'
  return { settings: { ...earlier, ...overrides }, loosenings, notice }
}

/** The base branch's tip if that has edited the file since. In a stack, `base` can have a file that the tip lacks. */
function newestBaseOf({ base, lag }: ChangeSet): Snapshot | undefined {
  const isNewer = SETTINGS_NAMES.some((path) => lag?.tip.entries.get(path)?.id !== lag?.since.entries.get(path)?.id)
  return isNewer ? lag?.tip : base
}

/** Undefined if there is no file. A failed read throws, since it says nothing of whether the file is right. */
async function readIn(snapshot: Snapshot, change: ChangeSet): Promise<SettingsReading | undefined> {
  const path = SETTINGS_NAMES.find((name) => snapshot.entries.has(name))
  if (path === undefined) return undefined
  const contents = new Contents(change, (it) => it === path)
  await contents.load([snapshot, [path]])
  const content = contents.get(snapshot, path)
  if (content instanceof Uint8Array) return (await import('./settings-file.js')).readSettingsFile(content, path)
  if (content instanceof FailedRead) throw new Error(`${path} could not be fetched: ${content.message}`)
  return { ok: false, mistake: mistakeAbout(path, `This file cannot be read: ${content?.message ?? ''}.`) }
}

/** `max-comments` and `time-limit` are not among them, since no value of either lets a finding through. */
function looseningsBetween(before: Settings, after: Settings, { entries }: Snapshot): string[] {
  const [was, now] = [policyOf(before), policyOf(after)]
  // A glob is tried as if it were a path, which finds a loss that no file shows yet.
  const lost = [
    ...[...entries.keys(), ...before.paths].filter((path) => was.isSpec(path) && !now.isSpec(path)),
    ...after.paths.filter((glob) => glob.startsWith('!') && !before.paths.includes(glob)).map((glob) => glob.slice(1)),
  ]
  const kinds = was.failOn === 'none' ? [] : [...was.failOn]
  const dropped = new Set(kinds.filter((kind) => now.failOn === 'none' || !now.failOn.has(kind)).map(failOnWordOf))
  const fewerKinds =
    now.failOn === 'none' ? 'becomes none, so nothing fails the check' : `no longer has ${listText([...dropped], 'or')}`
  const isOnlyNewNow = now.onlyNew && !was.onlyNew
  return [
    lost.length > 0 && `"paths" no longer covers ${listText([...new Set(lost)], 'or')}.`,
    dropped.size > 0 && `"fail-on" ${fewerKinds}.`,
    isOnlyNewNow && '"only-new" is turned on, so findings that are already there no longer fail the check.',
  ].filter((words) => words !== false)
}
