import { closeSync, existsSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { ReadFile } from '../binding/read.js'
import { remembered } from '../common/collections.js'
import { MAX_BYTES } from '../common/limits.js'
import { BadInput } from '../lint/result.js'
import { decodeLines } from '../markdown/decoding.js'

/** How standard input is named on the command line, and how it is shown. */
const STDIN_OPERAND = '-'
export const STDIN_PATH = '<stdin>'

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'there is no such file or folder.',
  EISDIR: 'it is a folder, not a file.',
  EACCES: 'permission was denied.',
  EPERM: 'permission was denied.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
}

/** Each file is read once, so that what is shown and edited is what was analysed. */
const contents = new Map<string, Uint8Array>()
const lineLists = new Map<string, readonly string[]>()

/** The path by which the engine knows an operand. */
export function pathOf(operand: string): string {
  return operand === STDIN_OPERAND ? STDIN_PATH : operand.replaceAll(sep, '/')
}

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return CAUSES[code] ?? message
}

/** The bytes of a file that the user named. Throws `BadInput`. */
export function readInput(path: string): Uint8Array {
  try {
    return contentOf(path)
  } catch (error) {
    throw BadInput.about(path, unreadable(error))
  }
}

/** Reads the named files, and what they include as long as it lies in the repository of one of them. */
export function readerFor(named: readonly string[]): ReadFile {
  const trusted = new Set(named)
  let roots: (string | undefined)[] | undefined
  const isAllowed = (path: string): boolean => {
    if (trusted.has(path)) return true
    roots ??= [...new Set(named.map((file) => dirname(resolve(file))))].filter(existsSync).map(repositoryOf)
    const real = realpathSync(path)
    return roots.some((root) => root === undefined || isWithin(root, real))
  }
  return (path) => {
    try {
      if (isAllowed(path)) return contentOf(path)
    } catch (error) {
      throw new Error(trusted.has(path) ? unreadable(error) : causeOf(error), { cause: error })
    }
    throw new Error('it lies outside the repository.')
  }
}

/** A line of a file that has been read. */
export function sourceLine(path: string, line: number): string | undefined {
  const content = contents.get(path)
  if (!content || content.length > MAX_BYTES) return undefined
  return remembered(lineLists, path, () => decodeLines(content))[line - 1]
}

/** Whether `other` is the file that was read as `input`. A pipe hides its source, so there the content decides. */
export function isSameFile(input: string, other: string): boolean {
  try {
    const file = statSync(other, { bigint: true })
    const source = input === STDIN_PATH ? undefined : statSync(input, { bigint: true })
    if (source?.isFile()) return source.dev === file.dev && source.ino === file.ino
    const content = contentOf(input)
    return file.isFile() && file.size === BigInt(content.length) && readFileSync(other).equals(content)
  } catch {
    return false
  }
}

function unreadable(error: unknown): string {
  return `This file cannot be read: ${causeOf(error)}`
}

function contentOf(path: string): Uint8Array {
  return remembered(contents, path, () => {
    const descriptor = path === STDIN_PATH ? 0 : openSync(path, 'r')
    try {
      return readPastLimit(descriptor)
    } finally {
      if (descriptor !== 0) closeSync(descriptor)
    }
  })
}

/** Stops just past the size limit, so that a huge file or an endless pipe is refused at once. */
function readPastLimit(descriptor: number): Uint8Array {
  const chunks: Buffer[] = []
  const buffer = Buffer.allocUnsafe(1 << 16)
  for (let total = 0; total <= MAX_BYTES;) {
    const length = readSome(descriptor, buffer)
    if (length === 0) break
    chunks.push(Buffer.from(buffer.subarray(0, length)))
    total += length
  }
  return Buffer.concat(chunks)
}

function readSome(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer)
    } catch (error) {
      // Standard input may be a pipe that does not block, and whose writer has not caught up.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
    }
  }
}

/** The git checkout round a folder, else the working folder if it holds it. A folder in neither has no bounds. */
function repositoryOf(folder: string): string | undefined {
  const real = realpathSync(folder)
  for (let candidate = real; ; candidate = dirname(candidate)) {
    if (existsSync(join(candidate, '.git'))) return candidate
    if (candidate === dirname(candidate)) break
  }
  const working = realpathSync('.')
  return isWithin(working, real) ? working : undefined
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}
