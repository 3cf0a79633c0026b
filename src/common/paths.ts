// Paths with `/`. These are not taken from `node:path`, so that the reader also runs in a browser.

/** Without `.`, empty steps, or any `..` that undoes a folder. */
export function normalPath(path: string): string {
  const isAbsolute = path.startsWith('/')
  const steps: string[] = []
  for (const step of path.split('/')) {
    if (step === '' || step === '.') continue
    if (step === '..' && (steps.length > 0 ? steps.at(-1) !== '..' : isAbsolute)) steps.pop()
    else steps.push(step)
  }
  return isAbsolute ? `/${steps.join('/')}` : steps.join('/') || '.'
}

/** The path of `relative`, seen from the folder of `file`. */
export function pathBeside(file: string, relative: string): string {
  return normalPath(file.slice(0, file.lastIndexOf('/') + 1) + relative)
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** From the top of a repository. */
export const SETTINGS_PATH = '.github/ears-review.yml'
/** A file by the second name is found only to be refused, so that it is not ignored in silence. */
export const SETTINGS_NAMES = [SETTINGS_PATH, '.github/ears-review.yaml']

/** The way from the folder of `file` to `target`. Both start from the same place. */
export function pathFrom(file: string, target: string): string {
  const [from, to] = [normalPath(file).split('/').slice(0, -1), normalPath(target).split('/')]
  let shared = 0
  while (shared < from.length && from[shared] === to[shared]) shared++
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/')
}
