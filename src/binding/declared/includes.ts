import { MAX_DEPTH } from '../../common/limits.js'
import { normalPath, pathBeside } from '../../common/paths.js'
import { messageOf, quoted } from '../../common/text.js'
import { linesOf } from '../../markdown/decoding.js'
import { documentOf, type Document } from '../../markdown/document.js'
import type { Mistake } from '../../markdown/place.js'
import type { SourceFile } from '../../model/spec.js'
import { looseIncludeAt } from '../../syntax/declared/mistyped.js'
import { declaresNames, entriesOf, type DeclarationEntry, type OutlineEntry } from '../../syntax/declared/outline.js'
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

/** The lines that would be an include but for their quotes or a slip, each with its mistake. */
export function looseIncludesIn({ passages }: Document): { readonly target: string; readonly mistake: Mistake }[] {
  return passages.flatMap((passage) =>
    [...passage.text.matchAll(/^.*\.md\W*$/gm)].flatMap(({ index }) => {
      const found = looseIncludeAt(passage.text, index)
      return found ? { target: found.target, mistake: mistakeOf(passage, { ...found.fault, isTolerable: true }) } : []
    }),
  )
}

/** A file that declares nothing. `include README.md` is prose there, but not if that file is a vocabulary. */
export function alone(document: Document, readFile: ReadFile | undefined, checkpoint: () => void): Gathered {
  const { path, lines, frontMatter } = document
  const isVocabulary = (target: string): boolean => {
    const file = resolveInclude(path, target)
    const loaded = file === undefined ? undefined : load(file, readFile, checkpoint)
    return typeof loaded === 'object' && 'value' in loaded && declaresNames(loaded.value, checkpoint)
  }
  const mistakes = looseIncludesIn(document).flatMap(({ target, mistake }) => (isVocabulary(target) ? mistake : []))
  const files = new Map([[path, { path, lines, includes: [], frontMatter }]])
  return { files, documents: [document], entries: [], mistakes }
}

/** A string says why there is no such file to read. */
type Loaded = ReturnType<typeof unlessRefused<Document>> | string

function load(path: string, readFile: ReadFile | undefined, checkpoint: () => void): Loaded {
  let content: ReturnType<ReadFile>
  try {
    content = readFile?.(path)
  } catch (error) {
    return messageOf(error)
  }
  if (content === undefined) return `there is no file ${path}${path.startsWith('../') ? ' inside the repository' : ''}.`
  return unlessRefused(path, () => documentOf(path, linesOf(content), checkpoint))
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

  const include = (entry: DeclarationEntry, target: string, chain: readonly string[]): string | undefined => {
    const { passage, start } = entry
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
      const loaded = load(path, readFile, checkpoint)
      if (typeof loaded === 'string') refuse(loaded)
      else if ('value' in loaded) {
        visit(loaded.value, chain)
        return path
      } else {
        known.set(path, path)
        mistakes.push(loaded.mistake)
      }
    }
    return undefined
  }

  visit(root, [])
  return { files, documents, entries, mistakes }
}
