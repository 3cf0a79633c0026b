import type { Declaration } from '../model/spec.js'
import { isPlainlyPossible } from '../solver/boxes.js'
import { components } from '../solver/components.js'
import { operandsOf, TRUE, variablesIn, type Formula } from '../solver/formula.js'

export interface HasNames {
  readonly names: readonly Declaration[]
}

interface Assumption extends HasNames {
  readonly kept: Formula
}

/** An assumption that at most one of its names is true. */
export interface AtMostOne extends HasNames {
  /** The same of only some of them. */
  readonly among: (names: readonly Declaration[]) => Formula
}

const MOST_EVENTS_IN_REACH = 100

/** Tells which assumptions bear on some names. It takes for granted that the assumptions allow some situation. */
export class AssumptionIndex {
  /** For each name, all the assumptions that are linked to it through shared names. */
  private readonly linked: Map<Declaration, readonly HasNames[]>
  /** An assumption that a name can always be set to satisfy, once the assumptions that are not listed here are. */
  private readonly settledBy = new Map<Declaration, Assumption>()
  /** As `linked`, for those other assumptions. */
  private readonly core: Map<Declaration, readonly Assumption[]>

  /** The exclusion's names that no other assumption has can all be false, so only those that are asked about matter. */
  private readonly exclusion: AtMostOne | undefined
  private readonly tiedToExclusion: readonly Declaration[]
  private readonly onlyInExclusion: ReadonlySet<Declaration>

  constructor(others: readonly Assumption[], exclusion?: AtMostOne) {
    const mentioned = new Set(others.flatMap(({ names }) => names))
    const tied = exclusion?.names.filter((name) => mentioned.has(name)) ?? []
    this.exclusion = exclusion
    this.tiedToExclusion = tied
    this.onlyInExclusion = new Set(exclusion?.names.filter((name) => !mentioned.has(name)))
    this.linked = clustersByName<HasNames>(exclusion ? [...others, exclusion] : others)
    const assumptions = exclusion ? [...others, { names: tied, kept: exclusion.among(tied) }] : others
    const users = new Map<Declaration, Set<Assumption>>()
    for (const assumption of assumptions)
      for (const name of assumption.names) users.set(name, (users.get(name) ?? new Set<Assumption>()).add(assumption))
    const left = new Set(assumptions)
    // Peeling off one assumption may leave another as the only user of a name.
    const pending = [...users.keys()]
    for (const name of pending) {
      const [only, second] = users.get(name) ?? []
      if (!only || second || !canSettle(name, only)) continue
      this.settledBy.set(name, only)
      left.delete(only)
      for (const other of only.names) {
        users.get(other)?.delete(only)
        if (users.get(other)?.size === 1) pending.push(other)
      }
    }
    this.core = clustersByName([...left])
  }

  /** These names, and every other whose value can tell anything about theirs. */
  reachOf(items: readonly HasNames[]): Set<Declaration> {
    const names = namesAmong(items)
    if (this.linked.size === 0) return names
    for (const cluster of new Set([...names].map((name) => this.linked.get(name))))
      for (const assumption of cluster ?? []) for (const name of assumption.names) names.add(name)
    return names
  }

  /**
   * The same, but where there are very many, without the events that only the exclusion ties to them. All of those can be
   * false, so only what a repair is said to clear besides may fall short.
   */
  nearOf(names: readonly Declaration[]): Set<Declaration> {
    const reach = this.reachOf([{ names }])
    if (this.onlyInExclusion.size <= MOST_EVENTS_IN_REACH) return reach
    return new Set([...reach].filter((it) => !this.onlyInExclusion.has(it) || names.includes(it)))
  }

  /** Formulas that allow these names just the values that all the assumptions do. Few, even where many are linked. */
  limitsOn(items: readonly HasNames[]): Formula[] {
    if (this.linked.size === 0) return []
    const names = namesAmong(items)
    const needed = new Set<Assumption>()
    const exclusive = [...names].filter((name) => this.onlyInExclusion.has(name))
    if (this.exclusion && exclusive.length > 0) {
      const kept = this.exclusion.among([...exclusive, ...this.tiedToExclusion])
      if (kept !== TRUE) needed.add({ names: exclusive, kept })
      for (const name of this.tiedToExclusion) names.add(name)
    }
    for (const name of names) {
      const settled = this.settledBy.get(name)
      const bearing = settled ? [settled] : (this.core.get(name) ?? [])
      if (bearing[0] && needed.has(bearing[0])) continue
      for (const assumption of bearing) {
        needed.add(assumption)
        for (const other of assumption.names) names.add(other)
      }
    }
    return [...needed].map(({ kept }) => kept)
  }
}

export function namesAmong(items: readonly HasNames[]): Set<Declaration> {
  const found = new Set<Declaration>()
  for (const { names } of items) for (const name of names) found.add(name)
  return found
}

function canSettle({ index }: Declaration, { kept }: Assumption): boolean {
  return operandsOf('or', kept).some(
    (way) => [...variablesIn(way)].every(({ key }) => key === index) && isPlainlyPossible(way),
  )
}

function clustersByName<Item extends HasNames>(assumptions: readonly Item[]): Map<Declaration, readonly Item[]> {
  const byName = new Map<Declaration, readonly Item[]>()
  for (const cluster of components(assumptions, ({ names }) => names))
    for (const { names } of cluster) for (const name of names) byName.set(name, cluster)
  return byName
}
