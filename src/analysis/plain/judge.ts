// The policy: how sure a careful reader would be that two plain rules contradict each other. In doubt, it is less sure.

import type { Exclusion } from '../../english/exclusion/exclusion.js'
import { exclusionsBetween } from '../../english/exclusion/find.js'
import { hasCue, provisoKindOf } from '../../english/rules/cues.js'
import type { PlainRule } from '../../english/rules/rule.js'
import { areUnderAlternatives } from '../../english/rules/surroundings.js'
import { binarySizeOf } from '../../values/units.js'
import type { Checkpoint } from '../deadline.js'
import type { Exception, Question } from '../findings.js'
import type { Problem } from '../problem.js'
import { clashCandidates } from './candidates.js'
import { disputeOf, haveUnrelatedStates, standApart } from './doubts.js'
import { nearCopyCandidates, nearCopyOf } from './near-copies.js'
import { Pair, type Meeting } from './pair.js'

export type Ruling =
  | { readonly kind: 'conflict'; readonly exclusion: Exclusion | undefined }
  | { readonly kind: 'exception'; readonly reason: Exception['reason']; readonly exception: PlainRule }
  | Pick<Question, 'kind' | 'reason' | 'differs'>

/** A proved clash, or else a near copy. */
function clashOrCopy(
  earlier: PlainRule,
  later: PlainRule,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Ruling | undefined {
  const proved = provedClash(earlier, later, problem, checkpoint)
  if (proved || standApart(earlier, later) || givesWay(earlier, later, true) || givesWay(later, earlier, true))
    return proved
  const differs = nearCopyOf(earlier, later)
  return differs && { kind: 'question', reason: 'copy', differs }
}

/**
 * The conditions meet, and the responses cannot both be given. `problem` is that of the rules' file, where they are in
 * one that declares names.
 */
export function provedClash(
  earlier: PlainRule,
  later: PlainRule,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Ruling | undefined {
  const exclusions = exclusionsBetween(earlier, later)
  const shareDeclared = problem && [earlier, later].every(({ claims }) => claims.some(({ fact }) => fact.declared))
  if ((exclusions.length === 0 && !shareDeclared) || standApart(earlier, later)) return undefined
  const pair = new Pair(earlier, later, problem, checkpoint)
  if (!pair.canBothApply()) return undefined
  const meeting = pair.meeting()
  const areScenarios = earlier.inference.scenario !== undefined && later.inference.scenario !== undefined
  if (!meeting && (areScenarios || !haveUnrelatedStates(earlier, later))) return undefined
  if (givesWay(earlier, later, meeting?.isInside[0]) || givesWay(later, earlier, meeting?.isInside[1])) return undefined
  if (!pair.responsesClash(exclusions)) return undefined

  const exclusion = exclusions.find((one) => pair.responsesClash([one])) ?? exclusions[0]
  const dispute = exclusion && disputeOf(exclusion)
  if (dispute === 'apart') return undefined
  const restsOnUnits = (): boolean => {
    if (!exclusions.some(({ ranges }) => ranges) && !earlier.conditions.some(({ fact }) => fact.quantity)) return false
    const binary = new Pair(earlier, later, problem, checkpoint, binarySizeOf)
    return !binary.canBothApply() || !binary.responsesClash(exclusions)
  }
  if (!meeting)
    return exclusion && !dispute ? { kind: 'question', reason: 'states', differs: exclusion.differs } : undefined
  const narrower = narrowerOf(earlier, later, meeting, exclusion)
  // Scenarios are there to show the cases of what a sentence says in general.
  if (narrower?.inference.scenario && !areScenarios) return undefined
  const doubt = doubtOf(earlier, later, restsOnUnits) ?? dispute
  // One doubt makes a question. With a second, or read as a rule and its exception too, a fault is too unlikely.
  if (exclusion && doubt)
    return (dispute === 'context' && doubt !== dispute) || narrower
      ? undefined
      : { kind: 'question', reason: doubt, differs: exclusion.differs }
  const inner = meeting.isInside[0] && !meeting.isInside[1] ? earlier : later
  if (!pair.responsesClash(exclusions, true)) return { kind: 'exception', reason: 'soft', exception: inner }
  return narrower ? { kind: 'exception', reason: 'narrower', exception: narrower } : { kind: 'conflict', exclusion }
}

/** What keeps a proved clash from being certain. */
function doubtOf(one: PlainRule, other: PlainRule, restsOnUnits: () => boolean): Question['reason'] | undefined {
  if (one.spec !== other.spec) return 'files'
  if (areUnderAlternatives(one, other)) return 'headings'
  return restsOnUnits() ? 'units' : undefined
}

/** The rule that reads as an exception to the other, if one does. */
function narrowerOf(
  one: PlainRule,
  other: PlainRule,
  { isInside }: Meeting,
  exclusion: Exclusion | undefined,
): PlainRule | undefined {
  if (isInside[0] === isInside[1]) return undefined
  const [narrower, wider] = isInside[0] ? [one, other] : [other, one]
  // A scenario shows the plain case, and says nothing of one that adds a step, even where it forbids something.
  const areScenarios = one.inference.scenario !== undefined && other.inference.scenario !== undefined
  return areScenarios || !forbids(wider, narrower, exclusion) ? narrower : undefined
}

/** The rule says "not" or "at most", which leaves no room for an exception, and the other does not say "not". */
function forbids(rule: PlainRule, other: PlainRule, exclusion: Exclusion | undefined): boolean {
  const [ours, theirs] = [rule, other].map(
    (of) => exclusion?.claims.find((claim) => claim.rule === of) ?? of.claims.find(({ fact }) => fact.declared),
  )
  const range = exclusion?.ranges?.[exclusion.claims[0].rule === rule ? 0 : 1]
  const isCap = range?.bounds.every(({ relation }) => relation.startsWith('<'))
  return (ours?.isFor === false || isCap === true) && theirs?.isFor === true
}

/** A rule with a proviso yields, unless the other has the same proviso or forbids what it demands wherever it applies. */
function givesWay(rule: PlainRule, other: PlainRule, isInside = false): boolean {
  const [kind, theirs] = [provisoKindOf(rule), other.inference.proviso]
  if (!kind || rule.inference.proviso?.key === theirs?.key) return false
  // Two rules that both give a default are about the same case.
  if (!theirs && kind === 'default' && hasCue(other, 'aboutDefault')) return false
  return kind === 'otherwise' || theirs !== undefined || !isInside || other.claims.every(({ isFor }) => isFor)
}

export interface Ruled {
  readonly earlier: PlainRule
  readonly later: PlainRule
  readonly ruling: Ruling
}

/** A set holds no more than 2 ** 24. The time limit comes long before. */
const MOST_REMEMBERED = 2 ** 23

const SEARCHES = [
  { candidatesAmong: clashCandidates, judge: provedClash },
  { candidatesAmong: nearCopyCandidates, judge: clashOrCopy },
]

/** At most one for each pair. The pairs that may be conflicts come first. */
export function* rulingsAmong(
  rules: readonly PlainRule[],
  mayMeet: (one: PlainRule, other: PlainRule) => boolean,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Generator<Ruled> {
  const positions = new Map(rules.map((rule, position) => [rule, position]))
  const ruled: number[] = []
  for (const { candidatesAmong, judge } of SEARCHES) {
    const seen = new Set(ruled)
    for (const [one, other] of candidatesAmong(rules, checkpoint)) {
      const [first = 0, second = 0] = [positions.get(one), positions.get(other)]
      const pair = Math.min(first, second) * rules.length + Math.max(first, second)
      if (seen.has(pair) || !mayMeet(one, other)) continue
      checkpoint()
      if (seen.size < MOST_REMEMBERED) seen.add(pair)
      const [earlier, later] = first < second ? [one, other] : [other, one]
      const ruling = judge(earlier, later, problem, checkpoint)
      if (!ruling) continue
      ruled.push(pair)
      yield { earlier, later, ruling }
    }
  }
}
