// A plain requirement, laid out for comparing it with others.

import { isAnySystem, isPerson } from '../../english/dictionary.js'
import { wordsOfText } from '../../english/words.js'
import { factsOf } from '../../binding/inferred/infer.js'
import { bestOf, remembered } from '../../common/collections.js'
import { leavesOf } from '../../model/logic.js'
import type { Fact, Frame, Term } from '../../model/reading.js'
import type { Inference, Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'
import { askedOf, claimsOf, type Claim } from './claims.js'
import { outcomeOf } from './outcome.js'

export interface PlainRule {
  readonly requirement: Requirement
  readonly inference: Inference
  readonly spec: Spec
  readonly claims: readonly Claim[]
  /** The facts of its conditions, each with its terms. A verb is a term here too. */
  readonly conditions: readonly Circumstance[]
  readonly conditionTerms: readonly Term[]
  /** The kin of every word that it has. */
  readonly kins: ReadonlySet<string>
  /** What each of its claims asks. */
  readonly asked: ReadonlySet<string>
  /** The heading of the requirement or story that it is a part of, if it has one. */
  readonly block: string | undefined
  /** Some response of it turns a thing down or reports a fault. */
  readonly fails: boolean
  /** Its subject is the one that most rules of its file have, and so what they mean by "the system". */
  readonly hasMainSubject: boolean
}

export interface Circumstance {
  readonly fact: Fact
  readonly holds: boolean
  readonly terms: readonly Term[]
}

/** A file's rules are compared among themselves, and then with those of its project. */
const known = new WeakMap<Spec, readonly PlainRule[]>()

export function plainRulesOf(spec: Spec, checkpoint: Checkpoint): readonly PlainRule[] {
  return remembered(known, spec, () => laidOut(spec, checkpoint))
}

function laidOut(spec: Spec, checkpoint: Checkpoint): PlainRule[] {
  const counts = new Map<string, number>()
  const subjectOf = ({ system }: Requirement): string => system.toLowerCase()
  for (const requirement of spec.requirements)
    counts.set(subjectOf(requirement), (counts.get(subjectOf(requirement)) ?? 0) + 1)
  const named = [...counts].filter(
    ([subject, count]) =>
      subject !== 'system' &&
      (count > 1
        ? !isPerson(wordsOfText(subject).at(-1))
        : isAnySystem(wordsOfText(subject).at(-1)) && counts.size === 2),
  )
  const [main] = bestOf(named, ([, count]) => count) ?? []
  return spec.requirements.flatMap((requirement) => {
    checkpoint()
    const { inference } = requirement
    if (!inference) return []
    const { reading } = inference
    const conditions = reading.conditions
      .flatMap(({ condition }) => leavesOf(condition))
      .map(({ leaf, holds }) => ({ fact: leaf, holds, terms: termsWithVerb(leaf.frame) }))
    const kins = new Set(factsOf(reading).flatMap(({ frame }) => termsWithVerb(frame).map(({ word }) => word.kin)))
    const responses = reading.demands.flatMap(({ response }) => leavesOf(response))
    const claims: Claim[] = []
    const asked = new Set<string>()
    const rule = {
      asked,
      requirement,
      inference,
      spec,
      claims,
      conditions,
      conditionTerms: conditions.flatMap(({ terms }) => terms),
      kins,
      fails: responses.some(({ leaf, holds }) => outcomeOf(leaf.frame, holds) === 'fails'),
      block: inference.headings.findLast((heading) => /^(?:requirement|req|user story)\b/i.test(heading)),
      hasMainSubject: subjectOf(requirement) === main,
    }
    for (const { leaf, holds } of responses) claims.push(...claimsOf(rule, leaf, holds))
    for (const claim of claims) asked.add(askedOf(claim))
    return rule
  })
}

export function areNeighbours(one: PlainRule, other: PlainRule): boolean {
  return one.spec === other.spec && one.block !== undefined && one.block === other.block
}

export function termsWithVerb({
  verb,
  otherVerbs = [],
  terms,
}: Pick<Frame, 'verb' | 'terms'> & Partial<Frame>): readonly Term[] {
  if (!verb || verb.kind === 'grammar') return terms
  return [{ word: verb, role: 'verb', isDenied: false, lead: '' }, ...otherVerbs, ...terms]
}
