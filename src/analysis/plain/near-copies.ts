// A sentence and its stale copy: the same trigger and the same object, with one value, negation or opposite changed.

import { groupBy, remembered } from '../../common/collections.js'
import { keyUpToOpposites } from '../../english/contrasts.js'
import { areCopiedThresholds, comparedTermsOf, editIn, isValue } from '../../english/exclusion/copies.js'
import { notSameIn } from '../../english/exclusion/overlap.js'
import { keyOfSigned, saying, type Claim, type PlainRule } from '../../english/rules/rule.js'
import type { Term } from '../../model/reading.js'
import type { Checkpoint } from '../deadline.js'
import { disputeOf } from './doubts.js'

/** So many sentences that differ only in their values are a list of cases, such as a table of prices. */
const SHORTEST_LIST = 3

/** Rules with one trigger, where a claim of one has the skeleton of a claim of the other, or the start of it. */
export function* nearCopyCandidates(
  rules: readonly PlainRule[],
  checkpoint: Checkpoint,
): Generator<readonly [PlainRule, PlainRule]> {
  for (const group of groupBy(rules, triggerOf).values()) {
    if (group.length === 1) continue
    const claims = outsideLists(group.flatMap((rule) => rule.claims.filter(({ isImplied }) => !isImplied)))
    // One claim stands for each wording, so a sentence that many files repeat costs no more than one.
    const bySkeleton = new Map<string, Map<string, Claim>>()
    for (const claim of claims) {
      const wordings = remembered(bySkeleton, skeletonsOf(claim).at(-1) ?? '', () => new Map<string, Claim>())
      remembered(wordings, wordingOf(claim), () => claim)
    }
    for (const claim of claims) {
      checkpoint()
      for (const other of skeletonsOf(claim).flatMap((start) => [...(bySkeleton.get(start)?.values() ?? [])]))
        if (other.rule !== claim.rule && wordingOf(other) !== wordingOf(claim)) yield [claim.rule, other.rule]
    }
  }
}

/** The telling words of its conditions, without their numbers. */
function triggerOf({ conditions }: PlainRule): string {
  const keyOf = ({ word, isDenied }: Term): string | [] =>
    word.weight < 1 || word.measure ? [] : `${isDenied ? '!' : ''}${word.key}`
  const keys = conditions.map(({ terms, holds }) => `${String(holds)} ${terms.flatMap(keyOf).join(' ')}`)
  return keys.sort().join()
}

function wordingOf(claim: Claim): string {
  return [claim, ...claim.rule.conditions].map(keyOfSigned).join()
}

function outsideLists(claims: readonly Claim[]): Claim[] {
  const patternOf = (claim: Claim): string =>
    [claim.isFor, ...[...claim.actor, ...comparedTermsOf(claim)].map((it) => (isValue(it) ? '' : it.word.key))].join()
  const patterns = claims.map(patternOf)
  const wordings = new Map<string | undefined, Set<string>>()
  claims.forEach((claim, at) => remembered(wordings, patterns[at], () => new Set<string>()).add(wordingOf(claim)))
  return claims.filter((_, at) => (wordings.get(patterns[at])?.size ?? 0) < SHORTEST_LIST)
}

/** Its actor and its words, with a blank for each that a copy may have changed. One for each length, the whole last. */
function skeletonsOf(claim: Claim): string[] {
  let skeleton = claim.rule.hasMainSubject ? '' : claim.actor.map(({ word }) => word.key).join()
  return comparedTermsOf(claim).map((term) => (skeleton += ` ${isValue(term) ? '#' : keyUpToOpposites(term.word)}`))
}

/** The two pieces of text that differ, if the rules are near copies. */
export function nearCopyOf(earlier: PlainRule, later: PlainRule): readonly [string, string] | undefined {
  // Scenarios try one rule with several values.
  if (triggerOf(earlier) !== triggerOf(later) || (earlier.inference.scenario && later.inference.scenario))
    return undefined
  const ownOf = ({ claims }: PlainRule, other: PlainRule): Claim[] =>
    claims.filter((claim) => !other.claims.some((it) => keyOfSigned(it) === keyOfSigned(claim)))
  const [ours, theirs] = [ownOf(earlier, later), ownOf(later, earlier)]
  if (ours.length === 0 || theirs.length === 0) return staleThreshold(earlier, later)
  if (!hasTriggerOf(earlier, later) && !hasTriggerOf(later, earlier)) return undefined
  for (const our of ours)
    for (const their of theirs) {
      const edit = editIn(our, their)
      if (!edit || disputeOf({ claims: [our, their], ...edit })) continue
      const [was, now] = edit.contested
      return was && now ? [was.word.text, now.word.text] : [saying(our), saying(their)]
    }
  return undefined
}

/** It has the other's conditions, and at most adds words that tell little: `a login attempt fails`, `login fails`. */
function hasTriggerOf(rule: PlainRule, other: PlainRule): boolean {
  const lacking = notSameIn(other.conditionTerms, rule.conditionTerms)
  const adds = notSameIn(rule.conditionTerms, other.conditionTerms)
  const rolesOf = ({ conditionTerms }: PlainRule): string =>
    conditionTerms.flatMap((it) => (it.word.weight < 1 ? [] : it.role)).join()
  return lacking.length === 0 && !adds.some(({ word }) => word.measure) && rolesOf(rule) === rolesOf(other)
}

/** The two numbers, where the rules ask for the same under conditions that differ in just those. */
function staleThreshold(one: PlainRule, other: PlainRule): readonly [string, string] | undefined {
  const [[ours, more] = [], [theirs] = []] = [one, other].map(({ conditions }, side) =>
    conditions.filter(({ fact }) => !(side ? one : other).conditions.some((it) => it.fact.key === fact.key)),
  )
  const [our, their] = [ours?.fact.quantity, theirs?.fact.quantity]
  if (!ours || !theirs || more || !our || our.key !== their?.key) return undefined
  return areCopiedThresholds(ours, theirs, one) ? [our.word.text, their.word.text] : undefined
}
