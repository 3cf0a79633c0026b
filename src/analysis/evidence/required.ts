import type { Place } from '../../markdown/place.js'
import type { SourceFile } from '../../model/spec.js'

export const REQUIRABLE_KEYS: readonly string[] = ['why', 'source', 'confirmed', 'verify', 'fails when', 'intent']

export interface Required {
  readonly place: Place
  readonly keys: readonly string[]
  /** What the list holds besides keys. */
  readonly unknown: readonly string[]
}

const ENTRY = /^(["']?)require\1[ \t]*:/i
/** In YAML, a line belongs to the entry above if it is blank, indented, an item, a comment or a closing bracket. */
const CONTINUATION = /^(?:$|[\s#\]]|-(?:\s|$))/

/**
 * The `require:` entry of a file's front matter. It holds a few known words, in any of YAML's ways to write a list, and
 * whatever else stands there is reported. So no lint has to load a YAML parser, or fails on another tool's entries.
 */
export function requiredIn({ frontMatter }: SourceFile): Required | undefined {
  const lines = frontMatter?.text.split('\n') ?? []
  const start = lines.findIndex((line) => ENTRY.test(line))
  if (!frontMatter || start < 0) return undefined
  const end = lines.findIndex((line, index) => index > start && !CONTINUATION.test(line) && !ENTRY.test(line))
  const items = lines
    .slice(start, end < 0 ? undefined : end)
    .map((line) => line.replace(ENTRY, '').replace(/(?:^|\s)#.*/, ''))
    .flatMap((line) => line.replace(/^\s*-(?:\s|$)/, '').split(/[[\],]/))
    .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((item) => item !== '')
  const line = frontMatter.place.line + start
  return {
    place: { path: frontMatter.place.path, line, endLine: line },
    keys: REQUIRABLE_KEYS.filter((key) => items.some((item) => item.toLowerCase() === key)),
    unknown: items.filter((item) => !REQUIRABLE_KEYS.includes(item.toLowerCase())),
  }
}
