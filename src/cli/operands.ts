import { statSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { BadInput } from './command.js'
import { pathOf, STDIN_PATH } from './files.js'

export const SKIPPED = ['**/node_modules/**', '**/.git/**']

/** The files that operands stand for, each once. A folder or a glob with no spec in it is an error, never a pass. */
export async function expandOperands(operands: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>()
  for (const operand of operands)
    for (const file of await expand(pathOf(operand))) if (!files.has(resolve(file))) files.set(resolve(file), file)
  return [...files.values()]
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
