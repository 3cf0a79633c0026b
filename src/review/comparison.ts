import { OutOfTime, type Limits } from '../analysis/deadline.js'
import { diffSpecs } from '../analysis/diff.js'
import type { Analysis, Finding, SpecDiff, Warning } from '../analysis/findings.js'
import type { Spec, Statement } from '../language/spec.js'
import { keyOf, membersOf, nameOf, type CurrentPath, type Item } from './identity.js'
import { looseningsOf, type Loosening } from './loosening.js'

/** One spec in both versions. `before` is undefined if the base lacks it or it could not be read there. */
export interface Versions {
  readonly before: Analysis | undefined
  readonly after: Analysis
  /** The base has no such file. */
  readonly isAdded: boolean
  /** It was analysed only because it may clash with an affected spec. */
  readonly isSibling: boolean
}

export interface Tracked<Kind extends Item = Item> {
  readonly item: Kind
  /** The spec whose analysis gave it. */
  readonly spec: Spec
  readonly key: string
  readonly isNew: boolean
}

/** What the change does to one spec's behaviour, or why that is not known. */
export interface Behaviour {
  readonly path: string
  readonly diff: SpecDiff | 'added' | 'no-earlier-version' | 'out-of-time'
}

export interface Comparison {
  readonly findings: readonly Tracked<Finding>[]
  readonly warnings: readonly Tracked<Warning>[]
  readonly fixed: readonly Tracked<Finding>[]
  readonly behaviours: readonly Behaviour[]
  readonly loosenings: readonly Loosening[]
}

/** Tells what is new from what was already there. Whatever the base cannot vouch for counts as new. */
export function compare(specs: readonly Versions[], currentPath: CurrentPath, limits: Limits): Comparison {
  const affected = specs.filter(({ isSibling }) => !isSibling)
  const affectedFiles = new Set(affected.map(({ after }) => after.spec.path))
  const diffed = affected.map((versions) => {
    const behaviour = behaviourOf(versions, limits)
    return { ...versions, behaviour, diff: typeof behaviour.diff === 'string' ? undefined : behaviour.diff }
  })

  /** A sibling's own findings are no business of this change. */
  const collect = <Kind extends Item>(
    side: 'before' | 'after',
    itemsOf: (analysis: Analysis) => readonly Kind[],
    among = specs,
  ): Omit<Tracked<Kind>, 'isNew'>[] => {
    const pathOf: CurrentPath = side === 'before' ? currentPath : (path) => path
    const found = new Map<string, Omit<Tracked<Kind>, 'isNew'>>()
    for (const versions of among.toSorted((a, b) => Number(a.isSibling) - Number(b.isSibling))) {
      const analysis = versions[side]
      if (!analysis) continue
      const repeats = new Map<string, number>()
      for (const item of itemsOf(analysis)) {
        if (versions.isSibling && !membersOf(item).some(({ place }) => affectedFiles.has(pathOf(place.path)))) continue
        // Two sentences with no id can be the same, and so can their findings.
        const shared = keyOf(item, analysis.spec.path, pathOf)
        const count = repeats.get(shared) ?? 0
        repeats.set(shared, count + 1)
        const key = count === 0 ? shared : `${shared}.${count}`
        if (!found.has(key)) found.set(key, { item, spec: analysis.spec, key })
      }
    }
    return [...found.values()]
  }

  const earlier = new Set(collect<Item>('before', (it) => [...it.findings, ...it.warnings]).map(({ key }) => key))
  const revised = new Set(diffed.flatMap((it) => revisedIn(it, it.diff)).map((statement) => nameOf(statement)))
  const track = <Kind extends Item>(entry: Omit<Tracked<Kind>, 'isNew'>): Tracked<Kind> => ({
    ...entry,
    isNew: !earlier.has(entry.key) || membersOf(entry.item).some((member) => revised.has(nameOf(member))),
  })

  const findings = collect('after', (it) => it.findings).map(track)
  const standing = new Set(findings.map(({ key }) => key))
  const finished = specs.filter(({ after }) => !after.stopped)
  return {
    findings: findings.toSorted((a, b) => Number(b.item.kind === 'conflict') - Number(a.item.kind === 'conflict')),
    warnings: collect('after', (it) => it.warnings).map(track),
    fixed: collect('before', (it) => it.findings, finished)
      .filter(({ key }) => !standing.has(key))
      .map((entry) => ({ ...entry, isNew: false })),
    behaviours: diffed.map(({ behaviour }) => behaviour),
    loosenings: diffed.flatMap(({ before, after, diff }) => looseningsOf(before?.spec, after.spec, diff, currentPath)),
  }
}

function behaviourOf({ before, after: { spec }, isAdded }: Versions, limits: Limits): Behaviour {
  const { path } = spec
  if (!before) return { path, diff: isAdded ? 'added' : 'no-earlier-version' }
  try {
    return { path, diff: diffSpecs(before.spec, spec, limits) }
  } catch (error) {
    if (error instanceof OutOfTime) return { path, diff: 'out-of-time' }
    throw error
  }
}

/** The requirements whose meaning changed. With no diff, all whose words did. */
function revisedIn({ before, after }: Versions, diff: SpecDiff | undefined): readonly Statement[] {
  if (diff) return diff.changed.map((revision) => revision.after)
  const sentences = new Map(before?.spec.requirements.map(({ id, sentence }) => [id, sentence]))
  return after.spec.requirements.filter(({ id, sentence }) => sentences.get(id) !== sentence)
}
