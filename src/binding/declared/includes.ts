import { messageOf } from '../../common/errors.js'
import { MAX_DEPTH } from '../../common/limits.js'
import { normalPath, pathBeside } from '../../common/paths.js'
import { quoted } from '../../common/text.js'
import { documentOf, type Document } from '../../markdown/document.js'
import type { Mistake } from '../../markdown/place.js'
import { linesOf } from '../../markdown/decoding.js'
import type { SourceFile } from '../../model/spec.js'
import { entriesOf, type DeclarationEntry, type OutlineEntry } from '../../syntax/declared/outline.js'
import { mistakeOf, unlessRefused } from '../../syntax/mistakes.js'

/** Undefined means that there is no such file. The message of an error that it throws is shown to the author. */
export type ReadFile = (path: string) => Uint8Array | string | undefined

/** A file and all that it includes, each once, with the entries of an included file in place of its `include`. */
export interface Gathered {
  readonly files: ReadonlyMap<string, SourceFile>
  /** The root first. */
  readonly documents: readonly Document[]
  readonly entries: readonly OutlineEntry[]
  readonly mistakes: readonly Mistake[]
}

/** Undefined unless the target is a relative path. */
export function resolveInclude(from: string, target: string): string | undefined {
  const path = target.replaceAll('\\', '/')
  return /^(?:\/|[a-z][a-z\d+.-]*:|$)/i.test(path) ? undefined : pathBeside(from, path)
}

export function gather(root: Document, readFile: ReadFile | undefined, checkpoint: () => void): Gathered {
  const files = new Map<string, SourceFile>()
  const documents: Document[] = []
  const entries: OutlineEntry[] = []
  const mistakes: Mistake[] = []
  /** Each file by its normal path, with the path that it goes by. The root keeps the spelling that it was given. */
  const known = new Map<string, string>()

  const visit = (document: Document, chain: readonly string[]): void => {
    const { path, lines, frontMatter } = document
    const includes = new Set<string>()
    known.set(normalPath(path), path)
    documents.push(document)
    files.set(path, { path, lines, includes: [], frontMatter })
    for (const entry of entriesOf(document, checkpoint)) {
      entries.push(entry)
      if (entry.kind !== 'declaration' || entry.syntax.kind !== 'include') continue
      const included = include(entry, entry.syntax.target, [...chain, normalPath(path)])
      if (included !== undefined) includes.add(included)
    }
    files.set(path, { path, lines, includes: [...includes], frontMatter })
  }

  const include = (
    { passage, start }: DeclarationEntry,
    target: string,
    chain: readonly string[],
  ): string | undefined => {
    const refuse = (reason: string): void => {
      mistakes.push(mistakeOf(passage, { offset: start, message: `${quoted(target)} cannot be included: ${reason}` }))
    }
    const path = resolveInclude(passage.path, target)
    if (path === undefined) refuse('the path must be relative to this file, and stay inside the repository.')
    else if (chain.includes(path))
      refuse(`that makes a cycle, ${[...chain.slice(chain.indexOf(path)), path].join(' → ')}.`)
    else if (known.has(path)) return known.get(path)
    else if (chain.length > MAX_DEPTH) refuse(`includes are nested past the limit of ${MAX_DEPTH} levels.`)
    else {
      const document = load(path, refuse)
      if (document) visit(document, chain)
      return document?.path
    }
    return undefined
  }

  const load = (path: string, refuse: (reason: string) => void): Document | undefined => {
    let content: ReturnType<ReadFile>
    try {
      content = readFile?.(path)
    } catch (error) {
      refuse(messageOf(error))
      return undefined
    }
    if (content === undefined) {
      refuse(`there is no file ${path}${path.startsWith('../') ? ' inside the repository' : ''}.`)
      return undefined
    }
    const loaded = unlessRefused(path, () => documentOf(path, linesOf(content), checkpoint))
    if ('value' in loaded) return loaded.value
    known.set(path, path)
    mistakes.push(loaded.mistake)
    return undefined
  }

  visit(root, [])
  return { files, documents, entries, mistakes }
}
