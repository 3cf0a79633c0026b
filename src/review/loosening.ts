import type { SpecDiff } from '../analysis/diff/changes.js'
import { fold } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { isDriver } from '../model/expression.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import type { Change, FileChanges } from './change.js'
import { evidenceLoosenings, type EvidenceLoosening } from './evidence.js'
import type { CurrentPath } from './identity.js'
import type { Policy } from './policy.js'

/** A way in which a change makes the check easier to pass, which a reviewer should see whatever the verdict. */
export type Loosening =
  | { readonly kind: 'deleted'; readonly path: string }
  | { readonly kind: 'moved-out'; readonly path: string; readonly to: string }
  | { readonly kind: 'undeclared'; readonly path: string }
  | { readonly kind: 'include-removed'; readonly path: string; readonly included: string }
  | { readonly kind: 'assumption'; readonly assumption: Statement; readonly earlier?: Statement }
  | { readonly kind: 'narrowed'; readonly declaration: Declaration; readonly earlier: Declaration }
  | { readonly kind: 'now-output'; readonly declaration: Declaration }
  | { readonly kind: 'unread'; readonly place: Place; readonly sentence: string }
  | EvidenceLoosening

export function specsLost({ judged, base }: Change, { paths, renames }: FileChanges, { isSpec }: Policy): Loosening[] {
  const movedTo = new Map([...renames].map(([to, from]) => [from, to]))
  const lost = [...paths].filter((path) => base?.entries.has(path) && !judged.entries.has(path) && isSpec(path))
  return lost.sort().flatMap((path): Loosening[] => {
    const to = movedTo.get(path)
    if (to === undefined) return [{ kind: 'deleted', path }]
    return isSpec(to) ? [] : [{ kind: 'moved-out', path, to }]
  })
}

/** `diff` tells a reworded assumption from a changed one. Without it, any new wording is reported. */
export function looseningsOf(
  before: Spec | undefined,
  after: Spec,
  diff: SpecDiff | undefined,
  currentPath: CurrentPath,
): Loosening[] {
  const added = [...newAssumptions(before, after, diff), ...evidenceLoosenings(before, after, currentPath)]
  if (!before) return added
  const { path } = after
  const lostIncludes = [...before.files.keys()].map(currentPath).filter((file) => !after.files.has(file))
  return [
    ...(after.inferred && !before.inferred && before.declarations.length > 0
      ? [{ kind: 'undeclared', path } as const]
      : []),
    ...lostIncludes.map((included) => ({ kind: 'include-removed', path, included }) as const),
    ...added,
    ...(after.inferred || before.inferred ? [] : fewerSituations(before, after)),
    ...noLongerRead(before, after),
  ]
}

function newAssumptions(before: Spec | undefined, after: Spec, diff: SpecDiff | undefined): Loosening[] {
  if (after.inferred) return []
  const known = new Set(
    [...(before?.assumptions ?? []), ...(diff?.reworded ?? []).map((pair) => pair.after)].map(folded),
  )
  return after.assumptions
    .filter((assumption) => !known.has(folded(assumption)))
    .map((assumption) => {
      const earlier = before?.assumptions.find(({ id }) => id === assumption.id)
      return { kind: 'assumption', assumption, ...(earlier && { earlier }) }
    })
}

/** A driver that loses values, or that the system now chooses, can hide a clash just as an assumption can. */
function fewerSituations(before: Spec, after: Spec): Loosening[] {
  const drivers = new Map(before.declarations.filter(isDriver).map((driver) => [driver.name, driver]))
  return after.declarations.flatMap((declaration): Loosening[] => {
    const earlier = drivers.get(declaration.name)
    if (!earlier) return []
    if (!isDriver(declaration)) return [{ kind: 'now-output', declaration }]
    return losesValues(earlier, declaration) ? [{ kind: 'narrowed', declaration, earlier }] : []
  })
}

function losesValues({ type: was }: Declaration, { type: now }: Declaration): boolean {
  if (was.kind === 'int' && now.kind === 'int') return now.min > was.min || now.max < was.max
  if (was.kind !== 'enum' || now.kind !== 'enum') return false
  return was.enumeration.variants.some((variant) => !now.enumeration.variants.includes(variant))
}

function noLongerRead(before: Spec, after: Spec): Loosening[] {
  const stillRead = new Set(after.requirements.map(folded))
  const lost = before.requirements.map(folded).filter((sentence) => !stillRead.has(sentence))
  return after.remarks.flatMap((remark) =>
    remark.kind === 'unread' && lost.some((sentence) => fold(remark.sentence).includes(sentence)) ? [remark] : [],
  )
}

function folded({ sentence }: Statement): string {
  return fold(sentence)
}
