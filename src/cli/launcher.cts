#!/usr/bin/env node
// Compiling the bundle is half of a small lint, so this starts it from the bytecode of an earlier run. Node does the
// same by itself only from version 22 on. Whatever goes wrong with the cache, the bundle is compiled as usual.

const fs = process.getBuiltinModule('node:fs')
const { tmpdir } = process.getBuiltinModule('node:os')
const path = process.getBuiltinModule('node:path')
const { Script } = process.getBuiltinModule('node:vm')

const BUNDLE = path.join(__dirname, 'main.js')
const USER = process.getuid?.() ?? 0
const CACHE = path.join(tmpdir(), `ears-review-${USER}.bytecode`)

/** V8 checks only the length of the source, so the cache starts with what tells this very file from any other. */
function stampOfBundle(): Buffer {
  const { ino, size, ctimeMs } = fs.statSync(BUNDLE)
  return Buffer.from(`${BUNDLE} ${ino} ${size} ${ctimeMs} ${process.version}\n`)
}

/** The folder is shared with other users, so only a file of our own is trusted, and no link is followed. */
function readCache(stamp: Buffer): Buffer | undefined {
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants
  try {
    const descriptor = fs.openSync(CACHE, O_RDONLY | O_NOFOLLOW | O_NONBLOCK)
    const content = fs.fstatSync(descriptor).uid === USER ? fs.readFileSync(descriptor) : undefined
    fs.closeSync(descriptor)
    return content?.subarray(0, stamp.length).equals(stamp) ? content.subarray(stamp.length) : undefined
  } catch {
    return undefined
  }
}

function writeCache(content: Buffer): void {
  const draft = `${CACHE}.${process.pid}`
  try {
    try {
      fs.writeFileSync(draft, content, { flag: 'wx', mode: 0o600 })
      fs.renameSync(draft, CACHE)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  } catch {
    // The next run is merely no faster.
  }
}

const stamp = stampOfBundle()
const mayCache = !process.env.NODE_DISABLE_COMPILE_CACHE
const cachedData = mayCache ? readCache(stamp) : undefined
const source = `(function (require, module, exports, __dirname) {${fs.readFileSync(BUNDLE, 'utf8')}\n})`
const script = new Script(source, { filename: BUNDLE, cachedData })

// Bytecode exists only for what has run, so it is a lint that is worth keeping.
if (mayCache && script.cachedDataRejected !== false && process.argv[2] === 'lint')
  process.on('exit', () => {
    writeCache(Buffer.concat([stamp, script.createCachedData()]))
  })

const start = script.runInThisContext() as (...scope: unknown[]) => void
start(require, module, exports, __dirname)
