import { analyse } from '../analysis/analyse.js'
import type { Checkpoint } from '../analysis/deadline.js'
import type { Conflict } from '../analysis/findings.js'
import { analyseInferred } from '../analysis/inferred/analyse.js'
import { separationsOf } from '../analysis/inferred/separate.js'
import { readSpec } from '../binding/read.js'
import { declaredText } from '../editing/import/write.js'
import type { Requirement, Spec } from '../model/spec.js'

export type Import =
  | {
      readonly kind: 'imported'
      readonly text: string
      /** The text, read back. */
      readonly spec: Spec
      readonly conflicts: readonly Conflict[]
      /** Conflicts that only the declared spec shows, since it reads `should` as `shall`. */
      readonly further: readonly Conflict[]
      /** Requirements that repeated an id, with the one that they have now. */
      readonly renamed: readonly (readonly [Requirement, string])[]
    }
  | { readonly kind: 'refused'; readonly reason: string }

/** Writes an inferred spec as a declared one, and checks on the text itself that no id and no conflict was lost. */
export function importSpec(inferred: Spec, checkpoint: Checkpoint): Import {
  if (!inferred.inferred) return refused('it declares its names already')
  if (inferred.requirements.length === 0) return refused('it has no requirements')
  const before = analyseInferred(inferred, checkpoint)
  if (before.stopped) return refused(STOPPED[before.stopped])
  const found = before.conflicts
  const { text, ids } = declaredText(inferred, separationsOf(inferred, found, checkpoint), checkpoint)

  const reading = readSpec(inferred.path, text, { checkpoint })
  if (!reading.ok)
    return refused(`the result would not be a valid spec. ${reading.mistakes[0]?.message.replace(/\.$/, '') ?? ''}`)
  const { spec } = reading
  const written = new Set(spec.requirements.map(({ id }) => id))
  const lost = inferred.requirements.find((requirement) => !written.has(ids.get(requirement) ?? ''))
  if (lost)
    return refused(
      `the Markdown around ${lost.id}, on line ${lost.place.line}, would hide it. Give it a line of its own`,
    )

  const after = analyse(spec, checkpoint)
  if (after.stopped) return refused(STOPPED[after.stopped])
  const conflicts = after.conflicts
  const known = new Set(found.map(({ members }) => members.map((member) => ids.get(member)).join()))
  const further = conflicts.filter(({ members }) => !known.has(members.map(({ id }) => id).join()))
  if (conflicts.length - further.length < known.size)
    return refused('the result would hide one of its conflicts. Settle those first')
  return { kind: 'imported', text, spec, conflicts, further, renamed: [...ids].filter(([{ id }, now]) => id !== now) }
}

const STOPPED = {
  'time-limit': 'the time limit was reached before the result could be checked',
  'conflict-limit': 'it has more conflicts than can be listed. Settle some of them first',
} as const

function refused(reason: string): Import {
  return { kind: 'refused', reason }
}
