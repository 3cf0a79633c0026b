// Lays the plain requirements of a spec out as conditions and claims.

import { bestOf, remembered, tally } from '../../common/collections.js'
import { lazy } from '../../common/lazy.js'
import { leavesOf } from '../../model/logic.js'
import { factsOf, type Fact, type Term, type Word } from '../../model/reading.js'
import type { Inference, Requirement, Spec } from '../../model/spec.js'
import { anyOfWords, isAnySystem, isPerson, isVerb } from '../dictionary.js'
import { describes } from '../terms.js'
import { wordsOfText } from '../words.js'
import { objectOf, termsWithVerb, type Claim, type PlainRule } from './rule.js'

const keepsFrom = anyOfWords('prevent block reject deny disable skip avoid suppress bypass')
const isChecking = anyOfWords('verify check confirm test')
/** `Expired tokens` and `a guest` name a case, where `the Shop` names a system. */
const NAMES_A_CASE = /^(?:an?|each|every|any|all) |[^su]s$/

/** A file's rules are compared among themselves, and then with those of its project. */
const known = new WeakMap<Spec, readonly PlainRule[]>()

export function plainRulesOf(spec: Spec, checkpoint: () => void): readonly PlainRule[] {
  return remembered(known, spec, () => {
    const main = mainSubjectOf(spec)
    return spec.requirements.flatMap((requirement) => {
      checkpoint()
      const { inference, system } = requirement
      return inference ? ruleOf(spec, requirement, inference, system.toLowerCase() === main) : []
    })
  })
}

function mainSubjectOf({ requirements }: Spec): string | undefined {
  const counts = tally(requirements.map(({ system }) => system.toLowerCase()))
  const isSystem = ([subject, count]: [string, number]): boolean => {
    if (subject === 'system' || (count === 1 && counts.size !== 2) || NAMES_A_CASE.test(subject)) return false
    const head = wordsOfText(subject).at(-1)
    return count > 1 ? !isPerson(head) : isAnySystem(head)
  }
  return bestOf([...counts].filter(isSystem), ([, count]) => count)?.[0]
}

function ruleOf(spec: Spec, requirement: Requirement, inference: Inference, hasMainSubject: boolean): PlainRule {
  const { reading } = inference
  const conditions = reading.conditions
    .flatMap(({ condition }) => leavesOf(condition))
    .map(({ leaf, holds }) => ({ fact: leaf, holds, terms: termsWithVerb(leaf.frame) }))
  const conditionTerms = conditions.flatMap(({ terms }) => terms)
  const kins = lazy(
    () => new Set(factsOf(reading).flatMap(({ frame }) => termsWithVerb(frame).map(({ word }) => word.kin))),
  )
  const claims: Claim[] = []
  const rule = { requirement, inference, spec, claims, conditions, conditionTerms, kins, hasMainSubject }
  for (const { response } of reading.demands)
    for (const { leaf, holds } of leavesOf(response)) claims.push(...claimsOf(rule, leaf, holds))
  return rule
}

function claimsOf(rule: PlainRule, fact: Fact, holds: boolean): Claim[] {
  const { verb, otherVerbs, permission, terms: all } = fact.frame
  const isFor = holds !== (permission === 'withheld')
  const actor = all.filter(({ role }) => role === 'actor')
  // `edit and delete` asks for each, and `not edit or delete` forbids each. The other two say nothing of either alone.
  const isOfEach = otherVerbs.at(-1)?.lead === 'or' ? !isFor || permission !== undefined : isFor
  const said = [...(isOfEach ? [] : otherVerbs), ...all.filter(({ role }) => role !== 'actor' && role !== 'purpose')]
  const terms = said.filter(({ isDenied }) => !isDenied)
  const main = { rule, fact, holds, isFor, verb, actor, terms, said, isImplied: false, isPassedOver: false }
  const stated = [main, ...(isOfEach ? otherVerbs : []).map(({ word }) => ({ ...main, verb: word }))]
  // `verify that no file is left` describes what is checked, and rules nothing out.
  if (!isFor || isChecking(verb)) return stated
  const prevented = keepsFrom(verb) ? [claimAgainst(terms, main)].filter((claim) => claim.verb) : []
  return [...stated, ...prevented, ...ruledOutIn(all).map((run) => claimAgainst(run, main))]
}

/** The phrases after `without`, `rather than` and the like. */
function ruledOutIn(terms: readonly Term[]): Term[][] {
  const isRuledOut = (term: Term): boolean =>
    term.isDenied &&
    !describes(term) &&
    term.role !== 'purpose' &&
    (term.role !== 'aside' || terms.some(({ lead }) => lead.startsWith('( not')))
  // In `without saving or sending it`, the first has no object yet.
  return runsOf(terms, isRuledOut).filter(
    ([first, second], at, runs) =>
      second !== undefined || !/ing$/.test(first?.word.text ?? '') || at === runs.length - 1,
  )
}

/** The claim that a phrase of the `main` one is not done. It has a verb if it is like `asking for consent`. */
function claimAgainst(run: readonly Term[], main: Claim): Claim {
  const against = (terms: readonly Term[], verb?: Word): Claim => ({
    ...main,
    isFor: false,
    verb,
    terms,
    isImplied: true,
  })
  const asObject = (terms: readonly Term[], isObject: (term: Term) => boolean): Term[] =>
    terms.map((term) => ({ ...term, isDenied: false, role: isObject(term) ? 'object' : term.role }))
  const [first, second] = run
  // In `archive the file rather than delete it`, `it` is the object of the main verb.
  const isBareVerb =
    first?.lead === 'rather than' &&
    isVerb(first.word.text) &&
    (second ? /^(?:the|an?)$/.test(second.lead) : main.fact.text.includes(`${first.word.text} it`))
  if (isBareVerb) return against(second ? asObject(run.slice(1), () => true) : objectOf(main), first.word)

  const isGerund = /ing$/i.test(first?.word.text ?? '')
  const isDeed = second !== undefined && (isGerund || second.lead.startsWith('of'))
  const rest = isDeed ? run.slice(1) : run
  const ruledOut = asObject(rest, ({ role }) => role === rest[0]?.role)
  // `show a list rather than a chart` rules the chart out for this verb only.
  const isPassedOver = !isGerund && !isDeed && /\b(?:rather|instead|not)\b/.test(first?.lead ?? '')
  return isPassedOver
    ? { ...against(ruledOut, main.verb), isPassedOver }
    : against(ruledOut, isDeed ? first?.word : undefined)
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
