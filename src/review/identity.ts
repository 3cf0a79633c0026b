/** How a finding is recognised in another version of its file. Keys are stored in comments, so they must not change. */
import { createHash } from 'node:crypto'
import { checkOf, membersOf, type Item } from '../checks/items.js'
import { fold } from '../common/text.js'
import type { Statement } from '../model/spec.js'

/** Gives the name that a file has now. */
export type CurrentPath = (path: string) => string

export function digestOf(...parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12)
}

/** The same whichever file includes the statement, and wherever it stands in its own. */
export function nameOf(
  { id, positional, sentence, place }: Statement,
  currentPath: CurrentPath = (path) => path,
): string {
  return `${currentPath(place.path)}#${positional ? fold(sentence) : id.slice(id.lastIndexOf('#') + 1)}`
}

/** Within one version. An id alone is not enough, since a file with no declarations may repeat one. */
export function isSame(a: Statement, b: Statement): boolean {
  return a.id === b.id && a.place.line === b.place.line
}

/** `path` is the linted file. An item about requirements leaves it out, since two files can report the same one. */
export function keyOf(item: Item, path: string, currentPath: CurrentPath = (same) => same): string {
  const members = membersOf(item).map((member) => nameOf(member, currentPath))
  return digestOf(
    item.kind,
    ...(members.length > 0 ? members.sort() : [currentPath(path)]),
    ...checkOf(item.kind).details(item),
  )
}
