// A plain requirement, laid out for comparing it with others.

import { anyOfWords } from '../../binding/english/dictionary.js'
import { PEOPLE } from '../../binding/english/lists/grammar.js'
import { wordsOfText } from '../../binding/english/words.js'
import { factsOf } from '../../binding/inferred/infer.js'
import { bestOf } from '../../common/collections.js'
import { leavesOf } from '../../model/logic.js'
import type { Fact, Gist, Term, Word } from '../../model/reading.js'
import type { Inference, Requirement, Spec } from '../../model/spec.js'
import type { Checkpoint } from '../deadline.js'

/** One thing that a response asks for or against. A response such as `save it without asking` makes several. */
export interface Claim {
  readonly rule: PlainRule
  readonly fact: Fact
  /** The rule asks for the fact, and not for its opposite. */
  readonly holds: boolean
  /** The thing is done or allowed. */
  readonly isFor: boolean
  readonly verb: Word | undefined
  readonly actor: readonly Term[]
  /** Without the actor, the reasons, and what the response rules out on the side. */
  readonly terms: readonly Term[]
  /** It is a part of the response, such as its `without …`, or what a verb such as `prevent` implies. */
  readonly isImplied: boolean
}

export interface PlainRule {
  readonly requirement: Requirement
  readonly inference: Inference
  readonly spec: Spec
  readonly claims: readonly Claim[]
  /** The facts of its conditions, each with its terms. A verb is a term here too. */
  readonly conditions: readonly Circumstance[]
  /** The kin of every word that it has. */
  readonly kins: ReadonlySet<string>
  /** Its subject is the one that most rules of its file have, and so what they mean by "the system". */
  readonly hasMainSubject: boolean
}

export interface Circumstance {
  readonly fact: Fact
  readonly holds: boolean
  readonly terms: readonly Term[]
}

const keepsFrom = anyOfWords('prevent block reject deny disable skip avoid suppress bypass exclude')
export const isPerson = anyOfWords(PEOPLE)

export function plainRulesOf(spec: Spec, checkpoint: Checkpoint): PlainRule[] {
  const counts = new Map<string, number>()
  const subjectOf = ({ system }: Requirement): string => system.toLowerCase()
  for (const requirement of spec.requirements)
    counts.set(subjectOf(requirement), (counts.get(subjectOf(requirement)) ?? 0) + 1)
  const named = [...counts].filter(
    ([subject, count]) => count > 1 && subject !== 'system' && !isPerson(wordsOfText(subject).at(-1)),
  )
  const [main] = bestOf(named, ([, count]) => count) ?? []
  return spec.requirements.flatMap((requirement) => {
    checkpoint()
    const { inference } = requirement
    if (!inference) return []
    const { reading } = inference
    const conditions = reading.conditions
      .flatMap(({ condition }) => leavesOf(condition))
      .map(({ leaf, holds }) => ({ fact: leaf, holds, terms: termsWithVerb(leaf.gist) }))
    const kins = new Set(factsOf(reading).flatMap(({ gist }) => termsWithVerb(gist).map(({ word }) => word.kin)))
    const claims: Claim[] = []
    const rule = {
      requirement,
      inference,
      spec,
      claims,
      conditions,
      kins,
      hasMainSubject: subjectOf(requirement) === main,
    }
    for (const { leaf, holds } of reading.demands.flatMap(({ response }) => leavesOf(response)))
      claims.push(...claimsOf(rule, leaf, holds))
    return rule
  })
}

export function termsWithVerb({ verb, terms }: Pick<Gist, 'verb' | 'terms'>): readonly Term[] {
  return verb && verb.kind !== 'grammar' ? [{ word: verb, role: 'verb', isDenied: false, lead: '' }, ...terms] : terms
}

function claimsOf(rule: PlainRule, fact: Fact, holds: boolean): Claim[] {
  const { verb, permission, terms: all } = fact.gist
  const isFor = holds !== (permission === 'withheld')
  const actor = all.filter(({ role }) => role === 'actor')
  const terms = all.filter(({ role, isDenied }) => role !== 'actor' && role !== 'purpose' && !isDenied)
  const main = { rule, fact, holds, isFor, verb, actor, terms, isImplied: false }
  if (!isFor) return [main]
  const against = (ruledOut: readonly Term[]): Claim => ({
    ...main,
    isFor: false,
    verb: undefined,
    terms: ruledOut,
    isImplied: true,
  })
  const denials = runsOf(all, ({ isDenied, role }) => isDenied && !/^(?:that|when|purpose|actor|aside|for)$/.test(role))
  const asObject = (run: readonly Term[]): Term[] =>
    run.map((term) => ({ ...term, isDenied: false, role: term.role === run[0]?.role ? 'object' : term.role }))
  return [main, ...(keepsFrom(verb) ? [against(terms)] : []), ...denials.map((run) => against(asObject(run)))]
}

function runsOf(terms: readonly Term[], belongs: (term: Term) => boolean): Term[][] {
  const runs: Term[][] = []
  terms.forEach((term, at) => {
    if (!belongs(term)) return
    if (runs.at(-1)?.at(-1) === terms[at - 1] && at > 0 && !/\bor\b/.test(term.lead)) runs.at(-1)?.push(term)
    else runs.push([term])
  })
  return runs
}
