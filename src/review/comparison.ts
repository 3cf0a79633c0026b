import { OutOfTime, type Limits } from '../analysis/deadline.js'
import { diffSpecs } from '../analysis/diff.js'
import type { SpecDiff } from '../analysis/diff/changes.js'
import { membersOf, type Finding, type Item, type Warning } from '../checks/items.js'
import type { Analysis } from '../lint/result.js'
import type { Spec, Statement } from '../model/spec.js'
import { guaranteeChangesOf, type GuaranteeChange } from './guarantees.js'
import { keyOf, nameOf, type CurrentPath } from './identity.js'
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
  /** The keys of findings that are not fixed, and yet are now only warnings. */
  readonly excused: ReadonlySet<string>
  readonly behaviours: readonly Behaviour[]
  readonly loosenings: readonly Loosening[]
  readonly guarantees: readonly GuaranteeChange[]
}

/** Tells what is new from what was already there. Whatever the base cannot vouch for counts as new. */
export function compare(specs: readonly Versions[], currentPath: CurrentPath, limits: Limits): Comparison {
  const affected = specs
    .filter(({ isSibling }) => !isSibling)
    .map((versions) => {
      const behaviour = behaviourOf(versions, limits)
      return { ...versions, behaviour, diff: typeof behaviour.diff === 'string' ? undefined : behaviour.diff }
    })
  const affectedPaths = new Set(affected.map(({ after }) => after.spec.path))
  const guarantees = affected.flatMap(({ before, after }) => guaranteeChangesOf(before, after, currentPath))
  const rewritten = guarantees.filter(({ isRewritten }) => isRewritten).map(({ now }) => now.guarantee)
  const revised = new Set([...affected.flatMap((it) => revisedIn(it, it.diff)), ...rewritten].map((it) => nameOf(it)))
  const [befores, afters] = [specs.flatMap(({ before }) => before ?? []), specs.map(({ after }) => after)]
  const earlierFindings = keyed(befores, (analysis) => analysis.findings, currentPath)
  const earlierWarnings = keyed(befores, (analysis) => analysis.warnings, currentPath)

  /** An old finding that lies wholly in siblings is no business of this change. */
  const track = <Kind extends Item>(now: Keyed<Kind>, earlier: Keyed<Kind>): Tracked<Kind>[] =>
    [...now].flatMap(([key, { item, spec }]) => {
      const members = membersOf(item)
      const isNew = !earlier.has(key) || members.some((member) => revised.has(nameOf(member)))
      const paths = [spec.path, ...members.map(({ place }) => place.path)]
      return isNew || paths.some((path) => affectedPaths.has(path)) ? [{ item, spec, key, isNew }] : []
    })

  const findings = keyed(afters, (analysis) => analysis.findings)
  const warnings = keyed(afters, (analysis) => analysis.warnings)
  // A finding that is waived is not fixed, and nor is a guarantee that now holds for no good reason.
  const excused = new Set(afters.flatMap(({ spec, warnings }) => warnings.flatMap((it) => excusedBy(it, spec))))
  const isFixed = (key: string): boolean => !findings.has(key) && !excused.has(key.replace(/\..*/, ''))
  const rankOf = ({ item }: Tracked): number => (item.kind === 'conflict' ? 0 : item.kind === 'guarantee' ? 1 : 2)
  return {
    findings: track(findings, earlierFindings).sort((a, b) => rankOf(a) - rankOf(b)),
    warnings: track(warnings, earlierWarnings),
    fixed: [...earlierFindings].flatMap(([key, it]) => (isFixed(key) ? [{ ...it, key, isNew: false }] : [])),
    excused,
    guarantees,
    behaviours: affected.map(({ behaviour }) => behaviour),
    loosenings: affected.flatMap(({ before, after, diff }) =>
      looseningsOf(before?.spec, after.spec, diff, currentPath),
    ),
  }
}

function excusedBy(warning: Warning, { path }: Spec): string[] {
  if (warning.kind === 'waived') return [keyOf(warning.item, path)]
  return warning.kind === 'guarantee' ? [keyOf({ ...warning, status: 'open', counterexample: [] }, path)] : []
}

type Keyed<Kind extends Item> = ReadonlyMap<string, Pick<Tracked<Kind>, 'item' | 'spec'>>

/** An item that two specs both report is kept once, as the first of them gives it. */
function keyed<Kind extends Item>(
  analyses: readonly Analysis[],
  itemsOf: (analysis: Analysis) => readonly Kind[],
  currentPath?: CurrentPath,
): Keyed<Kind> {
  const found = new Map<string, { item: Kind; spec: Spec }>()
  for (const analysis of analyses) {
    const { spec } = analysis
    // Within one spec, two sentences can have the same id or the same words, and so can their findings.
    const repeats = new Map<string, number>()
    for (const item of itemsOf(analysis)) {
      const shared = keyOf(item, spec.path, currentPath)
      const count = repeats.get(shared) ?? 0
      repeats.set(shared, count + 1)
      const key = count === 0 ? shared : `${shared}.${count}`
      if (!found.has(key)) found.set(key, { item, spec })
    }
  }
  return found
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
