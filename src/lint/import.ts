import type { Checkpoint } from '../analysis/deadline.js'
import type { Conflict } from '../analysis/findings.js'
import { studyOf, type Study } from '../analysis/study.js'
import { readSpec } from '../binding/read.js'
import { fold } from '../common/text.js'
import { declarableIn, withDeclarations } from '../editing/import.js'
import { isInferred, namesOf, withNames } from '../model/expression.js'
import { conditionText } from '../model/phrasing.js'
import type { Expression, Requirement, Spec } from '../model/spec.js'

export type Import =
  | {
      readonly kind: 'imported'
      readonly text: string
      /** The text, read back. */ readonly spec: Spec
      readonly conflicts: readonly Conflict[]
    }
  | { readonly kind: 'refused'; readonly reason: string }

/** Declares the names that can be declared with no sentence reworded, no meaning changed and no conflict gained or lost. */
export function importSpec(plain: Spec, checkpoint: Checkpoint): Import {
  if (!plain.inferred || !plain.declarations.every(isInferred) || plain.files.size > 1)
    return refused('it declares its names already')
  if (plain.requirements.length === 0) return refused('it has no requirements')
  const before = studyOf(plain, [], checkpoint)
  if (before.stopped) return refused(STOPPED[before.stopped])

  // Each round leaves to inference the names of the rules that came out differently.
  for (let names = declarableIn(plain); ;) {
    const text = withDeclarations(plain, names)
    const reading = readSpec(plain.path, text, { checkpoint })
    if (!reading.ok)
      return refused(`the result would not be a valid spec. ${reading.mistakes[0]?.message.replace(/\.$/, '') ?? ''}`)
    const { spec } = reading
    const after = studyOf(spec, [], checkpoint)
    if (after.stopped) return refused(STOPPED[after.stopped])
    const changed = [
      ...plain.requirements.flatMap((rule, at) => (meaningOf(rule) === meaningOf(spec.requirements[at]) ? [] : at)),
      ...unmatched(before, after),
    ]
    if (changed.length === 0 && spec.requirements.length === plain.requirements.length)
      return { kind: 'imported', text, spec, conflicts: after.conflicts }
    const suspects = new Set(
      namesOf(changed.flatMap((at) => [plain, spec].flatMap(({ requirements }) => requirements[at] ?? []))).map(
        ({ name }) => name,
      ),
    )
    if (!names.some(({ name }) => suspects.has(name)))
      return refused('the declarations would change how its sentences are read')
    names = names.filter(({ name }) => !suspects.has(name))
  }
}

const STOPPED = {
  'time-limit': 'the time limit was reached before the result could be checked',
  'conflict-limit': 'it has more conflicts than can be listed. Settle some of them first',
} as const

/** The same for two rules that test and demand the same, whoever gave the names. */
function meaningOf(rule: Requirement | undefined): string {
  const textOf = (expression: Expression): string =>
    conditionText(
      withNames(expression, (of) => ({ ...of, phrase: fold(of.action ?? of.phrase ?? ''), inferredFrom: undefined })),
    )
  return rule ? `${textOf(rule.condition)} => ${textOf(rule.response)}` : ''
}

/** The positions of the rules in the conflicts that only one of the two has. */
function unmatched(one: Study, other: Study): number[] {
  const [ours = [], theirs = []] = [one, other].map(({ spec, conflicts }) => {
    const positions = new Map(spec.requirements.map((rule, at) => [rule, at]))
    return conflicts.map(({ members }) => members.map((member) => positions.get(member)).join())
  })
  return [...ours.filter((key) => !theirs.includes(key)), ...theirs.filter((key) => !ours.includes(key))].flatMap(
    (key) => key.split(',').map(Number),
  )
}

function refused(reason: string): Import {
  return { kind: 'refused', reason }
}
