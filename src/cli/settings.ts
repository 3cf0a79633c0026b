/** The settings file of the working tree. Start-up is most of a small lint, so its reader is loaded only if there is one. */
import { existsSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { SETTINGS_NAMES } from '../common/paths.js'
import { BadInput } from '../lint/result.js'
import type { LocalSettings } from './command.js'
import { pathOf, readInput } from './files.js'

/** From the working folder or the nearest one above it, up to the top of the repository. Throws `BadInput`. */
export async function findSettings(folder = process.cwd()): Promise<LocalSettings | undefined> {
  const root = relative('.', folder) || '.'
  const path = SETTINGS_NAMES.map((name) => pathOf(join(root, name))).find((it) => existsSync(it))
  if (path === undefined) {
    const isTop = existsSync(join(folder, '.git')) || folder === dirname(folder)
    return isTop ? undefined : findSettings(dirname(folder))
  }
  const { readSettingsFile } = await import('../review/settings-file.js')
  const reading = readSettingsFile(readInput(path), path)
  if (!reading.ok) throw new BadInput([reading.mistake])
  return { path, root, values: reading.settings }
}
