// Finds, for each rule, the few others that share the most of its rarer words. Questions are asked only among these.

import { factsOf } from '../../../binding/inferred/infer.js'
import { append, remembered } from '../../../common/collections.js'
import type { Checkpoint } from '../../deadline.js'
import { termsWithVerb, type PlainRule } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'

/** How many entries of the index one rule may read. */
const MOST_READ = 200

const known = new WeakMap<PlainRule, readonly string[]>()

/** For each rule its partners, the closest first. `mayMeet` leaves out the pairs that are none of the caller's business. */
export function partnersAmong(
  rules: readonly PlainRule[],
  mayMeet: (one: PlainRule, other: PlainRule) => boolean,
  checkpoint: Checkpoint,
): Map<PlainRule, Partners> {
  const partners = new Map<PlainRule, Partners>()
  const index = new Map<string, number[]>()
  const features = rules.map((rule) => remembered(known, rule, () => featuresOf(rule)))
  features.forEach((own, position) => {
    for (const feature of own) append(index, feature, position)
  })
  const scores = new Float64Array(rules.length)
  for (const [position, rule] of rules.entries()) {
    checkpoint()
    const lists = (features[position] ?? [])
      .map((feature) => index.get(feature) ?? [])
      .sort((a, b) => a.length - b.length)
    const met: number[] = []
    let budget = MOST_READ
    for (const list of lists) {
      if ((budget -= list.length) < 0) break
      const rarity = Math.log(1 + rules.length / list.length)
      for (const other of list) {
        if (scores[other] === 0) met.push(other)
        scores[other] = (scores[other] ?? 0) + rarity
      }
    }
    const scored = met
      .map((at) => ({ other: rules[at] ?? rule, score: (scores[at] ?? 0) / Math.sqrt(features[at]?.length ?? 1) }))
      .filter(({ other }) => other !== rule)
    for (const at of met) scores[at] = 0
    partners.set(rule, {
      allowed: bestAmong(scored, THRESHOLDS.partners, (other) => mayMeet(rule, other)),
      any: bestAmong(scored, THRESHOLDS.mutualRank, () => true),
    })
  }
  return partners
}

/** Its words, and each two that stand together. In a large project only those may still be rare. */
function featuresOf({ inference }: PlainRule): string[] {
  const features = new Set<string>()
  for (const { gist } of factsOf(inference.reading)) {
    const words = termsWithVerb(gist)
      .filter(({ word }) => !word.measure)
      .map(({ word }) => word)
    words.forEach(({ kin, weight }, at) => {
      if (weight === 1) features.add(kin)
      if (at > 0) features.add(`${words[at - 1]?.kin ?? ''} ${kin}`)
    })
  }
  return [...features]
}

export interface Partners {
  /** Among the rules that it may be held against, and among all. The closest come first. */
  readonly allowed: readonly PlainRule[]
  readonly any: readonly PlainRule[]
}

function bestAmong(
  scored: readonly { readonly other: PlainRule; readonly score: number }[],
  count: number,
  accepts: (other: PlainRule) => boolean,
): PlainRule[] {
  const best: (typeof scored)[number][] = []
  for (const entry of scored) {
    if (entry.score <= (best[count - 1]?.score ?? 0) || !accepts(entry.other)) continue
    best.splice(best.findLastIndex(({ score }) => score >= entry.score) + 1, 0, entry)
    best.length = Math.min(best.length, count)
  }
  return best.map(({ other }) => other)
}
