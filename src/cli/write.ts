import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { BadInput } from './command.js'
import { causeOf } from './files.js'

/** Writes a file whole or not at all. One that exists keeps its permissions, and a link to it stays a link. */
export function replaceFile(path: string, content: Uint8Array | string): void {
  const exists = existsSync(path)
  const target = exists ? realpathSync(path) : path
  viaDraft(target, content, (draft) => {
    if (exists) chmodSync(draft, statSync(target).mode)
    renameSync(draft, target)
  })
}

/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
export function createFile(path: string, content: Uint8Array | string): boolean {
  let created = true
  viaDraft(path, content, (draft) => {
    try {
      // Unlike a rename, a link never replaces what is there.
      linkSync(draft, path)
    } catch (error) {
      // Some file systems have no links, and there the check and the write cannot be one step.
      created = (error as NodeJS.ErrnoException).code !== 'EEXIST' && !existsSync(path)
      if (created) renameSync(draft, path)
    }
  })
  return created
}

function viaDraft(path: string, content: Uint8Array | string, publish: (draft: string) => void): void {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID()}.tmp`)
  try {
    mkdirSync(dirname(path), { recursive: true })
    try {
      writeFileSync(draft, content, { flag: 'wx' })
      publish(draft)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch (error) {
    throw BadInput.about(path, `This file cannot be written: ${causeOf(error)}`)
  }
}
