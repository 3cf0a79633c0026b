/** How a finding is recognised in another version of its file. Keys are stored in comments, so they must not change. */
import { detailsOf, membersOf, type Item } from '../checks/items.js'
import { digestOf } from '../common/digest.js'
import { fold } from '../common/text.js'
import { ownId } from '../model/clauses.js'
import type { Statement } from '../model/spec.js'

/** Gives the names that the files and statements of some version have now. */
export interface Naming {
  readonly pathOf: (path: string) => string
  readonly nameOf: (statement: Statement) => string
}

export const AS_NOW: Naming = { pathOf: (path) => path, nameOf: (statement) => nameOf(statement) }

/** The same whichever file includes the statement, and wherever it stands in its own. */
export function nameOf({ id, positional, sentence, place }: Statement, pathOf = AS_NOW.pathOf): string {
  return `${pathOf(place.path)}#${positional ? fold(sentence) : id.slice(id.lastIndexOf('#') + 1)}`
}

export function byName<Kind extends Statement>(statements: readonly Kind[], naming = AS_NOW): Map<string, Kind> {
  return new Map(statements.map((statement) => [naming.nameOf(statement), statement]))
}

/** Within one version. An id alone is not enough, since a file with no declarations may repeat one. */
export function isSame(a: Statement, b: Statement): boolean {
  return a.id === b.id && a.place.line === b.place.line
}

/** `path` is the linted file, as it is called now. An item about requirements leaves it out, since two files can report the same one. */
export function keyOf(item: Item, path: string, naming = AS_NOW): string {
  const members = membersOf(item).map(naming.nameOf)
  return digestOf(item.kind, ...(members.length > 0 ? members.sort() : [path]), ...detailsOf(item))
}

/** Whether its id is made from its line, as `L49b` is, and so means nothing to its author. Kiro's `R2.1` is a name. */
export function isNameless(statement: Statement): boolean {
  return statement.positional && /^L\d/.test(ownId(statement))
}
