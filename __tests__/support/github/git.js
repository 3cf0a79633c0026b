import { createHash } from 'node:crypto'
import { hunksOf, mergeTexts, similarity } from './diff.js'

const hash = (...parts) => parts.reduce((sum, part) => sum.update(part), createHash('sha1')).digest('hex')

/** Blobs, trees, commits and branches. A blob has the name that git gives it. */
export class Git {
  blobs = new Map()
  trees = new Map()
  commits = new Map()
  branches = new Map()

  /** A file's new content is a string, a Buffer, `{ symlink }`, or null to delete it. */
  commit(branch, changes) {
    const parent = this.branches.get(branch)
    const files = new Map(parent && this.filesOf(parent))
    for (const [path, content] of Object.entries(changes)) {
      if (content === null) files.delete(path)
      else files.set(path, content.symlink ? this.#store(content.symlink, '120000') : this.#store(content))
    }
    const sha = this.#record(files, parent ? [parent] : [])
    this.branches.set(branch, sha)
    return sha
  }

  resolve(ref) {
    return this.branches.get(ref) ?? (this.commits.has(ref) ? ref : undefined)
  }

  filesOf(ref) {
    return this.commits.get(this.resolve(ref)).files
  }

  read(ref, path) {
    return this.blobs.get(this.filesOf(ref).get(path)?.sha)?.toString()
  }

  mergeBase(a, b) {
    const [ours, theirs] = [a, b].map((ref) => this.#ancestorsOf(ref))
    return [...this.commits.keys()].findLast((sha) => ours.has(sha) && theirs.has(sha))
  }

  /** The commit and its ancestors, the newest first. */
  history(ref) {
    const ancestors = this.#ancestorsOf(ref)
    return [...this.commits.keys()].filter((sha) => ancestors.has(sha)).reverse()
  }

  /** The merge commit, or undefined if the two conflict. */
  merge(base, head) {
    const [ancestor, ours, theirs] = [this.mergeBase(base, head), base, head].map((ref) => this.filesOf(ref))
    const files = new Map()
    for (const path of new Set([...ours.keys(), ...theirs.keys()])) {
      const versions = [ancestor, ours, theirs].map((side) => side.get(path))
      const [was, mine, yours] = versions.map((file) => file?.sha)
      if (was === mine || was === yours || mine === yours) {
        const file = versions[was === mine ? 2 : 1]
        if (file) files.set(path, file)
        continue
      }
      const text = was && mine && yours && mergeTexts(...[was, mine, yours].map((sha) => this.#text(sha)))
      if (text === undefined) return undefined
      files.set(path, this.#store(text))
    }
    return this.#record(files, [this.resolve(base), this.resolve(head)])
  }

  /** What `head` changes since it left `base`, in the order of the paths. A binary file has no hunks. */
  diff(base, head) {
    const [before, after] = [this.filesOf(this.mergeBase(base, head)), this.filesOf(head)]
    const gone = new Set([...before.keys()].filter((path) => !after.has(path)))
    const changes = []
    for (const [path, { sha }] of after) {
      if (before.get(path)?.sha === sha) continue
      const text = this.#text(sha)
      const isSource = (other) => similarity(this.#text(before.get(other).sha), text) >= 0.5
      const source = before.has(path) ? path : [...gone].find(isSource)
      const status = source === path ? 'modified' : gone.delete(source) ? 'renamed' : 'added'
      const hunks = text.includes('\0') ? [] : hunksOf(this.#text(before.get(source)?.sha), text)
      changes.push({ path, sha, status, hunks, previous: status === 'renamed' ? source : undefined })
    }
    for (const path of gone) {
      const { sha } = before.get(path)
      changes.push({ path, sha, status: 'removed', hunks: hunksOf(this.#text(sha), '') })
    }
    return changes.sort((a, b) => (a.path < b.path ? -1 : 1))
  }

  #text(sha) {
    return this.blobs.get(sha)?.toString() ?? ''
  }

  #store(content, mode = '100644') {
    const bytes = Buffer.from(content)
    const sha = hash(`blob ${bytes.length}\0`, bytes)
    this.blobs.set(sha, bytes)
    return { type: 'blob', mode, sha, size: bytes.length }
  }

  #record(files, parents) {
    const tree = this.#storeTree([...files])
    const sha = hash(JSON.stringify([tree, parents]))
    this.commits.set(sha, { sha, tree, parents, files })
    return sha
  }

  #storeTree(files) {
    const entries = []
    const folders = new Map()
    for (const [path, file] of files) {
      const [name, ...rest] = path.split('/')
      if (rest.length === 0) entries.push({ path, ...file })
      else (folders.get(name) ?? folders.set(name, []).get(name)).push([rest.join('/'), file])
    }
    for (const [path, inside] of folders)
      entries.push({ path, type: 'tree', mode: '040000', sha: this.#storeTree(inside) })
    const sha = hash(JSON.stringify(entries))
    this.trees.set(sha, entries)
    return sha
  }

  #ancestorsOf(ref) {
    const found = new Set([this.resolve(ref)])
    for (const sha of found) for (const parent of this.commits.get(sha).parents) found.add(parent)
    return found
  }
}
