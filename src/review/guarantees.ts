import type { Judgement } from '../analysis/findings.js'
import type { Story } from '../analysis/stories/story.js'
import { describeJudgement } from '../checks/guarantee.js'
import { rulesIn } from '../checks/story.js'
import { fold } from '../common/text.js'
import { specsOf } from '../lint/result.js'
import { labelOf, valueText } from '../model/clauses.js'
import { holds, namesOf } from '../model/expression.js'
import type { Bindings, Declaration, Enumeration, Spec, Statement } from '../model/spec.js'
import { byName, nameOf, type Naming } from './identity.js'
import { distinctStatementsIn } from './lineage.js'
import type { Versions } from './versions.js'

const MOST_STEPS_BLAMED = 30

type Line = Statement | Declaration | Enumeration

/** A line of the base that ruled the breach out, or a new rule that its story uses. `path` is its file's name now. */
export type Cause = { readonly path: string } & (
  | { readonly was: Line; readonly now: Line }
  | { readonly was: Line; readonly now: undefined }
  | { readonly was: undefined; readonly now: Statement }
)

/** A guarantee that is new, is rewritten, or has another status than on the base. */
export interface GuaranteeChange {
  readonly now: Judgement
  readonly was: Judgement | undefined
  readonly isRewritten: boolean
  /** Present if the change broke it without touching it. The likeliest comes first, and there may be none. */
  readonly causes?: readonly Cause[]
}

/** A guarantee as the base judged it, and what became of that spec's statements. */
interface Baseline {
  readonly held: Judgement
  readonly before: Spec
  readonly current: ReadonlyMap<string, Statement>
  readonly naming: Naming
}

export function guaranteeChangesOf({ before, after }: Versions, naming: Naming): GuaranteeChange[] {
  const verdicts = before.flatMap(({ spec, guarantees = [] }) => guarantees.map((was) => ({ was, spec })))
  const earlier = new Map(verdicts.map((it) => [naming.nameOf(it.was.guarantee), it]))
  // Several files may judge a guarantee that they all include, and the worst verdict counts.
  const judged = new Map<string, Judgement>()
  for (const it of after.flatMap(({ guarantees = [] }) => guarantees))
    if (judged.get(nameOf(it.guarantee))?.status !== 'open') judged.set(nameOf(it.guarantee), it)
  return [...judged.values()].flatMap((now): GuaranteeChange[] => {
    const { was, spec } = earlier.get(nameOf(now.guarantee)) ?? {}
    if (!was || !spec) return [{ now, was, isRewritten: false }]
    const isRewritten = fold(was.guarantee.sentence) !== fold(now.guarantee.sentence)
    if (!isRewritten && was.status === now.status) return []
    if (isRewritten || now.status !== 'open') return [{ now, was, isRewritten }]
    const baseline = { held: was, before: spec, current: byName(distinctStatementsIn(specsOf(after))), naming }
    const causes = now.story ? storyCausesOf(now.story, baseline) : causesOf(now.counterexample, baseline)
    return [{ now, was, isRewritten, causes }]
  })
}

export function describeGuaranteeChange({ now, was, causes }: GuaranteeChange): string {
  const { id, sentence } = now.guarantee
  if (now.status === 'proven' && was && was.status !== 'proven')
    return `This change proves ${id}. ${describeJudgement(now)}`
  if (now.status !== 'open') return describeJudgement(now)
  if (causes && was?.status === 'proven') return `This change breaks ${id}: ${sentence}`
  return `${id} does not hold: ${sentence}`
}

export function describeCause({ was, now }: Cause): string {
  if (!was) return `The story uses ${now.id}, which is new.`
  if (!('sentence' in was)) return `It held before, because ${was.name} had fewer values.`
  return `It held before, because of ${labelOf(was)}, which ${now ? 'said' : 'is now removed. It said'}: ${was.sentence}`
}

/**
 * First the changed rules that the story uses, the last one first. A mode moves only where a rule makes it, so a new rule
 * can open a story. Then the lines of the base that ruled out a step, and last any other that the proof depended on.
 */
function storyCausesOf(story: Story, baseline: Baseline): Cause[] {
  const earlier = byName(baseline.before.requirements, baseline.naming)
  const used = rulesIn(story).flatMap((now): Cause[] => {
    const was = earlier.get(nameOf(now))
    return was?.sentence === now.sentence ? [] : [{ was, now, path: now.place.path }]
  })
  const steps = story.steps.slice(-MOST_STEPS_BLAMED).reverse()
  // With no values at all, every changed rule of the proof is a cause.
  const scenarios = [...steps.map(({ scenario }) => scenario), []]
  return [...used.reverse(), ...scenarios.flatMap((scenario) => causesOf(scenario, baseline))]
}

/** The base allowed no counterexample, so one of its ranges or statements excludes this one. */
function causesOf(counterexample: Bindings, { held, before, current, naming }: Baseline): Cause[] {
  const bindings = new Map(counterexample.map((binding) => [binding.of.name, binding]))
  const values = new Map<Declaration, number>()
  const widened: Cause[] = []
  for (const of of before.declarations) {
    const binding = bindings.get(of.name)
    if (!binding) continue
    const [was, now] = [of.type, binding.of.type]
    const value = was.kind === 'enum' ? was.enumeration.variants.indexOf(valueText(binding)) : binding.value
    const path = binding.of.place.path
    values.set(of, value)
    if (was.kind === 'enum' && now.kind === 'enum' && value < 0)
      widened.push({ was: was.enumeration, now: now.enumeration, path })
    if (was.kind === 'int' && (value < was.min || value > was.max)) widened.push({ was: of, now: binding.of, path })
  }

  const proof = new Set<Statement>(held.status === 'proven' ? held.by : [])
  const excludes = (was: Statement): boolean =>
    namesOf([was]).every((of) => values.has(of)) ? !holds(was, (of) => values.get(of) ?? 0) : proof.has(was)
  const statements = [...new Set([...proof, ...before.assumptions, ...before.requirements])]
    .map((was) => ({ was, now: current.get(naming.nameOf(was)), path: naming.pathOf(was.place.path) }))
    .filter(({ was, now }) => now?.sentence !== was.sentence && excludes(was))
  const needed = statements.filter(({ was }) => proof.has(was))
  return [...needed, ...widened, ...statements.filter(({ was }) => !proof.has(was))]
}
