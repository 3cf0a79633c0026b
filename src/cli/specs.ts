// Finds the specs that a command works on, by its operands or by the settings file, and reads them.

import { existsSync, statSync } from 'node:fs'
import { dirname, join, posix, relative, resolve } from 'node:path'
import { startDeadline, type Checkpoint } from '../analysis/deadline.js'
import { readSpec } from '../binding/read.js'
import { SETTINGS_NAMES } from '../common/paths.js'
import { lintFiles } from '../lint/lint.js'
import { BadInput, type Analysis } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import type { Invocation, LocalSettings } from './command.js'
import { pathOf, readerFor, readInput, STDIN_PATH } from './files.js'
import { limitsOf } from './flags.js'

export const SKIPPED = ['**/node_modules/**', '**/.git/**']

/** The files that operands stand for, each once. A folder or a glob with no spec in it is an error, never a pass. */
export async function expandOperands(operands: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>()
  for (const operand of operands)
    for (const file of await expand(pathOf(operand))) if (!files.has(resolve(file))) files.set(resolve(file), file)
  return [...files.values()]
}

/** The files that the settings' `paths` covers, matched as the action matches them. With none, it is an error too. */
export async function specsUnder({ path, root, values }: LocalSettings): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  const { DEFAULT_SETTINGS, policyOf } = await import('../review/settings.js')
  const { isSpec } = policyOf({ ...DEFAULT_SETTINGS, ...values })
  const specs = (await glob('**', { cwd: root, dot: true, ignore: SKIPPED })).filter(isSpec).sort()
  if (specs.length === 0) throw BadInput.about(path, 'No file matches "paths".')
  return specs.map((spec) => pathOf(relative('.', resolve(root, spec))))
}

async function expand(path: string): Promise<string[]> {
  const kind = path === STDIN_PATH ? 'file' : kindOf(path)
  if (kind === 'file' || (kind === 'nothing' && !/[*?[{]/.test(path))) return [path]
  const { glob } = await import('tinyglobby')
  const options = { dot: true, ignore: SKIPPED, expandDirectories: false }
  if (kind === 'folder') {
    const specs = await glob('**/*.ears.md', { ...options, cwd: path, caseSensitiveMatch: false })
    if (specs.length === 0) throw BadInput.about(path, 'This folder holds no .ears.md file.')
    return specs.map((file) => posix.join(path, file)).sort()
  }
  const matches = await glob(path, { ...options, absolute: posix.isAbsolute(path) })
  if (matches.length === 0) throw BadInput.about(path, 'No file matches this pattern.')
  return matches.sort()
}

function kindOf(path: string): 'file' | 'folder' | 'nothing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file'
  } catch {
    // Reading it will fail too, and say why.
    return 'nothing'
  }
}

/** Reads the spec that an operand names. Throws `BadInput`. */
export function loadSpec(operand = '', checkpoint?: Checkpoint): Spec {
  const path = pathOf(operand)
  const reading = readSpec(path, readInput(path), { readFile: readerFor([path]), checkpoint })
  if (!reading.ok) throw new BadInput(reading.mistakes)
  return reading.spec
}

/** Starts the clock, and reads the spec that the first operand names. */
export function openSpec(invocation: Invocation): { readonly spec: Spec; readonly checkpoint: Checkpoint } {
  const checkpoint = startDeadline(limitsOf(invocation))
  return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint }
}

/** Lints the spec that the first operand names. Throws `BadInput`. */
export function lintOperand(invocation: Invocation): Analysis {
  const path = pathOf(invocation.operands[0] ?? '')
  const [result] = lintFiles([path], readerFor([path]), limitsOf(invocation))
  if (result?.kind !== 'analysed') throw new BadInput(result?.mistakes ?? [])
  return result.analysis
}

/** The settings file of the working folder or the nearest one above it, up to the top of the repository. Throws `BadInput`. */
export async function findSettings(folder = process.cwd()): Promise<LocalSettings | undefined> {
  const root = relative('.', folder) || '.'
  const path = SETTINGS_NAMES.map((name) => pathOf(join(root, name))).find((it) => existsSync(it))
  if (path === undefined) {
    const isTop = existsSync(join(folder, '.git')) || folder === dirname(folder)
    return isTop ? undefined : findSettings(dirname(folder))
  }
  // Start-up is most of a small lint, so the reader is loaded only if there is a file.
  const { readSettingsFile } = await import('../review/settings-file.js')
  const reading = readSettingsFile(readInput(path), path)
  if (!reading.ok) throw new BadInput([reading.mistake])
  return { path, root, values: reading.settings }
}
