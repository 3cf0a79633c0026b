import type { Place } from '../markdown/place.js'
import type { Spec } from '../model/spec.js'

/** By line, with the linted file first and then the files that it includes. Items of one line keep their order. */
export function inReadingOrder<Item extends { readonly place: Place }>(spec: Spec, items: readonly Item[]): Item[] {
  const ranks = new Map([...spec.files.keys()].map((path, i) => [path, path === spec.path ? -1 : i]))
  const rankOf = ({ path }: Place): number => ranks.get(path) ?? 0
  return items.toSorted(({ place: a }, { place: b }) => (a.path === b.path ? a.line - b.line : rankOf(a) - rankOf(b)))
}
