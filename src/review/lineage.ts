/** Follows the statements and names of the base to where they stand now, through renames, moves and new ids. */
import { groupBy } from '../common/collections.js'
import { fold } from '../common/text.js'
import { eachOnce, whereaboutsOf } from '../lint/merge.js'
import { isInferred, statementsIn } from '../model/expression.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { AS_NOW, nameOf, type Naming } from './identity.js'

/** Something left one file for another. Both have the paths that they have now. */
export interface Relocation {
  readonly from: string
  readonly to: string
}

export interface Lineage extends Naming {
  readonly moves: readonly Relocation[]
  /** The names that the statements which changed files have now. */
  readonly moved: ReadonlySet<string>
}

/** A statement or a declaration, by what it is called and what it says. */
interface Sighting {
  readonly path: string
  readonly name: string
  readonly words: string
}

export function lineageOf(before: readonly Spec[], after: readonly Spec[], pathOf: Naming['pathOf']): Lineage {
  const earlier = distinctStatementsIn(before).map((statement) => ({ ...sightingOf(statement, pathOf), statement }))
  const current = distinctStatementsIn(after).map((statement) => sightingOf(statement))
  const successors = successorsOf(earlier, current)
  const taken = new Set([...successors.values()].map(({ name }) => name))
  // The id of a rule that is gone may have gone to another, whose findings are not its own.
  const fallbackFor = ({ name }: Sighting): string => (taken.has(name) ? `${name} (gone)` : name)
  const names = new Map(earlier.map((it) => [whereaboutsOf(it.statement), successors.get(it)?.name ?? fallbackFor(it)]))

  const moved = [...successors].filter(([was, now]) => was.path !== now.path)
  const declarations = successorsOf(declaredIn(before, pathOf), declaredIn(after))
  return {
    pathOf,
    nameOf: (statement) => names.get(whereaboutsOf(statement)) ?? nameOf(statement, pathOf),
    moves: [...moved, ...declarations].map(([was, now]) => ({ from: was.path, to: now.path })),
    moved: new Set(moved.map(([, now]) => now.name)),
  }
}

/** Each once, though several specs include it. */
export function distinctStatementsIn(specs: readonly Spec[]): Statement[] {
  return eachOnce(specs.flatMap(statementsIn))
}

function sightingOf(statement: Statement, pathOf = AS_NOW.pathOf): Sighting {
  return { path: pathOf(statement.place.path), name: nameOf(statement, pathOf), words: fold(statement.sentence) }
}

function declaredIn(specs: readonly Spec[], pathOf = AS_NOW.pathOf): Sighting[] {
  const sighting = ({ name, phrase, action, place }: Declaration): Sighting => {
    const path = pathOf(place.path)
    return { path, name: `${path} ${name}`, words: JSON.stringify([name, phrase, action]) }
  }
  const all = specs.flatMap(({ declarations }) => declarations.filter((of) => !isInferred(of)).map(sighting))
  return [...new Map(all.map((it) => [it.name, it])).values()]
}

/** Pairs by wording what only `before` has with what only `after` has, as when R3 of a.md becomes R1 of b.md. */
function successorsOf(before: readonly Sighting[], after: readonly Sighting[]): Map<Sighting, Sighting> {
  const missingFrom = (others: readonly Sighting[]): ((it: Sighting) => boolean) => {
    const known = new Set(others.map(({ name, words }) => `${name}\n${words}`))
    return ({ name, words }) => !known.has(`${name}\n${words}`)
  }
  const arrived = after.filter(missingFrom(before))
  const arrivals = groupBy(arrived, ({ words }) => words)
  const successors = new Map<Sighting, Sighting>()
  for (const it of before.filter(missingFrom(after))) {
    const waiting = arrivals.get(it.words) ?? []
    // Where files are joined, what they both said is said once.
    const successor = waiting.length > 1 ? waiting.shift() : waiting[0]
    if (successor) successors.set(it, successor)
  }
  return successors
}
