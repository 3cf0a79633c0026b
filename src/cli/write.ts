import { randomUUID } from 'node:crypto'
import fs, { type Stats } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { withText } from '../editing/apply.js'
import { BadInput } from '../lint/result.js'
import { causeOf, readInput } from './files.js'

const WRITE_BITS = 0o222
const OWNER_ONLY = 0o600

type Content = Uint8Array | string

/** Writes a file whole or not at all. One that exists keeps its owner, its permissions and every link to it. */
export function replaceFile(path: string, content: Content): void {
  reportingOn(path, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false })
    if (old) demandWritable(path, old)
    const target = targetOf(path)
    const publish = (draft: string): void => {
      if (!old || canStandIn(draft, old)) fs.renameSync(draft, target)
      else overwrite(target, content)
    }
    viaDraft(target, content, publish, old && OWNER_ONLY)
  })
}

/** Gives several files a new text each, or leaves them all as they were. */
export function rewriteFiles(texts: ReadonlyMap<string, string>): void {
  const done: (readonly [string, Uint8Array | undefined])[] = []
  try {
    for (const [path, text] of texts) {
      const old = fs.existsSync(path) ? readInput(path) : undefined
      replaceFile(path, old ? withText(old, text) : text)
      done.push([path, old])
    }
  } catch (error) {
    for (const [path, old] of done) {
      if (old) replaceFile(path, old)
      else fs.rmSync(path)
    }
    throw error
  }
}

/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
export function createFile(path: string, content: Content): boolean {
  return reportingOn(path, () => viaDraft(path, content, (draft) => takeName(draft, path)))
}

function takeName(draft: string, path: string): boolean {
  try {
    // Unlike a rename, a link never replaces what is there.
    fs.linkSync(draft, path)
  } catch (error) {
    // Some file systems have no links, and there the check and the write cannot be one step.
    if ((error as NodeJS.ErrnoException).code === 'EEXIST' || fs.existsSync(path)) return false
    fs.renameSync(draft, path)
  }
  return true
}

/** A rename would replace a read-only file, and root may write to one, so the file's own mode is checked here. */
function demandWritable(path: string, file: Stats): void {
  if (file.isDirectory()) throw new Error('it is a folder, not a file.')
  if (!file.isFile()) throw new Error('it is a pipe, a socket or a device, not an ordinary file.')
  if ((file.mode & WRITE_BITS) === 0) throw new Error('it is read-only.')
  fs.accessSync(path, fs.constants.W_OK)
}

/** Where symbolic links lead, even if nothing is there yet. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
}

/** Gives the draft the file's owner and permissions. False if it may not have them, or the file has other names. */
function canStandIn(draft: string, { nlink, uid, gid, mode }: Stats): boolean {
  if (nlink > 1) return false
  try {
    fs.chownSync(draft, uid, gid)
    fs.chmodSync(draft, mode)
    return true
  } catch {
    return false
  }
}

/** Writing in place is not atomic, so the old content is put back if it fails. */
function overwrite(path: string, content: Content): void {
  const fill = (bytes: Content): void => {
    fs.writeFileSync(path, bytes, { flag: 'r+' })
    fs.truncateSync(path, Buffer.byteLength(bytes))
  }
  const old = fs.readFileSync(path)
  try {
    fill(content)
  } catch (error) {
    fill(old)
    throw error
  }
}

function viaDraft<Result>(path: string, content: Content, publish: (draft: string) => Result, mode?: number): Result {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID()}.tmp`)
  fs.mkdirSync(dirname(path), { recursive: true })
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', mode })
    return publish(draft)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

function reportingOn<Result>(path: string, write: () => Result): Result {
  try {
    return write()
  } catch (error) {
    throw BadInput.about(path, `This file cannot be written: ${causeOf(error)}`)
  }
}
