import { statSync } from 'node:fs'
import { posix, relative, resolve } from 'node:path'
import { BadInput, type LocalSettings } from './command.js'
import { pathOf, STDIN_PATH } from './files.js'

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
  const found =
    kind === 'folder'
      ? (await glob('**/*.ears.md', { ...options, cwd: path, caseSensitiveMatch: false })).map((file) =>
          posix.join(path, file),
        )
      : await glob(path, { ...options, absolute: posix.isAbsolute(path) })
  if (found.length > 0) return found.sort()
  throw BadInput.about(
    path,
    kind === 'folder' ? 'This folder holds no .ears.md file.' : 'No file matches this pattern.',
  )
}

function kindOf(path: string): 'file' | 'folder' | 'nothing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file'
  } catch {
    // Reading it will fail too, and say why.
    return 'nothing'
  }
}
